#include "game/families/single_pile_game.hpp"

#include <algorithm>
#include <limits>

namespace nimlab {
namespace {

void set_move(Move& move, std::size_t index, const Run& run, Count number) {
  move = {index, number};
  if (run.total != 0) move.push_back(run.total - number);
}

}  // namespace

bool SinglePileGame::offer_runs(std::size_t index, Count per_run, Visitor<Move> visit) const {
  Move move;
  for (const Run& run : runs(index)) {
    for (Count i = 0; i < std::min(run.size(), per_run); ++i) {
      set_move(move, index, run, run.low + i);
      if (!visit(move)) return false;
    }
  }
  return true;
}

bool SinglePileGame::for_each_move(Visitor<Move> visit) const {
  for (std::size_t index = 0; index < piles().size(); ++index) {
    if (!offer_runs(index, std::numeric_limits<Count>::max(), visit)) return false;
  }
  return true;
}

double SinglePileGame::move_total() const {
  double total = 0;
  for (std::size_t index = 0; index < piles().size(); ++index) {
    for (const Run& run : runs(index)) total += static_cast<double>(run.size());
  }
  return total;
}

Move SinglePileGame::random_move(Random& random) const {
  std::vector<std::pair<std::size_t, Run>> all;
  std::vector<double> sizes;
  for (std::size_t index = 0; index < piles().size(); ++index) {
    for (const Run& run : runs(index)) {
      all.emplace_back(index, run);
      sizes.push_back(static_cast<double>(run.size()));
    }
  }
  const auto& [index, run] = all[weighted_choice(sizes, random)];
  Move move;
  set_move(move, index, run, random.between(run.low, run.high));
  return move;
}

bool SinglePileGame::is_legal(const Move& move) const {
  if (move.size() > 3) return false;
  // A split may be written either way round.
  const bool splits = move.size() == 3;
  const Count number = splits ? std::min(move[1], move[2]) : move[1];
  if (splits && number == 0) return false;
  const Count total = splits ? move[1] + move[2] : 0;
  return std::ranges::any_of(runs(static_cast<std::size_t>(move[0])), [&](const Run& run) {
    return run.total == total && run.low <= number && number <= run.high;
  });
}

bool SinglePileGame::offer(std::size_t index, Count left, Visitor<Move> visit) const {
  if (left >= pile(index)) return true;
  const Move move{index, left};
  return !is_legal(move) || visit(move);
}

}  // namespace nimlab
