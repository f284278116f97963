#include "graph/twins.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "game/families/twin_game.hpp"
#include "solve/graphs/graph_method.hpp"
#include "support/graphs.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// A random graph whose vertices have become cliques and independent sets.
Graph graph_with_twins(Vertex size, Random& random) {
  const auto classes = static_cast<Vertex>(random.between(1, 5));
  const Graph quotient = random_graph(classes, 0.65, random);
  const std::uint64_t cliques = random.next() & random.next();
  std::vector<Vertex> class_of;
  std::vector<Edge> edges;
  for (Vertex v = 0; v < size; ++v) {
    const Vertex own = class_of.emplace_back(static_cast<Vertex>(random.below(classes)));
    for (Vertex u = 0; u < v; ++u) {
      if (class_of[u] == own ? ((cliques >> own) & 1U) != 0 : quotient.adjacent(own, class_of[u]))
        edges.push_back({u, v});
    }
  }
  return {size, edges};
}

std::optional<TwinGame> twin_game(const Position& position) {
  Budget budget(60);
  const std::optional<GraphSum> sum = as_one_graph(position.terms(), budget);
  return sum ? TwinGame::of(sum->graph, sum->rule) : std::nullopt;
}

TEST_CASE("twin classes hold exactly the vertices that are twins") {
  using Classes = std::vector<std::vector<Vertex>>;
  CHECK(twin_classes(family("K", {2, 1, 3, 1})) == Classes{{0, 1}, {2, 6}, {3, 4, 5}});
  CHECK(twin_classes(family("path", {4})).value().size() == 4);
  CHECK_FALSE(twin_classes(family("path", {4}), 3));
}

TEST_CASE("twin classes agree with plain search under any rules") {
  Random random(1);
  int checked = 0;
  for (int round = 0; round < 600; ++round) {
    const char* game = graph_games.at(random.below(3));
    std::string text = term_on(game, graph_with_twins(static_cast<Vertex>(random.between(2, 7)), random));
    if (round % 5 == 0) text += " + " + term_on(game, graph_with_twins(3, random));
    const std::array chance_rules{"; random 1", "; players 3; random 2", "; players 3; misere; random 3"};
    text += round % 3 == 0 ? chance_rules.at(random.below(3)) : random_rules(random);
    const Position position = read_position(text);
    const Verdict verdict = verdict_by({"twin-classes"}, position);
    if (verdict.method != "twin-classes") continue;
    CAPTURE(text);
    CHECK(verdict.same_result(plain_verdict(position)));
    ++checked;
  }
  CHECK(checked >= 250);
}

TEST_CASE("twin classes give the nimbers of plain search, from one table") {
  Random random(2);
  Solver solver;
  solver.use_only({"twin-classes"});
  int checked = 0;
  for (int round = 0; round < 300; ++round) {
    const Graph graph = graph_with_twins(static_cast<Vertex>(random.between(2, 9)), random);
    const Position position = read_position(term_on(graph_games.at(random.below(3)), graph));
    Budget budget(60);
    const std::optional<Nimber> found = solver.nimber(position.terms(), budget).nimber;
    if (!found || position.is_over()) continue;
    CAPTURE(position.text());
    CHECK(found == plain_nimber(position));
    ++checked;
  }
  CHECK(checked >= 130);
}

TEST_CASE("equal parts are counted once") {
  CHECK(twin_game(read_position("grim(K(10,10,10,10,10,10))")).value().states() == 8008);
  CHECK(twin_game(read_position("grim(K(3,2))")).value().states() == 9);
}

TEST_CASE("large complete multipartite graphs are solved, however they are entered") {
  Random random(3);
  const auto under_compensation = [&](const Sizes& parts) {
    return solve(term_on("grim", shuffled(family("K", parts), random)) + "; order compensation");
  };
  // With three or more parts Player 2 wins when the vertices are odd, and also K(2,...,2,n) for even n.
  CHECK(under_compensation({30, 41, 50}).winner == 2);
  CHECK(under_compensation({30, 41, 51}).winner == 1);
  CHECK(under_compensation({2, 2, 2, 2, 2, 50}).winner == 2);
  CHECK(under_compensation({1, 200}).winner == 1);
  const Position three = read_position("grim(K(5,7,9,11,13,15)); players 3; misere");
  CHECK(verdict_by({"twin-classes"}, three).same_result(verdict_by({"multipartite-period"}, three)));
  CHECK(solve("grim(K(10,12,14)); random 2").chances.size() == 2);
}

TEST_CASE("a game as long as a large graph needs no deep recursion") {
  // A star's centre leaves nothing, and a leaf leaves a smaller star: 1, 2, 1, 2, ...
  CHECK(nimber("grim(K(1,50000))") == 2);
}

}  // namespace
}  // namespace nimlab::testing
