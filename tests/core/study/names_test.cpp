// Definitions, words, boards, and the questions that can be asked over several ranges.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "game/position_edit.hpp"
#include "game/rulebook/advice.hpp"
#include "game/rulebook/gallery.hpp"
#include "game/rulebook/game_text.hpp"
#include "study/evaluation.hpp"
#include "study/quotient.hpp"
#include "studying.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

study::Evaluation evaluation_of(const std::string& text) {
  Solver solver;
  const Budget slice(600);
  return study::evaluate(text, {solver, 600, slice});
}

std::string value_or_error(const std::string& text) {
  try {
    return known_text(evaluation_of(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST_CASE("definitions and the functions over ranges have their values") {
  const auto [text, value] = GENERATE(table<std::string, std::string>({
      {"count(x in 0..9, y in 0..x: P(wythoff(x, y)))", "4"},
      {"sum(x in 1..3, y in 1..x where x != y: x * y)", "11"},
      {"each(x in [[1, 2], [3]], let B = x + [0]: len(B))", "[3,2]"},
      {"filter(x, y in 1..3: x + y = 4)", "[(1,3),(2,2),(3,1)]"},
      {"any(p in tuples(30, 0..9): sum(p) = 2)", "true"},
      {"[len(tuples(3, 0..7)), len(partitions(10)), len(subsets(1..5))]", "[512,42,32]"},
      {"partitions(4)", "[[1,1,1,1],[1,1,2],[1,3],[2,2],[4]]"},
      {"[distance(cycle(7), 0, 5), ones(11), bit_and(12, 10), bit_or(12, 10)]", "[2,3,8,14]"},
      {"[bits(11), digits(11, 3), flatten(transpose([[1, 2], [3, 4]]))]", "[[1,0,1,1],[1,0,2],[1,3,2,4]]"},
      {"len(lines(repeat(repeat(0, 4), 4), 3))", "24"},
      {"[remoteness(nim(5)), remoteness(nim(3, 3)), remoteness(nim())]", "[1,6,0]"},
      {"let down(n) = if n = 0 then 0 else 1 + down(n - 1); down(20000)", "20000"},
      {"let e(n) = n = 0 or o(n - 1); let o(n) = n != 0 and e(n - 1); e(101)", "false"},
      {"let G = petersen; # A comment.\nlet g = grim(G); [edges(G), nimber(g + g)]", "[15,0]"},
      {"let k = 1; let f(x) = x + k; each(k in 5..6: f(k))", "[6,7]"},
      {"[winner(nim(1, 1)) = P2, 2 in {1,2,3}, true, grim(cycle(6)) = P, nim(1) = N]",
       "[true,true,true,true,true]"},
      {"let P2 = 7; each(true in 1..2, inf in 3..3: P2 + true + inf)", "[11,12]"},
      {"let let = 2; let until = 3; let as = 4; let + until + as", "9"},
  }));
  CAPTURE(text);
  CHECK(value_or_error(text) == value);
}

TEST_CASE("a mistake in a definition is named") {
  CHECK_THAT(value_or_error("let k = 1 let j = 2; k"), ContainsSubstring("\"k\" needs a \";\""));
  CHECK_THAT(value_or_error("let k = 1; let k = 2; k"), ContainsSubstring("defined already"));
  CHECK_THAT(value_or_error("let f(n) = n + m; f(1)"), ContainsSubstring("\"m\""));
  CHECK_THAT(value_or_error("let f(n) = f(n + 1); f(0)"), ContainsSubstring("may never end"));
  CHECK_THAT(fault_of({.kind = "table", .positions = {"nim(m, n)"}, .text = "n in 1..3"}),
             ContainsSubstring("m: ") && ContainsSubstring("no range"));
}

TEST_CASE("a chance may be a fraction or a percentage") {
  for (const char* chance : {"1/5", "20%"})
    CHECK(read_position("grim(gnp(9, " + std::string(chance) + "))").text() ==
          read_position("grim(gnp(9, 0.2))").text());
}

TEST_CASE("a list that runs out of budget keeps the items that it has") {
  const study::Evaluation found =
      evaluation_of("each(m in [0, 0, 1]: winner(game(n -> 2*n where n > 0 @ m)))");
  CHECK(known_text(found) == "[2,2,...]");
  CHECK_FALSE(found.value);
}

TEST_CASE("a position prints with just the definitions that it needs, and each game keeps its own") {
  CHECK(read_position("let a = 1; let b = 2; let c = a + 5; game(n -> n - a where n > 0 @ c)").text() ==
        "let a = 1; game(n -> n - a where n > 0 @ 6)");
  const Position two = read_position(
      "game(let a = 1; n -> n - a where n >= a @ 3) + game(let a = 2; n -> n - a where n >= a @ 4)");
  CHECK(nimber(two.text()) == 1);
  CHECK(read_position(two.text()).text() == two.text());
}

TEST_CASE("a plain rule gets its sentence from its form") {
  const auto [rule, sentence] = GENERATE(table<std::string, std::string>({
      {"n -> n - k for k in 1..n where prime(k) @ 9", "Take k counters, where k is prime."},
      {"n -> n - k for k in {1,3,4} where k <= n @ 9", "Take k counters, where k is 1, 3 or 4."},
      {"G -> G - e for e in E(G) @ K(3)", "Delete an edge e."},
      {"says='<b>It''s</b> mine.', n -> 0 @ 1", "<b>It's</b> mine."},
  }));
  CHECK(read_position("game(" + rule + ")").terms()[0]->rules_words() == sentence);
}

TEST_CASE("a board of cells is drawn, pointed at and edited") {
  const Position position = read_position(
      "game(cells='.XO', b -> replace(b, r, c, 2) for r, c in 1..2 where b[r][c] = 0 @ [[1, 0], [2, 1]])");
  const Game& game = *position.terms()[0];
  const View view = game.view();
  REQUIRE(drawn_of(view) == Drawn::grid);
  CHECK(game.summary() == "X./OX");
  const TermMove move = position.moves(2).at(0);
  CHECK(position.move_words(move) == "Put O in row 1, column 2");
  CHECK(game.target(move.move).squares.at(0).column == 1);
  const auto after = [&](const Edit& edit) {
    return read_position(edited_text(position, PositionEdit{edit}, std::nullopt)).terms()[0]->summary();
  };
  CHECK(after({.square = Square{0, 0}}) == "O./OX");
  CHECK(after({.shape = Square{1, 3}}) == "X..");
}

TEST_CASE("a pile that falls below 0 or only grows gets advice, which mends it") {
  const auto advice_on = [](const std::string& text) {
    return advice_for(read_position(text), text).value_or(Advice{"none"});
  };
  const Advice falling = advice_on("game(n -> n - k for k in 1..3 # Mine.\n @ 10^9)");
  CHECK(falling.mended == "game(n -> n - k for k in 1..3 where k <= n # Mine.\n @ 10^9)");
  const Advice growing = advice_on("game(n -> n + 1; 2*n where odd(n) or n > 4 @ 1)");
  CHECK_THAT(growing.words, ContainsSubstring("only grows"));
  CHECK(solve(growing.mended).known());
  CHECK(advice_on("game(n -> n - k for k in 1..3 where n > -20 @ 5)").words == "none");
  for (const std::string& text : gallery()) CHECK(advice_on(text).words == "none");
}

TEST_CASE("any finite game has a quotient") {
  Solver solver;
  const Budget slice(600);
  const auto quotient = [&](const std::string& text) {
    return study::quotient_of(text, std::nullopt, {solver, 600, slice});
  };
  const std::vector<std::string> texts = gallery();
  const study::QuotientAccount notakto = quotient(*std::ranges::find(texts, "Notakto", title_of));
  CHECK(notakto.reason.empty());
  CHECK(notakto.order == 18);
  CHECK(notakto.previous_wins.size() == 4);
  // These are Kayles, and Nim counted upwards.
  const std::string pins = "game(p -> parts([a], [p[1] - k - a]) for k in 1..2, a in 0..p[1] - k @ [9])";
  CHECK(quotient(pins).order == quotient("kayles(9)").order);
  CHECK(quotient("game(n -> m for m in n + 1..4 @ 0)").order == quotient("nim(4)").order);
  CHECK_THROWS_WITH(quotient("game(n -> 1 - n @ 1)"), ContainsSubstring("can go round"));
}

}  // namespace
}  // namespace nimlab::testing
