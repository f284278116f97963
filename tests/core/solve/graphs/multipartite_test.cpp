#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "play/best_moves.hpp"
#include "solve/graphs/partite_table.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string complete_graph(Random& random, std::uint64_t most_parts, std::uint64_t largest) {
  std::vector<Count> parts(random.between(1, most_parts));
  for (Count& part : parts) part = random.between(parts.size() > 2 ? 0 : 2, largest);
  return "grim(K(" + joined_numbers(parts) + "))";
}

TEST_CASE("the period of the parts agrees with plain search, and far past its box with the twins") {
  Random random(1);
  int answered = 0;
  for (int round = 0; round < 120; ++round) {
    const bool is_small = round % 2 == 0;
    const Position position =
        read_position(complete_graph(random, 3, is_small ? 4 : 22) + random_rules(random));
    CAPTURE(position.text());
    const Verdict verdict = verdict_by({"multipartite-period"}, position);
    if (position.is_over() || !verdict.known()) continue;
    ++answered;
    const Verdict other =
        is_small ? plain_verdict(position) : verdict_by({"twin-classes", "minimax"}, position);
    REQUIRE(verdict.same_result(other));
    if (position.has_nimber())
      REQUIRE(nimber_by({"multipartite-period"}, position) ==
              (is_small ? plain_nimber(position) : nimber_by({"twin-classes", "mex"}, position)));
  }
  CHECK(answered > 100);
}

TEST_CASE("a graph that only has many twins is left to other methods") {
  for (const char* graph :
       {"wheel(6)", "path(4)", "a-b, c-d", "barbell(4,0)", "join(K(2), union(K(2), K(2)))"})
    CHECK_FALSE(
        verdict_by({"multipartite-period"}, read_position(std::string("grim(") + graph + ")")).known());
  CHECK_FALSE(verdict_by({"multipartite-period"}, read_position("arc-kayles(K(3,4))")).known());
}

TEST_CASE("the periods of up to six parts start where they were computed to") {
  const std::array three_players{3U, 4U, 5U, 6U, 8U};
  for (std::size_t parts = 2; parts <= 6; ++parts) {
    Memory memory(std::uint64_t{1} << 26U);
    Budget budget(600);
    CHECK(PartiteTable(nullptr, parts, memory).prove_period(1'000'000, budget) == Period{parts + 1, 2, true});
    PartiteTable table(read_position("nim(); players 3").shared_rules(), parts, memory);
    CHECK_FALSE(table.prove_period(10, budget));
    CHECK(table.prove_period(1'000'000, budget) == Period{three_players.at(parts - 2), 3, true});
  }
}

TEST_CASE("a graph too large to build plays like the small one that its period gives") {
  for (const std::string rules : {"", "; misere", "; order compensation", "; players 3"}) {
    CAPTURE(rules);
    const Position position = read_position("grim(K(10^9, 10^9, 5))" + rules);
    CHECK(solve(position.text()).winner ==
          verdict_by({"twin-classes"}, read_position("grim(K(16,16,5))" + rules)).winner);
    Solver solver;
    Budget budget = Budget::of_work(1'000'000);
    CHECK(best_moves(solver, position, budget).sure);
  }
  CHECK(nimber("K(10^18) + K(1000000001, 10^9)") == 0);
  const Position position = read_position("grim(K(10^9, 10^9, 5))");
  CHECK(position.after(position.read_move("2000000004")).terms_text() == "grim(K(1000000000,1000000000,4))");
  CHECK_THROWS_AS(position.read_move("2000000005"), InputError);
  CHECK(read_position("grim(K(10^9, 0))").is_over());
  CHECK(refusal_of("node-kayles(K(10^9, 3))") != "accepted");
}

}  // namespace
}  // namespace nimlab::testing
