// Coin turning, Silver Dollar, geography and Nim on graphs; and graphs that are built.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/text.hpp"
#include "game/position_edit.hpp"
#include "game/subgraph.hpp"
#include "graph/canonical.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("single heads have their published nimbers") {
  const auto first_eight = [](const std::string& keyword) {
    std::vector<Nimber> nimbers;
    for (int head = 1; head <= 8; ++head)
      nimbers.push_back(nimber(keyword + "(" + std::to_string(head) + ")").value());
    return joined_numbers(nimbers);
  };
  CHECK(first_eight("mock-turtles") == "1,2,4,7,8,11,13,14");
  CHECK(first_eight("ruler") == "1,2,1,4,1,2,1,8");
  CHECK(first_eight("twins") == "0,1,2,3,4,5,6,7");
}

TEST_CASE("the formulas for coins agree with plain search on every row of seven") {
  for (const std::string keyword : {"turning-turtles", "mock-turtles", "twins", "ruler", "silver-dollar"}) {
    Solver plain;
    plain.use_only({"mex"});
    Budget budget(600);
    for (unsigned row = 0; row < 128; ++row) {
      std::vector<unsigned> places;
      for (unsigned place = 0; place < 7; ++place) {
        if (((row >> place) & 1U) != 0) places.push_back(keyword == "silver-dollar" ? place : place + 1);
      }
      const Position position = read_position(keyword + "(" + joined_numbers(places) + ")");
      CAPTURE(position.text());
      REQUIRE(position.terms()[0]->nimber_by_formula() == plain.nimber(position.terms(), budget).nimber);
    }
  }
}

TEST_CASE("huge rows of coins get a winning move") {
  for (const char* text :
       {"mock-turtles(5, 1e18)", "twins(7, 1e18)", "ruler(3, 65536)", "silver-dollar(4, 1e9, 1e18)"}) {
    CAPTURE(text);
    const GamePtr game = read_position(text).terms()[0];
    CHECK_FALSE(game->for_each_key_move(*game->nimber_by_formula(), [&](const Move& move) {
      return game->read_move(game->move_text(move)) != move || game->after(move)->nimber_by_formula() != 0;
    }));
  }
}

TEST_CASE("the formulas for walks agree with plain search") {
  Random random(8);
  int edge_formulas = 0;
  const auto check = [](const std::string& text) {
    const Position position = read_position(text);
    const std::optional<bool> wins = position.terms()[0]->wins_by_formula(false);
    CAPTURE(text);
    if (wins) REQUIRE(*wins == (plain_verdict(position).winner == 1));
    return wins.has_value() || position.is_over();
  };
  for (int round = 0; round < 150; ++round) {
    REQUIRE(check("geography(" + random_edges(8, 0.35, random) + " @ 0)"));
    std::string bipartite = "0-3";
    for (int edge = 0; edge < 7; ++edge) {
      bipartite += ", " + std::to_string(random.below(3));
      bipartite += "-" + std::to_string(random.between(3, 6));
    }
    REQUIRE(check("edge-geography(" + bipartite + " @ 0)"));
    edge_formulas += check("edge-geography(" + random_edges(6, 0.5, random) + " @ 0)") ? 1 : 0;
    const std::uint64_t length = random.between(1, 6);
    std::vector<std::string> ring;
    for (std::uint64_t v = 0; v < length; ++v)
      ring.push_back(std::to_string(v) + "-" + std::to_string((v + 1) % length) + "=" +
                     std::to_string(random.between(round % 2, 3)));
    REQUIRE(check("graph-nim(" + joined(ring, ", ") + " @ 0)"));
  }
  CHECK(edge_formulas < 120);
  CHECK(solve("geography(grid(30,30) @ 0)").method == "formula");
}

TEST_CASE("a heavy edge that the token comes to later is beyond the search, and takes no memory") {
  const Verdict verdict = solve("graph-nim(a-b=1, b-c=1e15, c-d=2, b-d=3, d-a=1 @ a); players 3");
  CHECK(verdict.cause == Cause::size);
}

TEST_CASE("arcs go one way, and what could be read two ways is refused") {
  CHECK(solve("geography(a>b, b>c, c>a @ a)").winner == 2);
  CHECK(solve("edge-geography(a>b, b>a @ a)").winner == 2);
  CHECK(solve("edge-geography(a-b @ a)").winner == 1);
  CHECK_THAT(refusal_of("edge-geography(a-b, b>c @ a)"), ContainsSubstring("only edges, or only arcs"));
  CHECK_THAT(refusal_of("grim(a-b=3)"), ContainsSubstring("only graph-nim takes weights"));
  CHECK_THAT(refusal_of("twins(3,3)"), ContainsSubstring("given twice"));
  CHECK_THAT(refusal_of("geography(a-b @ a, b)"), ContainsSubstring("the one token"));
}

TEST_CASE("an edit keeps the weights and the token") {
  const auto edited = [](const char* text, const Edit& edit) {
    return read_position(edited_text(read_position(text), PositionEdit{edit}, std::nullopt)).text();
  };
  const Drawing longer{{"a", "b", "c"}, {{2, 1}, {0, 1}}, {1, 0}, std::vector<std::size_t>{0}};
  CHECK(edited("graph-nim(b-c=3 @ b)", {.drawing = longer}) == "graph-nim(c-b=3, a-b=1 @ a)");
  CHECK(edited("graph-nim(b-c=3 @ b)", {.setting = Setting{"0", "7"}}) == "graph-nim(b-c=7 @ b)");
  CHECK(edited("geography(a-b @ b)", {.setting = Setting{"graph", "directed"}}) == "geography(a>b @ b)");
  CHECK(edited("ruler(2,3)", {.square = Square{0, 1}}) == "ruler(3)");
}

TEST_CASE("operations build the graphs that they should") {
  Budget budget(600);
  const auto shape = [&](const std::string& graph) {
    const Position position = read_position(read_position("node-kayles(" + graph + ")").text());
    return canonical_form(position.terms()[0]->subgraph()->graph(), budget);
  };
  CHECK(shape("complement(line(K(5)))") == shape("petersen"));
  CHECK(shape("join(K(1), cycle(5))") == shape("wheel(6)"));
  CHECK(shape("product(path(3), graph(a-b))") == shape("grid(2,3)"));
  CHECK(shape("complement(union(K(2), K(3), K(1)))") == shape("K(1,2,3)"));
  CHECK_THAT(refusal_of("grim(complement(path(100000)))"), ContainsSubstring("at most"));
  CHECK_THAT(refusal_of("grim(join(path(3)))"), ContainsSubstring("two graphs or more"));
}

}  // namespace
}  // namespace nimlab::testing
