#pragma once

#include <string>
#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

/// A graph or digraph as someone gave it: their names, and their edges in their order.
struct NamedGraph {
  Vertex size = 0;
  std::vector<Edge> edges;
  /// Distinct and not empty, one for each vertex; or none at all for 0, 1, 2, ...
  std::vector<std::string> names;
  bool directed = false;

  [[nodiscard]] std::string name(Vertex v) const { return names.empty() ? std::to_string(v) : names[v]; }
};

}  // namespace nimlab
