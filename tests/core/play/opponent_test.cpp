#include "play/opponent.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "base/input_error.hpp"
#include "game/catalogue.hpp"
#include "play/preference.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

Choice choice_in(const Position& position, const char* level = "perfect", std::uint64_t seed = 0,
                 double seconds = 600) {
  Solver solver;
  Random random(seed);
  Budget budget(seconds);
  return Opponent(solver).choose(position, level_named(level), random, budget);
}

/// Every move that the perfect player makes here, over many seeds.
std::set<std::string> perfect_moves(const std::string& text) {
  const Position position = read_position(text);
  std::set<std::string> moves;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Choice choice = choice_in(position, "perfect", seed);
    CHECK(choice.sure);
    moves.insert(position.move_text(choice.move));
  }
  return moves;
}

/// Plays the side with the value `hero` perfectly, and returns the value of the ending; or `nobody`, if there
/// is none within `most_moves`.
Value played_out(Position position, Value hero, const char* opposition, Random& random,
                 int most_moves = 300) {
  Solver solver;
  Opponent opponent(solver);
  Budget budget(600);
  const auto rules = position.shared_rules();
  for (int made = 0; !position.is_over(); ++made) {
    if (made == most_moves) return nobody;
    const bool is_hero = rules->value_for(position.mover()) == hero;
    const Choice choice =
        opponent.choose(position, level_named(is_hero ? "perfect" : opposition), random, budget);
    CAPTURE(position.text(), choice.reason);
    REQUIRE(choice.sure);
    position = position.after(position.read_move(position.move_text(choice.move)));
  }
  return rules->value_at_end(position.turn());
}

void check_never_loses(const std::string& text, Random& random) {
  CAPTURE(text);
  const Position position = read_position(text);
  const Rules& rules = position.rules();
  const Verdict truth = plain_verdict(position);
  REQUIRE(truth.known());
  if (truth.outcome == Outcome::draw) {
    const auto hero = static_cast<Value>(random.between(1, 2));
    REQUIRE(played_out(position, hero, "perfect", random, 20) == nobody);
    REQUIRE(played_out(position, hero, "random", random, 20) != 3 - hero);
  } else if (truth.value != nobody) {
    REQUIRE(played_out(position, truth.value, "perfect", random) == truth.value);
    // Under an alliance matrix a win rests on the others' doing their best; elsewhere it is forced.
    if (rules.is_two_sided() || rules.model == Model::versus_all)
      REQUIRE(played_out(position, truth.value, "random", random) == truth.value);
  }
}

}  // namespace

TEST_CASE("in every game, under any rules, the perfect player never loses a won position") {
  Random random(1);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < 25; ++i) {
      const bool loops = random.chance(0.5);
      std::string text = random_term(kind.keyword, random, loops);
      if (random.chance(0.1)) text += " + " + random_term("token", random, loops);
      if (random.chance(0.6)) text += random_rules(random, loops);
      check_never_loses(text, random);
    }
  }
}

TEST_CASE("where play can loop, the perfect player finishes a won game and keeps a drawn one") {
  Random random(2);
  int played = 0;
  for (int i = 0; i < 400; ++i) {
    std::string text = random_term("token", random, true);
    if (read_position(text).course() == Course::ends) continue;
    if (random.chance(0.4)) text += " + nim(" + std::to_string(random.between(1, 3)) + ")";
    if (random.chance(0.5)) text += random_rules(random, true);
    check_never_loses(text, random);
    ++played;
  }
  CHECK(played >= 100);
}

TEST_CASE("a winning move that only goes round a cycle is not taken") {
  CHECK(perfect_moves("token(a>b, b>a, a>c @ a)") == std::set<std::string>{"a>c"});
}

TEST_CASE("huge piles are played perfectly to the end") {
  Random random(3);
  for (const char* text :
       {"nim(1000000000000000000, 999999999999999999, 123456789012345678)",
        "nim(1000000000000000000, 777777777777777777, 1); misere",
        "nim(1000000000000, 5000000000, 70000000); order compensation",
        "wythoff(1000000000000000000, 987654321987654321)",
        "wythoff(s=3, t=1000, 1000000000000000000, 9876543219)",
        "moore(k=2, 1000000000000, 555555555555, 77777777777)", "staircase(1000000000000, 5, 70000000000)",
        "lasker(1000000000000, 33333333333)", "token(a>b, b>a, a>c, c>d, a>d @ c) + nim(1000000000000)",
        "token(a>b, b>a, a>c @ a) + nim(1000000000000, 5)"}) {
    CAPTURE(text);
    const Value winner = solve(text).value;
    REQUIRE(winner != nobody);
    CHECK(played_out(read_position(text), winner, "random", random, 5000) == winner);
  }
}

TEST_CASE("with many players and huge piles, a perfect move keeps the winner") {
  for (const char* text : {"nim(1000000000000, 7000000000, 50000000); players 3; misere",
                           "nim(1000000000000, 1000000000000, 1000000000000); players 3; misere",
                           "nim(1000000000000, 7000000000, 1); players 4; misere",
                           "nim(1000000000000, 7000000000); players 12; misere"}) {
    CAPTURE(text);
    const Position position = read_position(text);
    const Choice choice = choice_in(position);
    CHECK(choice.sure);
    CHECK(solve(position.after(choice.move).text()).winner == solve(text).winner);
  }
}

TEST_CASE("a winner hurries, and a loser resists longest") {
  CHECK(perfect_moves("token(a>b, b>c, c>d, a>e @ a)") == std::set<std::string>{"a>e"});
  CHECK(perfect_moves("token(a>b, b>c, a>d, d>e, e>f, f>g @ a)") == std::set<std::string>{"a>d"});
  CHECK(perfect_moves("nim(5,5)") == std::set<std::string>{"1:5>4", "2:5>4"});
}

TEST_CASE("a loser resists longest on a large board too") {
  std::string arcs = "a>b, b>c, a>v0";
  for (int v = 0; v < 401; ++v) arcs += ", v" + std::to_string(v) + ">v" + std::to_string(v + 1);
  CHECK(perfect_moves("token(" + arcs + " @ a)") == std::set<std::string>{"a>v0"});
}

TEST_CASE("in a long game even a loser takes as much as it can") {
  CHECK(perfect_moves("nim(1000000000000, 1000000000000)") ==
        std::set<std::string>{"1:1000000000000>0", "2:1000000000000>0"});
  CHECK(perfect_moves("subtraction({1,2,3}, 1000)") == std::set<std::string>{"1:1000>997"});
}

TEST_CASE("a move that shortens the game is still a best move, by plain search") {
  Random random(5);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < 12; ++i) {
      const Position position = read_position(random_term(kind.keyword, random) + random_rules(random));
      if (position.is_over()) continue;
      CAPTURE(position.text());
      // With few moves listed, a small position goes the way of a huge one.
      Solver solver(std::uint64_t{64} << 20U, i % 2 == 0 ? Thresholds{} : Thresholds{.listed_moves = 2});
      Budget budget(600);
      const Choice choice = Opponent(solver, Manner::brisk).choose(position, levels().back(), random, budget);
      const auto result_of = [&](const TermMove& move) {
        return dislike(position.rules(), position.mover(), plain_verdict(position.after(move)).value);
      };
      if (!choice.sure) continue;
      for (const TermMove& move : position.moves(1000)) REQUIRE(result_of(choice.move) <= result_of(move));
    }
  }
}

TEST_CASE("where chances are out of reach, the guess is the move that wins against anyone") {
  const Position position = read_position("nim(1000000000000, 5); random 2");
  const Choice choice = choice_in(position, "perfect", 0, 0.05);
  CHECK(position.move_text(choice.move) == "1:1000000000000>5");
}

TEST_CASE("among equally long defences, a loser takes the one with the fewest good replies") {
  // From b the only move wins. From c only one of three does.
  CHECK(perfect_moves("token(a>b, a>c, b>z, c>z, c>x, c>y, x>z, y>z @ a)") == std::set<std::string>{"a>c"});
}

TEST_CASE("out of budget, the perfect player says that its move is a guess") {
  const Choice choice = choice_in(read_position("grim(gnp(60, 0.2, 1)); misere"), "perfect", 0, 0.01);
  CHECK_FALSE(choice.sure);
  CHECK_FALSE(choice.reason.empty());
}

TEST_CASE("chances and payoffs guide the perfect player too") {
  const Position chancy = read_position("nim(2,3,4); players 3; random 2");
  CHECK(solve(chancy.after(choice_in(chancy).move).text()).chances == solve(chancy.text()).chances);
  CHECK(perfect_moves("token(a>b, a>c, a>d @ a); owners a=1; payoffs b=(0,9), c=(2,0), d=(2,0)") ==
        std::set<std::string>{"a>c"});
}

TEST_CASE("the rules' random player picks by lot at any level") {
  CHECK(perfect_moves("nim(2); random 1").size() == 2);
}

TEST_CASE("in every game, the random level draws each legal move about equally often") {
  Random random(4);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < (kind.keyword == "wythoff" || kind.keyword == "moore" ? 12 : 2); ++i) {
      const Position position = read_position(random_term(kind.keyword, random));
      CAPTURE(position.text());
      std::map<std::string, int> draws;
      for (const TermMove& move : position.moves(1000)) draws[position.move_text(move)] = 0;
      REQUIRE(position.terms()[0]->move_total() == static_cast<double>(draws.size()));
      for (std::size_t n = 0; n < 100 * draws.size(); ++n)
        ++draws.at(position.move_text(position.random_move(random)));
      for (const auto& [move, count] : draws) REQUIRE((count > 55 && count < 150));
    }
  }
}

TEST_CASE("each level finds the winning move more often than the one below") {
  const Position position = read_position("nim(20,3)");
  int below = 0;
  for (const Level& level : levels()) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const std::string name(level.name);
      if (position.move_text(choice_in(position, name.c_str(), seed).move) == "1:20>3") ++found;
    }
    CHECK(found > below);
    below = found;
  }
  CHECK(below == 100);
  CHECK_THROWS_AS(level_named("expert"), InputError);
}
