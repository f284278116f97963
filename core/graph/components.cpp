#include "graph/components.hpp"

namespace nimlab {

std::vector<std::vector<Vertex>> components(const Graph& graph) {
  const Vertex unseen = graph.size();
  std::vector<Vertex> component_of(graph.size(), unseen);
  std::vector<std::vector<Vertex>> result;
  std::vector<Vertex> open;
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (component_of[v] == unseen) {
      component_of[v] = static_cast<Vertex>(result.size());
      result.emplace_back();
      open.push_back(v);
    }
    while (!open.empty()) {
      const Vertex reached = open.back();
      open.pop_back();
      for (const Vertex next : graph.neighbours(reached)) {
        if (component_of[next] != unseen) continue;
        component_of[next] = component_of[v];
        open.push_back(next);
      }
    }
    result[component_of[v]].push_back(v);
  }
  return result;
}

}  // namespace nimlab
