#include "play/simulation.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/input_error.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

using Wins = std::vector<std::uint64_t>;

Tally simulated(const std::string& text, const std::vector<const char*>& names, std::uint64_t games,
                std::uint64_t seed = 0, double seconds = 600) {
  std::vector<Level> seats;
  for (const char* name : names) seats.push_back(level_named(name));
  Solver solver;
  Budget budget(seconds);
  return simulate(solver, read_position(text), seats, games, seed, budget);
}

}  // namespace

TEST_CASE("perfect players play out the prediction every time") {
  const std::string text = "nim(2,3,3,5); players 3; misere";
  Wins expected(3);
  expected[static_cast<std::size_t>(solve(text).winner - 1)] = 50;
  const Tally tally = simulated(text, {"perfect", "perfect", "perfect"}, 50);
  CHECK(tally.wins == expected);
  CHECK(tally.guessed == 0);
}

TEST_CASE("perfect players finish a game of large piles, as predicted") {
  for (const std::string text :
       {"nim(1000000, 999999, 999998, 987654, 912345, 1000003); players 3; misere",
        "nim(1000000, 999999, 999998, 987654, 912345, 1000003); players 5",
        "nim(1000000000000, 1000000000000)", "wythoff(1000000000, 1618033988)",
        "moore(k=2, 1000000, 1000000, 1000000)", "staircase(1000000, 5000000, 1000000)",
        "silver-dollar(1000, 2000, 900000, 901000)"}) {
    CAPTURE(text);
    const auto players = static_cast<std::size_t>(read_position(text).rules().players);
    const Tally tally = simulated(text, std::vector<const char*>(players, "perfect"), 3);
    CHECK(tally.wins[static_cast<std::size_t>(solve(text).winner - 1)] == 3);
  }
}

TEST_CASE("a game that no choice can shorten names the limit that stopped it") {
  CHECK(simulated("subtraction({1}, 1000000)", {"random", "random"}, 1).move_limit == longest_game);
}

TEST_CASE("a team's win counts for each member") {
  CHECK(simulated("nim(1,1); teams {1,3} {2,4}", {"random", "random", "random", "random"}, 5).wins ==
        Wins{0, 5, 0, 5});
}

TEST_CASE("simulated chances come close to the exact ones") {
  for (const char* text : {"nim(1,1,2); players 3; random 1", "nim(2,3,4); players 3; misere; random 2",
                           "grim(path(8)); players 3; random 3"}) {
    CAPTURE(text);
    const Tally tally = simulated(text, {"perfect", "perfect", "perfect"}, 4000);
    const std::vector<std::string> chances = solve(text).chances;
    for (std::size_t seat = 0; seat < 3; ++seat) {
      const std::size_t slash = chances[seat].find('/');
      const double exact = std::stod(chances[seat]) /
                           (slash == std::string::npos ? 1 : std::stod(chances[seat].substr(slash + 1)));
      CHECK(std::abs((static_cast<double>(tally.wins[seat]) / 4000) - exact) < 0.03);
    }
  }
}

TEST_CASE("games in two batches are the same games as in one") {
  const auto first_wins = [](std::uint64_t games, std::uint64_t seed) {
    return simulated("nim(3,4,5)", {"random", "random"}, games, seed).wins[0];
  };
  CHECK(first_wins(300, 7) == first_wins(100, 7) + first_wins(200, 107));
}

TEST_CASE("a drawn game is left unfinished") {
  const Tally tally = simulated("token(a>b, b>a, a>c, c>d @ a)", {"perfect", "perfect"}, 2);
  CHECK(tally.unfinished == 2);
  CHECK(tally.move_limit == longest_loopy_game);
  CHECK(tally.wins == Wins{0, 0});
}

TEST_CASE("payoffs are summed") {
  CHECK(simulated("token(a>b, a>c @ a); owners a=1; payoffs b=(0,9), c=(2.5,1)", {"perfect", "perfect"}, 4)
            .payoffs == std::vector{10.0, 4.0});
}

TEST_CASE("a game whose perfect moves the time cut short is not counted") {
  CHECK(simulated("grim(gnp(60, 0.2, 1)); misere", {"perfect", "random"}, 1, 0, 0).games == 0);
}

TEST_CASE("every player needs a seat") {
  CHECK_THROWS_AS(simulated("nim(1); players 3", {"perfect"}, 1), InputError);
}
