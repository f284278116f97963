#pragma once

#include <algorithm>
#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

inline constexpr Vertex no_vertex = ~Vertex{0};

/// The part of a tree that hangs from `root` once the vertex `deleted` is gone.
struct Rooting {
  Rooting(const Graph& tree, Vertex root, Vertex deleted = no_vertex)
      : order{root}, parent(tree.size(), no_vertex) {
    for (std::size_t next = 0; next < order.size(); ++next) {
      const Vertex v = order[next];
      for (const Vertex child : tree.neighbours(v)) {
        if (child == parent[v] || child == deleted) continue;
        parent[child] = v;
        order.push_back(child);
      }
    }
  }

  [[nodiscard]] Vertex centroid() const {
    std::vector<std::size_t> below(parent.size(), 1);
    for (std::size_t i = order.size() - 1;; --i) {
      const Vertex v = order[i];
      if (2 * below[v] > order.size()) return v;
      // Of two centroids the lower is taken, wherever the rooting began.
      if (2 * below[v] == order.size()) return std::min(v, parent[v]);
      below[parent[v]] += below[v];
    }
  }

  std::vector<Vertex> order;  // Parents come before their children.
  std::vector<Vertex> parent;
};

}  // namespace nimlab
