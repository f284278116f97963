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
      const std::string term = random_term(kind.keyword, random);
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
