// The capabilities that a rule offers by its form, held to the rule's own moves.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "base/text.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

GamePtr written(const std::string& rule, const std::string& start) {
  return read_position("game(" + rule + " @ " + start + ")").terms()[0];
}

std::string picked(Random& random, std::initializer_list<const char*> forms) {
  std::string text = std::data(forms)[random.below(forms.size())];
  for (std::size_t at = 0; (at = text.find('#')) != std::string::npos;)
    text.replace(at, 1, std::to_string(random.below(random.chance(0.9) ? 5 : 40)));
  return text;
}

/// The heaps that each move leaves. A number below 0 shows as none at all.
std::set<std::multiset<Count>> leavings(const Game& game) {
  std::set<std::multiset<Count>> found;
  game.for_each_move([&](const Move& move) {
    const GamePtr option = game.after(move);
    std::multiset<Count> heaps(option->pile_sizes().begin(), option->pile_sizes().end());
    if (heaps.empty() && option->written() != nullptr) heaps.insert(UINT64_MAX);
    heaps.erase(0);
    found.insert(heaps);
    return true;
  });
  return found;
}

TEST_CASE("a rule that plays like a heap game has that game's options, at every size") {
  Random random(1);
  std::map<std::string, int> kinds;
  for (int round = 0; round < 1200; ++round) {
    std::vector<std::string> clauses;
    for (std::uint64_t count = random.between(1, 2); count > 0; --count) {
      std::string clause =
          picked(random, {"n - k for k in [#, #, 3] where k <= n", "n - k for k in 1..min(n, #) where n > 0",
                          "n - k for k in #..# where n - k >= #", "n - k for k in 1..n where n > 0",
                          "m for m in #..n - 1 where m < n", "m for m in max(0, n - #)..n - 1 where n > 0",
                          "n - 2*k for k in 1..# where 2*k <= n", "n - 1 where n > #",
                          "parts(a, n - k - a) for k in 1..#, a in 0..n - k where k <= n",
                          "parts(a, n - k - a) for k in #..2, a in #..(n - k)/2 where a >= 0",
                          "parts(n - 2 - a, a) for a in 1..n - # where a > 0",
                          "parts(a - 1, n - a) for a in 1..n where n > 0",
                          "parts(a, n - a) for a in 1..(n - #)/2 where a > 0", "0 where n = #",
                          "n - min(n, 3) where n > 0"});
      if (random.chance(0.3))
        clause += picked(random, {" and n != #", " and n > #", " and n < #", " and odd(n)", " and n != 3000",
                                  " and n < 3000"});
      clauses.push_back(std::move(clause));
    }
    const std::string rule = "n -> " + joined(clauses, "; ");
    CAPTURE(rule);
    const GamePtr like = written(rule, "0")->plays_like();
    ++kinds[like ? std::string(like->keyword()) : "none"];
    if (!like) continue;
    for (int size = 0; size <= 3001; size = size == 50 ? 161 : size == 162 ? 3000 : size + 1) {
      if (size >= 3000 && rule.find("3000") == std::string::npos) break;
      CAPTURE(size);
      const GamePtr heap = written(rule, std::to_string(size));
      REQUIRE(leavings(*heap) == leavings(*heap->plays_like()));
    }
  }
  for (const char* kind : {"nim", "subtraction", "octal", "none"}) CHECK(kinds[kind] > 30);
}

TEST_CASE("such a rule gets that game's methods") {
  const std::string takes = "game(n -> n - k for k in [1, 3, 4] where k <= n @ 10^18 - 1)";
  const std::string pins = "game(n -> parts(a, n - k - a) for k in 1..2, a in 0..n - k @ 10^18, 7)";
  const std::string counters = "game(n -> n - k for k in 1..n @ 10^18, 10^17, 5)";
  for (const char* rules : {"", "; misere", "; players 3; misere"}) {
    CAPTURE(rules);
    CHECK(solve(takes + rules).same_result(solve(std::string("subtraction({1,3,4}, 10^18 - 1)") + rules)));
  }
  CHECK(nimber(pins) == nimber("kayles(10^18, 7)").value());
  CHECK(solve(pins + "; misere").same_result(solve("kayles(10^18, 7); misere")));
  CHECK(
      solve(counters + "; players 3; misere").same_result(solve("nim(10^18, 10^17, 5); players 3; misere")));
  // To a random player it matters that two moves lead to one option.
  CHECK(agrees("rule-table", "game(n -> n - k for k in [1, 1, 2] where k <= n @ 9); players 3; random 2"));
  CHECK(nimber("game(n -> n - 1 where n > 0 @ -3)") == 0);
}

TEST_CASE(
    "a rule that plays like a graph game has that game's values, and one that is a little different does "
    "not") {
  Random random(3);
  int alike = 0;
  int others = 0;
  for (int round = 0; round < 600; ++round) {
    const bool of_edges = random.chance(0.3);
    std::string left =
        of_edges
            ? picked(random, {"G - [v[1], v[2]]", "G - v[2] - v[1]", "G - v", "G - v[1]", "G - (v[1], v[2])"})
            : picked(random, {"G - v", "G - [v]", "G - v - neighbours(G, v)", "G - neighbors(G, v) - v",
                              "G - v - neighbours(G, max(V(G)))", "complement(G) - v", "G - max(V(G))"});
    if (random.chance(0.4)) left = "parts(components(" + left + "))";
    std::string rule = "G -> " + left + (of_edges ? " for v in E(G)" : " for v in V(G)");
    if (random.chance(0.5))
      rule += of_edges ? " where degree(G, v[1]) > 1"
                       : picked(random, {" where degree(G, v) > 0", " where 1 <= degree(G, v)",
                                         " where degree(G, v) != 0", " where degree(G, v) > 1",
                                         " where degree(G, v) >= 0", " where degree(G, v) < 1"});
    const std::string starts =
        picked(random, {"wheel(6)", "path(7)", "grid(2, 3) - (0, 1)", "cycle(5) + (0, 2)",
                        "path(3), cycle(4)", "path(6) - 2", "star(4), star(4)",
                        "path(5) - [0, 1], path(5) - [2, 3, 4]", "complement(path(5))"});
    const GamePtr game = written(rule, starts);
    CAPTURE(game->text());
    ++(game->plays_like() ? alike : others);
    if (!game->plays_like()) continue;
    REQUIRE(plain_nimber(Position({game})) == plain_nimber(Position({game->plays_like()})));
    const Position position = read_position(game->text() + random_rules(random));
    REQUIRE(solve(position.text()).same_result(plain_verdict(position)));
  }
  CHECK(alike > 100);
  CHECK(others > 100);
}

TEST_CASE("such a rule gets the graph methods, and one table serves its moves") {
  const Position grim = read_position("game(G -> G - v for v in V(G) where degree(G, v) > 0 @ grid(3, 7))");
  Solver solver;
  Budget budget(600);
  CHECK(solver.nimber(grim.terms(), budget).nimber == nimber("grim(grid(3,7))").value());
  CHECK(solver.verdict(grim.after(grim.moves(1)[0]), budget, Effort::cheap).method == "sweep");
  CHECK(nimber("game(G -> G - v - neighbours(G, v) for v in V(G) @ path(900))") ==
        nimber("node-kayles(path(900))").value());
}

TEST_CASE("a rule that slides has the nimbers of plain search") {
  Random random(2);
  int sliding = 0;
  int others = 0;
  for (int round = 0; round < 150; ++round) {
    std::vector<std::string> clauses;
    for (std::uint64_t count = random.between(1, 3); count > 0; --count) {
      clauses.push_back(
          random.chance(0.85)
              ? picked(random,
                       {"(a - k, b) for k in 1..a", "(a, m) for m in 0..b - 1", "(m, b) for m in 0..a - 1",
                        "(a - k, b - k) for k in 1..min(b, a)", "(a - 2*k, b - k) for k in 1..min(a/2, b)",
                        "(a - k*2, b - 3*k) for k in 1..min(a/2, b/3)"})
              : picked(random, {"(a - k, b) for k in 1..a/2", "(a - 2*k, b) for k in 1..a/2",
                                "(a - k, b) for k in 2..a", "(b, m) for m in 0..a - 1",
                                "(a - k, b) for k in 1..min(a, b)", "(a, b - k) for k in 1..b where a > 1"}));
    }
    const std::string rule = "(a, b) -> " + joined(clauses, "; ");
    CAPTURE(rule);
    Solver solver;
    solver.use_only({"wythoff-table"});
    for (int i = 0; i < 3; ++i) {
      const GamePtr game = written(rule, "(" + std::to_string(random.between(2, 9)) + ", " +
                                             std::to_string(random.between(3, 9)) + ")");
      ++(game->slides() ? sliding : others);
      Budget budget(600);
      if (game->slides()) REQUIRE(solver.nimber({game}, budget).nimber == plain_nimber(Position({game})));
    }
  }
  CHECK(sliding > 200);
  CHECK(others > 50);
  const std::string queen =
      "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..min(a, b)";
  const Position far({written(queen, "(150, 90)")});
  CHECK(nimber_by({"wythoff-table"}, far) == nimber_by({"rule-table"}, far).value());
}

}  // namespace
}  // namespace nimlab::testing
