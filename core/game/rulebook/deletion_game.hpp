#pragma once

#include <span>

#include "game/subgraph.hpp"
#include "language/datum.hpp"

namespace nimlab {

/// The game under this rule on these states, which are all graphs. Where they are what is left of one graph,
/// its followers have the same context, and so one table serves them all.
GamePtr deletion_game(DeletionRule rule, std::span<const language::Datum> states);

}  // namespace nimlab
