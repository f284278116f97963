#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "base/input_error.hpp"
#include "formats/samples.hpp"
#include "formats/shown.hpp"

namespace nimlab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string result;
  for (const char c : text) result += c == '\n' ? std::string(end) : std::string(1, c);
  return result;
}

/// For text whose characters all lie below U+0100.
std::string recoded(std::string_view text, std::string_view before, std::string_view after) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at] == '\xC3' ? static_cast<char>(text[++at] + 0x40) : text[at];
    bytes += std::string(before) + c + std::string(after);
  }
  return bytes;
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

/// "line:column reason", or what was read instead.
std::string refusal(const std::string& text) {
  try {
    return "read as " + shown(read_file(text));
  } catch (const InputError& error) {
    const Place place = place_of(error.span(), plain_text(text));
    return std::to_string(place.line) + ":" + std::to_string(place.column) + " " + error.what();
  }
}

TEST_CASE("each format is detected, and read without a warning") {
  for (const Sample& sample : clear_samples()) {
    CAPTURE(sample.text);
    Reading reading;
    CHECK_NOTHROW(reading = read_file(sample.text));
    CHECK(reading.format + ": " + shown(reading) + joined(reading.warnings, "; ") ==
          std::string(sample.format) + ": " + std::string(sample.graphs));
  }
}

TEST_CASE("a file gives the same graph however it was saved") {
  const std::string zero(1, '\0');
  for (const Sample& sample : clear_samples()) {
    const std::string text(sample.text);
    for (const std::string& bytes :
         {"\xEF\xBB\xBF" + text, with_line_ends(text, "\r\n"), with_line_ends(text, "\r"),
          "\n\n" + with_line_ends(text, " \n\n"), "```\n" + text + "\n```", recoded(text, "", ""),
          "\xFF\xFE" + recoded(text, "", zero), "\xFE\xFF" + recoded(text, zero, ""), recoded(text, "", zero),
          recoded(text, repeated(zero, 3), "")}) {
      CAPTURE(bytes);
      CHECK(refusal(bytes) == "read as " + std::string(sample.graphs));
    }
  }
}

TEST_CASE("an edge list that nimlab wrote is never taken for another format") {
  CHECK(shown(read_file("# nimlab edge list\na \"\\begin{x}\"\n", {})) == "a-\\begin{x}");
}

TEST_CASE("a list with no rows has no header") {
  CHECK_THROWS_AS(read_file("# nimlab edge list\n", {.format = "edges-header"}), InputError);
}

TEST_CASE("any arrow can open a list of neighbours") {
  const std::string arrow = GENERATE("->", "-->", "=>", "==>", "→", "⇒", "⟶", "<->", "<-->", "<=>", "↔");
  CAPTURE(arrow);
  const Reading reading = read_file("a " + arrow + " b, c\nb" + arrow + "c\n", {});
  CHECK(shown(reading) + joined(reading.warnings, "; ") == "a-b a-c b-c");
}

TEST_CASE("an ambiguous text gets a warning that names the other reading") {
  const auto [text, graph, format, other] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"3 2\n1 2\n1 3\n", "1-2 1-3", "edges", "3-2 1-2 1-3"},
          {"4 5\n1 2\n2 3\n3 4\n", "4-5 1-2 2-3 3-4", "contest", "1-2 2-3 3-4"},
          {"x y\n1 2\n2 3\n", "1-2 2-3", "edges-bare", "x-y 1-2 2-3"},
          {"Host,Guest\nAna,Li\nLi,Bo\n", "Host-Guest Ana-Li Li-Bo", "edges-header", "Ana-Li Li-Bo"},
          {"a-b, b-c\nc-d, d-a\n", "a-b b-c c-d d-a", "edges", "a-b-b-c c-d-d-a"},
          {"1 2 3\n2 3\n3 1\n", "1-2 1-3 2-3", "edges", "1-2 2-3 3-1"},
      }));
  CAPTURE(text);
  const Reading reading = read_file(text);
  CHECK(shown(reading) == graph);
  CHECK_THAT(joined(reading.warnings, "; "), ContainsSubstring("input format " + format + " "));
  const Reading chosen = read_file(text, {.format = format});
  CHECK(shown(chosen) == other);
  CHECK_THAT(joined(chosen.warnings, "; "), !ContainsSubstring("other reading"));
}

TEST_CASE("whatever changes the graph is told") {
  const auto [text, takes, graph, warning] = GENERATE(table<std::string, Takes, std::string, std::string>({
      {"a a\na b\n", Takes::edges, "a-b", "1 loop was left out"},
      {"a b\nb c\nb a\n", Takes::edges, "a-b b-c", "1 repeated edge"},
      {"a b\na b\nb a\nb b\n", Takes::arcs, "a>b b>a b>b", "1 repeated edge"},
      {"&AO", Takes::edges, "0-1", "arcs were read as edges"},
      {"0 1 0\n0 0 1\n0 0 0", Takes::edges, "0-1 1-2", "arcs were read as edges"},
      {"A_", Takes::arcs, "0>1 1>0", "both ways"},
      {"p edge 3 5\ne 1 2\n", Takes::edges, "1-2 3", "says 5 edges"},
      {"4 4\n1 2\n2 3\n3 4\n", Takes::edges, "1-2 2-3 3-4", "says 4 edges"},
      {"<graphml><graph parse.edges='2'><node id='a'/></graph></graphml>", Takes::edges, "a", "says 2 edges"},
      {"<graphml><graph parse.nodes='2'><node id='a'/></graph></graphml>", Takes::edges, "a", "nodes says 2"},
      {"a b 0\nb c 1\na c 2\na d 2\n", Takes::edges, "a-b b-c a-c a-d", "weight 0"},
      {"1 2\n2 NaN\n2 3\n", Takes::edges, "1-2 2-NaN 2-3", "most vertices are numbers"},
      {"a b\nb c\nd\n", Takes::edges, "a-b b-c d", "one name"},
      {"# a\nb 1.5\n# b\nc 2.5\n", Takes::edges, "b-1.5 c-2.5", "LGL"},
      {"1 A\n2 B\n#\n1 2\n", Takes::edges, "1-A 2-B 1-2", "TGF"},
      {"a: b(2)\n", Takes::edges, "a-b(2)", "\"b(2)\" was read as a vertex"},
      {"a: b\nb: None\n", Takes::edges, "a-b b-None", "\"None\" was read as a vertex"},
      {"a -> b -> c\nb -> a\nc -> a\n", Takes::arcs, "a>b b>c b>a c>a", "read as a path"},
      {"Ana Bo\nBo ANA\n", Takes::edges, "Ana-Bo Bo-ANA", "two vertices"},
      {"Ana Bo\nBo Ana.\n", Takes::edges, "Ana-Bo Bo-Ana.", "two vertices"},
      {"12 23 34", Takes::edges, "12-23", "first two columns"},
      {"a: b & c\n", Takes::edges, "a-b a-& a-c", "\"&\" was read as a vertex"},
      {"E = {12, 23, 34}", Takes::edges, "12-23", "one edge"},
      {"graph TD\n A --- B\n B <--> C\n", Takes::edges, "A-B B-C", "title"},
  }));
  CAPTURE(text);
  const Reading reading = read_file(text, {.takes = takes});
  CHECK(shown(reading) == graph);
  CHECK_THAT(joined(reading.warnings, "; "), ContainsSubstring(warning));
}

TEST_CASE("a reading describes itself") {
  CHECK(read_file("1 2 7\n2 3 7\n3 4 1\n").description == "edge list, 4 vertices, 3 edges, weights ignored");
  const Reading many = read_file("Bg\nBw\nCh\n", {.most_graphs = 2});
  CHECK(many.description == "graph6, 3 graphs");
  CHECK(many.graphs.size() == 2);
}

TEST_CASE("bad input is refused with its place and its cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"C!\n", "1:2 \"!\" cannot be in graph6"},
      {"Ch\nDh\n", "2:1 graph6 for 5 vertices needs 3 characters"},
      {"", "no graph"},
      {"0 1 0\n1 0\n0 1 0\n", "2:1 an adjacency matrix is square"},
      {"0 1 0 1\n1 0 1 0\n0 1 0 1\n", "square"},
      {",a,b,c\nx,0,1,0\ny,1,0,1\nz,0,1,0\n", "labels"},
      {"array([[0, 1, ..., 0], [1, 0, ..., 0]])", "1:15 this printout leaves entries out"},
      {"a,b\n,c\n", "2:1 this edge lacks one of its ends"},
      {"1,2\n#N/A,3\n3,4\n", "2:1 this cell holds an error"},
      {",2\n2,3\n3,4\n", "1:1 this edge lacks"},
      {"source,target\n", "expected an edge"},
      {",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nTotal,1,2,1\n", "5:1 an adjacency matrix has the same labels"},
      {",a,b,c,notes\na,0,1,0,new\nb,1,0,1,\nc,0,1,0,old\n", "\"notes\" is only a column"},
      {"name,a,b,c,notes\na,0,1,0,x y\nb,1,0,1,z\nc,0,1,0,old\n", "\"notes\" is only a column"},
      {",a,b,c,degree\na,0,1,0,1\nb,1,0,1,2\nc,0,1,0,1\n", "1:8 an adjacency matrix has the same labels"},
      {"graph [ directed 2 ]", "1:18 directed is 0, 1"},
      {"graph [ node [ id 1 ] edge [ source 1 source 2 target 1 ] ]", "1:39 source is given twice"},
      {"<graphml><graph><node id='a'/><edge source='a' target='a' directed='yes'/></graph></graphml>",
       "not \"yes\""},
      {"p edge 2 1\ne 1 3\n", "2:5 expected a vertex from 1 to 2"},
      {"p edge 99999999999 0\n", "limit"},
      {"[(0, 1), (1, 2)", "cut short"},
      {"[(0, 1], (1, 2)]", "1:7 expected )"},
      {"CompleteGraph[5]", "lists no edges"},
      {"Graph with 4 nodes and 3 edges", "G.edges()"},
      {"*Vertices 2\n*Edges\n1 2\n", "Pajek"},
      {"\\begin{pmatrix} 0 & 1 \\\\ 1 & 0 \\end{pmatrix}", "LaTeX"},
      {"a ---- b\nb ---- c\n", "1:6 join two names"},
      {"# GMT\na 1\nb {}\nb 0\n", "2:1 NetworkX's multi-line"},
      {"graph { a -> b }", "1:11 a graph joins its nodes with --"},
      {"graph { a -- b", "cut short"},
      {"graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "\"2\", which is not among"},
      {R"({"nodes": [{"id": 1}, {"id": 1}], "links": []})", "1:30 two vertices"},
      {"<graphml><graph><node id='a'></graph></graphml>", "not well-formed"},
      {"<graphml><graph><hyperedge/></graph></graphml>", "hyperedges"},
      {"<!DOCTYPE a [<!ENTITY b 'c'>]><graphml/>", "declarations"},
      {"<gexf/>", "not GraphML"},
      {repeated("[", 100'000) + "1", "nested deeper"},
      {"graph " + repeated("{", 100'000), "nested deeper"},
      {"<graphml>" + repeated("<a b='/>'><!-- </a> -->", 10'000), "nested deeper"},
  }));
  CHECK_THAT(refusal(text), ContainsSubstring(message));
}

TEST_CASE("a misspelt format gets a suggestion") {
  CHECK(input_format("Edge-List") == "edges");
  CHECK_THROWS_WITH(input_format("dimac"), ContainsSubstring("Did you mean \"dimacs\"?"));
}

}  // namespace
}  // namespace nimlab::formats
