#include "solve/sweep/small_graph.hpp"

namespace nimlab::sweep {
namespace {

void add_edges(SmallGraph& graph, unsigned first_pair, std::uint64_t bits) {
  graph.edges[first_pair / 64] |= bits << first_pair % 64;
  if (first_pair > 0 && first_pair < 64) graph.edges[1] |= bits >> (64 - first_pair);
}

/// graph6 writes the first of its six pairs in the highest bit.
constexpr std::array<std::uint8_t, 64> reversed_sextets = [] {
  std::array<std::uint8_t, 64> reversed{};
  for (unsigned sextet = 1; sextet < 64; ++sextet) {
    reversed[sextet] = static_cast<std::uint8_t>(reversed[sextet / 2] / 2 + sextet % 2 * 32);
  }
  return reversed;
}();

}  // namespace

SmallGraph SmallGraph::of(std::span<const Subset> neighbours) {
  SmallGraph graph{.vertices = static_cast<unsigned>(neighbours.size())};
  for (unsigned v = 1; v < graph.vertices; ++v) add_edges(graph, pair(0, v), neighbours[v] & first(v));
  return graph;
}

std::optional<SmallGraph> SmallGraph::from_graph6(std::string_view text) {
  const auto sextet_of = [](char c) { return static_cast<unsigned>(c - '?'); };
  if (text.empty() || sextet_of(text[0]) > most_vertices) return {};
  SmallGraph graph{.vertices = sextet_of(text[0])};
  const unsigned pairs = pair(0, graph.vertices);
  if (text.size() != 1 + (pairs + 5) / 6) return {};
  for (unsigned next = 0; next < pairs; next += 6) {
    const unsigned sextet = sextet_of(text[1 + next / 6]);
    if (sextet >= 64 || (reversed_sextets[sextet] & ~first(pairs - next)) != 0) return {};
    add_edges(graph, next, reversed_sextets[sextet]);
  }
  return graph;
}

}  // namespace nimlab::sweep
