#include "language/number_program.hpp"

#include <algorithm>
#include <utility>

#include "language/number_rule.hpp"

namespace nimlab::language {
namespace {

/// The rule is left to the evaluator, which also names any fault in it.
struct NotPlainArithmetic : std::exception {};

class Compiler {
 public:
  NumberProgram compile(const Rule& rule) {
    const std::vector<Pattern>& names = rule.pattern.parts;
    require(names.size() <= NumberRule::most_width &&
            std::ranges::all_of(names, [](const Pattern& name) { return name.parts.empty(); }));
    program_.width = std::max<std::size_t>(1, names.size());
    while (variables_.size() < program_.width) variables_.push_back(emit({}));
    for (const Clause& clause : rule.clauses) program_.clauses.push_back(compiled(clause));
    return std::move(program_);
  }

 private:
  using enum Operation;

  static void require(bool holds) {
    if (!holds) throw NotPlainArithmetic();
  }

  [[nodiscard]] std::size_t here() const { return program_.instructions.size(); }

  std::size_t emit(const Instruction& instruction) {
    constexpr std::size_t most_instructions = 500;
    require(here() < most_instructions);
    program_.instructions.push_back(instruction);
    return here() - 1;
  }

  std::size_t constant(std::int64_t value) { return emit({.constant = value}); }

  /// Register 0 is of the state, so it does for an operand that is not used.
  std::size_t emit(Operation operation, std::size_t a, std::size_t b = 0, std::size_t c = 0) {
    const auto varies = [&](std::size_t operand) { return program_.instructions[operand].varies; };
    return emit({operation, {a, b, c}, 0, varies(a) || varies(b) || varies(c)});
  }

  CompiledClause compiled(const Clause& clause) {
    CompiledClause found;
    variables_.resize(program_.width);
    reached_.reset();
    for (const Expression& range : clause.ranges.lists) {
      Loop loop{.set_up = {here(), 0}, .is_interval = range.calls("..")};
      for (const Expression& value :
           loop.is_interval || range.calls("[") ? std::span(range.parts) : std::span(&range, 1))
        loop.values.push_back(number(value));
      loop.set_up.end = here();
      loop.variable = emit({.varies = loop.is_interval && &range == &clause.ranges.lists.back()});
      variables_.push_back(loop.variable);
      found.loops.push_back(std::move(loop));
    }
    found.test.begin = here();
    if (clause.ranges.condition) found.condition = truth(*clause.ranges.condition);
    found.test.end = found.result.begin = here();
    reached_ = found.condition;
    for (const Expression& part :
         clause.option.calls("parts") ? std::span(clause.option.parts) : std::span(&clause.option, 1)) {
      require(program_.width == 1 || (part.calls("(") && part.parts.size() == program_.width));
      for (const Expression& value : program_.width == 1 ? std::span(&part, 1) : std::span(part.parts))
        found.outputs.push_back(number(value));
    }
    found.result.end = here();
    return found;
  }

  std::size_t number(const Expression& expression) {
    if (expression.kind == Expression::Kind::constant) {
      require(expression.value.kind == Datum::Kind::number);
      return constant(expression.value.number);
    }
    if (expression.kind == Expression::Kind::variable)
      return variables_[static_cast<std::size_t>(expression.number)];
    const std::vector<Expression>& parts = expression.parts;
    if (expression.calls("if")) {
      const std::size_t condition = truth(parts[0]);
      const std::size_t then = only_if(condition, true, parts[1], &Compiler::number);
      return emit(select, condition, then, only_if(condition, false, parts[2], &Compiler::number));
    }
    require(!parts.empty());
    std::size_t value = number(parts[0]);
    if (expression.calls_any({"floor", "place"})) return value;
    if (expression.calls("sqrt")) return emit(root, value);
    if (expression.calls(whole_square_root)) {
      const std::size_t result = emit(root, value);
      forbid_remainder(emit(subtract, value, emit(multiply, result, result)));
      return result;
    }
    if (expression.calls(whole_quotient)) {
      const std::size_t divisor = number(parts[1]);
      forbid_remainder(emit(modulo, value, divisor));
      return emit(divide, value, divisor);
    }
    if (expression.calls("abs")) return emit(most, value, emit(subtract, constant(0), value));
    if (expression.calls("^") && parts[1].kind == Expression::Kind::constant && parts[1].value.text() == "2")
      return emit(multiply, value, value);
    constexpr std::array<std::pair<std::string_view, Operation>, 11> folds{{{"+", add},
                                                                            {"sum", add},
                                                                            {"-", subtract},
                                                                            {"*", multiply},
                                                                            {"/", divide},
                                                                            {"mod", modulo},
                                                                            {"^", power},
                                                                            {"min", least},
                                                                            {"max", most},
                                                                            {"xor", nim_add},
                                                                            {"gcd", common_divisor}}};
    const auto fold =
        std::ranges::find_if(folds, [&](const auto& entry) { return expression.calls(entry.first); });
    require(fold != folds.end() && parts.size() > 1);
    for (const Expression& part : std::span(parts).subspan(1))
      value = emit(fold->second, value, number(part));
    return value;
  }

  void forbid_remainder(std::size_t remainder) {
    emit(forbid, remainder, reached_ ? *reached_ : constant(1));
  }

  static bool may_ask(const Expression& expression) {
    return expression.calls_any({whole_quotient, whole_square_root}) ||
           std::ranges::any_of(expression.parts, may_ask);
  }

  /// Compiles what the evaluator reaches only if the condition has this truth. All of it is computed here.
  std::size_t only_if(std::size_t condition, bool holds, const Expression& expression,
                      std::size_t (Compiler::*compile)(const Expression&)) {
    const std::optional<std::size_t> outer = reached_;
    if (may_ask(expression)) {
      reached_ = holds ? condition : negated(condition);
      if (outer) reached_ = emit(least, *outer, *reached_);
    }
    const std::size_t result = (this->*compile)(expression);
    reached_ = outer;
    return result;
  }

  std::size_t negated(std::size_t holds) { return emit(subtract, constant(1), holds); }

  std::size_t truth(const Expression& expression) {
    require(!expression.parts.empty());
    const Expression& first = expression.parts.front();
    if (expression.calls("not")) return negated(truth(first));
    if (expression.calls("odd") || expression.calls("even")) {
      const std::size_t value = number(first);
      const std::size_t is_odd = emit(modulo, value, constant(2));
      return expression.calls("odd") ? is_odd : negated(is_odd);
    }
    require(expression.parts.size() == 2);
    if (expression.calls("and") || expression.calls("or")) {
      const std::size_t left = truth(first);
      const bool is_and = expression.calls("and");
      return emit(is_and ? least : most, left, only_if(left, is_and, expression.parts[1], &Compiler::truth));
    }
    const std::size_t a = number(first);
    const std::size_t b = number(expression.parts[1]);
    if (expression.calls("==")) return emit(equal, a, b);
    if (expression.calls("!=")) return negated(emit(equal, a, b));
    if (expression.calls("<")) return emit(less, a, b);
    if (expression.calls(">")) return emit(less, b, a);
    if (expression.calls("<=")) return negated(emit(less, b, a));
    require(expression.calls(">="));
    return negated(emit(less, a, b));
  }

  NumberProgram program_;
  /// The register of each variable in scope.
  std::vector<std::size_t> variables_;
  /// The truth that says whether the evaluator would come to what is being compiled, unless it always would.
  std::optional<std::size_t> reached_;
};

}  // namespace

std::optional<NumberProgram> number_program(const Rule& rule) {
  try {
    return Compiler().compile(rule);
  } catch (const NotPlainArithmetic&) {
    return std::nullopt;
  }
}

}  // namespace nimlab::language
