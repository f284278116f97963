#include "formats/graph6.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/random.hpp"
#include "formats/shown.hpp"

namespace nimlab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;

Graph simple(const NamedGraph& graph) { return {graph.size, graph.edges}; }

TEST_CASE("the worked examples of the specification read and write") {
  CHECK(shown(read_graph6("DQc")) == "0-2 1-3 0-4 3-4");
  CHECK(write_graph6(simple(read_graph6("DQc"))) == "DQc");
  CHECK(shown(read_graph6(":Fa@x^")) == "0-1 0-2 1-2 5-6 3 4");
  CHECK(write_sparse6(simple(read_graph6(":Fa@x^"))) == ":Fa@x^");
  CHECK(shown(read_graph6("&DI?AO?")) == "0>2 0>4 3>1 3>4");
  CHECK(write_digraph6(read_graph6("&DI?AO?")) == "&DI?AO?");
}

TEST_CASE("sizes take one, four or eight characters") {
  CHECK(write_sparse6(Graph(62, {})) == ":}");
  CHECK(write_sparse6(Graph(12345, {})) == ":~B?x");
  CHECK(write_sparse6(Graph(258048, {})) == ":~~???~??");
  CHECK(read_graph6(":~~???~??").size == 258048);
  CHECK(read_graph6(":~}~~").size == 258047);
}

TEST_CASE("random graphs come back from every code") {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    NamedGraph named{.size = static_cast<Vertex>(random.below(round % 20 == 0 ? 70 : 18))};
    const double density = round % 2 == 0 ? 0.1 : 0.5;
    for (Vertex v = 0; v < named.size; ++v) {
      for (Vertex u = 0; u < v; ++u) {
        if (random.chance(density)) named.edges.push_back({.from = u, .to = v});
      }
    }
    CHECK(read_graph6(write_graph6(simple(named))).edges == named.edges);
    CHECK(read_graph6(write_sparse6(simple(named))).edges == named.edges);
    CHECK(simple(read_graph6(write_digraph6(named))) == simple(named));
  }
}

TEST_CASE("a code that claims a huge graph is refused before any work") {
  CHECK_THROWS_WITH(read_graph6("~~~~~~~~"), ContainsSubstring("limit"));
  CHECK_THROWS_WITH(read_graph6("~}~~abc"), ContainsSubstring("cut short"));
}

}  // namespace
}  // namespace nimlab::formats
