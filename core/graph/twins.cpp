#include "graph/twins.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/random.hpp"

namespace nimlab {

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

std::vector<std::vector<Vertex>> twin_classes(const Graph& graph) {
  // Twins have equal sums over their neighbours, with or without themselves. Equal sums are then checked.
  std::vector<std::uint64_t> marks(graph.size());
  Random random(0);
  for (std::uint64_t& mark : marks) mark = random.next();
  std::vector<std::pair<std::uint64_t, Vertex>> sums;
  for (Vertex v = 0; v < graph.size(); ++v) {
    std::uint64_t sum = 0;
    for (const Vertex u : graph.neighbours(v)) sum += marks[u];
    sums.emplace_back(sum, v);
    sums.emplace_back(sum + marks[v], v);
  }
  std::ranges::sort(sums);
  std::vector<Vertex> earlier_twin(graph.size());
  std::iota(earlier_twin.begin(), earlier_twin.end(), 0);
  for (std::size_t i = 1; i < sums.size(); ++i) {
    const auto [sum, v] = sums[i];
    if (sum == sums[i - 1].first && are_twins(graph, sums[i - 1].second, v))
      earlier_twin[v] = sums[i - 1].second;
  }
  std::vector<std::vector<Vertex>> classes;
  std::vector<std::size_t> class_of(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v) {
    class_of[v] = earlier_twin[v] == v ? classes.size() : class_of[earlier_twin[v]];
    classes.resize(std::max(classes.size(), class_of[v] + 1));
    classes[class_of[v]].push_back(v);
  }
  return classes;
}

}  // namespace nimlab
