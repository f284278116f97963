// The compensation order, two moves deep (Gaines and Welsh). After the opening Player 2 moves twice, and from
// the second of these moves play alternates. So Player 2 wins exactly when each opening has a reply that ends
// the game or leaves an N-position.
#pragma once

#include <optional>
#include <vector>

#include "explain/evidence.hpp"

namespace nimlab {

struct Opening {
  TermMove move;
  /// Nothing if the opening wins: it ends the game, or every reply leaves a P-position that is not over.
  std::optional<TermMove> reply;
};

inline constexpr std::size_t most_openings_listed = 120;

/// Every opening of a finite game for two at the first turn of the compensation order, in normal play.
std::optional<std::vector<Opening>> two_moves(const Position& position, Evidence evidence);

}  // namespace nimlab
