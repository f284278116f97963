#include "language/compiled/expression_compiler.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "language/compiled/evaluated.hpp"
#include "language/compiled/sieve.hpp"

namespace nimlab::language {
namespace {

using enum Operation;

}  // namespace

void ExpressionCompiler::bind(std::size_t place, const Symbol& symbol) {
  variables_.resize(place);
  variables_.push_back(symbol.there_if(one));
}

std::vector<Symbol> ExpressionCompiler::unbind(std::size_t place) {
  const auto first = variables_.begin() + static_cast<std::ptrdiff_t>(std::min(place, variables_.size()));
  std::vector<Symbol> forgotten(std::make_move_iterator(first), std::make_move_iterator(variables_.end()));
  variables_.resize(place);
  return forgotten;
}

Symbol ExpressionCompiler::inlined(const Expression& use) {
  const Definition& definition = *use.definition;
  if (definition.value) return symbol_of(*definition.value);
  if (definition.is_recursive) return constant(use);
  std::vector<Symbol> frame;
  for (const Expression& argument : use.parts) frame.push_back(value(argument).there_if(one));
  std::swap(frame, variables_);
  Symbol result = value(definition.body);
  variables_ = std::move(frame);
  return result;
}

Symbol ExpressionCompiler::value(const Expression& expression) {
  const auto kind = expression.function == nullptr ? std::nullopt : expression.function->gives;
  return kind ? Symbol{*kind, scalar(expression, *kind)} : compiled(expression);
}

Register ExpressionCompiler::scalar(const Expression& expression, Datum::Kind kind) {
  if (plan_.evaluated.contains(&expression))
    return evaluate_scalar(program, expression, kind, variables_, layout_);
  try {
    const Symbol found = compiled(expression);
    require(found.kind == kind);
    return found.value;
  } catch (const NotCompilable&) {
    throw NeedsEvaluator(expression);
  }
}

Symbol ExpressionCompiler::compiled(const Expression& expression) {
  program.count_steps(1);
  if (expression.kind == Expression::Kind::constant) return symbol_of(expression.value);
  if (expression.kind == Expression::Kind::variable) {
    const Symbol& named = variables_.at(static_cast<std::size_t>(expression.number));
    program.count_steps(named.items.size() / 8);
    return named;
  }
  require(expression.kind == Expression::Kind::call);
  const auto compile = expression.function->compile;
  return compile == nullptr ? constant(expression) : compile({*this, expression});
}

Symbol ExpressionCompiler::symbol_of(const Datum& constant) {
  constexpr std::size_t most_vertices = 64;
  if (constant.kind != Datum::Kind::graph) return lists.of(constant);
  const std::shared_ptr<const GraphValue> graph = constant.graph();
  if (!layout_.board && plan_.takes_board && graph->vertices.size() <= most_vertices) throw NeedsBoard(graph);
  require(layout_.board && graph->vertices == layout_.board->vertices &&
          graph->edges == layout_.board->edges);
  return Symbol::list(std::vector(graph->vertices.size() + graph->edges.size(), Symbol::truth(one)),
                      Datum::Kind::graph);
}

Symbol ExpressionCompiler::constant(const Expression& expression) {
  // A study's own functions need its evaluator.
  require(host == nullptr);
  constexpr std::uint64_t most_work = 50'000;
  Budget steps = Budget::of_work(most_work);
  Evaluator evaluator(steps, {});
  evaluator.is_in_rule = true;
  evaluator.allow_items(most_work);
  for (std::size_t place = 0; place < variables_.size(); ++place) {
    if (!expression.mentions(static_cast<std::int64_t>(place))) continue;
    const std::optional<Datum> known = lists.known(variables_[place]);
    if (!known) throw NotCompilable();
    evaluator.bind(place, *known);
  }
  try {
    const Datum found = evaluator.value(expression);
    program.count_steps(static_cast<std::size_t>(steps.work()));
    return symbol_of(found);
  } catch (const std::runtime_error&) {
    throw NotCompilable();
  }
}

std::optional<ExpressionCompiler::Interval> ExpressionCompiler::interval(const Expression& range) {
  const Expression& bounds = range.calls("by") ? range.parts[0] : range;
  if (!bounds.calls("..")) return std::nullopt;
  const Interval numbers{number(bounds.parts[0]), number(bounds.parts[1]),
                         range.calls("by") ? number(range.parts[1]) : one};
  program.forbid(program.compute(less, numbers.step, one));
  return numbers;
}

Number ExpressionCompiler::length_of(const Interval& numbers) {
  if (!program.known(numbers.first) || !program.known(numbers.last)) return largest_number;
  const Register distance = program.compute(subtract, numbers.last, numbers.first);
  return program.known(program.compute(add, program.compute(divide, distance, numbers.step), one))
      .value_or(largest_number);
}

Symbol ExpressionCompiler::written_out(const Interval& numbers) {
  constexpr Number longest = 256;
  const Number length = length_of(numbers);
  require(length <= longest);
  Symbol list{Datum::Kind::list};
  for (Register next = numbers.first; std::ssize(list.items) < length;
       next = program.compute(add, next, numbers.step))
    list.items.push_back(Symbol::whole(next));
  return list;
}

Symbol ExpressionCompiler::written_out(const Expression& range) {
  const std::optional<Interval> numbers = interval(range);
  if (!numbers) throw NotCompilable();
  return written_out(*numbers);
}

Register ExpressionCompiler::is_in(const Symbol& wanted, const Expression& range) {
  const std::optional<Interval> numbers = interval(range);
  if (!numbers) return lists.is_among(wanted, value(range));
  const Register is_below = program.compute(less, wanted.number(), numbers->first);
  const Register is_inside =
      program.negated(program.either(is_below, program.compute(less, numbers->last, wanted.value)));
  if (numbers->step == one) return is_inside;
  const Register distance = program.compute(subtract, wanted.value, numbers->first);
  return program.both(is_inside, program.negated(program.compute(modulo, distance, numbers->step)));
}

std::optional<Register> ExpressionCompiler::open_loop(const Expression& range) {
  if (plan_.evaluated.contains(&range)) return open_evaluated_loop(program, range, variables_, layout_);
  const std::optional<Interval> numbers = interval(range);
  if (!numbers || length_of(*numbers) <= plan_.most_written_out) return std::nullopt;
  if (numbers->step == one) return program.open_loop(numbers->first, numbers->last);
  const Register distance = program.compute(subtract, numbers->last, numbers->first);
  const Register steps = program.open_loop(zero, program.compute(divide, distance, numbers->step));
  return program.compute(add, numbers->first, program.compute(multiply, steps, numbers->step));
}

std::optional<Register> ExpressionCompiler::open_sifted_loop(const Expression& range,
                                                             std::span<const Expression* const> tests) {
  if (!plan_.sifts || tests.empty() || !range.calls("..") || plan_.evaluated.contains(&range) ||
      range.parts[0].kind != Expression::Kind::constant)
    return std::nullopt;
  const Interval numbers{number(range.parts[0]), number(range.parts[1])};
  // A short loop is sooner tested than looked up.
  constexpr Number longest_unsifted = 16;
  if (program.bound(numbers.last) <= longest_unsifted || length_of(numbers) <= plan_.most_written_out)
    return std::nullopt;
  ProgramBuilder sieve(2, program.budget());
  ExpressionCompiler tester(sieve, layout_, plan_);
  const Register tested = sieve.open_loop(first_input, first_input + 1);
  tester.bind(variables_.size(), Symbol::whole(tested));
  if (std::ranges::all_of(tests, [&](const Expression* test) { return tester.go_on_if(*test, true); }))
    sieve.offer({tested});
  sieve.close();
  return language::open_sifted_loop(program, std::move(sieve).finished(), range.parts[0].value.number,
                                    numbers.last);
}

bool ExpressionCompiler::go_on_if(const Expression& condition, bool truth) {
  const std::vector<Expression>& parts = condition.parts;
  if (condition.calls("not")) return go_on_if(parts[0], !truth);
  if (condition.calls(truth ? "and" : "or")) return go_on_if(parts[0], truth) && go_on_if(parts[1], truth);
  if (condition.calls(truth ? "all" : "any")) {
    const std::optional<Interval> numbers = interval(parts[0]);
    if (numbers && length_of(*numbers) <= plan_.most_written_out) {
      return std::ranges::all_of(written_out(*numbers).items, [&](const Symbol& item) {
        return SymbolCall(*this, condition).with(item, [&] { return go_on_if(parts[1], truth); });
      });
    }
  }
  return program.go_on_if(this->truth(condition), truth);
}

}  // namespace nimlab::language
