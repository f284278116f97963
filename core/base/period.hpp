#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace nimlab {

/// From pile `preperiod` on, adding `period` counters does not change a pile's value.
struct Period {
  std::uint64_t preperiod = 0;
  std::uint64_t period = 1;
  /// If not, it is only observed in the piles tabulated, and says nothing of larger ones.
  bool proved = false;

  /// The least pile that the period gives the same value.
  [[nodiscard]] std::uint64_t reduced(std::uint64_t pile) const {
    return pile < preperiod ? pile : preperiod + ((pile - preperiod) % period);
  }
  friend bool operator==(const Period&, const Period&) = default;
};

/// The least period that holds to the end of `values`, of which there are as many as its proof needs.
std::optional<Period> proved_period(std::span<const std::uint32_t> values,
                                    const std::function<std::uint64_t(const Period&)>& piles_to_prove);

/// The least period that covers the second half of `values` and appears three times over.
std::optional<Period> observed_period(std::span<const std::uint32_t> values);

}  // namespace nimlab
