#include "base/period.hpp"

#include <algorithm>
#include <vector>

namespace nimlab {
namespace {

/// Tries every period with its least preperiod, in linear time: the Z algorithm, run from the end.
std::optional<Period> least_period(std::span<const std::uint32_t> values,
                                   const std::function<std::uint64_t(const Period&)>& piles_needed) {
  const std::size_t size = values.size();
  const auto from_end = [&](std::size_t i) { return values[size - 1 - i]; };
  std::vector<std::uint32_t> matched(size);
  std::size_t left = 0;
  std::size_t right = 0;
  for (std::size_t shift = 1; shift < size; ++shift) {
    std::size_t length = shift < right ? std::min<std::size_t>(right - shift, matched[shift - left]) : 0;
    while (shift + length < size && from_end(length) == from_end(shift + length)) ++length;
    matched[shift] = static_cast<std::uint32_t>(length);
    if (shift + length > right) {
      left = shift;
      right = shift + length;
    }
    const Period period{size - shift - length, shift};
    if (length > 0 && piles_needed(period) <= size) return period;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Period> proved_period(std::span<const std::uint32_t> values,
                                    const std::function<std::uint64_t(const Period&)>& piles_to_prove) {
  std::optional<Period> period = least_period(values, piles_to_prove);
  if (period) period->proved = true;
  return period;
}

std::optional<Period> observed_period(std::span<const std::uint32_t> values) {
  return least_period(values, [](const Period& period) {
    return std::max(2 * period.preperiod, period.preperiod + (3 * period.period));
  });
}

}  // namespace nimlab
