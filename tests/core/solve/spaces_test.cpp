// Each space, with each valuation, against plain search.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// Rules for every valuation: nimbers, ranked winners, one against all, and chances.
std::string any_rules(Random& random) {
  constexpr std::array usual{"", "; misere", "; players 3", "; players 5; misere", "; players 3; random 2"};
  return random.chance(0.5) ? usual.at(random.below(usual.size())) : random_rules(random);
}

std::string any_term(Random& random) {
  const auto kinds = Catalogue::built_in().kinds();
  return random_term(kinds[random.below(kinds.size())].keyword, random);
}

TEST_CASE("every game that offers a box is searched rightly in it, under any rules") {
  Random random(1);
  int games = 0;
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    if (!read_position(std::string(kind.example)).terms()[0]->box()) continue;
    CAPTURE(kind.keyword);
    ++games;
    int answered = 0;
    for (int round = 0; round < 60; ++round) {
      std::string term = random_term(kind.keyword, random);
      // Not every position has one: several tokens, for one, are a bag.
      while (!read_position(term).terms()[0]->box()) term = random_term(kind.keyword, random);
      answered += agrees("packed", term + any_rules(random)) ? 1 : 0;
    }
    CHECK(answered >= 25);
  }
  CHECK(games >= 14);
}

TEST_CASE("a box serves for as long as a word holds it") {
  CHECK(agrees("packed", "chomp(60,3,1); misere"));
  CHECK(agrees("packed", "chomp(3,2," + joined_numbers(std::vector<Count>(58, 1)) + ")"));
  for (const char* bar : {"chomp(61,3,1)", "chomp(63)", "chomp(62,62)", "chomp(60,4,4,2)"}) {
    for (const char* rules : {"; misere", "; players 3", "; players 3; random 2"})
      CHECK(agrees("packed", std::string(bar) + rules));
  }
  CHECK(agrees("packed", "chomp(62,9)"));
  CHECK_FALSE(agrees("packed", "chomp(3,2," + joined_numbers(std::vector<Count>(63, 1)) + ")"));
  CHECK(agrees("packed", "end-nim(" + joined_numbers(std::vector<Count>(62, 1)) + "); players 3"));
  CHECK_FALSE(agrees("packed", "end-nim(" + joined_numbers(std::vector<Count>(63, 1)) + "); players 3"));
  CHECK(agrees("packed", "silver-dollar(2,62); misere"));
  CHECK_FALSE(agrees("packed", "silver-dollar(2,63); misere"));
}

TEST_CASE("a product of any games agrees with plain search, on both sides of the most that it numbers") {
  Random random(2);
  int answered = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text = any_term(random);
    text += " + " + (round % 3 == 0 ? "subtraction({1,3}, 4,2,4)" : any_term(random));
    const Position position = read_position(text + any_rules(random));
    const Verdict verdict = verdict_by({"product"}, position);
    if (verdict.method != "product") continue;
    CAPTURE(position.text());
    REQUIRE(verdict.same_result(plain_verdict(position)));
    ++answered;
  }
  CHECK(answered >= 200);

  const Position position = read_position("chomp(3x3) + kayles(5); players 3");
  for (const bool has_room : {false, true}) {
    Solver solver(1U << 26U, {.numbered_moves = has_room ? 1000U : 100U});
    solver.use_only({"product"});
    Budget budget(600);
    CHECK(solver.verdict(position, budget).known() == has_room);
  }
}

TEST_CASE("bags serve heaps that split, also beside other games") {
  Random random(3);
  int answered = 0;
  for (int round = 0; round < 300; ++round) {
    constexpr std::array games{"kayles", "grundy", "octal", "lasker"};
    std::string text = random_term(games.at(random.below(games.size())), random);
    if (round % 3 == 0) text += " + " + any_term(random);
    answered += agrees("part-bags", text + (round % 2 == 0 ? "; players 3" : random_rules(random))) ? 1 : 0;
  }
  CHECK(answered >= 120);
}

TEST_CASE("bags count the moves of any game for a random player") {
  Random random(6);
  int answered = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text = any_term(random);
    text += " + " + (round % 2 == 0 ? "kayles(2,2,3)" : any_term(random));
    answered += agrees("part-bags", text + (round % 3 == 0 ? "; random 1" : "; players 3; random 2")) ? 1 : 0;
  }
  CHECK(answered >= 150);
}

TEST_CASE("a word of rows serves heaps that split, and every graph game on paths or a cycle") {
  Random random(5);
  int answered = 0;
  for (int round = 0; round < 400; ++round) {
    const auto number = [&](std::uint64_t least, std::uint64_t most) {
      return std::to_string(random.between(least, most));
    };
    const std::string code = number(0, 1) == "0" ? "0." : "4.";
    const std::string digits = number(0, 7) + number(0, 7);
    const std::array<std::string, 6> games{"octal(" + code + digits + number(1, 7) + ", ",
                                           "kayles(",
                                           "grundy(",
                                           "grim(",
                                           "node-kayles(",
                                           "arc-kayles("};
    const std::size_t game = random.below(games.size());
    const bool is_cycle = game >= 3 && random.chance(0.3);
    const auto term = [&] {
      const std::string size = number(is_cycle ? 3 : 1, 9);
      return games.at(game) + (game < 3 ? size : (is_cycle ? "cycle(" : "path(") + size + ")") + ")";
    };
    std::string text = term();
    if (!is_cycle && random.chance(0.5)) text += " + " + term();
    answered += agrees("path-bags", text + (round % 2 == 0 ? "; players 3" : random_rules(random))) ? 1 : 0;
  }
  CHECK(answered >= 220);

  // Each of these fills the word, and one more counter is too many.
  for (const auto& [game, most] : {std::pair("octal(0.00000000077, ", 63),
                                   {"octal(0.00000000077, 30, ", 32},
                                   {"octal(0.000000000007, 20, 20, ", 21}}) {
    CHECK(agrees("path-bags", game + std::to_string(most) + "); players 3"));
    CHECK_FALSE(agrees("path-bags", game + std::to_string(most + 1) + "); players 3"));
  }
  CHECK(verdict_by({"path-bags"}, read_position("grundy(42); players 3"))
            .same_result(verdict_by({"part-bags"}, read_position("grundy(42); players 3"))));
}

TEST_CASE("nimbers are right whether options are few or many, and whether or not a byte holds them") {
  const std::uint64_t held = GENERATE(1U, 3U, 1000U);
  for (const char* text :
       {"game(n -> n - k for k in 1..n/2 @ 700)", "game(n -> n - k for k in 1..n*2/3; n/5 where n > 0 @ 500)",
        "game(n -> parts(a, n - a) for a in 1..n/2 where 2*a != n; k for k in 0..n/2 where n > 0 @ 150)",
        "game((a, b) -> (a - k, b) for k in 1..a; (a/2, b - k) for k in 1..b @ (300, 2))",
        "game(n -> n + k for k in 1..40 where n + k < 400 @ 0)", "end-nim(280, 2)"}) {
    CAPTURE(text, held);
    const Position position = read_position(text);
    Solver solver(1U << 26U, {.held_moves = held});
    solver.use_only({"rule-table", "packed"});
    Budget budget(600);
    CHECK(solver.nimber(position.terms(), budget).nimber == nimber_by({"mex"}, position).value());
  }
}

TEST_CASE("play may last far longer than the search holds at once, in little memory") {
  const auto winner = [](const std::string& text) {
    Solver solver(1U << 24U);
    solver.use_only({"rule-table"});
    Budget budget(600);
    return solver.verdict(read_position(text), budget).winner;
  };
  // There is only ever one move, so the winner follows from how many they are.
  CHECK(winner("game(n -> n + 1 where n < 600001 @ 0); players 3") == 1);
  CHECK(winner("game(n -> n + 1 where n < 600002 @ 0); players 3") == 2);
}

TEST_CASE("one table serves positions that grow and shrink, in slices, hashed or in its array") {
  const std::uint64_t cells = GENERATE(std::uint64_t{0}, Thresholds{}.packed_cells);
  const auto [method, before, after] = GENERATE(table<const char*, const char*, const char*>({
      {"packed", "end-nim(", ")"},
      {"packed", "staircase(", ")"},
      {"packed", "moore(k=2, ", ")"},
      {"product", "subtraction({1,2}, ", ") + chomp(2x2)"},
      {"part-bags", "kayles(", ")"},
  }));
  Random random(4);
  int answered = 0;
  int slices = 0;
  for (const char* rules : {"; players 3", "; players 4; misere", "; players 3; order (1,2,1,3)"}) {
    Solver solver(1U << 26U, {.packed_cells = cells});
    solver.use_only({method});
    for (int round = 0; round < 20; ++round) {
      std::vector<Count> piles(3);
      for (Count& pile : piles) pile = random.between(1, 6);
      const std::string turn = "; turn " + std::to_string(random.between(1, 4));
      const Position position = read_position(before + joined_numbers(piles) + after + rules + turn);
      CAPTURE(position.text());
      Analysis analysis(position, {.nimber = false});
      for (std::uint64_t work = 20; analysis.resumable(); work += work / 4, ++slices) {
        Budget budget = Budget::of_work(work);
        analysis.advance(solver, budget);
      }
      REQUIRE(analysis.verdict().same_result(plain_verdict(position)));
      ++answered;
    }
  }
  CHECK(slices > answered);
}

}  // namespace
}  // namespace nimlab::testing
