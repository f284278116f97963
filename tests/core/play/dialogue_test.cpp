#include "play/dialogue.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "game/reading/read_position.hpp"
#include "play/review.hpp"
#include "play/simulation.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

TEST_CASE("whatever the loser picks, the dialogue ends in the promised win") {
  for (const char* text :
       {"grim(petersen)", "chomp(3x4)", "kayles(7); misere", "grim(path(7)); order compensation",
        "nim(2,3); teams {1,3} {2,4}", "token(a>b, b>c, c>a, c>d @ a)"}) {
    CAPTURE(text);
    Solver solver;
    Budget budget(60);
    Position position = read_position(text);
    const Verdict promised = solve(text);
    const Position start = position;
    std::vector<TermMove> picked;
    while (promised.favours(position.mover()) && !position.is_over()) {
      picked.push_back(dialogue(start, picked, solver, budget).value().at(picked.size()));
      position = position.after(picked.back());
    }
    REQUIRE_FALSE(position.is_over());
    for (const TermMove& answer : position.moves(100)) {
      picked.push_back(answer);
      Position end = start;
      const std::vector<TermMove> moves = dialogue(start, picked, solver, budget).value();
      for (const TermMove& move : moves) end = end.after(move);
      CHECK(end.is_over());
      CHECK(solve(end.text()).same_result(promised));
      picked.pop_back();
    }
  }
}

TEST_CASE("there is no dialogue where no win can be forced, or after the winner's own mistake") {
  Solver solver;
  Budget budget(60);
  for (const char* text : {"nim(1,2); players 3", "nim(1,2); players 3; versus-all", "token(a>b, b>a @ a)"})
    CHECK_FALSE(dialogue(read_position(text), {}, solver, budget));
  const Position position = read_position("nim(1,3)");
  CHECK_FALSE(dialogue(position, {position.read_move("2:3>2")}, solver, budget));
}

TEST_CASE("where nobody can force a win, perfect players do not always hand it to one seat") {
  for (const char* text : {"nim(1,2); players 3; versus-all", "nim(2,3,4); players 3; versus-all"}) {
    Solver solver;
    Budget budget(60);
    REQUIRE(solve(text).outcome == Outcome::none);
    const std::vector<Level> seats(3, levels().back());
    const Tally tally = simulate(solver, read_position(text), seats, 300, 1, budget);
    CAPTURE(text, tally.wins);
    CHECK(std::ranges::max(tally.wins) < 270);
  }
}

TEST_CASE("chances within reach are listed with the mover's best first") {
  Solver solver;
  Budget budget(60);
  const Position position = read_position("nim(2,3,4); players 3; random 2");
  const Judgement judgement = judge(solver, position, position.moves(1)[0], budget);
  std::vector<double> chances;
  for (const Outlook& prospect : judgement.prospects) {
    const std::string& chance = prospect.verdict.chances[0];
    const std::size_t slash = chance.find('/');
    chances.push_back(std::stod(chance) /
                      (slash == std::string::npos ? 1 : std::stod(chance.substr(slash + 1))));
  }
  CHECK(chances.size() > 3);
  CHECK(std::ranges::is_sorted(chances, std::greater{}));
}
