#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "graph/graph.hpp"

namespace nimlab {

struct Cohesion {
  unsigned min_degree = 0;
  /// The fewest vertices whose deletion leaves the graph disconnected, or a single vertex. Nothing where it
  /// would take long to find.
  std::optional<unsigned> connectivity;
};

/// For at most 64 neighbour masks. It allocates nothing, and is meant for streams of millions.
Cohesion cohesion(std::span<const std::uint64_t> neighbours);
Cohesion cohesion(const Graph& graph);

}  // namespace nimlab
