#include "game/reading/position_function.hpp"

#include <algorithm>
#include <utility>

#include "rules/read_rules.hpp"
#include "syntax/code.hpp"

namespace nimlab {

using language::Datum;
using language::Expression;

namespace {

bool holds_slot(const Node& node) {
  return node.kind == Node::Kind::slot || std::ranges::any_of(node.children, holds_slot);
}

/// The names of a graph's vertices, and the questions about them, go by way of the text.
bool holds_graph(const Datum& value) {
  return value.kind == Datum::Kind::graph || (value.items && std::ranges::any_of(*value.items, holds_graph));
}

bool writes_graph(const Expression& expression) {
  return expression.kind == Expression::Kind::position || holds_graph(expression.value) ||
         std::ranges::any_of(expression.parts, writes_graph);
}

}  // namespace

std::shared_ptr<const PositionFunction> PositionFunction::of(const PositionTree& tree,
                                                             std::vector<Expression> starts) {
  if (tree.terms.size() != 1 || starts.size() != 1 || writes_graph(starts[0]) ||
      std::ranges::any_of(tree.rules, holds_slot))
    return nullptr;
  const Node& code = tree.terms[0].children.at(0);
  if (find_in_code(code.text, 0, "@") == code.text.size()) return nullptr;
  try {
    RulesAndTurn read = read_rules(tree.rules);
    if (read.rules.goes_by_places()) return nullptr;
    return std::make_shared<const PositionFunction>(
        std::make_shared<const Rulebook>(std::span(&code, 1), 1), std::move(starts[0]),
        std::make_shared<const Rules>(std::move(read.rules)), read.turn);
  } catch (const InputError&) {
    // Reading a case names it.
    return nullptr;
  }
}

std::optional<Position> PositionFunction::at(const Datum& start) const {
  try {
    const std::span<const Datum> states = book_->rule().states_in(start, {});
    return Position({written_game({book_, {states.begin(), states.end()}})}, rules_, turn_);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<Position> PositionFunction::at(language::Evaluator& evaluator) const {
  try {
    const Datum start = evaluator.value(start_);
    return holds_graph(start) ? std::nullopt : at(start);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace nimlab
