// Games that cannot be gone through to their end, and still have a verdict.
#include <catch2/catch_test_macros.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

TEST_CASE("a win that is near is found, whatever the order of the moves") {
  for (const std::string other :
       {"2*n where n > 0", "n where n > 0; 3*n where n > 0", "n + 1 where n = 1; 7/(n - 2) where n = 2"}) {
    for (const std::string& rule : {"0 where n = 1; " + other, other + "; 0 where n = 1"}) {
      CAPTURE(rule);
      CHECK(solve("game(n -> " + rule + " @ 1)").winner == 1);
      CHECK(solve("game(n -> " + rule + " @ 1) + subtraction({2}, 1); teams {2} {1}").favours(1));
    }
  }
}

TEST_CASE("among three, a winner that depends on no fault, cycle or growth is given too") {
  for (const std::string other :
       {"2*n where n > 0", "n where n > 0", "n + 1 where n = 1; 7/(n - 2) where n = 2"}) {
    for (const std::string& rule : {"0 where n = 1; " + other, other + "; 0 where n = 1"}) {
      CAPTURE(rule);
      CHECK(solve("game(n -> " + rule + "; n + 1 where n = -1; 1 where n = -2 @ 1); players 3").winner == 1);
      CHECK(solve("game(n -> " + rule + " @ 1) + nim(0); players 3; turn 2").winner == 2);
    }
  }
  // Player 1 would rather not end it, so what comes of going round matters.
  CHECK(solve("game(n -> 0 where n = 1; n where n > 0 @ 1); players 3; misere").cause == Cause::loops);
}

TEST_CASE("what deepening says among more sides holds however the game is cut off") {
  Random random(2);
  int known = 0;
  for (int round = 0; round < 120; ++round) {
    std::string arcs;
    for (int arc = 0; arc < 11; ++arc) {
      const std::uint64_t from = random.below(7);
      arcs += std::to_string(random.between(from + 1, 8)) + " where n = " + std::to_string(from) + "; ";
    }
    const std::string rules = random_rules(random);
    const auto with_tail = [&](const std::string& tail) {
      return read_position("game(n -> " + arcs + tail + " @ 0) + nim(1)" + rules);
    };
    Solver solver;
    Budget budget(600);
    const Verdict verdict = solver.verdict(with_tail("n where n = 8"), budget);
    if (!verdict.known() || with_tail("0").rules().is_two_sided()) continue;
    CAPTURE(arcs, rules);
    for (int last = 8; last < 13; ++last)
      REQUIRE(verdict.same_result(
          plain_verdict(with_tail("n + 1 where n >= 8 and n < " + std::to_string(last)))));
    ++known;
  }
  CHECK(known > 10);
}

TEST_CASE("a mistake on which only the nimber depends leaves the winner") {
  Solver solver;
  Budget budget(600);
  const Position position =
      read_position("game(n -> n + 1 where n = 1; 7/(n - 2) where n = 2; 0 where n = 1 @ 1)");
  const Analysis analysis = analyse(solver, position, budget, {.moves = true});
  CHECK(analysis.verdict().winner == 1);
  CHECK((analysis.lacks_nimber() && analysis.lacks_moves() && !analysis.resumable()));
  CHECK(std::string(analysis.fault().value().what()) == "the divisor must be positive (at the state 2)");
  CHECK_FALSE(analysis.moves().at(0).verdict.known());
  CHECK(analysis.moves().at(1).verdict.winner == 1);
}

TEST_CASE("a verdict that depends on a fault or on endless growth is not given") {
  CHECK_THROWS_AS(solve("game(n -> 0 where n = 1; 2 where n = 1; 7/(n - 2) where n = 2 @ 1); misere"),
                  InputError);
  CHECK(solve("game(n -> 0 where n = 1; 2*n where n > 0 @ 1); misere").cause == Cause::size);
  CHECK(solve("game(n -> 0 where n = 1; 2*n where n > 0 @ 2)").cause == Cause::size);
}

TEST_CASE("Epstein's game gets its values from the plain rule") {
  Solver solver;
  Budget budget(600);
  std::vector<int> lost;
  int draws = 0;
  for (int pile = 0; pile <= 400; ++pile) {
    const Verdict verdict =
        solver.verdict(read_position("game(n -> n - sqrt(n)^2 where n > 0; n + sqrt(n)^2 where n > 0 @ " +
                                     std::to_string(pile) + ")"),
                       budget);
    REQUIRE(verdict.known());
    if (verdict.winner == 2) lost.push_back(pile);
    draws += verdict.outcome == Outcome::draw ? 1 : 0;
  }
  // OEIS A005240.
  CHECK(joined_numbers(lost, " ") == "0 5 20 29 45 80 101 116 135 145 165 173 236 257 397");
  CHECK(draws > 200);
}

TEST_CASE("what deepening says of a game holds however that game is cut off") {
  Random random(1);
  int known = 0;
  int draws = 0;
  int unknown = 0;
  for (int round = 0; round < 150; ++round) {
    // States up to 7 have random moves. From 8 on, play goes on for ever or ends after some moves.
    std::string arcs;
    for (int arc = 0; arc < 11; ++arc) {
      arcs += std::to_string(random.below(9));
      arcs += " where n = " + std::to_string(random.below(8)) + "; ";
    }
    const std::string rules = round % 2 == 0 ? "" : random_rules(random, true);
    const auto with_tail = [&](const std::string& tail) {
      return read_position("game(n -> " + arcs + tail + " @ 0)" + rules);
    };
    const Position endless = with_tail("2*n where n >= 8");
    Solver solver(1U << 26U, {.deepening_work = round % 5 == 0 ? 200U : 100'000U});
    Budget budget(600);
    const Verdict verdict = solver.verdict(endless, budget);
    unknown += verdict.known() ? 0 : 1;
    if (!verdict.known()) continue;
    CAPTURE(endless.text());
    for (const char* tail : {"n where n < 0", "9 where n = 8", "8 where n = 8"}) {
      const Verdict plain = plain_verdict(with_tail(tail));
      REQUIRE(verdict.same_result(plain));
      if (verdict.distance && plain.distance) REQUIRE(verdict.distance == plain.distance);
    }
    ++known;
    draws += verdict.outcome == Outcome::draw ? 1 : 0;
  }
  CHECK(known > 80);
  CHECK(draws > 5);
  CHECK(unknown > 5);
}

TEST_CASE("a rule whose states repeat has the winners, the lengths and the nimbers of its digraph") {
  Random random(3);
  int draws = 0;
  int infinite = 0;
  for (int round = 0; round < 200; ++round) {
    // A pair is compiled. A list that grows with the state is left to the evaluator.
    const auto state = [&](std::uint64_t v) {
      return round % 3 == 0 ? "repeat(0, " + std::to_string(v) + ")"
                            : "(" + std::to_string(v % 3) + ", " + std::to_string(v * v) + ")";
    };
    std::vector<std::string> moves;
    std::vector<std::string> arcs;
    for (std::uint64_t arc = 0; arc < 12; ++arc) {
      const std::uint64_t from = arc == 0 ? 0 : random.below(8);
      const std::uint64_t to = random.below(9);
      moves.push_back(state(to) + " where s = " + state(from));
      arcs.push_back(std::to_string(from) + ">" + std::to_string(to));
    }
    std::ranges::sort(arcs);
    arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
    const std::string rules = round % 2 == 0 ? "" : "; misere; turn 2";
    const Position position =
        read_position("game(s -> " + joined(moves, "; ") + " @ " + state(0) + ")" + rules);
    CAPTURE(position.text());
    // With no work allowed at first, the states are listed only after deepening has given up.
    Solver solver(1U << 26U, {.deepening_work = round % 4 < 2 ? 0U : 100'000U});
    Analysis analysis(position, {.moves = true});
    for (std::uint64_t work = 20; analysis.resumable(); work += work / 4) {
      Budget budget = Budget::of_work(work);
      analysis.advance(solver, budget);
    }
    const std::string token = "token(" + joined(arcs, ", ") + " @ 0)" + rules;
    const Verdict plain = plain_verdict(read_position(token));
    REQUIRE(analysis.verdict().same_result(plain));
    if (analysis.verdict().distance && plain.distance) REQUIRE(analysis.verdict().distance == plain.distance);
    REQUIRE(analysis.nimber() == nimber(token));
    for (const MoveAnalysis& option : analysis.moves())
      REQUIRE(option.verdict.same_result(plain_verdict(position.after(option.move))));
    draws += plain.outcome == Outcome::draw ? 1 : 0;
    infinite += rules.empty() && plain.winner == 1 && !analysis.nimber() ? 1 : 0;
  }
  CHECK(draws > 20);
  CHECK(infinite > 3);
}

}  // namespace
}  // namespace nimlab::testing
