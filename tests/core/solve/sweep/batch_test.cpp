#include "solve/sweep/batch.hpp"

#include <catch2/catch_test_macros.hpp>

#include "recurrence.hpp"

namespace nimlab::sweep {

TEST_CASE("a batch of mixed small graphs follows the recurrence at every width") {
  Random random(4);
  for (unsigned round = 0; round < 6; ++round) {
    const Valuation valuation = some_valuation(round, SmallGraph::most_vertices, random);
    std::vector<SmallGraph> graphs;
    std::vector<std::uint8_t> expected;
    for (unsigned count = 0; count < 700; ++count) {
      // Enough of one size to overflow the widest word, a few of each small size, and one that needs both
      // halves.
      const auto vertices = static_cast<unsigned>(count == 9 ? 13 : count % 5 == 0 ? random.below(10) : 6);
      const auto neighbours = random_neighbours(vertices, random);
      graphs.push_back(SmallGraph::of(neighbours));
      expected.push_back(static_cast<std::uint8_t>(values_by_recurrence(neighbours, valuation).back()));
    }
    for (const Width width : all_widths) {
      std::vector<std::uint8_t> values(graphs.size(), 99);
      Batch(valuation, width).solve(graphs, values);
      CAPTURE(round, bits_of(width));
      REQUIRE(values == expected);
    }
  }
}

TEST_CASE("a small graph is read from exact graph6 and from nothing else") {
  const std::vector<Subset> path{0b0010, 0b0101, 0b1010, 0b0100};
  CHECK(SmallGraph::from_graph6("Ch") == SmallGraph::of(path));
  std::vector<Subset> complete(16);
  for (unsigned v = 0; v < 16; ++v) complete[v] = first(16) - only(v);
  CHECK(SmallGraph::from_graph6("O~~~~~~~~~~~~~~~~~~~~") == SmallGraph::of(complete));
  CHECK(SmallGraph::from_graph6("?") == SmallGraph{});
  for (const char* text : {"", "C", "Chh", "C ", "A~", ":Cdv", "C\x80", "P???????????????????????"}) {
    CAPTURE(text);
    CHECK_FALSE(SmallGraph::from_graph6(text));
  }
}

}  // namespace nimlab::sweep
