#include "analysis/vertex_values.hpp"

#include "game/reading/arena.hpp"

namespace nimlab {

std::vector<ValueAtVertex> vertex_values(Solver& solver, const Position& position, Budget& budget) {
  const Game& game = *position.terms()[0];
  if (position.terms().size() > 1 || !game.tokens() || position.rules().goes_by_places())
    throw InputError(
        "vertices have values in one game of tokens without payoffs, such as token(a>b, b>c @ a)");
  std::vector<ValueAtVertex> values;
  for (const Vertex v : game.given_graph()->vertices()) {
    const Position there({game.with_token_on(v)}, position.shared_rules(), position.turn());
    ValueAtVertex& value =
        values.emplace_back(ValueAtVertex{game.given_graph()->given.name(v), solver.verdict(there, budget)});
    if (there.has_nimber()) value.nimber = solver.nimber(there.terms(), budget);
  }
  return values;
}

}  // namespace nimlab
