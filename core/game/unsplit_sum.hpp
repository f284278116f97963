#pragma once

#include "game/position.hpp"

namespace nimlab {

/// The position's terms as one game that tells nothing of itself but its moves: no parts, and no formula. Its
/// nimber can only be found by the definition, which is what a check of the Sprague-Grundy theorem needs.
GamePtr unsplit_sum(const Position& position);

}  // namespace nimlab
