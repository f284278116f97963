// Twins are vertices with the same neighbours, apart from each other. Swapping two changes nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "graph/graph.hpp"

namespace nimlab {

/// Every vertex is in one class, by lowest vertex and in increasing order. A class has no edges or all of
/// them.
/// Nothing if there are more than `most` classes, which is found out early. The time grows with `most`.
std::optional<std::vector<std::vector<Vertex>>> twin_classes(const Graph& graph, std::size_t most = 64);

}  // namespace nimlab
