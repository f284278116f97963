#pragma once

#include <vector>

#include "base/budget.hpp"
#include "game/game.hpp"
#include "solve/search/thresholds.hpp"

namespace nimlab {

/// G + G is P, so pairs of parts that are one graph game on isomorphic graphs are removed.
void cancel_isomorphic_parts(std::vector<GamePtr>& parts, const Thresholds& thresholds, Budget& budget);

}  // namespace nimlab
