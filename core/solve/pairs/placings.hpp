#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/subgraph.hpp"
#include "graph/lattice.hpp"
#include "solve/search/method.hpp"

namespace nimlab::pairs {

/// Where the vertices of a connected graph lie on a board of tiles, or else on a dense one.
struct Placing {
  Subgraph game;
  std::optional<Lattice> lattice;
  /// For a dense board, the graph of `game`.
  Graph graph;
  std::string table_name;
};

/// A graph keeps its first placing as play goes on, so that its later positions have the keys that the search
/// gave them.
class Placings {
 public:
  [[nodiscard]] const Placing* find(const Subgraph& game) const;
  /// Null for a graph that is better known by its shape.
  const Placing* find_or_add(const Subgraph& game, Search& search);

 private:
  std::multimap<std::string_view, Placing> by_context_;
  std::optional<Lease> lease_;
};

}  // namespace nimlab::pairs
