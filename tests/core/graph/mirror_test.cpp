#include "graph/mirror.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <numeric>
#include <string>

#include "support/graphs.hpp"

namespace nimlab {
namespace {

using namespace testing;

bool has_mirror(const Graph& graph) {
  Budget budget(60);
  const auto partners = find_mirror(graph, budget);
  if (partners) REQUIRE(is_mirror(graph, *partners));
  return partners.has_value();
}

/// Tries every way to pair the vertices that are still their own partners.
bool can_pair(const Graph& graph, std::vector<Vertex>& partners) {
  Vertex u = 0;
  while (u < graph.size() && partners[u] != u) ++u;
  if (u == graph.size()) return is_mirror(graph, partners);
  for (Vertex v = u + 1; v < graph.size(); ++v) {
    if (partners[v] != v || graph.degree(u) != graph.degree(v)) continue;
    std::swap(partners[u], partners[v]);
    if (can_pair(graph, partners)) return true;
    std::swap(partners[u], partners[v]);
  }
  return false;
}

TEST_CASE("a mirror swaps each vertex with one that is not its neighbour, and keeps the edges") {
  CHECK(is_mirror(family("cycle", {4}), std::vector<Vertex>{2, 3, 0, 1}));
  CHECK_FALSE(is_mirror(family("path", {4}), std::vector<Vertex>{3, 2, 1, 0}));
  CHECK_FALSE(is_mirror(family("path", {4}), std::vector<Vertex>{2, 3, 0, 1}));
  CHECK_FALSE(is_mirror(family("path", {3}), std::vector<Vertex>{2, 1, 0}));
  CHECK_FALSE(is_mirror(family("cycle", {6}), std::vector<Vertex>{2, 3, 4, 5, 0, 1}));
}

TEST_CASE("a mirror is found in every graph of up to 8 vertices that has one") {
  std::ifstream file(NIMLAB_TEST_DATA "/graphs-to-8.g6");
  int mirrors = 0;
  for (std::string line; std::getline(file, line);) {
    const Graph graph = from_graph6(line);
    std::vector<Vertex> partners(graph.size());
    std::iota(partners.begin(), partners.end(), 0);
    const bool expected = can_pair(graph, partners);
    if (has_mirror(graph) != expected) FAIL(line);
    mirrors += expected ? 1 : 0;
  }
  CHECK(mirrors == 94);
}

TEST_CASE("even grids and cubes have mirrors however they are numbered") {
  Random random(3);
  for (std::uint64_t rows = 2; rows <= 20; rows += 2) {
    for (std::uint64_t columns = rows; columns <= 20; columns += 2) {
      CHECK(has_mirror(shuffled(family("grid", {rows, columns}), random)));
    }
  }
  for (std::uint64_t d = 2; d <= 8; ++d) CHECK(has_mirror(shuffled(family("cube", {d}), random)));
  CHECK(has_mirror(shuffled(family("K", {40, 50, 60}), random)));
  CHECK_FALSE(has_mirror(family("grid", {4, 5})));
}

TEST_CASE("a mirror planted in a random graph is found") {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    const auto half = static_cast<Vertex>(random.between(3, 40));
    std::vector<Edge> edges;
    for (const Edge edge : random_graph(half, 3.0 / half, random).edges()) {
      const Vertex across = random.chance(0.3) ? half : 0;
      edges.push_back({edge.from, edge.to + across});
      edges.push_back({edge.from + half, edge.to + half - across});
    }
    CHECK(has_mirror(shuffled(Graph(2 * half, edges), random)));
  }
}

}  // namespace
}  // namespace nimlab
