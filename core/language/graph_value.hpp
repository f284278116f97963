#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graph/families.hpp"
#include "graph/named_graph.hpp"

namespace nimlab::language {

/// A graph as it was written, for naming and drawing what is left of it.
struct GraphOrigin {
  NamedGraph given;
  /// `wheel(6)` or `"Ch"`; empty for a list of edges.
  std::string text;
  const Family* family = nullptr;
  Sizes sizes;
};

/// A simple graph whose vertices keep their numbers as others are deleted.
struct GraphValue {
  /// Null for a graph that an operation made.
  std::shared_ptr<const GraphOrigin> origin;
  /// Both lists are in increasing order, and an edge has its lower end first.
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;

  static GraphValue of(const Graph& graph, std::shared_ptr<const GraphOrigin> origin = nullptr);
  static GraphValue of(GraphOrigin origin);

  /// Whether its vertices are just 0, 1, 2, ..., so that graph6 says all about it.
  [[nodiscard]] bool is_plain() const;
  [[nodiscard]] bool has(std::int64_t vertex) const;
  [[nodiscard]] bool has(Edge edge) const;
  /// Changes nothing if the edge is there.
  void add(Edge edge);
  /// `gone` is in increasing order.
  [[nodiscard]] GraphValue without(const std::vector<Vertex>& gone) const;
  [[nodiscard]] std::vector<GraphValue> components() const;
  /// With its vertices numbered 0, 1, 2, ...
  [[nodiscard]] Graph renumbered() const;
};

}  // namespace nimlab::language
