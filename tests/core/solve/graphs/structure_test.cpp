// The mirror rule, trees and the pair search.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "game/symmetric_moves.hpp"
#include "support/graphs.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// Asks with no time at all, again and again, as the page does with little.
std::pair<std::optional<Nimber>, int> nimber_in_slices(const std::string& method, const Position& position) {
  Solver solver;
  solver.use_only({method});
  for (int slices = 1; slices < 100'000; ++slices) {
    Budget budget = shortest_slice();
    const NimberAnswer answer = solver.nimber(position.terms(), budget);
    if (!answer.resumable()) return {answer.nimber, slices};
  }
  return {};
}

std::vector<TermMove> distinct_moves(const Position& position) {
  std::vector<TermMove> moves;
  Budget budget(60);
  for_each_distinct_move(position, 0, budget, [&](const TermMove& move) {
    moves.push_back(move);
    return true;
  });
  return moves;
}

TEST_CASE("the mirror rule agrees with plain search wherever it answers") {
  Random random(1);
  int answers = 0;
  for (int round = 0; round < 1000; ++round) {
    const Graph graph = random_graph(static_cast<Vertex>(2 * random.between(2, 3)), 0.6, random);
    const std::string rules = round % 2 == 0 ? "" : random_rules(random);
    const Position position = read_position(term_on(graph_games.at(random.below(3)), graph) + rules);
    const Verdict verdict = verdict_by({"mirror"}, position);
    if (verdict.method != "mirror") continue;
    ++answers;
    CAPTURE(position.text());
    CHECK(verdict.same_result(plain_verdict(position)));
  }
  CHECK(answers >= 20);
}

TEST_CASE("the mirror rule settles large boards, whatever they are called") {
  Random random(2);
  for (const Graph& graph : {family("grid", {20, 20}), family("grid", {6, 14}), family("cube", {8})}) {
    for (const char* game : graph_games) {
      const Verdict verdict = solve(term_on(game, shuffled(graph, random)));
      CHECK(verdict.winner == 2);
      CHECK(verdict.method == "mirror");
    }
  }
  CHECK(nimber("cram(6,6)") == 0);
  CHECK(solve("grim(grid(9,9)) + " + term_on("grim", shuffled(family("grid", {9, 9}), random))).winner == 2);
  CHECK_FALSE(verdict_by({"mirror"}, read_position("grim(grid(6,6)); misere")).known());
  CHECK_FALSE(verdict_by({"mirror"}, read_position("grim(grid(6,6)) + node-kayles(grid(6,7))")).known());
}

TEST_CASE("a move at the centre that leaves a mirror wins") {
  for (const char* term :
       {"grim(grid(11,13))", "node-kayles(grid(9,9))", "node-kayles(queens(15))", "cram(10,11)"}) {
    CAPTURE(term);
    CHECK(verdict_by({"mirror"}, read_position(term)).winner == 1);
  }
  for (const char* term : {"cram(3,10)", "node-kayles(grid(3,11))"}) {
    CHECK(verdict_by({"mirror"}, read_position(term)).winner == 1);
    CHECK(verdict_by({"pair-search"}, read_position(term)).winner == 1);
  }
  CHECK_FALSE(verdict_by({"mirror"}, read_position("cram(3,11)")).known());
}

TEST_CASE("isomorphic parts cancel, however hard they are") {
  Random random(3);
  const Graph hard = random_graph(70, 0.2, random);
  CHECK(nimber(term_on("grim", hard) + " + nim(5) + " + term_on("grim", shuffled(hard, random))) == 5);
}

TEST_CASE("even wheels under compensation are won by Player 1 exactly where the published list says") {
  Random random(4);
  std::vector<Count> wins;
  Solver solver;
  for (Count size = 6; size <= 130; size += 2) {
    Budget budget(60);
    const std::string term = term_on("grim", shuffled(family("wheel", {size}), random));
    const Verdict verdict = solver.verdict(read_position(term + "; order compensation"), budget);
    REQUIRE(verdict.known());
    if (verdict.winner == 1) wins.push_back(size);
  }
  CHECK(wins == std::vector<Count>{6, 14, 22, 32, 48, 74, 100, 126});
  CHECK(solve("grim(wheel(410)); order compensation").winner == 1);
  CHECK(solve("grim(wheel(1000)); order compensation").winner == 2);
}

TEST_CASE("dropping symmetric moves loses no result") {
  Random random(11);
  for (const Graph& graph :
       {family("wheel", {21}), family("wheel", {22}), family("grid", {3, 7}), family("cycle", {22}),
        family("K", {2, 2, 18}), family("K", {6, 7, 8}), family("spider", {5, 5, 5, 6})}) {
    for (const char* rules :
         {"; order compensation", "; order 1,1,2,(2,1)", "; order compensation; misere"}) {
      const Position position = read_position(term_on("grim", shuffled(graph, random)) + rules);
      CAPTURE(position.text());
      std::vector<TermMove> moves = position.moves(100);
      Solver solver;
      solver.use_only({"sweep"});
      Budget budget(60);
      REQUIRE(solver.verdict(position, budget).known());
      const auto winners_after = [&] {
        std::set<Player> winners;
        for (const TermMove& move : moves)
          winners.insert(solver.verdict(position.after(move), budget).winner);
        return winners;
      };
      const std::set<Player> after_all = winners_after();
      moves = distinct_moves(position);
      CHECK(winners_after() == after_all);
    }
  }
  const auto kinds_of_move = [&](const Graph& graph) {
    const Position position = read_position(term_on("grim", shuffled(graph, random)));
    return distinct_moves(position).size();
  };
  CHECK(kinds_of_move(family("K", {10, 11, 12})) == 3);
  for (const Count size : {300U, 301U, 997U, 1000U}) CHECK(kinds_of_move(family("wheel", {size})) == 2);
}

TEST_CASE("tree shapes agree with plain search") {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const Position position =
        read_position(term_on("grim", walked_tree(static_cast<Vertex>(random.between(2, 11)), random)));
    CAPTURE(position.text());
    CHECK(nimber_by({"tree-shapes"}, position) == plain_nimber(position));
  }
}

TEST_CASE("tree shapes agree with the pair search on larger trees, and on their options") {
  Random random(6);
  Solver trees;
  Solver pairs;
  trees.use_only({"tree-shapes"});
  pairs.use_only({"pair-search"});
  for (int round = 0; round < 12; ++round) {
    const Position position = read_position(term_on("grim", walked_tree(22, random)));
    CAPTURE(position.text());
    Budget budget(600);
    CHECK(trees.nimber(position.terms(), budget).nimber.value() ==
          pairs.nimber(position.terms(), budget).nimber);
    for (const TermMove& move : position.moves(100)) {
      const std::vector<GamePtr> option = position.after(move).terms();
      CHECK(trees.nimber(option, budget).nimber.value() == pairs.nimber(option, budget).nimber);
    }
  }
}

TEST_CASE("tree shapes agree with the heap sequence on long paths") {
  for (const char* term : {"grim(path(98))", "grim(path(201))", "grim(path(256))"}) {
    CHECK(nimber_by({"tree-shapes"}, read_position(term)).value() == nimber(term));
  }
}

TEST_CASE("a tree too large for the memory is refused, and the memory is given back") {
  Random random(7);
  Solver solver(1'000'000);
  solver.use_only({"tree-shapes"});
  Budget budget(60);
  const NimberAnswer answer =
      solver.nimber(read_position(term_on("grim", walked_tree(120, random))).terms(), budget);
  CHECK(answer.cause == Cause::memory);
  CHECK(solver.memory().used() == 0);
}

TEST_CASE("the pair search agrees with plain search") {
  Random random(8);
  // One solver throughout, so that a shape from one graph serves the next.
  Solver solver;
  solver.use_only({"pair-search"});
  for (int round = 0; round < 240; ++round) {
    const auto size = static_cast<Vertex>(random.between(2, 10));
    const Graph graph = random_graph(size, 0.15 * static_cast<double>(random.between(1, 5)), random);
    const Position position = read_position(term_on(graph_games.at(random.below(3)), graph));
    CAPTURE(position.text());
    Budget budget(60);
    const Nimber expected = plain_nimber(position);
    CHECK(solver.verdict(position, budget).winner == (expected == 0 ? 2 : 1));
    CHECK(solver.nimber(position.terms(), budget).nimber == expected);
  }
}

TEST_CASE("the pair search agrees with heap sequences past 64 vertices") {
  Random random(9);
  for (const char* game : graph_games) {
    const std::string term = term_on(game, shuffled(family("path", {72}), random));
    CHECK(nimber_by({"pair-search"}, read_position(term)).value() == nimber(term));
  }
}

TEST_CASE("Cram and Node Kayles have the published nimbers") {
  Solver solver;
  solver.use_only({"pair-search"});
  const auto row = [&](const std::string& before, int first, int last, const std::string& after) {
    std::vector<Nimber> nimbers;
    for (int n = first; n <= last; ++n) {
      Budget budget(600);
      nimbers.push_back(
          solver.nimber(read_position(before + std::to_string(n) + after).terms(), budget).nimber.value());
    }
    return joined_numbers(nimbers, " ");
  };
  CHECK(row("node-kayles(queens(", 1, 10, "))") == "1 1 2 1 3 1 2 3 1 0");
  CHECK(row("node-kayles(grid(3,", 1, 16, "))") == "2 1 1 0 3 3 2 2 2 3 3 5 2 4 1 3");
  CHECK(row("cram(3,", 3, 11, ")") == "0 1 1 4 1 3 1 2 0");
  CHECK(row("cram(4,", 5, 7, ")") == "2 0 3");
  CHECK(row("cram(5,", 5, 6, ")") == "0 2");
}

TEST_CASE("searches go on after running out of time") {
  Random random(10);
  const Position tree = read_position(term_on("grim", walked_tree(32, random)));
  const auto [tree_nimber, tree_slices] = nimber_in_slices("tree-shapes", tree);
  CHECK(tree_nimber.value() == nimber_by({"tree-shapes"}, tree));
  CHECK(tree_slices > 3);

  const auto [cram_nimber, cram_slices] = nimber_in_slices("pair-search", read_position("cram(3,8)"));
  CHECK(cram_nimber == 3);
  CHECK(cram_slices > 3);

  const Position twins = read_position("grim(K(12,17,21))");
  const auto [twin_nimber, twin_slices] = nimber_in_slices("twin-classes", twins);
  CHECK(twin_nimber.value() == nimber_by({"twin-classes"}, twins));
  CHECK(twin_slices > 3);
}

}  // namespace
}  // namespace nimlab::testing
