#include "solve/search/value_table.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>
#include <numeric>

#include "base/least_missing.hpp"
#include "base/random.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

TEST_CASE("a table of words holds what a map does, hashed or in its array") {
  const std::uint64_t most_cells = GENERATE(0U, 5000U, 1U << 30U);
  Random random(1);
  Memory memory(1U << 26U);
  Budget budget(600);
  ValueTable<Word> table(3, most_cells, memory);
  std::map<std::pair<Word, std::uint32_t>, Value> expected;
  for (const Word largest : {1000U, 4000U}) {
    table.expect(largest, 0, budget);
    for (int step = 0; step < 12'000; ++step) {
      const Word state = random.below(largest + 100);
      const auto phase = static_cast<std::uint32_t>(random.below(3));
      // A byte holds only some of these.
      const auto value = static_cast<Value>(random.below(300));
      const auto [entry, is_new] = expected.emplace(std::pair(state, phase), value);
      REQUIRE(table.find(state, phase) == (is_new ? no_knowledge : entry->second));
      // Knowledge may be stored again, as it grows.
      entry->second = value;
      table.store(state, phase, value, budget);
    }
  }
}

TEST_CASE("sequences have keys of their own, whether or not they fit in one") {
  Random random(2);
  Memory memory(1U << 26U);
  SequenceKeys keys(memory);
  std::map<std::pair<Word, Word>, std::vector<std::uint32_t>> met;
  for (int round = 0; round < 5000; ++round) {
    std::vector<std::uint32_t> numbers(random.below(19));
    const std::uint64_t bits = round % 2 == 0 ? 1 : random.between(6, 31);
    for (std::uint32_t& number : numbers) number = static_cast<std::uint32_t>(random.below(Word{1} << bits));
    const WideKey key = keys.key_of(numbers);
    REQUIRE(keys.key_of(numbers) == key);
    REQUIRE(met.emplace(std::pair(key.low, key.high), numbers).first->second == numbers);
    std::vector<std::uint32_t> read;
    keys.read(key, read);
    REQUIRE(read == numbers);
  }
}

TEST_CASE("the least missing number is found on both sides of 64") {
  for (const Nimber missing : {0U, 1U, 63U, 64U, 65U, 199U, 200U}) {
    std::vector<Nimber> numbers(200);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::erase(numbers, missing);
    numbers.push_back(missing + (Nimber{1} << 40U));
    CHECK(least_missing(numbers) == missing);
  }
}

}  // namespace
}  // namespace nimlab::testing
