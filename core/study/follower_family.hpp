// Any finite game as a family of heaps, so that it has a quotient.
#pragma once

#include <string>
#include <vector>

#include "game/families/heap_family.hpp"

namespace nimlab::misere {

/// A heap stands for all the parts of one canonical form that play can reach. Heap 0 is a game that is over.
struct FollowerFamily {
  HeapFamily family;
  /// For each heap, the summary of such a part.
  std::vector<std::string> examples;
};

/// Throws OutOfBudget; and InputError if play can go round.
FollowerFamily follower_family(const std::vector<GamePtr>& terms, Memory& memory, Budget& budget);

}  // namespace nimlab::misere
