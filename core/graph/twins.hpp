// Twins are vertices with the same neighbours, apart from each other. Swapping two changes nothing.
#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

/// Every vertex is in one class, by lowest vertex and in increasing order. A class has no edges or all of
/// them.
std::vector<std::vector<Vertex>> twin_classes(const Graph& graph);

bool are_twins(const Graph& graph, Vertex u, Vertex v);

}  // namespace nimlab
