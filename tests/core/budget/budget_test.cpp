#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a search in the shortest slices comes to the same analysis") {
  for (const char* text : {"chomp(4x6)", "end-nim(5,3,4,6); players 3", "nim(9,10,11,12); players 3; misere",
                           "grim(grid(3,4)); order compensation",
                           "token(a>b, b>c, c>a, c>d, d>e, a>e, b>d @ a, a, b, c); misere", "cram(4,4)"}) {
    CAPTURE(text);
    const Position position = read_position(text);
    Solver solver;
    Analysis sliced(position, {.moves = true});
    for (int slice = 0; sliced.resumable(); ++slice) {
      REQUIRE(slice < 100'000);
      Budget none = shortest_slice();
      sliced.advance(solver, none);
    }
    CHECK(sliced.verdict().same_result(plain_verdict(position)));
    CHECK(sliced.nimber() == nimber(text));
    CHECK_FALSE(sliced.lacks_moves());
  }
}

TEST_CASE("out of time, out of memory and cancelled are unknown, each with its reason") {
  const Position position = read_position("end-nim(30,20,40,30); players 3");
  Budget none(0);
  const Verdict late = Solver().verdict(position, none);
  CHECK((!late.known() && late.cause == Cause::time && late.resumable()));
  CHECK_THAT(late.reason, ContainsSubstring("time budget"));

  Budget ample(600);
  const Verdict cramped = Solver(20'000).verdict(position, ample);
  CHECK(
      (!cramped.known() && cramped.cause == Cause::memory && cramped.lacked_memory && !cramped.resumable()));
  CHECK_THAT(cramped.reason, ContainsSubstring("memory"));

  const std::atomic<bool> cancelled = true;
  Budget stopped(600, 1, &cancelled);
  CHECK_THAT(Solver().verdict(position, stopped).reason, ContainsSubstring("stopped"));
}

TEST_CASE("a hopeless search is declined, and a known winner stands without its nimber") {
  CHECK(solve("end-nim(10^18, 3, 4, 5, 6, 7, 10^18)").cause == Cause::size);
  CHECK_THAT(solve("end-nim(10^18, 3, 4, 5, 6, 7, 10^18)").reason, ContainsSubstring("too many"));
  Solver solver;
  Budget budget(600);
  const Analysis analysis = analyse(solver, read_position("wythoff(10^17, 10^18)"), budget);
  CHECK(analysis.verdict().winner == 1);
  CHECK(analysis.lacks_nimber());
}

TEST_CASE("the tables of earlier positions make room for a new one") {
  Solver solver(100'000);
  Budget budget(600);
  for (int step = 2; step < 14; ++step) {
    const std::string text = "subtraction({1," + std::to_string(step) + "}, 20, 20); players 3";
    CHECK(analyse(solver, read_position(text), budget).verdict().same_result(solve(text)));
    CHECK(solver.memory().used() <= 100'000);
  }
}

TEST_CASE("a game of a hundred thousand moves does not overflow the stack") {
  const Position position = read_position("subtraction({1}, 100001); players 3");
  CHECK(plain_verdict(position).winner == 2);
  CHECK(nimber_by({"mex"}, position) == 1);
}
