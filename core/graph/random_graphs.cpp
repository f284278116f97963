#include "graph/random_graphs.hpp"

#include <utility>
#include <vector>

#include "base/input_error.hpp"
#include "graph/graph_builder.hpp"

namespace nimlab {

NamedGraph random_graph(std::uint64_t vertices, double probability, Random& random) {
  // Every pair gets a toss: skipping ahead would need logarithms, which differ between machines.
  constexpr std::uint64_t most_vertices = 20'000;
  if (vertices > most_vertices) {
    throw InputError("a random graph may have at most " + std::to_string(most_vertices) + " vertices");
  }
  GraphBuilder graph(static_cast<double>(vertices));
  for (Vertex u = 0; u < graph.size(); ++u) {
    for (Vertex v = u + 1; v < graph.size(); ++v) {
      if (random.chance(probability)) graph.join(u, v);
    }
  }
  return graph.done();
}

NamedGraph random_tree(std::uint64_t vertices, Random& random) {
  GraphBuilder graph(static_cast<double>(vertices));
  if (vertices < 2) return graph.done();
  // Decodes a random Prüfer sequence: each entry is the neighbour of the lowest leaf that remains.
  std::vector<Vertex> sequence(graph.size() - 2);
  std::vector<Vertex> degree(graph.size(), 1);
  for (Vertex& entry : sequence) {
    entry = static_cast<Vertex>(random.below(vertices));
    ++degree[entry];
  }
  Vertex scanned = 0;
  while (degree[scanned] != 1) ++scanned;
  Vertex leaf = scanned;
  for (const Vertex neighbour : sequence) {
    graph.join(leaf, neighbour);
    if (--degree[neighbour] == 1 && neighbour < scanned) {
      leaf = neighbour;
      continue;
    }
    ++scanned;
    while (degree[scanned] != 1) ++scanned;
    leaf = scanned;
  }
  graph.join(leaf, vertices - 1);
  return graph.done();
}

NamedGraph random_oriented_graph(std::uint64_t vertices, double probability, bool cycles, Random& random) {
  NamedGraph graph = random_graph(vertices, probability, random);
  graph.directed = true;
  std::vector<bool> is_head(graph.size);
  for (const Edge arc : graph.edges) is_head[arc.to] = true;
  for (Vertex v = 1; v < graph.size; ++v) {
    if (!is_head[v]) graph.edges.push_back({static_cast<Vertex>(random.below(v)), v});
  }
  for (Edge& arc : graph.edges) {
    if (cycles && arc.to > 1 && arc.to + 1 != graph.size && random.chance(0.5)) std::swap(arc.from, arc.to);
  }
  return graph;
}

}  // namespace nimlab
