#include "formats/writing.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/input_error.hpp"
#include "formats/shown.hpp"

namespace nimlab::formats {
namespace {

TEST_CASE("a written graph reads back with its names, whatever they hold") {
  const NamedGraph graph{
      .size = 11,
      .edges = {{.from = 0, .to = 1}, {.from = 1, .to = 2}, {.from = 3, .to = 4}, {.from = 5, .to = 6}},
      .names = {"source", "node", "a \"b\", c", "<x>&amp;", "# Zoë", "a -> b;", "1.0", "it's", "1", "NODE",
                "“Total”"},
      .directed = GENERATE(false, true)};
  const std::string format = GENERATE("edges", "dot", "graphml");
  const Reading reading = read_file(write_graph(graph, format).text);
  CHECK(shown(reading) == shown(graph));
}

TEST_CASE("a written edge list is never taken for a header or a matrix") {
  const std::string text = GENERATE("3 2\n1 2\n1 3\n", "0 > 1\n1 > 0\n", "a-b, b-c, c-d, Total");
  const Reading first = read_file(text, {.format = text[0] == '3' ? "edges" : "pairs"});
  CHECK(shown(read_file(write_graph(first.graphs[0], "edges").text)) == shown(first));
}

TEST_CASE("a written edge list is never taken for several graphs") {
  const NamedGraph graph = GENERATE(
      NamedGraph{.size = 4, .edges = {{0, 1}, {1, 2}, {0, 3}}, .names = {"graph", "a", "b", "c"}},
      // Each other row could say how many vertices and edges follow.
      NamedGraph{.size = 5, .edges = {{3, 1}, {0, 2}, {4, 1}, {2, 3}}, .names = {"0", "1", "2", "3", "4"}});
  const Reading reading = read_file(write_graph(graph, "edges").text);
  REQUIRE(reading.graphs.size() == 1);
  CHECK(reading.graphs[0].edges.size() == graph.edges.size());
}

TEST_CASE("a name cannot end its DOT string") {
  CHECK(write_graph({.size = 1, .names = {"a\\"}}, "dot").text == "graph {\n  \"a\\\\\";\n}\n");
}

TEST_CASE("a GraphML id is a token, as the schema asks") {
  const std::string text = write_graph({.size = 1, .names = {"New York"}}, "graphml").text;
  CHECK(text.find(R"(<node id="n0"><data key="label">New York</data>)") != std::string::npos);
}

TEST_CASE("graph6 refuses a digraph") {
  CHECK_THROWS_AS(write_graph({.size = 1, .directed = true}, "graph6"), InputError);
}

TEST_CASE("CSV cells stay text") {
  CHECK(csv_cell("nim(3)") == "nim(3)");
  CHECK(csv_cell("grim(\"Ch\")") == "\"grim(\"\"Ch\"\")\"");
  CHECK(csv_cell("=1+1") == "'=1+1");
  CHECK(csv_cell(" @SUM(1,2)") == "\"' @SUM(1,2)\"");
  CHECK(csv_cell("-3") == "-3");
  CHECK(csv_cell("-3+a") == "'-3+a");
}

}  // namespace
}  // namespace nimlab::formats
