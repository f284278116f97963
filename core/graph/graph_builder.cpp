#include "graph/graph_builder.hpp"

#include "base/input_error.hpp"
#include "base/limits.hpp"

namespace nimlab {

void check_graph_size(double vertices, double edges) {
  if (vertices > limits::vertices) {
    throw InputError("a graph may have at most " + std::to_string(limits::vertices) + " vertices");
  }
  if (edges > limits::edges) {
    throw InputError("a graph may have at most " + std::to_string(limits::edges) + " edges");
  }
}

GraphBuilder::GraphBuilder(double vertices, double least_edges) {
  check_graph_size(vertices, least_edges);
  graph_.size = static_cast<Vertex>(vertices);
}

void GraphBuilder::join(std::uint64_t u, std::uint64_t v) {
  check_graph_size(0, static_cast<double>(graph_.edges.size() + 1));
  graph_.edges.push_back({static_cast<Vertex>(u), static_cast<Vertex>(v)});
}

void GraphBuilder::path(std::uint64_t first, std::uint64_t count) {
  for (std::uint64_t i = 1; i < count; ++i) join(first + i - 1, first + i);
}

void GraphBuilder::cycle(std::uint64_t first, std::uint64_t count) {
  path(first, count);
  join(first + count - 1, first);
}

void GraphBuilder::clique(std::uint64_t first, std::uint64_t count) {
  for (std::uint64_t i = 0; i < count; ++i) {
    for (std::uint64_t j = 0; j < i; ++j) join(first + j, first + i);
  }
}

}  // namespace nimlab
