#include "solve/plain/search_limits.hpp"

#include <algorithm>

namespace nimlab {
namespace {

std::size_t length_of(const Move& move) { return move.size(); }
std::size_t length_of(const TermMove& move) { return move.move.size(); }

template <class Item, class Of>
std::vector<Item> list_within_budget(const Of& of, Lease& lease, Search& search) {
  const std::uint64_t too_many = search.thresholds().searched_moves;
  Budget& budget = search.budget();
  std::vector<Item> moves;
  of.for_each_paid_move(&budget, [&](const Item& move) {
    if (moves.size() + 1 >= too_many) throw OutOfBudget("a position has too many moves to search");
    budget.spend(length_of(move));
    lease.grow(64 + (sizeof(Count) * length_of(move)));
    moves.push_back(move);
    return true;
  });
  return moves;
}

}  // namespace

void check_searchable(const Game& game, Search& search, Pace pace) {
  // Generous, and with a floor, since a short budget may be one slice of a long search.
  const double moves_per_second = pace == Pace::words ? 2e8 : 1e7;
  const auto too_many = static_cast<std::size_t>(search.thresholds().searched_moves);
  if (search.course(game) != Course::boundless &&
      game.least_work() <= std::max(default_time, search.budget().seconds_left()) * moves_per_second) {
    const std::size_t moves = game.count_moves(too_many, &search.budget());
    search.budget().spend(moves);
    if (moves < too_many) return;
  }
  throw OutOfBudget("no formula applies, and there are too many positions to search");
}

std::vector<TermMove> moves_to_search(const Position& position, Lease& lease, Search& search) {
  return list_within_budget<TermMove>(position, lease, search);
}

std::vector<Move> moves_to_search(const Game& game, Lease& lease, Search& search) {
  return list_within_budget<Move>(game, lease, search);
}

}  // namespace nimlab
