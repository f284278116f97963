#pragma once

#include <span>
#include <string_view>

#include "games/game.hpp"
#include "graph/named_graph.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// One term of a position's text, for its game to read.
struct Term {
  const Node& call;
  /// What `G` stands for, if anything.
  const NamedGraph* file_graph;
};

struct GameKind {
  std::string_view keyword;
  std::string_view title;
  /// What a move is, in one sentence.
  std::string_view rules;
  std::string_view example;
  /// Throws InputError.
  GamePtr (*read)(const Term&);
};

std::span<const GameKind> game_kinds();

}  // namespace nimlab
