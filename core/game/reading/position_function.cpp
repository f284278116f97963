#include "game/reading/position_function.hpp"

#include <algorithm>
#include <utility>

#include "game/reading/position_parser.hpp"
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

std::shared_ptr<const PositionFunction> PositionFunction::under(const PositionTree& tree,
                                                                std::shared_ptr<const Rulebook> book,
                                                                Expression start) {
  if (tree.terms.size() != 1 || std::ranges::any_of(tree.rules, holds_slot)) return nullptr;
  try {
    RulesAndTurn read = read_rules(tree.rules);
    if (read.rules.goes_by_places()) return nullptr;
    return std::make_shared<const PositionFunction>(
        std::move(book), std::move(start), std::make_shared<const Rules>(std::move(read.rules)), read.turn);
  } catch (const InputError&) {
    // Reading a case names it.
    return nullptr;
  }
}

std::shared_ptr<const PositionFunction> PositionFunction::of(const PositionTree& tree,
                                                             std::vector<Expression> starts) {
  if (tree.terms.size() != 1 || starts.size() != 1 || writes_graph(starts[0])) return nullptr;
  const std::vector<Node>& pieces = tree.terms[0].children;
  const std::span<const Node> code(pieces.begin(), std::ranges::find(pieces, Node::Kind::slot, &Node::kind));
  try {
    return under(tree, std::make_shared<const Rulebook>(code, 1), std::move(starts[0]));
  } catch (const InputError&) {
    // Among other faults, a variable may stand in the rule, before the `@`.
    return nullptr;
  }
}

std::shared_ptr<const PositionFunction> PositionFunction::through(const PositionTree& tree,
                                                                  const Expression& game) {
  if (game.calls(game_in_notation)) {
    const std::shared_ptr<const PositionFunction>& own = game.parts[0].by_values;
    return own ? under(tree, own->book_, own->start_) : nullptr;
  }
  if (!game.definition || game.definition->is_recursive) return nullptr;
  const std::shared_ptr<const PositionFunction> inner = through(tree, game.definition->body);
  if (!inner) return nullptr;
  // The same call, of a function that gives just the start.
  Expression start = game;
  start.definition =
      std::make_shared<const language::Definition>(language::Definition{*game.definition, inner->start_});
  return under(tree, inner->book_, std::move(start));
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
