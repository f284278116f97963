// The program is run once on a heap n that is only known to be large. Every test must then come out the same
// for all large n, and the moves are sums in n. The heaps below that are each listed, and compared.
#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "language/compiled/number_rule.hpp"
#include "language/compiled/program_builder.hpp"
#include "language/compiled/rule_form.hpp"

namespace nimlab::language {
namespace {

constexpr Number most_taken = 1000;
constexpr Number most_split_taken = 64;
constexpr std::uint64_t most_form_steps = 300'000;

/// So many times the heap, so many times the variable of the loop that grows with it, and a constant.
struct Sum {
  Number heaps = 0;
  Number turns = 0;
  Number constant = 0;
  /// Half of that, rounded down. It may only end a loop.
  bool is_halved = false;

  [[nodiscard]] bool is_constant() const { return heaps == 0 && turns == 0; }
  [[nodiscard]] Sum plus(const Sum& other, Number factor) const {
    require(!is_halved && !other.is_halved);
    const Sum sum{heaps + (factor * other.heaps), turns + (factor * other.turns),
                  constant + (factor * other.constant)};
    require(std::abs(sum.heaps) <= 4 && std::abs(sum.turns) <= 4 && std::abs(sum.constant) <= 4 * most_taken);
    return sum;
  }
  friend bool operator==(const Sum&, const Sum&) = default;
};

/// Throws NotCompilable at anything that it cannot be sure of.
class LargeHeap {
 public:
  explicit LargeHeap(const Program& program) : program_(program) {
    for (const Number value : program.registers) values_.push_back({.constant = value});
    values_[first_input] = {.heaps = 1};
    std::size_t next = 0;
    for (std::uint64_t steps = 0; program.instructions[next].operation != Operation::stop; ++steps) {
      require(steps < most_form_steps);
      const Instruction& step = program.instructions[next];
      next = jumps(step, next) ? step.c : next + 1;
    }
  }

  HeapForm form;
  /// The form holds from this heap on, but for the moves that take a whole heap.
  Number least_heap = 2;

 private:
  struct Loop {
    Register variable;
    Sum first;
    Sum last;
    /// The instruction after it.
    std::size_t end;
  };

  [[nodiscard]] Sum operand(Register place) const {
    require(std::abs(values_[place].constant) <= 4 * most_taken);
    return values_[place];
  }

  [[nodiscard]] bool holds(Register place) const {
    require(values_[place].is_constant());
    return values_[place].constant != 0;
  }

  /// Of a sum of heaps and a constant.
  bool is_at_least_zero(const Sum& sum) {
    if (sum.heaps != 0) least_heap = std::max(least_heap, std::abs(sum.constant) + 1);
    return sum.heaps == 0 ? sum.constant >= 0 : sum.heaps > 0;
  }

  [[nodiscard]] static Sum at_turn(const Sum& sum, const Sum& turn) {
    return Sum{sum.heaps, 0, sum.constant}.plus({turn.heaps, 0, turn.constant}, sum.turns);
  }

  /// Whether a + gap <= b, at every turn of the loop. A halved end counts as whole, which is further out.
  bool is_always_below(const Sum& a, const Sum& b, Number gap) {
    const Sum room = b.plus(a, -1).plus({.constant = gap}, -1);
    if (room.turns == 0) return is_at_least_zero(room);
    require(loop_.has_value());
    return loop_ && is_at_least_zero(at_turn(room, loop_->first)) &&
           is_at_least_zero(at_turn(room, loop_->last));
  }

  bool is_below(const Sum& a, const Sum& b, Number gap) {
    if (is_always_below(a, b, gap)) return true;
    require(is_always_below(b, a, 1 - gap));
    return false;
  }

  Sum computed(const Instruction& step) {
    const Sum a = operand(step.a);
    const Sum b = operand(step.b);
    if (step.operation == Operation::select) return operand(holds(step.a) ? step.b : step.c);
    if (Number out = 0;
        a.is_constant() && b.is_constant() && calculate(step.operation, a.constant, b.constant, 0, out))
      return {.constant = out};
    switch (step.operation) {
      case Operation::add:
        return a.plus(b, 1);
      case Operation::subtract:
        return a.plus(b, -1);
      case Operation::multiply:
        require(a.is_constant() || b.is_constant());
        return a.is_constant() ? Sum{}.plus(b, a.constant) : Sum{}.plus(a, b.constant);
      case Operation::divide:
        require(b == Sum{.constant = 2} && a.heaps == 1 && a.turns == 0 && !a.is_halved);
        return {1, 0, a.constant, true};
      case Operation::least:
        return is_below(a, b, 0) ? a : b;
      case Operation::most:
        return is_below(a, b, 0) ? b : a;
      case Operation::less:
        return {.constant = is_below(a, b, 1) ? 1 : 0};
      case Operation::equal:
        return {.constant = is_below(a, b, 0) && is_below(b, a, 0) ? 1 : 0};
      default:
        throw NotCompilable();
    }
  }

  bool enter(const Instruction& step) {
    const Sum first = operand(step.a);
    const Sum last = operand(step.b);
    values_[step.out] = first;
    if (first.is_constant() && last.is_constant()) return first.constant > last.constant;
    require(!loop_ && !first.is_halved && (!last.is_halved || first.is_constant()));
    if (last.is_halved)
      least_heap = std::max(least_heap, (2 * std::abs(first.constant)) + std::abs(last.constant) + 2);
    if (!last.is_halved && !is_below(first, last, 0)) return true;
    loop_ = {step.out, first, last, step.c};
    values_[step.out] = {.turns = 1};
    return false;
  }

  /// Does one instruction.
  bool jumps(const Instruction& step, std::size_t place) {
    switch (step.operation) {
      case Operation::forbid:
        require(!holds(step.a));
        return false;
      case Operation::skip_if:
      case Operation::skip_unless:
        require(!loop_ || step.c < loop_->end);
        return holds(step.a) == (step.operation == Operation::skip_if);
      case Operation::enter:
      case Operation::enter_straight:
        return enter(step);
      case Operation::repeat:
        if (!loop_ || loop_->end != place + 1) return values_[step.out].constant++ < values_[step.b].constant;
        loop_.reset();
        return false;
      case Operation::offer:
        offer(program_.offers[step.c].numbers);
        return false;
      default:
        // One turn stands for them all, so nothing may be carried from one to the next.
        require(step.operation < Operation::forbid && (!loop_ || step.out != step.a));
        values_[step.out] = computed(step);
        return false;
    }
  }

  void allow(const Sum& left, std::uint8_t ways) {
    const Number taken = -left.constant;
    const bool splits = ways >= 4;
    require(left.heaps == 1 && left.turns == 0 && !left.is_halved && taken >= (ways == 4 ? 0 : 1) &&
            taken <= (splits ? most_split_taken : most_taken));
    form.digits.resize(std::max(form.digits.size(), static_cast<std::size_t>(taken) + 1));
    form.digits[static_cast<std::size_t>(taken)] |= ways;
    least_heap = std::max(least_heap, (splits ? 3 * taken : taken) + 4);
  }

  void offer(const std::vector<Register>& numbers) {
    std::vector<Sum> heaps;
    for (const Register number : numbers) {
      if (operand(number) != Sum{}) heaps.push_back(operand(number));
    }
    require(!heaps.empty() && heaps.size() <= 2);
    if (heaps.size() == 1 && heaps[0].turns == 0) return allow(heaps[0], 2);
    const Sum moving = std::ranges::max(heaps, {}, &Sum::turns);
    if (!loop_ || std::abs(moving.turns) != 1 || moving.is_halved) throw NotCompilable();
    Sum low = at_turn(moving, loop_->first);
    Sum high = at_turn(moving, loop_->last);
    if (moving.turns < 0) std::swap(low, high);
    heaps.size() == 1 ? leave_one(low, high) : leave_two(heaps[0].plus(heaps[1], 1), moving, low, high);
  }

  void leave_one(Sum low, const Sum& high) {
    require(loop_ && !loop_->last.is_halved && high.heaps == 1);
    if (low == Sum{} && high.constant == -1) {
      form.takes_any_number = true;
      return;
    }
    require(low.heaps == 1);
    for (; low.constant <= high.constant; ++low.constant) allow(low, 2);
  }

  /// One of the two heaps goes from `low` to `high`.
  void leave_two(const Sum& both, const Sum& moving, const Sum& low, const Sum& high) {
    require(low == Sum{} || low == Sum{.constant = 1});
    const bool is_halved = loop_ && loop_->last.is_halved;
    if (is_halved) {
      require(moving == Sum{.turns = 1} && high.constant >= both.constant &&
              high.constant <= most_split_taken);
      least_heap = std::max(least_heap, high.constant - (2 * both.constant) + 4);
    } else {
      require(high == both || high == both.plus({.constant = 1}, -1));
    }
    allow(both, low == Sum{} || (!is_halved && high == both) ? 6 : 4);
  }

  const Program& program_;
  std::vector<Sum> values_;
  std::optional<Loop> loop_;
};

/// The heaps that an option leaves, the larger first, with 0 for none.
using Leavings = std::set<std::pair<Number, Number>>;

Leavings listed(NumberRule& rule, Number heap, std::uint64_t& steps) {
  Leavings options;
  const Listed end = rule.list({&heap, 1}, steps, [&](const Block& block) {
    for (std::size_t move = 0; move < block.moves; ++move) {
      std::vector<Number> left;
      for (const Column column : block.columns) left.push_back(column[move]);
      std::erase(left, 0);
      require(left.size() <= 2 && std::ranges::all_of(left, [](Number size) { return size > 0; }));
      left.resize(2);
      options.emplace(std::max(left[0], left[1]), std::min(left[0], left[1]));
      require((steps += 4) < most_form_steps);
    }
    return true;
  });
  require(end == Listed::all && steps < most_form_steps);
  return options;
}

Leavings by_form(const HeapForm& form, Number heap) {
  Leavings options;
  for (Number taken = 0; taken <= heap; ++taken) {
    const Number left = heap - taken;
    const unsigned own = taken < std::ssize(form.digits) ? form.digits[static_cast<std::size_t>(taken)] : 0;
    const unsigned digit = form.takes_any_number && taken > 0 ? 3 : own;
    if ((digit & (left == 0 ? 1U : 2U)) != 0) options.emplace(left, 0);
    for (Number smaller = 1; (digit & 4U) != 0 && 2 * smaller <= left; ++smaller)
      options.emplace(left - smaller, smaller);
  }
  return options;
}

}  // namespace

std::optional<HeapForm> heap_form(const Rule& rule) {
  Budget unhurried = Budget::of_work(UINT64_MAX);
  std::optional<CompiledRule> compiled =
      rule.pattern.parts.empty() ? compile_for_reasoning(rule, Datum::whole(0), unhurried) : std::nullopt;
  if (!compiled) return std::nullopt;
  try {
    const LargeHeap large(compiled->program);
    HeapForm form = large.form;
    require(form.takes_any_number
                ? std::ranges::all_of(form.digits, [](std::uint8_t digit) { return digit < 4; })
                : !form.digits.empty());
    NumberRule machine(std::move(*compiled));
    std::uint64_t steps = 0;
    for (Number heap = 0; heap < large.least_heap; ++heap) {
      const Leavings options = listed(machine, heap, steps);
      if (heap > 0 && options.contains({0, 0})) {
        form.digits.resize(std::max(form.digits.size(), static_cast<std::size_t>(heap) + 1));
        form.digits[static_cast<std::size_t>(heap)] |= 1U;
      }
      require(options == by_form(form, heap));
    }
    require(form.takes_any_number || form.only_subtracts() ||
            std::ssize(form.digits) <= most_split_taken + 1);
    return form;
  } catch (const NotCompilable&) {
    return std::nullopt;
  }
}

}  // namespace nimlab::language
