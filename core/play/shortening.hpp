// How much a move leaves to play, where the exact length of the game is out of reach.
#pragma once

#include <vector>

#include "play/best_moves.hpp"

namespace nimlab {

/// Whether a player who drags the game out could make it last for hundreds of moves.
bool is_long(const Position& position);

/// The larger, the more the move shortens the game. Only for comparing the moves of one position.
struct Shortening {
  /// Negative in a rule whose piles may grow.
  std::int64_t counters_taken = 0;
  std::int64_t moves_lost = 0;
  /// From one pile to another.
  Count counters_moved = 0;

  friend auto operator<=>(const Shortening&, const Shortening&) = default;
};

Shortening shortening(const Position& position, const TermMove& move);

/// Keeps the options that shorten the game most.
void keep_shortest(const Position& position, std::vector<Option>& options);

/// For a long game in which all moves are equally good, and `shortening` tells none from another. A game
/// lists its smallest moves first, so one drawn from far down the list shortens it more than those.
TermMove far_move(const Position& position, Random& random);

}  // namespace nimlab
