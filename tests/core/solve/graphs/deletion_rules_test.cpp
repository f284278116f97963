// The graph methods serve a capability, not a game: they must be right under rules that no game has yet.
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "game/families/graph_game.hpp"
#include "game/reading/read_position.hpp"
#include "support/graphs.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Pick = DeletionRule::Pick;

GamePtr game_on(const Graph& graph, DeletionRule rule) {
  auto arena = std::make_shared<Arena>();
  arena->given.size = graph.size();
  arena->given.edges = graph.edges();
  return std::make_shared<GraphGame>(
      std::make_shared<const GraphGame::Naming>(GraphGame::Naming{"game", "", arena}),
      starting_subgraph(rule, *arena, nullptr));
}

Graph some_graph(Random& random) {
  const std::uint64_t size = random.between(2, 4);
  switch (random.below(6)) {
    case 0:
      return family("path", {random.between(1, 10)});
    case 1:
      return family("cycle", {random.between(3, 10)});
    case 2:
      return family("K", {size, random.between(1, 3), 2});
    case 3:
      return family("grid", {2, size});
    default:
      return random_graph(static_cast<Vertex>(2 * size), 0.45, random);
  }
}

TEST_CASE("a deletion rule deletes what it says") {
  const Graph path = family("path", {7});
  const auto deleted = [&](Pick pick, bool with_neighbours, const Move& move) {
    return game_on(path, {pick, with_neighbours})->subgraph()->deleted_by(move);
  };
  CHECK(deleted(Pick::any_vertex, false, {1}) == std::vector<Vertex>{1});
  CHECK(deleted(Pick::any_vertex, true, {2}) == std::vector<Vertex>{1, 2, 3});
  CHECK(deleted(Pick::joined_vertex, false, {1}) == std::vector<Vertex>{0, 1});
  CHECK(deleted(Pick::joined_vertex, true, {2}) == std::vector<Vertex>{0, 1, 2, 3});
  CHECK(deleted(Pick::edge, false, {1, 2}) == std::vector<Vertex>{1, 2});
  CHECK(deleted(Pick::edge, true, {2, 3}) == std::vector<Vertex>{1, 2, 3, 4});
}

TEST_CASE("under every deletion rule, each graph method agrees with plain search") {
  Random random(1);
  for (std::size_t index = 0; index < DeletionRule::count; ++index) {
    const DeletionRule rule{static_cast<Pick>(index / 2), index % 2 == 1};
    REQUIRE(rule.index() == index);
    std::map<std::string, int> answers;
    for (int round = 0; round < 90; ++round) {
      const Position rules = read_position("nim()" + (round % 3 == 0 ? random_rules(random) : ""));
      const Position position({game_on(some_graph(random), rule)}, rules.shared_rules(), rules.turn());
      const Verdict truth = plain_verdict(position);
      const Nimber nimber = plain_nimber(position);
      for (const char* method : {"heap-sequence", "mirror", "pair-search", "twin-classes"}) {
        CAPTURE(index, position.text(), method);
        const Verdict verdict = verdict_by({method, "sums"}, position);
        if (verdict.known()) REQUIRE(verdict.same_result(truth));
        REQUIRE(nimber_by({method}, position).value_or(nimber) == nimber);
        answers[method] += verdict.method == method ? 1 : 0;
      }
    }
    CAPTURE(index);
    CHECK(answers["heap-sequence"] >= 15);
    CHECK(answers["pair-search"] >= 40);
    CHECK((answers["mirror"] >= 3) == rule.mirror_wins());
    // Where the sweep serves, graphs this small are left to it.
    CHECK((answers["twin-classes"] >= 8 || rule.takes_one_joined_vertex()));
  }
}

}  // namespace
}  // namespace nimlab::testing
