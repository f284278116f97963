// The cheapest method goes first, whichever comes first in the list.
#include <catch2/catch_test_macros.hpp>

#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string_view nimber_method(const char* text) {
  Solver solver;
  Budget budget(600);
  return solver.nimber(read_position(text).terms(), budget).method;
}

TEST_CASE("a graph goes to the method that gains most from its structure") {
  CHECK(nimber_method("grim(K(20,21,23))") == "twin-classes");
  CHECK(nimber_method("grim(tree(27, seed=4))") == "tree-shapes");
  CHECK(nimber_method("grim(gnp(19,0.3,seed=4))") == "sweep");
  CHECK(nimber_method("node-kayles(gnp(19,0.3,seed=4))") == "pair-search");
  CHECK(solve("grim(tree(27, seed=4)); players 3").method == "part-bags");
  CHECK(solve("grim(tree(20, seed=4)); players 3").method == "sweep");
}

TEST_CASE("the general searches go by their costs too") {
  CHECK(solve("nim(3,5) + chomp(3x4) + kayles(4); players 3").method == "product");
  CHECK(solve("kayles(14) + kayles(12); players 3").method == "path-bags");
  CHECK(solve("lasker(14) + lasker(12); players 3").method == "part-bags");
  CHECK(solve("kayles(6) + grim(path(18)); players 3").method == "part-bags");
  CHECK(solve("nim(3,5) + chomp(3x4); misere").method == "misere-sums");
  CHECK(solve("hackenbush(grid(2,3) @ 0); misere").method == "packed");
  CHECK(solve("token(dag(60,0.1) @ 0,1,2); misere").method == "misere-sums");
}

TEST_CASE("a rule whose numbers rise takes no more work than its mirror image") {
  const auto work = [](const char* text) {
    Solver solver;
    solver.use_only({"rule-table"});
    Budget budget(600);
    REQUIRE(solver.verdict(read_position(text), budget).known());
    return budget.work();
  };
  CHECK(work("game(n -> n + k for k in 1..(3000 - n)/2 @ 0); players 3") <
        2 * work("game(n -> n - k for k in 1..n/2 @ 3000); players 3"));
}

TEST_CASE("a few twins do not take a graph from the sweep") {
  // Six pairs of twins along a path.
  const char* graph =
      "grim(a-c-e-g-i-k, b-d-f-h-j-l, a-d-e-h-i-l, b-c-f-g-j-k, k-m, l-m, m-n-o-p-q-r, o-q); players 3";
  CHECK(solve(graph).method == "sweep");
  CHECK(verdict_by({"twin-classes"}, read_position(graph)).same_result(solve(graph)));
}

TEST_CASE("a method that lacks memory leaves the question to the next cheapest") {
  const Position position = read_position("grim(wheel(25))");
  Solver cramped(std::uint64_t{1} << 20U);
  cramped.switch_off({"path-bags"});
  Budget budget(600);
  const NimberAnswer answer = cramped.nimber(position.terms(), budget);
  CHECK(answer.method == "pair-search");
  CHECK(answer.nimber == Solver().nimber(position.terms(), budget).nimber);
}

}  // namespace
}  // namespace nimlab::testing
