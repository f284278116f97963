// Positions as the page draws them. web/src/solver/protocol.ts gives the shapes.
#pragma once

#include "api/json.hpp"
#include "games/position.hpp"

namespace nimlab {

Json term_json(const Game& term);
Json rules_json(const Position& position);
Json move_json(const Position& position, const TermMove& move);

}  // namespace nimlab
