// What a table over one whole number says as a sequence.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "study/report.hpp"

namespace nimlab::study {

struct Sequence {
  enum class Of : std::uint8_t { winners, nimbers, expression };

  /// So far below the largest number that no arithmetic with places overflows.
  static constexpr std::uint64_t largest_index = std::uint64_t{1} << 62U;

  std::string variable;
  std::int64_t first = 0;
  /// Empty where there is no position, and "?" where it was out of budget.
  std::vector<std::string> values;
  Of of = Of::winners;

  /// The values before the first of either kind.
  [[nodiscard]] std::span<const std::string> known() const;
};

/// `heap` is the position at some size, if the variable is that size and nothing else.
std::string period_sentence(const Sequence& sequence, const std::optional<Position>& heap, Budget& budget);
/// For values that are kept only as numbers which stand for them.
std::string period_sentence(const Sequence& sequence, std::span<const std::uint32_t> values,
                            const std::optional<Position>& heap, Budget& budget);

/// For all the periods of one table.
inline constexpr double seconds_for_proofs = 10;

struct Comparison {
  Status status = Status::refuted;
  std::string sentence;
};

/// `text` is a b-file, or numbers that start where the sequence does. Throws TextError.
Comparison compare(const Sequence& sequence, const std::string& text);

}  // namespace nimlab::study
