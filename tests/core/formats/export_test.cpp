#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "api/calls.hpp"
#include "contract/json.hpp"
#include "formats/shown.hpp"
#include "game/catalogue.hpp"
#include "support/json_printing.hpp"
#include "support/solving.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;

Json ask(std::string_view call, const Json& request) {
  Session session;
  return Json::parse(answer_call(session, call, request.dump()));
}

Json exported(const std::string& position, const std::string& format = "") {
  return ask("write-graph", {{"position", position}, {"format", format}});
}

/// The position after the text has been dropped on a board, as the page does it.
std::string dropped(const Json& text, const std::string& board) {
  const Json read = ask("read-graph", {{"text", text}, {"board", {{"position", board}}}});
  CAPTURE(read);
  REQUIRE(read.contains("graphs"));
  const Json& graph = read["graphs"][0];
  const Json request = graph.contains("position")
                           ? Json{{"position", graph["position"]}}
                           : Json{{"position", board}, {"edit", {{"graph", graph["notation"]}}}};
  const Json described = ask("describe", request);
  CAPTURE(described);
  REQUIRE(described.contains("start"));
  return described["start"];
}

/// The nimbers of the options, and for a game whose vertices keep their names, the moves too.
std::vector<std::string> options_of(const std::string& text, bool named) {
  const GamePtr game = read_position(text).terms()[0];
  std::vector<std::string> options;
  game->for_each_move([&](const Move& move) {
    const auto value = testing::nimber(game->after(move)->text());
    // Tokens are alike, so their numbers may change.
    const std::string name = game->tokens() ? game->move_words(move) : game->move_text(move);
    options.push_back((named ? name : "") + " " + (value ? std::to_string(*value) : "loops"));
    return true;
  });
  std::ranges::sort(options);
  return options;
}

/// Returns how many formats were offered.
std::size_t check_round_trips(const GamePtr& game, const std::string& board) {
  const std::string position = game->text();
  const Json offered = exported(position).value("formats", Json::array());
  for (const std::string format : offered) {
    const Json text = exported(position, format)["text"];
    const bool named = !format.ends_with('6');
    CAPTURE(position, text);
    // A file that names its game needs no such game on the board.
    const std::string back = dropped(text, named && game->written() == nullptr ? "nim(1)" : board);
    CAPTURE(back);
    CHECK(options_of(back, named) == options_of(position, named));
    CHECK(testing::solve(back + "; misere").winner == testing::solve(position + "; misere").winner);
  }
  return offered.size();
}

void check_through_play(GamePtr game, Random& random) {
  const std::string board = game->text();
  CHECK((check_round_trips(game, board) > 0) == game->view().graph.has_value());
  for (int moves = 0; moves < 4 && !game->is_over(); ++moves) {
    game = game->after(game->random_move(random));
    check_round_trips(game, board);
  }
}

TEST_CASE("every export that any game offers reads back as that game") {
  Random random(1);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    const GamePtr example = read_position(kind.example).terms()[0];
    check_through_play(example, random);
    if (example->view().graph) check_through_play(example->random_instance(random), random);
  }
}

TEST_CASE("an export keeps weights, repeated edges, loops, arcs, tokens and the ground") {
  const std::string position = GENERATE(
      "graph-nim(a-b=2, b-a=3, b-c=1, c-c=2, c-d=0, 'x y' @ b)", "graph-nim(@)",
      "hackenbush(0-1, 1-0, 0-1, 1-1, 1-2, 3-4, 5 @ 3, 0)", "hackenbush(cycle(4) @ 2)",
      "token(a>b, b>c, c>a, c>d, d>d, e @ b, c, c)", "token('# a'>'b, c', 'b, c'>'<d>' @ 'b, c')",
      "token(a>b @)", "geography(a>b, b>c, c>a, c>d without a @ b)", "geography(path(5) without 0 @ 2)",
      "edge-geography(a-b, b-a, b-b, b-c @ b)", "edge-geography(a>b, b>a, a>b @ a)", "node-kayles(a-b, c, d)",
      "grim()", "cram(2,4 without 1)", "game(G -> G - v for v in V(G) where degree(G, v) > 0 @ path(4))");
  Random random(1);
  check_through_play(read_position(position).terms()[0], random);
}

TEST_CASE("G stands for an export with its weights") {
  const std::string position = "graph-nim(c-b=2, b-c=7, a-b=3 @ b)";
  const std::string text = exported(position, GENERATE("edges", "dot", "graphml"))["text"];
  CHECK(read_position("graph-nim(G @ b)", formats::read_file(text).graphs.data()).text() == position);
}

TEST_CASE("graph6 is offered only for a game that is nothing but a simple graph") {
  CHECK(exported("grim(petersen)")["formats"] == Json{"graph6", "sparse6", "edges", "dot", "graphml"});
  const std::string position = GENERATE("hackenbush(0-1 @ 0)", "token(a>b @ a)", "graph-nim(a-b=2 @ a)");
  const Json answer = exported(position, "graph6");
  CHECK(answer["formats"] == Json{"edges", "dot", "graphml"});
  CHECK(answer["format"] == "edges");
}

TEST_CASE("a file's game takes the place of its like, under the board's rules") {
  const Json bush = exported("hackenbush(a-b, a-b @ b)")["text"];
  CHECK(dropped(bush, "nim(2) + hackenbush(0-1 @ 0); misere") ==
        read_position("nim(2) + hackenbush(a-b, a-b @ b); misere").text());
  CHECK(dropped(bush, "grim(path(3))") == "hackenbush(a-b, a-b @ b)");
  CHECK(dropped(exported("grim(a-b)", "dot")["text"], "node-kayles(path(3))") == "node-kayles(a-b)");
}

TEST_CASE("the whole graph is that of the start, with its token and weights") {
  const Json whole = ask(
      "write-graph",
      {{"position", "graph-nim(a-b=2, b-c=3 @ a)"}, {"history", Json::array({"a>b=0"})}, {"whole", true}});
  CHECK(dropped(whole["text"], "nim(1)") == "graph-nim(a-b=2, b-c=3 @ a)");
}

TEST_CASE("an export that was changed by hand is refused where it makes no game") {
  const auto reason = [](const std::string& text) {
    return ask("read-graph", {{"text", text}}).value("reason", "");
  };
  const std::string head = "# nimlab edge list\n# nimlab_game: graph-nim\n";
  CHECK_THAT(reason(head + "# tokens: a\na b 1.5\n"), ContainsSubstring("no whole number"));
  CHECK_THAT(reason(head + "# tokens: z\na b 2\n"), ContainsSubstring("\"z\""));
  CHECK_THAT(reason("digraph { nimlab_game=token; a [tokens=99999999999] }"),
             ContainsSubstring("number of tokens"));
}

TEST_CASE("a file's repeated arc is a second arc only in a game that uses arcs up") {
  const std::string text = GENERATE("a>b, b>a, a>b", "digraph { a -> b -> a -> b }", "a b\nb a\na b\n");
  const auto read_for = [&](const std::string& material) {
    return ask("read-graph", {{"text", text}, {"material", material}})["graphs"][0]["notation"];
  };
  CHECK(read_for("multidigraph") == "a>b, b>a, a>b");
  CHECK(read_for("arcs") == "a>b, b>a");
}

}  // namespace
}  // namespace nimlab
