#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "graph/named_graph.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// One term of a position's text, for its game to read.
struct Term {
  const Node& call;
  /// What `G` stands for, if anything.
  const NamedGraph* file_graph;
  /// How many terms of the sum share the limits on reading this one, as all with a rule in them do.
  std::size_t sharers = 1;
};

struct GameKind {
  std::string keyword;
  std::string title;
  Material material = Material::numbers;
  std::string example;
  /// Throws InputError.
  std::function<GamePtr(const Term&)> read;
};

/// The games that a position may name. It is a value, so a position can be read with a game of its own. Such
/// a game must put its definition into its context, since tables outlive catalogues.
class Catalogue {
 public:
  /// The games of registry.def.
  static const Catalogue& built_in();

  /// With this game too, in place of any that has its keyword.
  [[nodiscard]] Catalogue with(GameKind kind) const;

  [[nodiscard]] std::span<const GameKind> kinds() const { return kinds_; }
  /// By its keyword, however people type that.
  [[nodiscard]] const GameKind* find(std::string_view word) const;
  /// The game that a graph stands for when none is named: the first that is played on edges.
  [[nodiscard]] const GameKind& for_bare_graph() const;

 private:
  std::vector<GameKind> kinds_;
};

/// Whether a term or a call of this name has GRAPH between its brackets.
bool takes_graph(std::string_view name);
/// Whether it has sizes, among which `×` stands between rows and columns and is no product.
bool takes_sizes(std::string_view name);

}  // namespace nimlab
