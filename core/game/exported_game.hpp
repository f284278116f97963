// A game on a graph as a file, and the game that such a file holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/catalogue.hpp"
#include "game/position.hpp"
#include "graph/named_graph.hpp"

namespace nimlab {

struct ExportedGame {
  /// With the game's keyword, its weights, and its tokens or ground.
  NamedGraph graph;
  /// Those of `formats::write_graph` from which the same game reads back.
  std::vector<std::string_view> formats;
};

/// What is in play, or with `whole` also the vertices that are not. Throws InputError if no graph holds the
/// game.
ExportedGame exported_game(const Game& game, bool whole);

/// The game that the file says it was exported from, if there is such a game on graphs.
const GameKind* game_of_file(const NamedGraph& graph);

/// The position with the file's game in place of its first game of that kind; or, if it has none, that game
/// alone. Nothing where the file is only a graph for whichever game is there.
std::optional<std::string> position_with_file(const Position* position, const NamedGraph& graph);

}  // namespace nimlab
