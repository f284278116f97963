#include "play/review.hpp"

#include <catch2/catch_test_macros.hpp>

#include "game/catalogue.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

Judgement judged(const std::string& text, const char* move, double seconds = 600) {
  const Position position = read_position(text);
  Solver solver;
  Budget budget(seconds);
  return judge(solver, position, position.read_move(move), budget);
}

}  // namespace

TEST_CASE("a move that gives the win away is a mistake, and the winning move is named") {
  const Judgement judgement = judged("nim(3,5)", "1:3>0");
  CHECK(judgement.effect == Effect::mistake);
  CHECK(judgement.before.winner == 1);
  CHECK(judgement.after.winner == 2);
  CHECK(judgement.better == read_position("nim(3,5)").read_move("2:5>3"));
  REQUIRE(judgement.prospects.size() == 2);
  CHECK(judgement.prospects[0].moves == 1);
  CHECK(judgement.prospects[1].moves == 7);
}

TEST_CASE("a lost position has no mistakes") { CHECK(judged("nim(4,4)", "1:4>0").effect == Effect::kept); }

TEST_CASE("a mistake is found among more moves than can be listed") {
  const Judgement judgement = judged("nim(1000000000000, 7)", "2:7>0");
  CHECK(judgement.effect == Effect::mistake);
  CHECK(judgement.better == TermMove{0, {0, 7}});
  CHECK(judgement.prospects.empty());
}

TEST_CASE("giving up a draw is a mistake") {
  CHECK(judged("token(a>b, b>a, a>c, c>d @ a)", "a>c").effect == Effect::mistake);
}

TEST_CASE("prospects come in the order of the mover's row") {
  const auto winners = [](const std::string& rules) {
    std::vector<Player> order;
    for (const Outlook& prospect : judged("nim(1,2); " + rules, "1:1>0").prospects)
      order.push_back(prospect.verdict.winner);
    return order;
  };
  CHECK(winners("players 3") == std::vector{2, 3});
  CHECK(winners("alliance [0,2,1],[0,1,2],[0,1,2]") == std::vector{3, 2});
}

TEST_CASE("neither a lot nor a choice between rivals is a mistake") {
  CHECK(judged("nim(1,1,2); random 1", "3:2>0").effect == Effect::chance);
  CHECK(judged("nim(1,2); players 3; versus-all", "1:1>0").effect == Effect::kingmaker);
}

TEST_CASE("out of budget, a move's effect is unknown") {
  CHECK(judged("grim(gnp(60, 0.2, 1)); misere", "0", 0.01).effect == Effect::unknown);
}

TEST_CASE("in every game, a move is marked exactly when plain search says that it changed the result") {
  Random random(1);
  int mistakes = 0;
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < 12; ++i) {
      const bool loops = random.chance(0.5);
      std::string text = random_term(kind.keyword, random, loops);
      text += random_rules(random, loops);
      const Position position = read_position(text);
      if (position.is_over()) continue;
      const TermMove move = position.random_move(random);
      CAPTURE(text, position.move_text(move));
      const Judgement judgement = judged(text, position.move_text(move).c_str());
      const Verdict truth = plain_verdict(position);
      REQUIRE((judgement.effect == Effect::kept) == truth.same_result(plain_verdict(position.after(move))));
      REQUIRE(judgement.better.has_value() == (judgement.effect == Effect::mistake));
      if (judgement.better) REQUIRE(truth.same_result(plain_verdict(position.after(*judgement.better))));
      mistakes += judgement.better ? 1 : 0;
    }
  }
  CHECK(mistakes >= 20);
}
