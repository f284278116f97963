// What a rule is compiled to: instructions on whole numbers, with no list or graph left in them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "language/evaluator.hpp"

namespace nimlab::language {

using Number = std::int64_t;
using Register = std::uint32_t;

inline constexpr Register zero = 0;
inline constexpr Register one = 1;
/// The numbers of the state are in this register and those after it.
inline constexpr Register first_input = 2;

/// Truths are 0 and 1. An operation on numbers for which it has no value gives any, so it may be run where
/// the evaluator would not come to it. Faults are `forbid`'s business.
enum class Operation : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,
  least,
  most,
  nim_add,
  common_divisor,
  root,
  less,
  equal,
  select,
  /// The listing is in doubt if `a` holds.
  forbid,
  /// If `a` holds, sets `out` to what helper `c` gives. The listing is in doubt if that fails.
  call_out,
  /// These two go to instruction `c`.
  skip_if,
  skip_unless,
  /// Sets `out` to `a`, and goes to `c` if that is past `b`.
  enter,
  /// The same, for a loop with no jump but to its `repeat`, and with one `offer`, just before that.
  enter_straight,
  /// Raises `out` and goes to `c`, unless it has come to `b`.
  repeat,
  /// `c` is the place of the offer.
  offer,
  stop,
  /// Only while a program is being built.
  label,
};

struct Instruction {
  Operation operation = Operation::stop;
  Register out = zero;
  Register a = zero;
  Register b = zero;
  Register c = zero;
};

/// One move.
struct Offer {
  /// For each state that it leaves, a register for each of its numbers.
  std::vector<Register> numbers;
  /// Where it leaves one state: the places in which that may differ from the present one.
  std::vector<std::size_t> changed;
  /// It leaves each component of that one state, which is a graph.
  bool falls_apart = false;
};

/// One number for each move of a block; with a mask of 0, the same for all.
struct Column {
  const Number* values = nullptr;
  std::size_t mask = 0;
  [[nodiscard]] Number operator[](std::size_t move) const { return values[move & mask]; }
};

/// Does for a program what no instruction can.
class Helper {
 public:
  Helper() = default;
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  virtual ~Helper() = default;

  /// Sets each result that is wanted, from a column for each operand. False if some has no value.
  virtual bool help(std::span<const Column> operands, Column wanted, std::span<Number> results,
                    std::uint64_t& steps) = 0;
  /// Says that about so many calls will follow, with operands up to these.
  virtual void foresee(std::span<const Column> /*operands*/, double /*calls*/) {}
};

struct CallOut {
  std::vector<Register> operands;
  std::unique_ptr<Helper> helper;
};

struct Program {
  std::vector<Instruction> instructions;
  /// Before it runs; only constants matter.
  std::vector<Number> registers;
  std::vector<Offer> offers;
  std::vector<CallOut> call_outs;
  /// Those may refer to the rule's definitions.
  std::shared_ptr<const void> source;
};

/// For the operations before `forbid`. False if the result is too large.
[[gnu::always_inline]] inline bool calculate(Operation operation, Number a, Number b, Number c, Number& out) {
  const auto exactly = [&](bool overflowed) { return !overflowed && out >= -largest_number; };
  switch (operation) {
    case Operation::add:
      return exactly(__builtin_add_overflow(a, b, &out));
    case Operation::subtract:
      return exactly(__builtin_sub_overflow(a, b, &out));
    case Operation::multiply:
      return exactly(__builtin_mul_overflow(a, b, &out));
    case Operation::divide:
      out = b < 1 ? 0 : (a / b) - (a % b < 0 ? 1 : 0);
      return true;
    case Operation::modulo:
      out = b < 1 ? 0 : (a % b) + (a % b < 0 ? b : 0);
      return true;
    case Operation::power:
      for (out = 1; b > 0; b /= 2) {
        if (b % 2 == 1 && !exactly(__builtin_mul_overflow(out, a, &out))) return false;
        if (b > 1 && __builtin_mul_overflow(a, a, &a)) return false;
      }
      return true;
    case Operation::least:
      out = std::min(a, b);
      return true;
    case Operation::most:
      out = std::max(a, b);
      return true;
    case Operation::nim_add:
      out = a ^ b;
      return exactly(false);
    case Operation::common_divisor:
      out = std::gcd(a, b);
      return true;
    case Operation::root:
      out = whole_root(std::max<Number>(a, 0));
      return true;
    case Operation::less:
      out = a < b ? 1 : 0;
      return true;
    case Operation::equal:
      out = a == b ? 1 : 0;
      return true;
    case Operation::select:
      out = a != 0 ? b : c;
      return true;
    default:
      return false;
  }
}

}  // namespace nimlab::language
