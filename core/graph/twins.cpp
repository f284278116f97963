#include "graph/twins.hpp"

#include <algorithm>

namespace nimlab {
namespace {

bool are_twins(const Graph& graph, Vertex u, Vertex v) {
  if (graph.degree(u) != graph.degree(v)) return false;
  const std::span others = graph.neighbours(v);
  std::size_t next = 0;
  for (const Vertex neighbour : graph.neighbours(u)) {
    if (neighbour == v) continue;
    if (others[next] == u) ++next;
    if (others[next++] != neighbour) return false;
  }
  return true;
}

}  // namespace

std::optional<std::vector<std::vector<Vertex>>> twin_classes(const Graph& graph, std::size_t most) {
  std::vector<Vertex> firsts;
  std::vector<std::size_t> class_of;
  for (Vertex v = 0; v < graph.size(); ++v) {
    const auto twin = std::ranges::find_if(firsts, [&](Vertex u) { return are_twins(graph, u, v); });
    class_of.push_back(static_cast<std::size_t>(twin - firsts.begin()));
    if (twin == firsts.end()) firsts.push_back(v);
    if (firsts.size() > most) return std::nullopt;
  }
  std::vector<std::vector<Vertex>> classes(firsts.size());
  for (Vertex v = 0; v < graph.size(); ++v) classes[class_of[v]].push_back(v);
  return classes;
}

}  // namespace nimlab
