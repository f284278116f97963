// The Sprague-Grundy theorem: in alternating normal play, and only there, a game that must end has a nimber,
// nimbers add by XOR, and a sum is P exactly when its nimber is 0.
#pragma once

#include <optional>
#include <vector>

#include "solve/search/method.hpp"

namespace nimlab {

/// A sum, with all that is cheap to know taken out of it.
struct Remainder {
  FoundNimber known;
  /// The parts whose nimbers are still to find. Each has a move.
  std::vector<GamePtr> hard;
  /// How many parts there were.
  std::size_t parts = 0;
};

Remainder remainder_of(const std::vector<GamePtr>& terms, Search& search);

/// Nothing if no method can tell at this effort, or if it is infinite. Throws OutOfTime.
std::optional<FoundNimber> nimber_of(Remainder sum, Effort effort, Search& search);

}  // namespace nimlab
