// Grim by symmetry. If the vertices fall into non-adjacent pairs that an automorphism swaps, the player who
// answers each vertex with its partner always has a move.
#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace nimlab {

struct MirrorStrategy {
  /// The move by which the mover leaves a mirror, if the position has none itself.
  std::optional<TermMove> opening;
  std::vector<Edge> pairs;
  /// The first moves of one play from the mirror on: a vertex, its partner, a vertex, its partner.
  std::vector<TermMove> sample;
};

/// For one graph of Grim in alternating normal play. Finding none proves nothing.
std::optional<MirrorStrategy> mirror_strategy(const Position& position, Budget& budget);

}  // namespace nimlab
