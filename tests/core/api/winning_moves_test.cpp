// A list of winning moves is whole, or says that it is not.
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "asking.hpp"
#include "game/catalogue.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// "moves listed incomplete".
std::string list_of(const std::string& position, const char* option = "winning") {
  const Json answer = ask("solve", {{"position", position}, {option, true}});
  return std::to_string(answer["moves"].size()) + ' ' + answer.value("listed", "all") + ' ' +
         answer["incomplete"].dump();
}

TEST_CASE("past 1000 moves every win is found, or the list says that it is cut") {
  CHECK(list_of("nim(3,5,7)") == "3 all []");
  CHECK(list_of("nim(10^18, 3)") == "1 wins []");
  CHECK(list_of("nim(10^18, 3)", "moves") == R"(1 wins ["moves"])");
  CHECK(list_of("nim(10^18, 10^18)") == "0 wins []");
  CHECK(list_of("nim(10^18, 1, 1); misere") == "1 wins []");
  CHECK(list_of("game(n -> 0 for k in 1..n @ 1002)") == R"(1000 some ["moves"])");
  // The one win is the last of 21,000 moves.
  CHECK(list_of("game(n -> if k = n then 0 else 1 for k in 1..n @ 21000)") == "1 wins []");
  CHECK(list_of("moore(k=2, 10^9, 10^9, 10^9, 5); misere") == R"(1 some ["moves"])");
}

TEST_CASE("where only winning moves are listed, they are those of plain search") {
  Random random(3);
  int crowded = 0;
  for (int round = 0; round < 30; ++round) {
    for (const GameKind& kind : Catalogue::built_in().kinds()) {
      std::string text = random_term(kind.keyword, random);
      if (round % 3 == 1) text += " + " + random_term(round % 2 == 0 ? "nim" : "staircase", random);
      text += round % 5 == 0 ? random_rules(random) : round % 5 < 3 ? "; misere" : "";
      CAPTURE(text);
      const Position position = read_position(text);
      Solver solver(std::uint64_t{64} << 20U, {.listed_moves = 0});
      Budget budget(600);
      const Analysis analysis = analyse(solver, position, budget, {.moves = true, .winning = true});
      std::multiset<std::string> listed;
      for (const MoveAnalysis& option : analysis.moves()) listed.insert(position.move_text(option.move));
      std::multiset<std::string> winning;
      Solver plain;
      plain.use_only({"minimax"});
      position.for_each_move([&](const TermMove& move) {
        if (plain.verdict(position.after(move), budget).favours(position.mover()))
          winning.insert(position.move_text(move));
        return true;
      });
      REQUIRE(analysis.lists_every_win());
      REQUIRE(listed == winning);
      crowded += analysis.is_crowded() && !winning.empty() ? 1 : 0;
    }
  }
  CHECK(crowded > 300);
}

}  // namespace
}  // namespace nimlab::testing
