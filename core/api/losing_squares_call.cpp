// The call "losing-squares".
#include <algorithm>

#include "api/answers.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {

contract::LosingSquares losing_squares_call(Session& session, const contract::SquaresRequest& request) {
  constexpr std::size_t most = 64;
  const GamePtr game = session.line(request).current().terms()[0];
  const auto rules = std::make_shared<const Rules>(Rules{.misere = request.misere});
  Budget budget = session.budget(request);
  contract::LosingSquares losing;
  const std::size_t size = std::min(request.size, most);
  for (std::size_t i = 0; i < size * size; ++i) {
    const Square square{i / size, i % size};
    const Position position(read_position(game->edited({.square = square})).terms(), rules);
    const Verdict verdict = session.solver().verdict(position, budget);
    // Some of the squares would pass for all of them.
    if (!verdict.known()) throw OutOfBudget(verdict);
    if (!verdict.favours(position.mover())) losing.squares.push_back(square);
  }
  return losing;
}

}  // namespace nimlab
