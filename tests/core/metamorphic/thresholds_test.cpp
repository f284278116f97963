// With its thresholds lowered, the solver takes small positions the ways of large ones, and plain search can
// check it.
#include <array>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "game/catalogue.hpp"
#include "play/best_moves.hpp"
#include "support/large_positions.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// Each is lowered or not by itself. They are taken as an array, so that a new one needs no line here.
Thresholds lowered_thresholds(Random& random) {
  auto values =
      std::bit_cast<std::array<std::uint64_t, sizeof(Thresholds) / sizeof(std::uint64_t)>>(Thresholds{});
  for (std::uint64_t& value : values) {
    if (random.chance(0.6)) value = random.below(7);
  }
  auto thresholds = std::bit_cast<Thresholds>(values);
  // This one leaves most positions unknown.
  if (random.chance(0.8)) thresholds.searched_moves = Thresholds{}.searched_moves;
  return thresholds;
}

Position small_sum(Random& random) {
  constexpr std::array usual_rules{"", "; misere", "; order compensation", "; order compensation; turn 3",
                                   "; players 3; random 2"};
  const bool loops = random.chance(0.2);
  const auto term = [&] {
    return random_term(
        Catalogue::built_in().kinds()[random.below(Catalogue::built_in().kinds().size())].keyword, random,
        loops);
  };
  std::string text = term();
  const std::uint64_t company = random.below(6);
  if (company == 0) text += " + " + term();
  if (company == 1) text += " + subtraction({1}, " + std::to_string(random.below(5)) + ")";
  if (random.chance(0.3)) text = dead_term(random) + " + " + text;
  if (random.chance(0.4)) return read_position(text + random_rules(random, loops));
  return read_position(text + usual_rules.at(random.below(usual_rules.size() - (loops ? 1 : 0))));
}

TEST_CASE("wherever its thresholds lie, the solver agrees with plain search") {
  Random random(1);
  int positions = 0;
  int moves = 0;
  std::set<std::string_view> methods;
  for (int round = 0; round < 250; ++round) {
    // One solver takes several positions, so that each meets the tables of the others.
    Solver solver(std::uint64_t{1} << 28U, lowered_thresholds(random));
    for (int i = 0; i < 8; ++i) {
      const Position position = small_sum(random);
      Solver plain;
      plain.use_only({"minimax", "retrograde"});
      Budget budget(600);
      const Analysis analysis = analyse(solver, position, budget, {.moves = true});
      if (!analysis.verdict().known()) continue;
      CAPTURE(round, position.text(), analysis.verdict().method);
      REQUIRE(analysis.verdict().same_result(plain.verdict(position, budget)));
      if (analysis.nimber() && position.course() == Course::ends)
        REQUIRE(analysis.nimber() == plain_nimber(position));
      ++positions;
      methods.insert(analysis.verdict().method);
      for (const MoveAnalysis& option : analysis.moves()) {
        if (!option.verdict.known()) continue;
        CAPTURE(position.move_text(option.move), option.verdict.method);
        REQUIRE(option.verdict.same_result(plain.verdict(position.after(option.move), budget)));
        ++moves;
      }
      if (position.is_over() || position.rules().model != Model::alliance) continue;
      const BestMoves best = best_moves(solver, position, budget);
      if (best.sure)
        REQUIRE(plain.verdict(position.after(best.options[0].move), budget).same_result(analysis.verdict()));
    }
  }
  CHECK(positions >= 1000);
  CHECK(moves >= 3000);
  for (const char* method :
       {"heap-sequence", "look-ahead", "mirror", "pair-search", "pile-period", "sweep", "twin-classes"}) {
    CAPTURE(method);
    CHECK(methods.contains(method));
  }
}

TEST_CASE("a search that is cut off anywhere, or short of memory, leaves no wrong value in its tables") {
  Random random(2);
  int interruptions = 0;
  int solved = 0;
  int short_of_memory = 0;
  for (int round = 0; round < 100; ++round) {
    Solver solver(std::uint64_t{1} << random.between(11, 24), lowered_thresholds(random));
    for (int i = 0; i < 5; ++i) {
      const Position position = small_sum(random);
      Analysis analysis(position, {.moves = true});
      for (std::uint64_t work = random.between(1, 100); analysis.resumable();
           work += 1 + (work / 4), ++interruptions) {
        Budget budget = Budget::of_work(work);
        analysis.advance(solver, budget);
      }
      CAPTURE(round, position.text(), analysis.verdict().method);
      if (!analysis.verdict().known()) {
        short_of_memory += analysis.verdict().lacked_memory ? 1 : 0;
        continue;
      }
      REQUIRE(analysis.verdict().same_result(plain_verdict(position)));
      if (analysis.nimber() && position.course() == Course::ends)
        REQUIRE(analysis.nimber() == plain_nimber(position));
      ++solved;
    }
  }
  CHECK(solved >= 350);
  CHECK(short_of_memory >= 15);
  CHECK(interruptions >= 2000);
}

TEST_CASE("a part with no move is not taken for a game that has ended") {
  const std::string game = "subtraction({3000,5000},2500) + subtraction({1},4); order compensation";
  CHECK(solve(game).winner == 1);
  // Player 2 has just moved twice, and now loses although an ended game would be theirs.
  CHECK(solve("subtraction({3000,5000},2500) + subtraction({1},2); order compensation; turn 3").winner == 1);
}

}  // namespace
}  // namespace nimlab::testing
