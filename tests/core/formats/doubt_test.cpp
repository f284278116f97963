#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "formats/builder.hpp"
#include "formats/shown.hpp"
#include "game/reading/graph_readings.hpp"

namespace nimlab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr Takes on_edges{.edges = true};
constexpr Takes on_arcs{.arcs = true};

/// "words: graph" for each reading. Each is read again from its words alone, as a user would give them.
std::string ways_of(const std::string& text, const std::string& cause, Takes takes = on_edges) {
  const Readings readings = readings_of(plain_text(text), {}, takes);
  CHECK_THAT(readings.doubt ? readings.doubt->what() : "no doubt", ContainsSubstring(cause));
  std::vector<std::string> ways;
  for (const Way& way : readings.ways) {
    ReadOptions options;
    std::string words;
    for (const std::string_view word : way.words) {
      CHECK_FALSE(Way{.words = {word}}.meaning().empty());
      words += (words.empty() ? "" : " ") + std::string(word);
      if (way.flags().find("--assume " + std::string(word)) == std::string::npos) {
        options.format = word;
      } else {
        options.assumed.words.emplace_back(word);
      }
    }
    const Readings told = readings_of(plain_text(text), options, takes);
    CHECK_FALSE(told.doubt.has_value());
    ways.push_back(words + ": " + shown(told.ways.at(0).reading));
  }
  return joined(ways, " | ");
}

struct Doubtful {
  std::string text;
  std::string cause;
  std::string ways;
};

void check_all(const std::vector<Doubtful>& cases) {
  for (const auto& [text, cause, ways] : cases) {
    CAPTURE(text);
    CHECK_NOTHROW([&] { CHECK(ways_of(text, cause) == ways); }());
  }
}

TEST_CASE("a first row that may be a header or an edge is a doubt") {
  check_all({
      {"3 2\n1 2\n1 3\n", "header of counts", "contest: 1-2 1-3 | edges: 3-2 1-2 1-3"},
      {"3\n1 2\n", "no doubt", ": 1-2 3"},
      {"4\n1 2\n1 3\n2 3\n3 1\n", "header of counts",
       "contest: 1-2 1-3 2-3 4 | edges keep-odd: 1-2 1-3 2-3 4 | edges skip-odd: 1-2 1-3 2-3 | "
       "edges-header: 1-2 1-3 2-3"},
      {"Host,Guest\nAna,Li\n", "header", "edges-header: Ana-Li | edges-bare: Host-Guest Ana-Li"},
      {"Кто,Кого\nАня,Ли\n", "header", "edges-header: Аня-Ли | edges-bare: Кто-Кого Аня-Ли"},
      {"team,rival\nteam 1,b\n", "header", "edges-header: team 1-b | edges-bare: team-rival team 1-b"},
      {"0,1\nOak,Elm\n", "header", "edges-header: Oak-Elm | edges-bare: 0-1 Oak-Elm"},
      {"u,v\na,b\n", "header", "edges-header: a-b | edges-bare: u-v a-b"},
      {"source,target\nsource,a\n", "header", "edges-header: source-a | edges-bare: source-target source-a"},
      {"s a\na t\n1 2\n", "header", "edges-header: 1-2 | edges-bare: s-a a-t 1-2"},
  });
}

TEST_CASE("cells that may be no ends of edges are a doubt") {
  check_all({
      {"time,node1\n10,1\n20,2\n", "index or a time", "edges: 10-1 20-2"},
      {",a,b\n", "header with no rows", "edges: a-b"},
      {"a-b, b-c\n\na-b, c-d\n", "dashes", "edges: a-b-b-c a-b-c-d | pairs: a-b b-c c-d"},
      {"v1-v2,v2-v3\nv2-v3,v3-v4\n", "dashes", "edges: v1-v2-v2-v3 v2-v3-v3-v4 | pairs: v1-v2 v2-v3 v3-v4"},
  });
}

TEST_CASE("a file that disagrees with its header is a doubt") {
  check_all({
      {"p edge 3 5\ne 1 2\n", "edges as 5, but the file lists 1", "as-listed: 1-2 3"},
      {"<graphml><graph parse.edges='2'><node id='a'/></graph></graphml>", "edges as 2", "as-listed: a"},
      {"<graphml><graph parse.nodes='2'><node id='a'/></graph></graphml>", "nodes as 2", "as-listed: a"},
      {"%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n", "edges as 2", "as-listed: 2-1 3"},
      {"4 5\n1 2\n2 3\n3 4\n", "header of counts", "edges: 4-5 1-2 2-3 3-4 | contest as-listed: 1-2 2-3 3-4"},
      {"4 4\n1 2\n2 3\n3 4\n", "header of counts",
       "edges no-loops: 1-2 2-3 3-4 | contest as-listed: 1-2 2-3 3-4"},
      {"5 4\n1 2\n2 3\n3 4\n4 6\n", "header of counts", "edges: 5-4 1-2 2-3 3-4 4-6"},
  });
}

TEST_CASE("a first column that may be an index or a time is a doubt") {
  const std::string cause = "index or a time";
  check_all({
      {"0,11,12\n1,12,13\n2,13,14\n", cause,
       "skip-first-column: 11-12 12-13 13-14 | keep-first-column: 0-11 1-12 2-13"},
      {"20 5 6\n20 6 7\n40 7 8\n", cause,
       "skip-first-column: 5-6 6-7 7-8 | keep-first-column: 20-5 20-6 40-7"},
      {"1082040961 1 2\n1082155839 3 4\n", cause,
       "skip-first-column: 1-2 3-4 | keep-first-column: 1082040961-1 1082155839-3"},
      {"2020-01-05 10:30,1,2\n2020-01-06 11:45,2,3\n", cause,
       "skip-first-column: 1-2 2-3 | keep-first-column: 2020-01-05 10:30-1 2020-01-06 11:45-2"},
      {",a\n0,11\n1,12\n", cause, "keep-first-column: 0-11 1-12"},
      {"index,next,cost\n1,5,8\n2,6,9\n", cause, "skip-first-column: 5-8 6-9 | keep-first-column: 1-5 2-6"},
      {"Edge list example\n1 2 5\n2 3 7\n", cause, "skip-first-column: 2-5 3-7 | keep-first-column: 1-2 2-3"},
      {",date,who,whom\n0,2020-01-05,Ana,Li\n1,2020-02-01,Li,Bo\n", cause,
       "skip-first-column: Ana-Li Li-Bo | keep-first-column: 2020-01-05-Ana 2020-02-01-Li"},
      {",a,b\n0,11,\n1,12,\n", cause, "skip-first-column keep-odd: 11 12 | keep-first-column: 0-11 1-12"},
      {"when,a,b\n0.5,1,2\n0.75,2,3\n1.5,3,4\n", cause,
       "skip-first-column: 1-2 2-3 3-4 | keep-first-column: 0.5-1 0.75-2 1.5-3"},
      {"   source  target\n0      11      12\n1      12      13\n", cause,
       "skip-first-column: 11-12 12-13 | keep-first-column: 0-11 1-12"},
  });
}

TEST_CASE("a file that may hold several graphs is a doubt") {
  const std::string cause = "another graph may begin";
  check_all({
      {"1: 2\n2: 1\n\n1: 3\n2: 3\n3: 1 2\n", cause, "several-graphs: 1-2 | 1-3 2-3 | one-graph: 1-2 1-3 2-3"},
      {"1: 2\n2: 1\n1: 3\n2: 3\n3: 1 2\n", cause, "several-graphs: 1-2 | 1-3 2-3 | one-graph: 1-2 1-3 2-3"},
      {"a b\nb c\n\na c\nc d\n", cause, "several-graphs: a-b b-c | a-c c-d | one-graph: a-b b-c a-c c-d"},
      {"# graph 1\na b\n# graph 2\nb c\n", cause, "several-graphs: a-b | b-c | one-graph: a-b b-c"},
      {"[(0, 1), (1, 2)]\n[(0, 1), (0, 2)]\n", cause,
       "several-graphs: 0-1 1-2 | 0-1 0-2 | one-graph: (0,1)-(1,2) (0,1)-(0,2)"},
      {"3 2\n1 2\n2 3\n5 1\n1 2\n", cause,
       "several-graphs contest: 1-2 2-3 | 1-2 3 4 5 | several-graphs edges: 3-2 1-2 | 5-1 1-2 | "
       "one-graph: 3-2 1-2 5-1"},
      {"graph,u,v\nA,1,2\nB,1,3\nA,2,3\n", cause, "several-graphs: 1-2 2-3 | 1-3 | one-graph: 1-2 1-3 2-3"},
      {"[[(0, 1), (1, 2)], [(0, 1), (0, 2)]]", cause,
       "several-graphs: 0-1 1-2 | 0-1 0-2 | one-graph: (0,1)-(1,2) (0,1)-(0,2)"},
      {"a b\nb c\n\nd e\ne a\n", "no doubt", ": a-b b-c d-e e-a"},
  });
  const ReadOptions several{.assumed = {{"several-graphs"}}};
  CHECK(shown(read_file("0 1\n1 0\n\n0 1 1\n1 0 0\n1 0 0\n",
                        {.format = "matrix", .assumed = several.assumed})) == "0-1 | 0-1 0-2");
  CHECK(shown(read_file("4 1\n1 2\n\n5 2\n1 2\n3 4\n", several)) == "1-2 3 4 | 1-2 3-4 5");
}

TEST_CASE("words among numbered lists may be notes on the graph") {
  check_all({{"1: 2\n2: 1\n\nAcyclic: Yes\nGirth: 2\n", "a note on the graph",
              "keep-odd: 1-2 Acyclic-Yes Girth-2 | skip-odd: 1-2"},
             {"1: 2 t\n2: t\nt: 1\n", "no doubt", ": 1-2 1-t 2-t"}});
}

TEST_CASE("rows that fit two formats are a doubt") {
  check_all({
      {"a-b, b-c\nc-d, d-a\n", "dashes",
       "pairs: a-b b-c c-d d-a | edges-header: c-d-d-a | edges-bare: a-b-b-c c-d-d-a"},
      {"1 2 4\n2 1 3\n3 2 4\n4 1 3\n", "neighbours",
       "edges skip-first-column: 2-4 1-3 | edges keep-first-column: 1-2 3-2 4-1 | "
       "adjacency: 1-2 1-4 2-3 3-4"},
      {"a b c\nb d e\n", "more than an edge", "edges: a-b b-d | adjacency: a-b a-c b-d b-e"},
      {"E = {12, 23, 34}", "one edge", "edges: 12-23"},
      {"0 -> 1 -> 2\n1 -> 0\n2 -> 0\n3 -> NULL\n", "path",
       "lists: 0-1 0-2 3 | paths keep-odd: 0>1 1>2 1>0 2>0 3>NULL | paths skip-odd: 0>1 1>2 1>0 2>0 3"},
      {"6 6\n2 6\n1 3\n2 4\n3 5\n4 6\n5 1\n", "METIS", "contest: 2-6 1-3 2-4 3-5 4-6 5-1"},
      {"5 4\n\n3 5\n2 4\n3 5\n2 4\n", "METIS", "contest: 3-5 2-4 1"},
      {"% bip unweighted\n1 2\n2 3\n", "KONECT", "edges: 1-2 2-3"},
      {"# a\nb 1.5\n# b\nc 2.5\n", "LGL", "lgl: a-b b-c | edges: b-1.5 c-2.5"},
      {"# a\nb 0.5\nc 1.5\n", "LGL", "lgl: a-b a-c | edges: b-0.5 c-1.5"},
      {"# 0\n1 0.5\n# 2\n3 1.5\n", "LGL", "lgl: 0-1 2-3 | edges: 1-0.5 3-1.5"},
      {"# a\nb\nc\n", "LGL", "lgl: a-b a-c | edges keep-odd: b c"},
      {"b 0.5\nc 1.5\nb 2\n", "looks like weights", "edges: b-0.5 c-1.5 b-2"},
      {"1 A\n2 B\n#\n1 2\n", "TGF", "edges: 1-A 2-B 1-2"},
      {R"({"nodes": [{"name": 1}, {"name": 2}, {"name": 3}], "links": [{"source": 1, "target": 2}]})",
       "place", "by-place: 2-3 1 | by-name: 1-2 3"},
  });
}

TEST_CASE("names that differ only in spelling are a doubt") {
  const auto [one, other] = GENERATE(table<std::string, std::string>({{"Ana", "ANA"},
                                                                      {"b", "B"},
                                                                      {"Ana", "Ana."},
                                                                      {"Zoë", "Zoe\u0308"},
                                                                      {"Émile", "émile"},
                                                                      {"Анна", "АННА"},
                                                                      {"οδός", "ΟΔΌΣ"},
                                                                      {"Straße", "STRASSE"},
                                                                      {"Việt", "Viê\u0323t"},
                                                                      {"한", "\u1112\u1161\u11AB"},
                                                                      {"が", "か\u3099"},
                                                                      {"Ana", "Ａｎａ"},
                                                                      {"O'Hare", "O’Hare"},
                                                                      {"New York", "New\u00A0York"},
                                                                      {"7", "07"},
                                                                      {"7", "7.0"},
                                                                      {"10", "1e1"},
                                                                      {"1.5", "1.50"}}));
  CAPTURE(one, other);
  CHECK(ways_of("from,to\nx," + one + "\n" + other + ",y\n", "differ only") ==
        "same-names: x-" + one + " " + one + "-y | distinct-names: x-" + one + " " + other + "-y");
}

TEST_CASE("a name saved in two encodings within one file is asked about") {
  CHECK(ways_of("from,to\nx,Zo\xEB\nZo\xC3\xAB,y\n", "differ only") ==
        "same-names: x-Zoë Zoë-y | distinct-names: x-Zoë ZoÃ«-y");
}

TEST_CASE("names that differ in a letter or a digit are two names") {
  const auto [one, other] = GENERATE(table<std::string, std::string>({{"Zoe", "Zoë"},
                                                                      {"Zoé", "Zoë"},
                                                                      {"한", "하"},
                                                                      {"1", "10"},
                                                                      {"1", "-1"},
                                                                      {"1.5", "15"},
                                                                      {"1.5e10", "1.5e1"},
                                                                      {"a b", "ab"}}));
  CHECK(spelling_key(one) != spelling_key(other));
}

TEST_CASE("an edge that may be none is a doubt") {
  const std::string zero = "zero-is-edge: 1-2 2-3 | zero-is-none: 2-3 1";
  check_all({
      {"1 2 0\n2 3 1\n", "weight 0", zero},
      {"from;to;km;note\n1;2;0,0;x\n2;3;1;y\n", "weight 0", zero},
      {"1 2 {'weight': 0}\n2 3 {}\n", "weight 0", zero},
      {"[(1, 2, {'weight': 0.0}), (2, 3)]", "weight 0", zero},
      {"p edge 3 2\ne 1 2 0\ne 2 3 4\n", "weight 0", zero},
      {"graph { 1 -- 2 [weight=0]; 2 -- 3 }", "weight 0", zero},
      {"0 0 inf\n0 0 4\ninf 4 0\n", "weight 0", "zero-is-edge: 0-1 1-2 | zero-is-none: 1-2 0"},
      {"0 2 -1\n2 0 4\n-1 4 0\n", "negative", "negative-is-edge: 0-1 0-2 1-2 | negative-is-none: 0-1 1-2"},
      {"a a\na b\n", "no loops", "no-loops: a-b"},
      {"0 1 0\n1 0 1\n0 0 0\n", "partly symmetric", "undirected: 0-1 1-2"},
  });
}

TEST_CASE("totals, and labels that come last, are a doubt") {
  const std::string totals = "totals: a-b b-c";
  check_all({
      {",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nTotal,1,2,1\n", "total", totals},
      {",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nGesamt,1,2,1\n", "total", totals},
      {",a,b,c,degree\na,0,1,0,1\nb,1,0,1,2\nc,0,1,0,1\n", "total", totals},
      {",a,b,c,Total\na,0,1,0,1\nb,1,0,1,2\nc,0,1,0,1\nTotal,1,2,1,4\n", "total",
       totals + " | no-totals no-loops: a-b a-Total b-c b-Total c-Total"},
      {"0 1 0 1\n1 0 1 2\n0 1 0 1\n1 2 1 4\n", "total",
       "totals: 0-1 1-2 | no-totals matrix no-loops: 0-1 0-3 1-2 1-3 2-3 | "
       "no-totals edges zero-is-edge: 0-1 1-2"},
      {"name,a,b,c,d\na,0,1,0,0\nb,1,0,1,0\nc,0,1,0,1\nd,0,0,1,0\nTotal,1,2,2,1\n", "total",
       "totals: a-b b-c c-d"},
      {"from,to,km\na,b,1\nb,c,2\nTotal,,3\n", "total", totals},
      {"0 1 0 a\n1 0 1 b\n0 1 0 c\n", "labels come last", "labels-last: a-b b-c | edges zero-is-edge: 0-1"},
      {"a,b,c,\n0,1,0,a\n1,0,1,b\n0,1,0,c\n", "labels come last",
       "labels-last: a-b b-c | edges zero-is-edge: 0-1"},
      {"0 1 0\n1 0 1\n0 1 0\na b c\n", "labels come last",
       "labels-last: a-b b-c | edges zero-is-edge: 0-1 a-b"},
  });
}

TEST_CASE("a comment, a row or a name that may or may not belong is a doubt") {
  check_all({
      {"from,to\n#a,b\nb,c\n", "comment", "comments: b-c | no-comments: #a-b b-c"},
      {"from,to\n#1,#2\n3,4\n", "comment", "comments: 3-4 | no-comments: #1-#2 3-4"},
      {"from,to\na,Room # 5\nb,a\n", "comment", "comments: a-Room b-a | no-comments: a-Room # 5 b-a"},
      {"1 2\n2 NaN\n2 3\n", "\"NaN\" is unlike", "keep-odd: 1-2 2-NaN 2-3 | skip-odd: 1-2 2-3"},
      {"a b\nb c\nd\n", "a vertex with no edge", "keep-odd: a-b b-c d | skip-odd: a-b b-c"},
      {"1 2\n2 3\n2\n", "cut short", "skip-odd: 1-2 2-3"},
      {"a: b\nb: None\n", "\"None\"", "keep-odd: a-b b-None | skip-odd: a-b"},
      {"a: b & c\n", "\"&\"", "keep-odd: a-b a-& a-c | skip-odd: a-b a-c"},
      {"Friends\na: b\nb: c\n", "expected a vertex", "skip-odd: a-b b-c"},
      {"graph TD\n A --- B\n B <--> C\n", "title", "keep-odd: A-B B-C graph TD | skip-odd: A-B B-C"},
      {"Edges: a-b, b-c", "neighbours, or edges",
       "adjacency: Edges-a-b Edges-b-c | pairs keep-odd: a-b b-c Edges | pairs skip-odd: a-b b-c"},
  });
}

TEST_CASE("readings that give the game one graph are no doubt") {
  const std::string text = "4 3\n1 2\n2 3\n3 4\n";
  CHECK(ways_of(text, "no doubt") == "contest: 1-2 2-3 3-4");
  CHECK(ways_of(text, "header of counts", on_arcs) == "contest: 1-2 2-3 3-4 | edges: 4-3 1-2 2-3");
  CHECK(ways_of("0 1\n1 0\n", "no doubt") == "matrix: 0-1");
}

TEST_CASE("an assumption and its opposite are refused") {
  const ReadOptions options{.assumed = {{"zero-is-edge", "zero-is-none"}}};
  CHECK_THROWS_WITH(read_file("1 2 0\n", options), ContainsSubstring("not both"));
}

}  // namespace
}  // namespace nimlab::formats
