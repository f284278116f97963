#include "solve/sweep/table.hpp"

#include <catch2/catch_test_macros.hpp>

#include "recurrence.hpp"

namespace nimlab::sweep {
namespace {

constexpr std::uint64_t plenty = std::uint64_t{1} << 30U;

unsigned value_in(SubsetTable& table, Subset subset, Budget& budget) {
  if (table.valuation().kind == Valuation::Kind::nimbers) return table.nimber(subset, budget);
  if (table.valuation().kind == Valuation::Kind::misere) return table.is_p_position(subset, budget) ? 0 : 1;
  return table.result(subset, budget);
}

/// The whole graph, and subsets both large and small.
std::vector<Subset> sample_of(unsigned vertices, Random& random) {
  std::vector<Subset> subsets{first(vertices), 0};
  while (subsets.size() < 900) {
    const Subset one = random.next() & first(vertices);
    const Subset other = random.next() & first(vertices);
    subsets.insert(subsets.end(), {one, one & other, one | other});
  }
  return subsets;
}

std::vector<unsigned> values_in(SubsetTable& table, const std::vector<Subset>& subsets, Budget budget) {
  std::vector<unsigned> values;
  values.reserve(subsets.size());
  for (const Subset subset : subsets) values.push_back(value_in(table, subset, budget));
  return values;
}

}  // namespace

TEST_CASE("the sweep follows the recurrence at every width and block size") {
  Random random(1);
  Memory memory(plenty);
  for (unsigned round = 0; round < 51; ++round) {
    const unsigned vertices = round / 3;
    const auto neighbours = random_neighbours(vertices, random);
    const Valuation valuation = some_valuation(round, vertices, random);
    const auto subsets = sample_of(vertices, random);
    const auto all_values = values_by_recurrence(neighbours, valuation);
    std::vector<unsigned> expected;
    expected.reserve(subsets.size());
    for (const Subset subset : subsets) expected.push_back(all_values[subset]);
    for (const Width width : all_widths) {
      const auto block_vertices = static_cast<unsigned>(random.between(9, 16));
      CAPTURE(round, bits_of(width), block_vertices);
      SubsetTable table(neighbours, valuation, memory, {width, block_vertices});
      REQUIRE(values_in(table, subsets, Budget(60)) == expected);
    }
  }
}

TEST_CASE("vectors and threads agree with one scalar thread on larger graphs") {
  Random random(2);
  Memory memory(plenty);
  for (unsigned round = 0; round < 6; ++round) {
    const auto neighbours = random_neighbours(21, random);
    const Valuation valuation = some_valuation(round, 21, random);
    const auto subsets = sample_of(21, random);
    SubsetTable scalar(neighbours, valuation, memory, {.width = Width::scalar});
    SubsetTable vector(neighbours, valuation, memory);
    SubsetTable threaded(neighbours, valuation, memory, {.block_vertices = 13});
    const auto expected = values_in(scalar, subsets, Budget(60));
    CAPTURE(round);
    CHECK(values_in(vector, subsets, Budget(60)) == expected);
    CHECK(values_in(threaded, subsets, Budget(60, 3)) == expected);
  }
}

TEST_CASE("a large plane keeps within its allowance at every width") {
  for (const Width width : all_widths) {
    const Shape shape = Shape::of(30, width, Tuning{}.block_vertices);
    CAPTURE(bits_of(width));
    CHECK(static_cast<double>(shape.block_bytes() - Shape::margin) <=
          most_bytes_for_a_subset * static_cast<double>(only(shape.first_block_vertex())));
  }
}

TEST_CASE("a sweep that runs out of time goes on from where it stopped") {
  Random random(3);
  Memory memory(plenty);
  const auto neighbours = random_neighbours(17, random);
  const auto subsets = sample_of(17, random);
  const Valuation misere{.kind = Valuation::Kind::misere};
  SubsetTable at_once(neighbours, misere, memory);
  for (const int threads : {1, 2}) {
    SubsetTable in_slices(neighbours, misere, memory, {Width::scalar, 10});
    std::vector<double> progress;
    while (!in_slices.knows_outcomes()) {
      Budget none(0, threads);
      try {
        in_slices.is_p_position(0, none);
      } catch (const OutOfTime&) {
        progress.push_back(none.progress());
      }
    }
    REQUIRE(progress.size() > 2);
    CHECK(std::ranges::adjacent_find(progress, std::greater_equal()) == progress.end());
    CHECK(values_in(in_slices, subsets, Budget(60)) == values_in(at_once, subsets, Budget(60)));
  }
}

TEST_CASE("memory for two planes is enough for every nimber") {
  Random random(8);
  unsigned largest = 0;
  for (unsigned round = 0; round < 8; ++round) {
    const auto neighbours = random_neighbours(15, random);
    const auto expected = values_by_recurrence(neighbours, {});
    Memory memory(plenty);
    Budget budget(60);
    SubsetTable table(neighbours, {}, memory, {Width::bits128, 12});
    table.is_p_position(0, budget);
    memory.set_limit(memory.used() + (1 + round % 2) * static_cast<std::uint64_t>(table.bytes_wanted()));
    for (const Subset subset : sample_of(15, random)) {
      CAPTURE(round, subset);
      if (subset % 8 == 0) REQUIRE(table.is_p_position(subset, budget) == (expected[subset] == 0));
      REQUIRE(table.nimber(subset, budget) == expected[subset]);
      largest = std::max(largest, expected[subset]);
    }
  }
  CHECK(largest > 4);
}

TEST_CASE("a table leases its memory first, and gives it back") {
  std::vector<Subset> complete(24);
  for (unsigned v = 0; v < 24; ++v) complete[v] = first(24) - only(v);
  Memory memory(1 << 20);
  Budget budget(60);
  {
    SubsetTable table(complete, {}, memory);
    const double wanted = table.bytes_wanted();
    CHECK(wanted >= 2 << 20);
    CHECK_THROWS_AS(table.is_p_position(first(24), budget), OutOfMemory);
    CHECK(memory.used() == 0);
    memory.set_limit(3 << 20);
    CHECK_FALSE(table.is_p_position(first(24), budget));
    CHECK(static_cast<double>(memory.used()) == wanted);
  }
  CHECK(memory.used() == 0);
}

}  // namespace nimlab::sweep
