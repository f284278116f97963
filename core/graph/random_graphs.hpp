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

/// Two halves, the first no larger, with each pair across them an edge with the given probability.
NamedGraph random_bipartite_graph(std::uint64_t vertices, double probability, Random& random);

/// Nearly uniform among the labelled graphs in which every vertex has this degree.
NamedGraph random_regular_graph(std::uint64_t vertices, std::uint64_t degree, Random& random);

/// G(n,p), made connected by giving each vertex a lower neighbour. Arcs lead to higher vertices; with
/// `cycles` they are turned at random, but the first vertex keeps a move and the last stays terminal.
NamedGraph random_oriented_graph(std::uint64_t vertices, double probability, bool cycles, Random& random);

}  // namespace nimlab
