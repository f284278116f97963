#pragma once

#include <vector>

#include "games/position.hpp"

namespace nimlab {

/// Of the moves that pick a vertex of one graph, keeps the first of each orbit: the others lead to isomorphic
/// positions. Some may be kept needlessly, where the symmetries are costly to find.
void drop_symmetric_moves(const Position& position, std::vector<TermMove>& moves);

}  // namespace nimlab
