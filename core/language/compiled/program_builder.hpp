// Writes a program. It works out at once what is constant, computes nothing twice, and moves out of a loop
// what does not change in it.
#pragma once

#include <exception>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "language/compiled/program.hpp"

namespace nimlab::language {

/// The rule is left to the evaluator, which also names any fault in it.
struct NotCompilable : std::exception {};

/// It may still be compiled with fewer loops written out.
struct TooLong : std::exception {};

inline void require(bool holds) {
  if (!holds) throw NotCompilable();
}

class ProgramBuilder {
 public:
  /// The budget is charged for its steps, but never stops it.
  ProgramBuilder(std::size_t inputs, Budget& budget);

  [[nodiscard]] Budget& budget() const { return budget_; }
  /// Throws TooLong once there have been too many steps in all.
  void count_steps(std::size_t steps);

  Register constant(Number value);
  [[nodiscard]] std::optional<Number> known(Register place) const;
  /// The largest number, unless it is plainly at most some constant.
  [[nodiscard]] Number bound(Register place) const;
  Register compute(Operation operation, Register a, Register b = zero, Register c = zero);

  Register both(Register a, Register b);
  Register either(Register a, Register b);
  Register negated(Register holds) { return compute(Operation::equal, holds, zero); }
  Register equals(Register number, Number value) {
    return compute(Operation::equal, number, constant(value));
  }

  /// The evaluator would meet a fault here if this holds.
  void forbid(Register holds);
  /// For work that is always done, but that the evaluator would come to only if the condition holds.
  template <class Work>
  auto only_if(Register holds, const Work& work) {
    const Register outer = reached_;
    reached_ = both(outer, holds);
    auto result = work();
    reached_ = outer;
    return result;
  }

  /// A stretch of the program that can be skipped. It lasts until `close`.
  void open();
  /// The same, once for each value of the variable that it returns.
  Register open_loop(Register first, Register last);
  void close();
  /// Skips the rest of the stretch unless the condition has this truth. False if it never has.
  bool go_on_if(Register holds, bool truth = true);
  /// Whether this truth is plainly false wherever the program has got this far.
  [[nodiscard]] bool is_ruled_out(Register holds) const;

  /// A register that a loop, opened after this, changes.
  Register accumulator();
  void add_to(Register accumulator, Register number);
  /// Ends the loop if the condition holds.
  void leave_if(Register holds);

  /// What the helper gives for these numbers, wherever the evaluator would come to this point.
  Register call_out(std::vector<Register> operands, std::unique_ptr<Helper> helper);
  /// How many loops are open.
  [[nodiscard]] std::size_t loops() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(stretches_, [](const Stretch& each) { return each.entry.has_value(); }));
  }
  /// The innermost loop will not run ahead of a visitor who may stop it.
  void go_one_at_a_time() { stretches_.back().is_straight = false; }

  void offer(std::vector<Register> numbers, bool falls_apart = false);
  Program finished() &&;

 private:
  using Formula = std::tuple<Operation, Register, Register, Register>;

  struct Stretch {
    std::vector<Instruction> instructions;
    /// Those that were computed in it.
    std::vector<Formula> formulas;
    /// Each is 0 or less in the rest of it.
    std::set<Register> ruled_out;
    /// Labels. The next two are where a loop's body starts, and what follows the loop.
    Register end = 0;
    std::optional<Instruction> entry;
    Register outer_reached = one;
    bool is_straight = true;
  };

  struct Origin {
    /// Of the stretch that computes it.
    std::size_t depth = 0;
    bool is_constant = false;
    /// That which computes it, if it is just a formula.
    Instruction made;
  };

  Register new_register(Origin origin, Number value = 0);
  std::optional<Register> simplified(Operation operation, Register a, Register b, Register c);
  [[nodiscard]] std::size_t depth_for(Operation operation, Register a, Register b, Register c) const;

  std::size_t inputs_;
  Budget& budget_;
  std::size_t steps_ = 0;
  Program program_;
  std::vector<Origin> origins_;
  std::map<Number, Register> constants_;
  std::map<Formula, Register> computed_;
  std::vector<Stretch> stretches_;
  Register labels_ = 0;
  Register reached_ = one;
};

}  // namespace nimlab::language
