#include "language/graph_value.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "graph/components.hpp"

namespace nimlab::language {
namespace {

std::pair<Vertex, Vertex> ends_in_order(Edge edge) {
  return {std::min(edge.from, edge.to), std::max(edge.from, edge.to)};
}

Vertex place_among(const std::vector<Vertex>& vertices, Vertex v) {
  return static_cast<Vertex>(std::ranges::lower_bound(vertices, v) - vertices.begin());
}

}  // namespace

GraphValue GraphValue::of(const Graph& graph, std::shared_ptr<const GraphOrigin> origin) {
  GraphValue value{std::move(origin), std::vector<Vertex>(graph.size()), graph.edges()};
  std::iota(value.vertices.begin(), value.vertices.end(), 0);
  return value;
}

GraphValue GraphValue::of(GraphOrigin origin) {
  const Graph graph(origin.given.size, origin.given.edges);
  return of(graph, std::make_shared<const GraphOrigin>(std::move(origin)));
}

bool GraphValue::is_plain() const {
  return (!origin || origin->given.names.empty()) && (vertices.empty() || vertices.back() < vertices.size());
}

bool GraphValue::has(std::int64_t vertex) const {
  return std::in_range<Vertex>(vertex) && std::ranges::binary_search(vertices, static_cast<Vertex>(vertex));
}

bool GraphValue::has(Edge edge) const {
  return std::ranges::binary_search(edges, ends_in_order(edge), {}, ends_in_order);
}

void GraphValue::add(Edge edge) {
  const auto ends = ends_in_order(edge);
  if (!has(edge))
    edges.insert(std::ranges::lower_bound(edges, ends, {}, ends_in_order), {ends.first, ends.second});
}

GraphValue GraphValue::without(const std::vector<Vertex>& gone) const {
  const auto is_gone = [&](Vertex v) { return std::ranges::binary_search(gone, v); };
  GraphValue rest = *this;
  std::erase_if(rest.vertices, is_gone);
  std::erase_if(rest.edges, [&](Edge edge) { return is_gone(edge.from) || is_gone(edge.to); });
  return rest;
}

std::vector<GraphValue> GraphValue::components() const {
  std::vector<GraphValue> found;
  std::vector<std::size_t> component_of(vertices.size());
  for (const std::vector<Vertex>& places : nimlab::components(renumbered())) {
    GraphValue component{.origin = origin};
    for (const Vertex place : places) {
      component.vertices.push_back(vertices[place]);
      component_of[place] = found.size();
    }
    found.push_back(std::move(component));
  }
  for (const Edge edge : edges) found[component_of[place_among(vertices, edge.from)]].edges.push_back(edge);
  return found;
}

Graph GraphValue::renumbered() const {
  std::vector<Edge> placed = edges;
  for (Edge& edge : placed) edge = {place_among(vertices, edge.from), place_among(vertices, edge.to)};
  return {static_cast<Vertex>(vertices.size()), placed};
}

}  // namespace nimlab::language
