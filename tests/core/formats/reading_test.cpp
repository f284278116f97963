#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "base/input_error.hpp"
#include "formats/encoding.hpp"
#include "formats/samples.hpp"
#include "formats/shown.hpp"
#include "game/reading/graph_readings.hpp"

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
    const Readings readings = readings_of(plain_text(text), {}, {});
    if (readings.doubt) throw InputError(*readings.doubt);
    return "read as " + shown(readings.ways.at(0).reading);
  } catch (const InputError& error) {
    const Place place = place_of(error.span(), plain_text(text));
    return std::to_string(place.line) + ":" + std::to_string(place.column) + " " + error.what();
  }
}

TEST_CASE("each format is detected, and read without a doubt") {
  for (const Sample& sample : clear_samples()) {
    CAPTURE(sample.text);
    Reading reading;
    CHECK_NOTHROW(reading = read_file(sample.text));
    CHECK(std::string(reading.format) + ": " + shown(reading) ==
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
          "\xFF\xFE" + recoded(text, "", zero), "\xFE\xFF" + recoded(text, zero, "")}) {
      CAPTURE(bytes);
      CHECK(refusal(bytes) == "read as " + std::string(sample.graphs));
    }
  }
}

TEST_CASE("characters beyond Latin-1 come through each encoding") {
  using namespace std::string_view_literals;
  CHECK(utf8_of("\xFF\xFE\x3D\xD8\x00\xDE\x5C\xD5"sv) == "😀한");
  CHECK(utf8_of("\xFE\xFF\xD8\x3D\xDE\x00"sv) == "😀");
  CHECK(utf8_of("😀한") == "😀한");
  CHECK(utf8_of("\x80\x8A\xEB") == "€Šë");
  CHECK(utf8_of("\x80") == "€");
}

TEST_CASE("bytes that hold a zero are refused, and never read as far as the zero") {
  const std::string zero(1, '\0');
  const std::string text = "1 2\n2 3\n";
  const std::string bytes =
      GENERATE_COPY(text + zero + "3 4\n", recoded(text, "", zero), recoded(text, zero, ""),
                    "\xFF\xFE" + zero + zero + recoded(text, "", repeated(zero, 3)),
                    "\xFF\xFE" + recoded(text + zero + "3 4", "", zero),
                    "\xFF\xFE" + recoded(text, "", zero) + "3", "\xEB" + zero + text);
  CHECK_THROWS_WITH(utf8_of(bytes), ContainsSubstring("UTF-16 with its byte-order mark"));
}

TEST_CASE("tidying mends the signs of a pasted text, and leaves its names alone") {
  const auto [text, graph] = GENERATE(table<std::string, std::string>({
      {"[(“a”, “b”), (‘b’, ‘c’)]", "a-b b-c"},
      {"“New York”,“Rome”\nRome,“Bonn, Süd”\n", "New York-Rome Rome-Bonn, Süd"},
      {"graph { “New York” -- Rome; }", "New York-Rome"},
      {"1\u00A02\n2\u00A03\u200B\n", "1-2 2-3"},
      {"a,\u00A0b\nb,\u00A0c\n", "a-b b-c"},
      {"[(\"“a”\", 'it’s “b”')]", "“a”-it’s “b”"},
      {"graph { \"x \\\" “y”\" -- z }", "x \" “y”-z"},
      {"from,to\nthe “red” team,O’Hare\n“Bo” Li,New\u00A0York\n",
       "the “red” team-O’Hare “Bo” Li-New\u00A0York"},
      {"from,to\n\"a\n>>> “b”\n# c\",d\n", "a >>> “b” # c-d"},
      {"from,to\n>>> a,b\nOut[1],b\n", ">>> a-b Out[1]-b"},
      {"from,to\n'a # b',c\n", "a # b-c"},
      {"<graphml><graph><node id='“a”'/></graph></graphml>", "“a”"},
  }));
  CHECK(refusal(text) == "read as " + graph);
}

TEST_CASE("a reader keeps loops, repeated edges and weights") {
  const std::string text = GENERATE(
      "a b 2.5\na b\nb b 7\n", "a - b 2.5\na - b\nb - b 7\n",
      "a b {'weight': 2.5}\na b {}\nb b {'x': 1, 'weight': 7}\n", "p edge 2 3\ne 1 2 2.5\ne 1 2\ne 2 2 7\n",
      "graph { a -- b [weight=2.5]; a -- b; edge [weight=7]; b -- b }",
      "{0: [(1, 2.5), 1], 1: {1: {'weight': 7}}}",
      R"([{"from": 1, "to": 2, "weight": 2.5}, {"from": 1, "to": 2}, {"from": 2, "to": 2, "attributes": {"weight": 7}}])",
      "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 weight 2.5 ] edge [ source 1 target 2 ] "
      "edge [ source 2 target 2 value 7 ] ]",
      "<graphml><key id='w' attr.name='weight'><default>7</default></key><graph><node id='a'/><node id='b'/>"
      "<edge source='a' target='b'><data key='w'>2.5</data></edge><edge source='a' target='b'><data "
      "key='w'/></edge>"
      "<edge source='b' target='b'/></graph></graphml>");
  CAPTURE(text);
  const NamedGraph graph = read_file(text).graphs.at(0);
  CHECK(graph.edges == std::vector<Edge>{{0, 1}, {0, 1}, {1, 1}});
  CHECK(graph.weights == std::vector<std::string>{"2.5", "", "7"});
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
  CHECK(shown(reading) == "a-b a-c b-c");
}

TEST_CASE("graphs past the most wanted are counted, and not kept") {
  const Reading many = read_file("Bg\nBw\nCh\n", {.most_graphs = 2});
  CHECK(many.count == 3);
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
      {"2,3\n,2\n3,4\n", "2:1 this edge lacks"},
      {"source,target\n", "expected an edge"},
      {",a,b,c,notes\na,0,1,0,new\nb,1,0,1,\nc,0,1,0,old\n", "\"notes\" is only a column"},
      {"name,a,b,c,notes\na,0,1,0,x y\nb,1,0,1,z\nc,0,1,0,old\n", "\"notes\" is only a column"},
      {"digraph { a -> b [dir=up] }", "1:19 dir is forward"},
      {"%%MatrixMarket matrix coordinate pattern general\n2 3 1\n1 3\n", "square matrix"},
      {"%%MatrixMarket matrix coordinate pattern general\n2 2 1\n0 1\n", "numbered from 1"},
      {"%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n0\n", "only coordinates"},
      {"4 3\n2\n1 3\n2 4\n3\n", "1:1 this looks like METIS"},
      {"3 2 1\n2 5\n1 5 3 6\n2 6\n", "1:1 this looks like METIS"},
      {"name,a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nd,0,0,1\n", "\"d\" is only a row"},
      {"5 3\n2\n1 3\n2 4\n3\n\n", "1:1 this looks like METIS"},
      {"graph [ directed 2 ]", "1:18 directed is 0, 1"},
      {"graph [ node [ id 1 ] edge [ source 1 source 2 target 1 ] ]", "1:46 source is given twice"},
      {"<graphml><graph><node id='a'/><edge source='a' target='a' directed='yes'/></graph></graphml>",
       "not \"yes\""},
      {"p edge 2 1\ne 1 3\n", "2:5 expected a vertex from 1 to 2"},
      {"p edge 99999999999 0\n", "limit"},
      {"[(0, 1), (1, 2)", "cut short"},
      {"[(0, 1], (1, 2)]", "1:7 expected )"},
      {"Graph(4, [(1, 2), (2, 5)])", "1:23 expected 4 vertices, numbered from 1"},
      {"CompleteGraph[5]", "lists no edges"},
      {"Graph with 4 nodes and 3 edges", "G.edges()"},
      {"*Vertices 2\n*Edges\n1 2\n", "Pajek"},
      {"\\begin{pmatrix} 0 & 1 \\\\ 1 & 0 \\end{pmatrix}", "LaTeX"},
      {"a-b, b>c", "1:1 this may be an edge or a name"},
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
      {"<graphml>" + repeated("<a b='/>'><!-- </a> -->", 10'000), "not well-formed"},
      {"<graphml>" + repeated("<graph>", 100'000) + repeated("</graph>", 100'000) + "</graphml>",
       "nested deeper"},
      {"<graphml>\n<graph><node id='a&amp;b'/><node id=c/></graph></graphml>",
       "2:37 this is not well-formed"},
      {"<graphml><graph><node id='a' id='b'/></graph></graphml>", "1:18 id is given twice"},
      {"<graphml><graph/></graphml>\n<gexf/>", "2:2 this XML is not GraphML"},
  }));
  CHECK_THAT(refusal(text), ContainsSubstring(message));
}

TEST_CASE("a misspelt format gets a suggestion") {
  CHECK(input_format("Edge-List") == "edges");
  CHECK_THROWS_WITH(input_format("dimac"), ContainsSubstring("Did you mean \"dimacs\"?"));
  CHECK_THROWS_WITH(assumptions_of(std::vector<std::string>{"no-loop"}),
                    ContainsSubstring("Did you mean \"no-loops\"?"));
}

}  // namespace
}  // namespace nimlab::formats
