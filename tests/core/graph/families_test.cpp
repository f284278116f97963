#include "graph/families.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "graph/components.hpp"
#include "graph/random_graphs.hpp"

using namespace nimlab;

namespace {

Graph build(const char* name, const Sizes& sizes) {
  const NamedGraph graph = find_family(name)->build(sizes);
  return {graph.size, graph.edges};
}

}  // namespace

TEST_CASE("each family has the right numbers of vertices and edges") {
  struct Case {
    const char* name;
    Sizes sizes;
    Vertex vertices;
    std::size_t edges;
  };
  const std::vector<Case> cases{
      {"path", {5}, 5, 4},          {"cycle", {5}, 5, 5},        {"wheel", {6}, 6, 10},
      {"K", {1, 2, 3}, 6, 11},      {"grid", {3, 4}, 12, 17},    {"petersen", {}, 10, 15},
      {"cube", {4}, 16, 32},        {"star", {5}, 5, 4},         {"fan", {5}, 5, 7},
      {"friendship", {3}, 7, 9},    {"ladder", {4}, 8, 10},      {"prism", {4}, 8, 12},
      {"mobius", {4}, 8, 12},       {"torus", {3, 4}, 12, 24},   {"circulant", {9, 1, 3}, 9, 18},
      {"spider", {1, 2, 3}, 7, 6},  {"binary_tree", {7}, 7, 6},  {"lollipop", {4, 2}, 6, 8},
      {"barbell", {3, 1}, 7, 8},    {"queens", {8}, 64, 728},    {"kings", {8}, 64, 210},
      {"knights", {8}, 64, 168},    {"rooks", {8}, 64, 448},     {"octahedron", {}, 6, 12},
      {"dodecahedron", {}, 20, 30}, {"icosahedron", {}, 12, 30}, {"heawood", {}, 14, 21}};
  CHECK(cases.size() == families().size());
  for (const Case& expected : cases) {
    CAPTURE(expected.name);
    const Graph graph = build(expected.name, expected.sizes);
    CHECK(graph.size() == expected.vertices);
    CHECK(graph.edge_count() == expected.edges);
    CHECK(components(graph).size() == 1);
  }
}

TEST_CASE("the hub is 0, grids go row by row, and parts come in the order given") {
  CHECK(build("wheel", {6}).degree(0) == 5);
  CHECK(build("grid", {2, 3}).adjacent(0, 3));
  CHECK(build("K", {3, 1}).degree(3) == 3);
}

TEST_CASE("random trees are trees, and all 16 on four vertices turn up") {
  Random random(1);
  std::set<std::vector<std::uint64_t>> seen;
  for (int i = 0; i < 300; ++i) {
    const Graph tree(4, random_tree(4, random).edges);
    REQUIRE((tree.edge_count() == 3 && components(tree).size() == 1));
    seen.insert(tree.neighbour_masks());
  }
  CHECK(seen.size() == 16);
}

TEST_CASE("a random oriented graph has a terminal vertex") {
  Random random(1);
  for (const Edge arc : random_oriented_graph(12, 1, true, random).edges) CHECK(arc.from != 11);
}
