// Nim in plain rotation under the standard alliance matrix. Call a position safe if the player who made it
// wins. The winner is whoever makes the last of the fewest moves to a safe position; see docs/proofs.md.
#pragma once

#include <optional>
#include <vector>

#include "game/families/balance_search.hpp"

namespace nimlab {

/// A shortest way to a safe position. Any of its moves is a best move.
struct Descent {
  /// Below the number of players. In misère play it may count one move after the end of the game.
  std::size_t moves = 0;
  std::vector<Lowering> lowerings;
};

class NimDistance {
 public:
  /// No pile is empty.
  NimDistance(const std::vector<Count>& piles, std::size_t players, bool misere);

  /// Whether the way leads to single counters, and not to balanced columns.
  [[nodiscard]] bool is_ending() const { return !search_; }
  /// Nothing once the search has taken `most_steps` in all. Then, or after OutOfTime, it can go on.
  std::optional<Descent> descent(Budget& budget, std::uint64_t most_steps);
  /// Up to `cap` best moves, given the descent. None from a safe position, where all moves are alike.
  [[nodiscard]] std::vector<Lowering> best_moves(const Descent& descent, std::size_t cap) const;

 private:
  Descent ending_;
  std::optional<BalanceSearch> search_;
};

}  // namespace nimlab
