// A heap game as a misère quotient sees it, however it was written.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "game/game.hpp"

namespace nimlab::misere {

/// The heaps that a move leaves of one heap. All are smaller than it.
using Remains = std::span<const Count>;

struct HeapFamily {
  /// The same for `kayles` and `octal(0.77)`, and for Grim on paths and `octal(0.6)`.
  std::string identity;
  /// For an octal game, the most that a move takes. Only such a game can have a proved period.
  std::optional<Count> most_taken;
  /// Whether a move may leave two heaps.
  bool splits = false;
  /// Throws InputError where a user's rule fails, or leaves anything but smaller numbers.
  std::function<void(Count heap, Budget& budget, Visitor<Remains> visit)> for_each_option;
};

/// A game that is a sum of heaps of one family.
struct FamilyHeaps {
  HeapFamily family;
  std::vector<Count> sizes;
};

/// For heap games, rules whose states are numbers, and graph games on paths.
std::optional<FamilyHeaps> family_heaps(const Game& game, Budget& budget);
/// The same for a sum, in which games that are over count for nothing.
std::optional<FamilyHeaps> family_heaps(const std::vector<GamePtr>& terms, Budget& budget);

}  // namespace nimlab::misere
