#pragma once

#include <vector>

#include "game/position.hpp"

namespace nimlab {

/// Up to `cap` distinct legal moves, the likeliest to win first. If there are no more than `cap` moves, these
/// are all of them. `nimber` is that of the whole sum, or 0 if it is not known.
std::vector<TermMove> candidate_moves(const Position& position, Nimber nimber, std::size_t cap);

}  // namespace nimlab
