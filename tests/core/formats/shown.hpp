// A reading as one line that a test can state.
#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "game/reading/file_graph.hpp"

namespace nimlab::formats {

/// The edges in their order and each once, then the vertices that have none.
inline std::string shown(const NamedGraph& written) {
  const NamedGraph graph = as_played(written, written.directed ? Material::arcs : Material::edges).graph;
  std::vector<std::string> parts;
  std::vector<bool> joined_to_any(graph.size);
  for (const auto [from, to] : graph.edges) {
    parts.push_back(graph.name(from) + (graph.directed ? ">" : "-") + graph.name(to));
    joined_to_any[from] = joined_to_any[to] = true;
  }
  for (Vertex v = 0; v < graph.size; ++v) {
    if (!joined_to_any[v]) parts.push_back(graph.name(v));
  }
  return joined(parts, " ");
}

inline std::string shown(const Reading& reading) {
  std::vector<std::string> graphs;
  graphs.reserve(reading.graphs.size());
  for (const NamedGraph& graph : reading.graphs) graphs.push_back(shown(graph));
  return joined(graphs, " | ");
}

inline Reading read_file(std::string_view bytes, const ReadOptions& options = {}) {
  return read_graphs(plain_text(bytes), options);
}

}  // namespace nimlab::formats
