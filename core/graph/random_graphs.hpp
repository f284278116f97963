// Seeded random graphs. Each throws InputError past the limits.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "graph/named_graph.hpp"

namespace nimlab {

/// G(n,p): every pair is an edge with the given probability.
NamedGraph random_graph(std::uint64_t vertices, double probability, Random& random);

/// Uniform among the labelled trees.
NamedGraph random_tree(std::uint64_t vertices, Random& random);

/// G(n,p) with every edge turned one way at random, except that the last vertex is terminal.
/// Without `cycles`, arcs lead to higher vertices.
NamedGraph random_oriented_graph(std::uint64_t vertices, double probability, bool cycles, Random& random);

}  // namespace nimlab
