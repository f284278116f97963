#include "explain/pile_row.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "game/reading/read_position.hpp"

using namespace nimlab;

namespace {

std::optional<std::vector<PileEntry>> row_of(const std::string& text) {
  Solver solver;
  Budget budget(60);
  return pile_row(read_position(text), {solver, budget});
}

}  // namespace

TEST_CASE("each size in the row follows from its options") {
  for (const char* text : {"kayles(12)", "subtraction({1,3,4}, 1000)", "grundy(13); misere"}) {
    const std::vector<PileEntry> row = row_of(text).value();
    CHECK(row.back().piles[0] == read_position(text).terms()[0]->pile_sizes()[0]);
    for (const PileEntry& entry : row) {
      CAPTURE(text, entry.piles);
      const std::vector<PileValue> options = entry.options.value();
      const bool reaches_p = std::ranges::count(options, false, &PileValue::mover_wins) > 0;
      CHECK(entry.winning.has_value() == reaches_p);
      CHECK(entry.mover_wins == (reaches_p || (options.empty() && !entry.nimber)));
      Nimber mex = 0;
      while (std::ranges::count(
                 options, std::optional(mex),
                 [](const PileValue& option) -> std::optional<Nimber> { return option.nimber; }) > 0)
        ++mex;
      CHECK(entry.nimber.value_or(0) == mex);
    }
  }
}

TEST_CASE("a row is for one pile and two players in turn") {
  for (const char* text : {"nim(1,2)", "nim(3) + nim(1)", "nim(3); players 3", "wythoff(0,3)"})
    CHECK_FALSE(row_of(text));
}
