#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <ranges>
#include <span>
#include <vector>

namespace nimlab {

/// There must be one.
inline std::uint32_t first_unmarked(std::span<const std::uint8_t> marks) {
  return static_cast<std::uint32_t>(
      static_cast<const std::uint8_t*>(std::memchr(marks.data(), 0, marks.size())) - marks.data());
}

/// The mex. `present` is room to work in, which few numbers do not need.
template <std::ranges::sized_range Numbers>
std::ranges::range_value_t<Numbers> least_missing(const Numbers& numbers,
                                                  std::vector<std::uint8_t>& present) {
  using Number = std::ranges::range_value_t<Numbers>;
  const auto count = static_cast<Number>(numbers.size());
  if (count < 64) {
    std::uint64_t low = 0;
    for (const Number number : numbers) low |= std::uint64_t{1} << std::min(number, count);
    return static_cast<Number>(std::countr_one(low & ~(std::uint64_t{1} << count)));
  }
  present.assign(numbers.size() + 1, 0);
  std::uint8_t* const marks = present.data();
  for (const Number number : numbers) marks[std::min(number, count)] = 1;
  marks[count] = 0;
  return first_unmarked(present);
}

template <std::ranges::sized_range Numbers>
std::ranges::range_value_t<Numbers> least_missing(const Numbers& numbers) {
  std::vector<std::uint8_t> present;
  return least_missing(numbers, present);
}

}  // namespace nimlab
