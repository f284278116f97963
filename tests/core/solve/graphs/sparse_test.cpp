// The methods for sparse graphs, against plain search.
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string number_within(Random& random, std::uint64_t least, std::uint64_t most) {
  return std::to_string(random.between(least, most));
}

/// A random tree, with some edges more.
std::string near_tree(Random& random, std::uint64_t vertices, std::uint64_t more) {
  std::vector<std::string> edges;
  for (std::uint64_t v = 1; v < vertices + more; ++v) {
    const std::uint64_t high = v < vertices ? v : random.between(1, vertices - 1);
    edges.push_back(std::to_string(high) + "-" +
                    number_within(random, high - std::min<std::uint64_t>(high, 4), high - 1));
  }
  return "grim(" + joined(edges, ", ") + ")";
}

TEST_CASE("bags of paths agree with plain search, with a hub and without") {
  Random random(2);
  int answered = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string size = number_within(random, 4, 10);
    const std::array graphs{"wheel(" + size + ")",     "fan(" + size + ")",
                            "cycle(" + size + ")",     "star(" + size + ")",
                            "fan(11) without " + size, "wheel(11) without 2, " + size,
                            "path(12) without " + size};
    answered += agrees("path-bags", "grim(" + graphs.at(random.below(graphs.size())) + ")" +
                                        (round % 3 == 0 ? "" : random_rules(random)))
                    ? 1
                    : 0;
  }
  CHECK(answered == 200);
  for (const char* other : {"grim(cycle(4)) + grim(path(3)); misere", "grim(K(5))", "node-kayles(wheel(5))",
                            "grim(path(5)); random 2", "grim(path(64)); players 3"})
    CHECK_FALSE(verdict_by({"path-bags"}, read_position(other)).known());
}

TEST_CASE("a bag of paths may fill its word") {
  // Few paths are long, so that the followers are few.
  std::string gone;
  for (int v = 3; v < 63; v += 3) gone += (gone.empty() ? "" : ",") + std::to_string(v);
  for (const std::string graph : {"fan(64)", "path(63)"}) {
    const Position position = read_position("grim(" + graph + " without " + gone + "); players 3");
    CHECK(verdict_by({"path-bags"}, position).winner == verdict_by({"part-bags"}, position).winner);
    CHECK(verdict_by({"path-bags"}, position).known());
  }
}

TEST_CASE("the tables of a cut agree with plain search, on a graph and on what play leaves of it") {
  Random random(3);
  int answered = 0;
  for (int round = 0; round < 120; ++round) {
    Position position =
        read_position(round % 6 == 0 ? "grim(grid(" + number_within(random, 2, 3) + ",4))"
                                     : near_tree(random, random.between(5, 13), random.below(6)));
    CAPTURE(position.text());
    Solver solver(std::uint64_t{1} << 26U, {.least_vertices_for_cut = 0});
    solver.use_only({"cut-tables"});
    NimberAnswer answer;
    do {
      Budget slice = shortest_slice();
      answer = solver.nimber(position.terms(), slice);
    } while (answer.resumable());
    if (!answer.nimber) continue;
    ++answered;
    Budget budget(600);
    for (; !position.is_over(); position = position.after(position.random_move(random)))
      REQUIRE(solver.nimber(position.terms(), budget, Effort::cheap).nimber == plain_nimber(position));
  }
  CHECK(answered > 100);
}

TEST_CASE("past the size of plain search, a cut and bags of paths agree with the sweep") {
  Random random(4);
  for (std::uint64_t more = 1; more <= 4; ++more) {
    const Position position = read_position(near_tree(random, 27, more));
    CHECK(nimber_by({"cut-tables"}, position).value() == nimber_by({"sweep"}, position));
  }
  CHECK_FALSE(nimber_by({"cut-tables"}, read_position(near_tree(random, 26, 1))));
  for (const char* text : {"grim(wheel(22))", "grim(fan(21))"})
    CHECK(nimber_by({"path-bags"}, read_position(text)).value() == nimber_by({"sweep"}, read_position(text)));
}

TEST_CASE("bags of parts agree with plain search, for any graph game") {
  Random random(5);
  int answered = 0;
  for (int round = 0; round < 300; ++round) {
    const std::array games{"grim(", "node-kayles(", "arc-kayles("};
    const std::string rules =
        round % 3 == 0 ? "; players " + number_within(random, 3, 5) : random_rules(random);
    answered +=
        agrees("part-bags", games.at(random.below(3)) + random_edges(9, 0.25, random) + ")" + rules) ? 1 : 0;
  }
  CHECK(answered > 150);
}

TEST_CASE("bags of parts serve more players than a set of winners has bits, and bags too long for a key") {
  for (int players = 29; players <= 33; ++players)
    CHECK(agrees("part-bags", "grim(tree(10)); turn 25; players " + std::to_string(players)));
  for (int edges = 12; edges <= 17; ++edges) {
    std::string text = "grim(path(5))";
    for (int i = 0; i < edges; ++i) text += " + grim(path(2))";
    const Verdict verdict = verdict_by({"part-bags"}, read_position(text + "; players 3"));
    // Each separate edge is one move that changes nothing else, as a counter is.
    const std::string counters = "grim(path(5)) + subtraction({1}, " + std::to_string(edges) + "); players 3";
    CHECK(verdict.same_result(plain_verdict(read_position(counters))));
  }
}

}  // namespace
}  // namespace nimlab::testing
