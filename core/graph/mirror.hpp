// A mirror of a graph: an automorphism that swaps every vertex with another that is not its neighbour.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "graph/graph.hpp"

namespace nimlab {

/// Each vertex's partner under a mirror. The search gives up after an effort that is small for the graph's
/// size, so finding none proves nothing.
std::optional<std::vector<Vertex>> find_mirror(const Graph& graph, Budget& budget);

bool is_mirror(const Graph& graph, std::span<const Vertex> partners);

}  // namespace nimlab
