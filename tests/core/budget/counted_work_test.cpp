// Every loop answers to the budget. Games are immutable, so the bytes that a search allocates measure its
// work apart from what it reports, and a loop that reports nothing shows.
#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>

#include "base/text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "solve/plain/search_limits.hpp"
#include "support/solving.hpp"

namespace {

std::atomic<std::uint64_t> bytes_allocated = 0;

}  // namespace

void* operator new(std::size_t bytes) {
  bytes_allocated += bytes;
  if (void* block = std::malloc(bytes)) return block;
  throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(bytes); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

namespace nimlab::testing {
namespace {

std::string repeated(const std::string& item, std::size_t times, const char* separator = ",") {
  return joined(std::vector(times, item), separator);
}

/// A position, and about the work of one look at it.
struct Heavy {
  std::string text;
  std::uint64_t size;
};

std::vector<Heavy> heavy_positions() {
  std::vector<std::string> graphs;
  for (int seed = 0; seed < 2000; ++seed) graphs.push_back("grim(gnp(12,0.4," + std::to_string(seed) + "))");
  return {{"cram(150,151)", 120'000},
          {"grim(binary_tree(50000))", 150'000},
          {"grim(grid(151,200)); order compensation", 150'000},
          {"grim(wheel(30000)); players 3", 150'000},
          {"node-kayles(torus(151,151))", 120'000},
          {joined(graphs, "+"), 150'000},
          {joined(graphs, "+") + "; misere", 150'000},
          {"nim(" + repeated("1", 50'000) + "); players 3; versus-all", 50'000},
          {"nim(" + repeated("0", 50'000) + ",9,8,7,6); players 3; random 1", 50'000},
          {"kayles(" + repeated("3", 50'000) + "); misere", 50'000},
          {"end-nim(" + repeated("3", 50'000) + ")", 50'000},
          {"moore(k=900, " + repeated("1", 1000) + ") + grundy(9000); order compensation", 50'000},
          {repeated("nim(900000)", 200, "+") + "; players 3; random 2", 1'000'000},
          {"subtraction({1,2}, 20000); random 1", 1000},
          {"token(dag(700,0.5) @ 0,1)", 130'000},
          {"token(oriented(700,0.5) @ 0,1)", 130'000},
          {"token(path(50000) @ 0); misere", 150'000},
          {"token(cycle(3) @ " + repeated("0", 20'000) + "); misere", 20'000}};
}

TEST_CASE("a huge position stops when its work runs out, after a few looks at it") {
  constexpr std::uint64_t allowed = 100'000;
  for (const auto& [text, size] : heavy_positions()) {
    CAPTURE(text.substr(0, 30), text.substr(text.size() - 12));
    const Position position = read_position(text);
    Solver solver;
    Budget budget = Budget::of_work(allowed);
    const std::uint64_t before = bytes_allocated;
    const Analysis analysis = analyse(solver, position, budget, {.moves = true});
    CHECK(bytes_allocated - before <= 250 * (allowed + size));
    CHECK(budget.work() <= allowed + (2 * size));
    CHECK(analysis.resumable());
  }
}

TEST_CASE("a huge position stops at Ctrl-C") {
  const std::atomic<bool> cancelled = true;
  for (const auto& [text, size] : heavy_positions()) {
    CAPTURE(text.substr(0, 30), text.substr(text.size() - 12));
    const Position position = read_position(text);
    Budget budget(600, 1, &cancelled);
    const std::uint64_t before = bytes_allocated;
    CHECK_THAT(Solver().verdict(position, budget).reason, Catch::Matchers::ContainsSubstring("stopped"));
    // The budget first looks after about a thousand units of work.
    CHECK(bytes_allocated - before <= (250 * 1024) + (100 * size));
  }
}

TEST_CASE("a sum of many graphs, and tokens on a dense digraph, take work in proportion to their size") {
  const auto work_for = [](const std::string& text) {
    Budget budget(600);
    REQUIRE(Solver().verdict(read_position(text), budget).known());
    return budget.work();
  };
  const auto graphs = [](int count) {
    std::vector<std::string> terms;
    for (int seed = 0; seed < count; ++seed) terms.push_back("grim(gnp(9,0.5," + std::to_string(seed) + "))");
    return joined(terms, "+");
  };
  CHECK(work_for(graphs(1200)) <= 5 * work_for(graphs(300)));
  CHECK(work_for("token(dag(800,0.5) @ 0,1)") <= 5 * work_for("token(dag(400,0.5) @ 0,1)"));
}

TEST_CASE("the space that a step works in is counted before it is taken") {
  for (const std::string& text :
       {"nim(" + repeated("1", 50'000) + "); players 3; versus-all", std::string("grim(grid(200,200))"),
        std::string("token(dag(1200,0.5) @ 0,1)")}) {
    CAPTURE(text.substr(0, 30));
    Solver solver(std::uint64_t{1} << 20U);
    solver.use_only({"nim-table", "mirror", "labelling", "sums"});
    Budget budget(600);
    CHECK_THAT(solver.verdict(read_position(text), budget).reason,
               Catch::Matchers::ContainsSubstring("memory"));
  }
}

TEST_CASE("listing the moves of a user's rule answers to the budget, however many states there are") {
  const Position position = read_position("game(n -> n - 1 for k in 1..3000 where k < 0 @ parts(1..1000))");
  Solver solver;
  Budget budget = Budget::of_work(20'000);
  CHECK(analyse(solver, position, budget, {.moves = true}).resumable());
  CHECK(budget.work() < 50'000);
  const std::atomic<bool> cancelled = true;
  Budget stopped(600, 1, &cancelled);
  CHECK_THAT(solver.verdict(position, stopped).reason, Catch::Matchers::ContainsSubstring("stopped"));
  CHECK(stopped.work() < 20'000);
}

TEST_CASE("the states of a user's rule count towards the memory at their true size") {
  const Position position =
      read_position("game(n -> parts(n - 1, n - 1) where n > 0 @ parts(repeat(20, 500)))");
  const std::size_t states = position.terms()[0]->written()->states.size();
  CHECK(frame_bytes(0, position.bulk()) >= states * (sizeof(language::Datum) + sizeof(Count)));
}

TEST_CASE("the graphs of starts and rules are refused before many are built") {
  const auto cost_of_refusal = [](const std::string& text) {
    const std::uint64_t before = bytes_allocated;
    REQUIRE_THAT(refusal_of(text), Catch::Matchers::ContainsSubstring("vertices and edges"));
    return bytes_allocated - before;
  };
  const auto starts = [](std::size_t count) {
    return "game(G -> G @ " + repeated("graph(K(1500))", count) + ")";
  };
  CHECK(cost_of_refusal(starts(15)) < 2 * cost_of_refusal(starts(1)));
  CHECK(cost_of_refusal(repeated("game(n -> edges(graph(K(1500))) @ 1)", 15, "+")) <
        cost_of_refusal(starts(1)));
}

TEST_CASE("look-ahead goes on where its slice ended") {
  // Every first move has a winning reply, so the opening has to be tried in full.
  const Position position = read_position("staircase(300,200,90); order compensation");
  Budget whole(600);
  const Verdict truth = Solver().verdict(position, whole);
  REQUIRE(truth.method == "look-ahead");
  Solver solver;
  for (int slices = 0;; ++slices) {
    REQUIRE(slices < 40);
    Budget slice = Budget::of_work(whole.work() / 10);
    const Verdict verdict = solver.verdict(position, slice);
    if (verdict.resumable()) continue;
    CHECK(slices >= 9);
    CHECK(verdict.same_result(truth));
    break;
  }
}

TEST_CASE("a slice lets a step that cannot resume finish") {
  for (const char* text : {"token(dag(300,0.5) @ 0,1)", "grim(grid(40,40))", "cram(20,21)"}) {
    CAPTURE(text);
    Budget whole(0);
    CHECK(Solver().verdict(read_position(text), whole).resumable());
    Budget slice = shortest_slice();
    CHECK(Solver().verdict(read_position(text), slice).known());
  }
}

}  // namespace
}  // namespace nimlab::testing
