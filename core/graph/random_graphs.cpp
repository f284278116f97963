#include "graph/random_graphs.hpp"

#include <algorithm>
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

NamedGraph random_bipartite_graph(std::uint64_t vertices, double probability, Random& random) {
  NamedGraph graph = random_graph(vertices, probability, random);
  const Vertex half = graph.size / 2;
  std::erase_if(graph.edges, [&](Edge edge) { return (edge.from < half) == (edge.to < half); });
  return graph;
}

NamedGraph random_regular_graph(std::uint64_t vertices, std::uint64_t degree, Random& random) {
  constexpr std::uint64_t most_vertices = 500;
  if (vertices > most_vertices || degree >= vertices || vertices * degree % 2 != 0) {
    throw InputError("a regular graph needs a degree below its number of vertices, of which there may be " +
                     std::to_string(most_vertices) + ", and not both odd");
  }
  NamedGraph graph{.size = static_cast<Vertex>(vertices)};
  std::vector<bool> joined(std::size_t{graph.size} * graph.size);
  const auto link = [&](Vertex u, Vertex v) {
    return joined[(std::size_t{std::min(u, v)} * graph.size) + std::max(u, v)];
  };
  for (Vertex v = 0; v < graph.size; ++v) {
    for (Vertex step = 1; step <= degree / 2; ++step) graph.edges.push_back({v, (v + step) % graph.size});
    if (degree % 2 != 0 && v < graph.size / 2) graph.edges.push_back({v, v + (graph.size / 2)});
  }
  for (const Edge edge : graph.edges) link(edge.from, edge.to) = true;
  // Swapping the ends of two edges keeps every degree, reaches every such graph, and favours none.
  constexpr std::size_t swaps_for_each_edge = 50;
  for (std::size_t swaps = swaps_for_each_edge * graph.edges.size(); swaps > 0; --swaps) {
    Edge& a = graph.edges[random.below(graph.edges.size())];
    Edge& b = graph.edges[random.below(graph.edges.size())];
    if (random.below(2) == 0) std::swap(b.from, b.to);
    if (a.from == b.to || b.from == a.to || link(a.from, b.to) || link(b.from, a.to)) continue;
    link(a.from, a.to) = link(b.from, b.to) = false;
    std::swap(a.to, b.to);
    link(a.from, a.to) = link(b.from, b.to) = true;
  }
  return graph;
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
