#pragma once

#include <catch2/catch_test_macros.hpp>
#include <optional>
#include <vector>

#include "language/compiled/number_rule.hpp"

namespace nimlab::testing {

using Numbers = std::vector<std::int64_t>;

/// Nothing if the machine is in doubt.
inline std::optional<std::vector<Numbers>> compiled_options(language::NumberRule& machine,
                                                            const language::Datum& from) {
  std::vector<Numbers> listed;
  Numbers state;
  REQUIRE(machine.layout().numbers_of(from, state));
  std::uint64_t work = 0;
  const language::Listed end = machine.list(state, work, [&](const language::Block& block) {
    for (std::size_t move = 0; move < block.moves; ++move) {
      Numbers& option = listed.emplace_back(state);
      for (const std::size_t place : block.changed) option[place] = block.columns[place][move];
    }
    return true;
  });
  return end == language::Listed::in_doubt ? std::nullopt : std::optional(std::move(listed));
}

}  // namespace nimlab::testing
