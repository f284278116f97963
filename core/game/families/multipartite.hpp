#pragma once

#include "game/families/graph_game.hpp"

namespace nimlab {

/// For a rule that takes one joined vertex: its game on `K(a, b, ...)`, if that is too large to build. Else
/// null.
GamePtr unbuilt_multipartite(GraphGame::Naming naming, std::span<const Node> graph);

}  // namespace nimlab
