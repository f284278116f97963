#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

/// The vertices of each connected component, in increasing order; components come by their lowest vertex.
std::vector<std::vector<Vertex>> components(const Graph& graph);

}  // namespace nimlab
