#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "language/compiled/program_builder.hpp"
#include "language/compiled/rule_compiler.hpp"
#include "language/compiled/rule_form.hpp"

namespace nimlab::language {
namespace {

using Step = std::pair<Number, Number>;

/// Reads a program backwards from its offers. It throws NotCompilable for one of another form.
class SlideReader {
 public:
  explicit SlideReader(const Program& program) : program_(program) {}

  std::vector<Step> steps() {
    std::vector<Step> found;
    const Instruction* loop = nullptr;
    for (const Instruction& step : program_.instructions) {
      if (step.operation < Operation::forbid) {
        require(made_.emplace(step.out, step).second);
      } else if (step.operation == Operation::enter_straight && loop == nullptr) {
        loop = &made_.emplace(step.out, step).first->second;
      } else if (step.operation == Operation::offer && loop != nullptr) {
        found.push_back(step_of(*loop, program_.offers[step.c].numbers));
      } else {
        require(step.operation == Operation::repeat || step.operation == Operation::stop);
        loop = nullptr;
      }
    }
    return found;
  }

 private:
  static constexpr Register row = first_input;
  static constexpr Register column = first_input + 1;

  [[nodiscard]] Instruction maker(Register place) const {
    const auto found = made_.find(place);
    return found == made_.end() ? Instruction{} : found->second;
  }

  [[nodiscard]] Number factor(Register place) const {
    constexpr Number largest_factor = 16;
    const Number value = program_.registers[place];
    require(place != row && place != column && !made_.contains(place) && value >= 1 &&
            value <= largest_factor);
    return value;
  }

  /// The step that can be taken this many times.
  [[nodiscard]] Step fitting(Register times) const {
    if (times == row || times == column) return times == row ? Step{1, 0} : Step{0, 1};
    const Instruction step = maker(times);
    if (step.operation == Operation::divide && (step.a == row || step.a == column))
      return step.a == row ? Step{factor(step.b), 0} : Step{0, factor(step.b)};
    require(step.operation == Operation::least);
    const Step a = fitting(step.a);
    const Step b = fitting(step.b);
    return {std::max(a.first, b.first), std::max(a.second, b.second)};
  }

  /// How many times the variable is taken from the input.
  [[nodiscard]] Number taken(Register left, Register input, Register variable) const {
    if (left == input) return 0;
    const Instruction step = maker(left);
    require(step.operation == Operation::subtract && step.a == input);
    if (step.b == variable) return 1;
    const Instruction amount = maker(step.b);
    require(amount.operation == Operation::multiply && (amount.a == variable || amount.b == variable));
    return factor(amount.a == variable ? amount.b : amount.a);
  }

  [[nodiscard]] Step step_of(const Instruction& loop, const std::vector<Register>& left) const {
    require(left.size() == 2);
    if (loop.a == zero) {
      // The variable is what is left of one number.
      const Instruction last = maker(loop.b);
      const bool is_row = last.a == row;
      require(last.operation == Operation::subtract && last.b == one && (is_row || last.a == column));
      require(left == (is_row ? std::vector{loop.out, column} : std::vector{row, loop.out}));
      return fitting(last.a);
    }
    const Step step{taken(left[0], row, loop.out), taken(left[1], column, loop.out)};
    require(loop.a == one && step == fitting(loop.b) && std::gcd(step.first, step.second) == 1);
    return step;
  }

  const Program& program_;
  std::map<Register, Instruction> made_;
};

}  // namespace

std::vector<Step> slide_steps(const Rule& rule) {
  const auto is_name = [](const Pattern& part) { return part.parts.empty(); };
  if (rule.pattern.parts.size() != 2 || !std::ranges::all_of(rule.pattern.parts, is_name)) return {};
  Budget unhurried = Budget::of_work(UINT64_MAX);
  const std::optional<CompiledRule> compiled = compile_for_reasoning(
      rule, Datum::list({Datum::whole(0), Datum::whole(0)}, Datum::Kind::tuple), unhurried);
  try {
    return compiled ? SlideReader(compiled->program).steps() : std::vector<Step>{};
  } catch (const NotCompilable&) {
    return {};
  }
}

}  // namespace nimlab::language
