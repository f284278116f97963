#include "study/pattern/open_position.hpp"

#include <algorithm>

#include "game/reading/position_parser.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab::study {
namespace {

using automata::Linear;
using automata::Statement;
using language::Guard;
using language::NotLinear;
using language::Scope;
using language::Shaped;

class Unfolding {
 public:
  Unfolding(OpenPosition& made, language::Translator& translator) : made_(made), translator_(translator) {}

  void add_position(const Expression& position, const Scope& scope) {
    std::span<const Expression> slots = position.parts;
    for (const Node& term : position.tree->terms) {
      if (term.kind == Node::Kind::slot) {
        add_game(slots[0], scope);
        slots = slots.subspan(1);
      } else {
        add_slots(tree.terms.emplace_back(term), slots, scope);
      }
    }
    for (const Node& rule : position.tree->rules) add_slots(tree.rules.emplace_back(rule), slots, scope);
  }

  PositionTree tree;

 private:
  void add_game(const Expression& game, const Scope& scope) {
    if (game.calls(game_in_notation)) {
      add_position(game.parts[0], scope);
    } else if (game.calls("+")) {
      for (const Expression& part : game.parts) add_game(part, scope);
    } else if (game.definition && !game.definition->is_recursive) {
      Scope arguments;
      for (const Expression& part : game.parts) arguments.push_back(one_value(part, scope));
      add_game(game.definition->body, arguments);
    } else {
      throw NotLinear("it is no sum of games that are written out or named");
    }
  }

  void add_slots(const Node& node, std::span<const Expression>& slots, const Scope& scope) {
    for (const Node& child : node.children) add_slots(child, slots, scope);
    if (node.kind != Node::Kind::slot) return;
    const Shaped value = one_value(slots[0], scope);
    slots = slots.subspan(1);
    const std::optional<Datum> fixed = value.constant();
    if (!fixed && value.kind != Datum::Kind::number)
      throw NotLinear("a variable of its position is no number");
    if (!fixed) {
      made_.open.push_back(made_.shape.parts.size());
      made_.values.push_back(value.number);
    }
    made_.shape.parts.push_back({.value = fixed.value_or(Datum::whole(0))});
  }

  /// A number with several cases becomes a new variable.
  Shaped one_value(const Expression& expression, const Scope& scope) {
    const language::Cases cases = translator_.value(expression, scope);
    if (cases.size() == 1 && cases[0].guard.condition.is(true)) return cases[0].value;
    const automata::Variable own = translator_.fresh();
    Statement is_own = false;
    for (const auto& [guard, value] : cases) {
      if (value.kind != Datum::Kind::number) throw NotLinear("a variable of its position is no number");
      is_own = is_own | guard.with(automata::equal(Linear::of(own), value.number));
    }
    made_.guard = made_.guard & Guard{is_own, {own}};
    return Shaped::whole(Linear::of(own));
  }

  OpenPosition& made_;
  language::Translator& translator_;
};

}  // namespace

OpenPosition::OpenPosition(const Expression& position, const Scope& scope, language::Translator& translator)
    : shape{.kind = Expression::Kind::position, .span = position.span} {
  Unfolding unfolding(*this, translator);
  unfolding.add_position(position, scope);
  shape.tree = std::make_shared<const PositionTree>(std::move(unfolding.tree));
}

std::optional<Position> OpenPosition::with(std::span<const Count> numbers, Budget& budget) const {
  std::vector<Expression> slots = shape.parts;
  for (std::size_t i = 0; i < open.size(); ++i)
    slots[open[i]].value = Datum::whole(static_cast<std::int64_t>(numbers[i]));
  Evaluator evaluator(budget, {});
  try {
    return read_position(filled_tree(*shape.tree, slots, evaluator));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace nimlab::study
