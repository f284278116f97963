// Nim for many players, by the fewest moves to a safe position.
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "game/families/nim_distance.hpp"
#include "play/best_moves.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string nim_for(const std::vector<Count>& piles, std::size_t players, bool misere) {
  return "nim(" + joined_numbers(piles) + "); players " + std::to_string(players) +
         (misere ? "; misere" : "");
}

std::vector<Count> drawn_piles(Random& random, std::size_t count, Count largest) {
  std::vector<Count> piles(count);
  for (Count& pile : piles) pile = random.between(1, largest);
  return piles;
}

/// By trying every smaller position.
std::size_t fewest_lowered(const std::vector<Count>& piles, std::size_t modulus) {
  std::size_t fewest = piles.size();
  for (std::vector<Count> lower(piles.size());;) {
    std::size_t changed = 0;
    for (std::size_t i = 0; i < piles.size(); ++i) changed += lower[i] == piles[i] ? 0 : 1;
    if (changed < fewest && ColumnSums(lower).vanish(modulus)) fewest = changed;
    std::size_t i = 0;
    for (; i < piles.size() && lower[i] == piles[i]; ++i) lower[i] = 0;
    if (i == piles.size()) return fewest;
    ++lower[i];
  }
}

TEST_CASE("the formula for many players agrees with plain search, at either effort") {
  Random random(1);
  for (std::size_t players = 3; players <= 6; ++players) {
    for (const bool misere : {false, true}) {
      Solver plain;
      plain.use_only({"minimax"});
      Solver fast(std::uint64_t{1} << 24U,
                  {.cheap_balance_steps = misere == (players % 2 == 0) ? 0U : 1000U});
      fast.use_only({"nim-formula"});
      Budget budget(600);
      for (int round = 0; round < 120; ++round) {
        const auto count = static_cast<std::size_t>(random.between(1, 7));
        const Position position = read_position(
            nim_for(drawn_piles(random, count, random.between(1, count > 5 ? 5 : 8)), players, misere) +
            "; turn " + std::to_string(random.between(1, 4)));
        CAPTURE(position.text());
        const Verdict verdict = fast.verdict(position, budget);
        REQUIRE(verdict.winner == plain.verdict(position, budget).winner);
        const std::vector<TermMove> best = fast.named_moves(position, 10, budget);
        CHECK(best.empty() == (verdict.winner == position.rules().order.last_mover(position.turn())));
        for (const TermMove& move : best)
          REQUIRE(
              plain.verdict(position.after(position.read_move(position.move_text(move))), budget).winner ==
              verdict.winner);
      }
    }
  }
}

TEST_CASE("the search finds the fewest piles that balance the columns") {
  Random random(2);
  Budget budget(600);
  std::vector<int> met(8);
  for (int round = 0; round < 300; ++round) {
    const auto modulus = static_cast<std::size_t>(random.between(3, 6));
    std::vector<Count> piles = drawn_piles(random, modulus + (round % 2),
                                           modulus == 3   ? 15
                                           : modulus == 4 ? 7
                                                          : 4);
    CAPTURE(piles, modulus);
    const std::vector<Lowering> found = BalanceSearch(piles, modulus).fewest(budget, UINT64_MAX).value();
    REQUIRE(found.size() == fewest_lowered(piles, modulus));
    ++met.at(found.size());
    for (const auto [pile, to] : found) REQUIRE(to < std::exchange(piles[pile], to));
    REQUIRE(ColumnSums(piles).vanish(modulus));
  }
  CHECK(std::ranges::all_of(std::span(met).subspan(1, 4), [](int count) { return count > 10; }));
}

TEST_CASE("eight players and twenty huge piles get a sure move, and each shortens the way") {
  Random random(3);
  for (std::size_t raised = 0; raised <= 5; ++raised) {
    std::vector<Count> piles = balanced(drawn_piles(random, 20, Count{1} << 58U), 8);
    for (std::size_t i = 0; i < raised; ++i) piles[2 * i] += random.between(1, Count{1} << 58U);
    Position position = read_position(nim_for(piles, 8, true));
    CAPTURE(position.text());
    Solver solver;
    Budget budget = Budget::of_work(50'000'000);
    const Player winner = solver.verdict(position, budget, Effort::cheap).winner;
    REQUIRE(winner == (raised == 0 ? 8 : static_cast<Player>(raised)));
    for (std::size_t moves = 0; moves < raised; ++moves) {
      const BestMoves best = best_moves(solver, position, budget);
      REQUIRE(best.sure);
      position = position.after(best.options[0].move);
    }
    CHECK(ColumnSums(position.terms()[0]->pile_sizes()).vanish(8));
  }
}

TEST_CASE("three players take work in proportion to the piles, and sixty with as many piles take little") {
  Random random(4);
  const auto winner_within = [](const std::string& text, std::uint64_t work) {
    Budget budget = Budget::of_work(work);
    return Solver().verdict(read_position(text), budget).winner;
  };
  std::vector<Count> piles = balanced(drawn_piles(random, 50'000, Count{1} << 58U), 3);
  CHECK(winner_within(nim_for(piles, 3, true), 10 * piles.size()) == 3);
  piles.back() += 12'345;
  CHECK(winner_within(nim_for(piles, 3, true), 10 * piles.size()) == 1);
  // All must come down to the smallest.
  CHECK(winner_within(nim_for(drawn_piles(random, 60, Count{1} << 58U), 60, true), 1'000'000) == 59);
}

TEST_CASE("a search of too many sets is unknown, and goes on when it is asked again") {
  Random random(5);
  Budget budget = Budget::of_work(300'000);
  CHECK(Solver()
            .verdict(read_position(nim_for(drawn_piles(random, 400, Count{1} << 58U), 12, true)), budget)
            .resumable());

  const Position position = read_position(nim_for(drawn_piles(random, 22, Count{1} << 58U), 9, false));
  Solver solver;
  Verdict verdict;
  int slices = 0;
  for (; !verdict.known() && slices < 10'000; ++slices) {
    Budget slice = shortest_slice();
    verdict = solver.verdict(position, slice);
  }
  CHECK(slices > 1);
  CHECK(verdict.winner == solve(position.text()).winner);
}

}  // namespace
}  // namespace nimlab::testing
