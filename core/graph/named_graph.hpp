#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

/// How a file joined two vertices.
enum class Joint : std::uint8_t {
  pair,       ///< two names side by side: an edge or an arc, whichever the game takes
  neighbour,  ///< a pair in a format that may list each edge from both ends
  edge,
  arc,
};

/// A graph or digraph as someone gave it: their names, and their edges in their order.
struct NamedGraph {
  Vertex size = 0;
  std::vector<Edge> edges;
  /// Distinct and not empty, one for each vertex; or none at all for 0, 1, 2, ...
  std::vector<std::string> names;
  bool directed = false;
  /// One for each edge, or none at all if `directed` says it.
  std::vector<Joint> joints;
  /// As written, and empty for an edge without one; or none at all.
  std::vector<std::string> weights;
  /// In a file that nimlab wrote: the keyword of the game, and each vertex once for each token on it, or once
  /// if it is on the ground.
  std::string game;
  std::vector<Vertex> marked;
  bool marks_ground = false;

  [[nodiscard]] Joint joint(std::size_t edge) const {
    if (!joints.empty()) return joints[edge];
    return directed ? Joint::arc : Joint::edge;
  }
  [[nodiscard]] std::string name(Vertex v) const { return names.empty() ? std::to_string(v) : names[v]; }
};

}  // namespace nimlab
