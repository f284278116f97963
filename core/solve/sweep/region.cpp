#include "solve/sweep/region.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "graph/bit_graph.hpp"

namespace nimlab::sweep {

std::size_t vertex_count(Graphs graphs) {
  std::size_t count = 0;
  for (const Subgraph* graph : graphs) count += graph->vertices().size();
  return count;
}

Region::Region(Graphs graphs) {
  for (const Subgraph* graph : graphs) add(*graph, graph->vertices());
}

void Region::add(const Subgraph& graph, std::vector<Vertex> vertices) {
  const unsigned start = size();
  for (const Vertex v : vertices) {
    const auto adjacent = graph.whole_graph().neighbours(v);
    Subset& mask = neighbours_.emplace_back();
    for (unsigned i = 0; i < vertices.size(); ++i) {
      if (std::ranges::binary_search(adjacent, vertices[i])) mask |= only(start + i);
    }
  }
  pieces_.push_back({graph.context(), std::move(vertices), start});
}

Subset Region::around(Subset subset) const {
  Subset result = 0;
  for (; subset != 0; subset &= subset - 1) result |= neighbours_[lowest(subset)];
  return result;
}

unsigned Region::largest_component() const {
  unsigned largest = 0;
  const BitGraph graph(neighbours_);
  for (Subset rest = graph.all(); rest != 0;)
    largest = std::max(largest, size_of(graph.take_component(rest)));
  return largest;
}

bool Region::Piece::lies_in(const Subgraph& graph) const {
  const Context& other = graph.context();
  return context == other || *context == *other;
}

std::optional<Subset> Region::Piece::locate(const Subgraph& graph) const {
  Subset subset = 0;
  unsigned i = 0;
  for (const Vertex v : graph.vertices()) {
    while (i < vertices.size() && vertices[i] < v) ++i;
    if (i == vertices.size() || vertices[i] != v) return std::nullopt;
    subset |= only(start + i);
  }
  return lies_in(graph) ? std::optional(subset) : std::nullopt;
}

std::optional<Subset> Region::locate(Graphs graphs) const {
  // Terms keep their order as play goes on, though finished ones drop out.
  Subset subset = 0;
  auto piece = pieces_.begin();
  for (const Subgraph* graph : graphs) {
    std::optional<Subset> found;
    for (; !found && piece != pieces_.end(); ++piece) found = piece->locate(*graph);
    if (!found) return std::nullopt;
    subset |= *found;
  }
  return subset;
}

// Recurses as deep as `size`, which is at most 64
std::optional<Subset> Region::independent_set(Subset among, unsigned size) const {
  if (size == 0) return 0;
  for (; size_of(among) >= size; among &= among - 1) {
    const unsigned v = lowest(among);
    if (const auto rest = independent_set(among & ~only(v) & ~neighbours_[v], size - 1))
      return *rest | only(v);
    // A vertex with at most one neighbour is in some largest independent set.
    if (size_of(among & neighbours_[v]) <= 1) break;
  }
  return std::nullopt;
}

std::optional<Subset> Region::padded(Subset subset, unsigned size) const {
  if (size < size_of(subset)) return std::nullopt;
  const auto isolated =
      independent_set(first(this->size()) & ~subset & ~around(subset), size - size_of(subset));
  return isolated ? std::optional(subset | *isolated) : std::nullopt;
}

std::optional<Region> Region::joined(const Subgraph& graph, unsigned limit) const {
  if (pieces_.size() != 1 || !pieces_[0].lies_in(graph)) return std::nullopt;
  std::vector<Vertex> vertices;
  std::ranges::set_union(pieces_[0].vertices, graph.vertices(), std::back_inserter(vertices));
  if (vertices.size() > limit) return std::nullopt;
  Region region;
  region.add(graph, std::move(vertices));
  return region;
}

}  // namespace nimlab::sweep
