#include "graph/connectivity.hpp"

#include <algorithm>
#include <bit>

#include "graph/components.hpp"

namespace nimlab {
namespace {

/// Grows the smallest side of a cut from its lowest vertex: each vertex that it meets joins the side or the
/// cut. That side and the cut hold little more than half the graph, which ends most branches at once.
struct CutSearch {
  std::span<const std::uint64_t> neighbours;
  int best;
  /// The same on every machine, so that results do not depend on speed.
  int steps_left = 1 << 20;

  /// Recurses once for each vertex at most.
  void grow(std::uint64_t side, std::uint64_t reached, std::uint64_t cut, std::uint64_t lower) {
    cut |= reached & lower;
    const auto size = static_cast<int>(neighbours.size());
    if (2 * std::popcount(reached) >= size + best) return;
    for (int cut_size = std::popcount(cut); cut_size < best && --steps_left > 0; ++cut_size) {
      const std::uint64_t open = reached & ~side & ~cut;
      if (open == 0) {
        best = cut_size;
        return;
      }
      const std::uint64_t vertex = open & (0 - open);
      grow(side | vertex, reached | neighbours[static_cast<std::size_t>(std::countr_zero(open))], cut, lower);
      cut |= vertex;
    }
  }
};

}  // namespace

Cohesion cohesion(std::span<const std::uint64_t> neighbours) {
  int least = neighbours.empty() ? 0 : 64;
  for (const std::uint64_t mask : neighbours) least = std::min(least, std::popcount(mask));
  CutSearch search{neighbours, least};
  for (std::size_t v = 0; v < neighbours.size(); ++v) {
    const std::uint64_t vertex = std::uint64_t{1} << v;
    search.grow(vertex, vertex | neighbours[v], 0, vertex - 1);
  }
  Cohesion found{.min_degree = static_cast<unsigned>(least)};
  if (search.steps_left > 0) found.connectivity = static_cast<unsigned>(search.best);
  return found;
}

Cohesion cohesion(const Graph& graph) {
  if (graph.size() <= 64) return cohesion(graph.neighbour_masks());
  Cohesion found{.min_degree = graph.size()};
  for (Vertex v = 0; v < graph.size(); ++v) found.min_degree = std::min(found.min_degree, graph.degree(v));
  if (components(graph).size() > 1) {
    found.connectivity = 0;
  } else if (found.min_degree == 1) {
    found.connectivity = 1;
  }
  return found;
}

}  // namespace nimlab
