#pragma once

#include <cstdint>
#include <utility>

#include "graph/named_graph.hpp"

namespace nimlab {

/// Throws InputError past the limits. Sizes are floating point so that a product of sizes cannot wrap round.
void check_graph_size(double vertices, double edges);

/// Collects the edges of a generated graph, and refuses it as soon as it passes a limit.
class GraphBuilder {
 public:
  explicit GraphBuilder(double vertices, double least_edges = 0);

  [[nodiscard]] Vertex size() const { return graph_.size; }
  void join(std::uint64_t u, std::uint64_t v);
  /// Joins `count` vertices in a row, from `first` on.
  void path(std::uint64_t first, std::uint64_t count);
  void cycle(std::uint64_t first, std::uint64_t count);
  void clique(std::uint64_t first, std::uint64_t count);
  NamedGraph done() { return std::move(graph_); }

 private:
  NamedGraph graph_;
};

}  // namespace nimlab
