#include "language/compiled/rule_compiler.hpp"

#include <algorithm>
#include <utility>

#include "language/compiled/expression_compiler.hpp"

namespace nimlab::language {
namespace {

/// A search holds a state in one word, so each number needs a bit at least.
constexpr std::size_t most_numbers = 63;

class RuleCompiler {
 public:
  RuleCompiler(ProgramBuilder& program, const StateLayout& layout, Number most_written_out)
      : program_(program), layout_(layout), expressions_(program, layout, most_written_out) {}

  void compile(const Rule& rule) {
    Register next = first_input;
    match(rule.pattern, read(layout_.sample, next));
    for (const Clause& clause : rule.clauses) {
      program_.open();
      choose(clause, 0);
      program_.close();
    }
  }

 private:
  Symbol read(const Datum& like, Register& next) {
    if (like.kind == Datum::Kind::graph) return expressions_.graphs.read(next);
    if (!like.items) return Symbol::whole(next++);
    Symbol list{like.kind};
    for (const Datum& item : *like.items) list.items.push_back(read(item, next));
    return list;
  }

  void add_numbers(const Datum& like, const Symbol& state, std::vector<Register>& numbers) const {
    require(state.kind == like.kind);
    if (like.kind == Datum::Kind::graph) return expressions_.graphs.add_flags(state, numbers);
    if (!like.items) return numbers.push_back(state.value);
    require(state.sequence().size() == like.items->size());
    for (std::size_t i = 0; i < state.items.size(); ++i)
      add_numbers((*like.items)[i], state.items[i], numbers);
  }

  void match(const Pattern& pattern, const Symbol& state) {
    if (pattern.parts.empty()) expressions_.bind(named_++, state);
    for (std::size_t i = 0; i < pattern.parts.size(); ++i) match(pattern.parts[i], state.items.at(i));
  }

  /// With the first `depth` variables of the clause chosen.
  void choose(const Clause& clause, std::size_t depth) {
    if (depth == clause.ranges.lists.size()) return offer(clause);
    const auto take = [&](const Symbol& item) {
      expressions_.bind(named_ + depth, item);
      if (program_.go_on_if(item.is_there)) choose(clause, depth + 1);
      program_.close();
    };
    const Expression& range = clause.ranges.lists[depth];
    if (const std::optional<Register> variable = expressions_.open_loop(range))
      return take(Symbol::whole(*variable));
    for (const Symbol& item : expressions_.value(range).spread()) {
      program_.open();
      take(item);
    }
  }

  void offer(const Clause& clause) {
    if (clause.ranges.condition && !expressions_.go_on_if(*clause.ranges.condition, true)) return;
    const Expression& option = clause.option;
    std::vector<Symbol> states;
    for (const Expression& part : option.calls("parts") ? std::span(option.parts) : std::span(&option, 1))
      states.push_back(expressions_.value(part));
    if (option.calls("parts") && states.size() == 1 && states[0].kind == Datum::Kind::list)
      states = std::vector(states[0].sequence());
    std::vector<Register> numbers;
    for (const Symbol& state : states) add_numbers(layout_.sample, state, numbers);
    program_.offer(std::move(numbers));
  }

  ProgramBuilder& program_;
  const StateLayout& layout_;
  ExpressionCompiler expressions_;
  /// How many variables the pattern has.
  std::size_t named_ = 0;
};

void add_graphs(const Datum& state, std::vector<std::shared_ptr<const GraphValue>>& graphs) {
  if (state.kind == Datum::Kind::graph) graphs.push_back(state.graph());
  if (!state.items) return;
  for (const Datum& item : *state.items) add_graphs(item, graphs);
}

}  // namespace

std::optional<CompiledRule> compile_rule(const Rule& rule, const Datum& sample, Budget& budget) {
  std::vector<std::shared_ptr<const GraphValue>> graphs;
  add_graphs(sample, graphs);
  if (graphs.size() > 1) return std::nullopt;
  StateLayout layout{sample, graphs.empty() ? nullptr : graphs[0]};
  std::vector<Number> numbers;
  layout.numbers_of(sample, numbers);

  // Where each number has a name, nothing is indexed, and a loop is the faster.
  constexpr Number few = 4;
  constexpr Number cells = 64;
  const bool is_indexed =
      layout.board || numbers.size() > std::max<std::size_t>(1, rule.pattern.parts.size());
  for (Number most_written_out = is_indexed ? cells : few; numbers.size() <= most_numbers;) {
    ProgramBuilder program(numbers.size());
    try {
      RuleCompiler(program, layout, most_written_out).compile(rule);
      budget.charge(program.steps());
      if (numbers.empty()) break;
      return CompiledRule{std::move(layout), numbers.size(), std::move(program).finished()};
    } catch (const NeedsFlags& need) {
      (need.of_edges ? layout.has_edge_flags : layout.has_vertex_flags) = true;
      layout.numbers_of(sample, numbers);
    } catch (const NotCompilable&) {
      budget.charge(program.steps());
      if (std::exchange(most_written_out, few) == few) break;
    }
  }
  return std::nullopt;
}

}  // namespace nimlab::language
