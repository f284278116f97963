#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "analysis/analysis.hpp"
#include "game/reading/read_position.hpp"
#include "recurrence.hpp"
#include "solve/sweep/stream.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::sweep {
namespace {

constexpr std::array ways_to_play{
    "",
    "; misere",
    "; turn 2",
    "; order compensation",
    "; order compensation; misere",
    "; order compensation; turn 3",
    "; order 1,1,1,2,2,2,(1,2)",
    "; order (1,2,2); misere",
    "; order 2,(2,1)",
    "; alliance [1,0],[0,1]",
    "; players 3",
    "; players 3; misere; turn 5",
    "; players 12; misere",
    "; alliance [0,2,1],[1,0,2],[2,1,0]",
    "; order 3,3,(1,2,4,3,2); alliance [0,2,1,3],[3,0,2,1],[0,1,3,2],[0,3,2,1]; misere",
    "; teams {1,3} {2,4}",
    "; teams {1,3} {2,4}; misere",
    "; teams {1,2} {3,4,5}; misere",
    "; players 4; coalition {1,3}; misere",
    "; players 3; coalition {2}",
    "; players 3; versus-all",
    "; players 4; versus-all; misere",
    "; versus-all",
};

std::string grim_text(const std::vector<Subset>& neighbours) {
  std::string edges;
  for (unsigned v = 0; v < neighbours.size(); ++v) {
    for (unsigned u = 0; u < v; ++u) {
      if ((neighbours[v] & only(u)) == 0) continue;
      edges += (edges.empty() ? "" : ", ") + std::to_string(u) + "-" + std::to_string(v);
    }
  }
  return "grim(" + edges + ")";
}

/// A solver with some of the methods.
struct Only : Solver {
  explicit Only(const std::vector<std::string>& methods, std::uint64_t bytes = 256 << 20) : Solver(bytes) {
    use_only(methods);
  }

  Verdict of(const Position& position, Effort effort = Effort::full) {
    Budget budget(60);
    return verdict(position, budget, effort);
  }

  std::optional<Nimber> nimber_of(const Position& position) {
    Budget budget(60);
    return nimber(position.terms(), budget).nimber;
  }
};

/// The nimber, and how many slices of no time it took.
std::pair<std::optional<Nimber>, int> nimber_in_slices(Solver& solver, const Position& position) {
  NimberAnswer answer;
  answer.cause = Cause::time;
  int slices = 0;
  for (; answer.resumable() && slices < 1000; ++slices) {
    Budget none = testing::shortest_slice();
    answer = solver.nimber(position.terms(), none);
  }
  return {answer.nimber, slices};
}

}  // namespace

TEST_CASE("the sweep agrees with plain search through whole games, under every way to play") {
  Random random(5);
  Only sweep({"sweep"});
  for (unsigned round = 0; round < 10 * ways_to_play.size(); ++round) {
    const bool is_sum = round % 3 == 0;
    std::string text = grim_text(random_neighbours(is_sum ? 5 : 9, random));
    if (is_sum) text += " + nim() + " + grim_text(random_neighbours(5, random));
    text += round % 2 == 0 ? ways_to_play[round / 2 % ways_to_play.size()] : testing::random_rules(random);
    Only plain({"minimax", "mex"});
    for (Position position = read_position(text); !position.is_over();
         position = position.after(position.random_move(random))) {
      CAPTURE(position.text());
      const Verdict verdict = sweep.of(position);
      REQUIRE(verdict.method == "sweep");
      REQUIRE(verdict.same_result(plain.of(position)));
      if (position.has_nimber() && !is_sum) REQUIRE(sweep.nimber_of(position) == plain.nimber_of(position));
    }
  }
}

TEST_CASE("a stream agrees with plain search under every way to play") {
  Random random(6);
  for (const char* rules : ways_to_play) {
    std::vector<SmallGraph> graphs;
    std::vector<Position> positions;
    for (unsigned count = 0; count < 18; ++count) {
      const auto neighbours = random_neighbours(count / 2, random);
      graphs.push_back(SmallGraph::of(neighbours));
      positions.push_back(read_position(grim_text(neighbours) + rules));
    }
    Stream stream(positions[0].rules(), positions[0].turn());
    const auto answers = stream.solve(graphs);
    Only plain({"minimax", "mex"});
    for (std::size_t i = 0; i < graphs.size(); ++i) {
      CAPTURE(positions[i].text());
      REQUIRE(answers[i].value == plain.of(positions[i]).value);
      if (positions[i].has_nimber()) REQUIRE(answers[i].nimber == plain.nimber_of(positions[i]));
    }
  }
}

TEST_CASE("one table answers every later position of its game") {
  Random random(7);
  for (const char* rules : ways_to_play) {
    Position position = read_position(std::string("grim(grid(2,10))") + rules);
    // Under versus-all, a later position may need the table of another seat.
    if (position.rules().model == Model::versus_all) continue;
    Only sweep({"sweep"});
    REQUIRE(sweep.of(position).known());
    const std::uint64_t used = sweep.memory().used();
    for (; position.count_moves(99) > 0; position = position.after(position.random_move(random))) {
      CAPTURE(position.text());
      const Verdict looked_up = sweep.of(position, Effort::cheap);
      // An order with a long opening moves on to the table of alternating play.
      if (position.rules().order.opening.size() > 3 && !looked_up.known()) break;
      REQUIRE(looked_up.same_result(Only({"sweep", "sums"}).of(position)));
      if (position.rules().order.opening.size() <= 3) REQUIRE(sweep.memory().used() == used);
    }
  }
}

TEST_CASE("graphs that do not fit together are solved in turn, even in slices of no time") {
  const Position sum = read_position("grim(petersen(11,3)) + grim(grid(2,11))");
  const auto expected = Only({"sweep"}).nimber_of(sum);
  Only cramped({"sweep"}, 5 << 19);
  const auto [nimber, slices] = nimber_in_slices(cramped, sum);
  CHECK(slices > 1);
  REQUIRE(expected);
  CHECK(nimber == expected);
}

TEST_CASE("a graph of many components gets further with each slice") {
  std::string edges;
  for (int start = 0; start < 4 * 41; start += 4) {
    const auto vertex = [&](int offset) { return std::to_string(start + offset); };
    edges += (start > 0 ? "," : "") + vertex(0) + "-" + vertex(1) + "-" + vertex(2) + "-" + vertex(0) + "-" +
             vertex(3);
  }
  Only sweep({"sweep"});
  const auto [nimber, slices] = nimber_in_slices(sweep, read_position("grim(" + edges + ")"));
  CHECK(slices > 1);
  CHECK(nimber == testing::plain_nimber(read_position("grim(0-1-2-0-3)")));
}

TEST_CASE("under versus-all the moves share one table for each seat") {
  const Position position = read_position("grim(K(1,20)); players 3; versus-all");
  Only sweep({"sweep"});
  REQUIRE(sweep.of(position).known());
  const std::uint64_t used = sweep.memory().used();
  for (const TermMove& move : position.moves(99)) {
    CHECK(sweep.of(position.after(move)).same_result(Only({"sweep"}).of(position.after(move))));
  }
  CHECK(sweep.memory().used() <= 3 * used);
}

TEST_CASE("a graph too large for the memory is unknown, with what it would need") {
  using Catch::Matchers::ContainsSubstring;
  Only sweep({"sweep"});
  CHECK_THAT(sweep.of(read_position("grim(K(33))")).reason, ContainsSubstring("needs 1.1 GB"));
  CHECK_THAT(sweep.of(read_position("grim(K(45))")).reason, ContainsSubstring("needs 4.5 TB"));
  CHECK(sweep.memory().used() == 0);
}

}  // namespace nimlab::sweep
