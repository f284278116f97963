#include "solve/search_limits.hpp"

#include <algorithm>

namespace nimlab {

void check_searchable(const Game& game, const Budget& budget) {
  // Generous, and with a floor, since a short budget may be one slice of a long search.
  constexpr double moves_per_second = 1e7;
  constexpr double least_allowed = 6e8;
  if (game.least_work() > std::max(least_allowed, budget.seconds_left() * moves_per_second) ||
      game.count_moves(most_options) == most_options) {
    throw OutOfBudget("no formula applies, and there are too many positions to search");
  }
}

}  // namespace nimlab
