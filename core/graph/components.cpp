#include "graph/components.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab {

// Union-find reads the edges in order. A search would wait on memory at each step of a long, shuffled path.
std::vector<std::vector<Vertex>> components(const Graph& graph) {
  std::vector<Vertex> lower(graph.size());
  std::iota(lower.begin(), lower.end(), 0);
  const auto lowest = [&](Vertex v) {
    while (lower[v] != v) v = lower[v] = lower[lower[v]];
    return v;
  };
  for (Vertex v = 0; v < graph.size(); ++v) {
    Vertex own = v;
    for (const Vertex u : graph.neighbours(v)) {
      if (u > v) break;
      const Vertex other = lowest(u);
      lower[std::max(own, other)] = std::min(own, other);
      own = std::min(own, other);
    }
  }
  // Going up, each vertex's link has already been replaced by the number of its component.
  std::vector<std::vector<Vertex>> result;
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (lower[v] == v) {
      lower[v] = static_cast<Vertex>(result.size());
      result.emplace_back();
    } else {
      lower[v] = lower[lower[v]];
    }
    result[lower[v]].push_back(v);
  }
  return result;
}

}  // namespace nimlab
