#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace nimlab {

/// Visits the moves, those that delete a hub first, as they leave the simplest graphs. In a graph of at least
/// `least_vertices` it skips a vertex that a symmetry takes to an earlier one, since both lead to isomorphic
/// positions; though not where the symmetries are costly to find. Returns false if the visitor stopped it.
bool for_each_distinct_move(const Position& position, std::uint64_t least_vertices, Budget& budget,
                            Visitor<TermMove> visit);

}  // namespace nimlab
