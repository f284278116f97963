#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Texts = std::vector<std::string>;

TEST_CASE("a game that is over goes to the last mover, or under misère to the next different player") {
  CHECK(solve("nim()").winner == 2);
  CHECK(solve("nim(); misere").winner == 1);
  CHECK(solve("nim(); order (3,1,2)").winner == 2);
  CHECK(solve("nim(); order (1,2,1); misere").winner == 1);
  CHECK(solve("nim(); order compensation; turn 3").winner == 2);
  CHECK(solve("nim(); order compensation; turn 3; misere").winner == 1);
  CHECK(solve("nim(1,1); order 1,2,2,(3,1,2); misere").winner == 3);
}

TEST_CASE("winners are seats, whatever the turn") {
  CHECK(solve("nim(1); turn 2").winner == 2);
  CHECK(solve("nim(1); players 12; misere; turn 1000000000000").winner == 5);
}

TEST_CASE("nimbers belong to alternating two-player normal play alone") {
  CHECK(nimber("nim(3); turn 2") == 3);
  CHECK(nimber("nim(3); order compensation; turn 4") == 3);
  for (const char* rule : {"misere", "order compensation", "players 3", "random 1", "alliance [1,0],[0,1]"}) {
    CHECK_FALSE(nimber(std::string("nim(3); ") + rule));
  }
}

TEST_CASE("Li's ranking runs backwards from the last mover") {
  CHECK(solve("nim(1,1); players 4").ranking == std::vector{2, 1, 4, 3});
  CHECK(solve("nim(1,1); players 4; misere").ranking.empty());
}

TEST_CASE("Propp's classes") {
  const auto propp = [](const std::string& term) {
    return solve(term + "; players 3; versus-all").propp_class;
  };
  CHECK(propp("nim()") == 'P');
  CHECK(propp("nim(1,1,1)") == 'P');
  CHECK(propp("nim(4)") == 'N');
  CHECK(propp("nim(1,1)") == 'O');
  CHECK(propp("nim(1,2)") == 'Q');
  CHECK(propp("nim(2,2)") == 'Q');
  CHECK(solve("nim(2,2); players 3; versus-all").outcome == Outcome::none);
}

TEST_CASE("a team wins together, and under misère loses by moving last") {
  CHECK(solve("nim(1,1); teams {1,2} {3}").winners == std::vector{1, 2});
  CHECK(solve("nim(1); teams {1,2} {3}; misere").winners == std::vector{3});
  CHECK(solve("nim(1); players 3; coalition {1,2}; misere").winners == std::vector{1, 2});
  CHECK(solve("nim(1,2); players 3; coalition {2}").winners == std::vector{1, 3});
  CHECK(solve("nim(1,2); players 3; coalition {1,2,3}").winners == std::vector{1, 2, 3});
}

TEST_CASE("a random player picks among moves, not among distinct results") {
  CHECK(solve("nim(1,1,2); random 1").chances == Texts{"1/4", "3/4"});
  CHECK(solve("token(a>b, c>b, c>a @ a, a, c); random 1").chances == Texts{"1/4", "3/4"});
  CHECK(solve("nim(5); random 2").chances == Texts{"1", "0"});
  CHECK(solve("nim(3); players 3; random 1").chances == Texts{"1/3", "2/3", "0"});
}

TEST_CASE("chances stay exact past 64 bits") {
  // The random player must leave a multiple of 3 every time: one move of two, 71 times over.
  CHECK(solve("subtraction({1,2}, 211); random 1").chances[0] == "1/2361183241434822606848");
}

TEST_CASE("in a terminal game each owner takes their best payoff, and a tie goes to the arc written first") {
  const std::string rules = " @ a); owners a=1, b=2; payoffs c=(1,0), d=(0,3), e=(5,";
  CHECK(solve("token(a>b, a>c, b>d, b>e" + rules + "2)").path == Texts{"a", "c"});
  CHECK(solve("token(a>b, a>c, b>d, b>e" + rules + "3)").path == Texts{"a", "c"});
  const Verdict tie = solve("token(a>b, a>c, b>e, b>d" + rules + "3)");
  CHECK(tie.path == Texts{"a", "b", "e"});
  CHECK(tie.payoffs == std::vector<std::int64_t>{5'000'000, 3'000'000});
  const Verdict open = solve("token(a>b, b>a, a>c, b>e, b>d" + rules + "3)");
  CHECK_FALSE(open.known());
  CHECK_THAT(open.reason, Catch::Matchers::ContainsSubstring("cycle"));
}
