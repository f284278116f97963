// Octal games. Digit k of the code says what taking k counters from a heap may leave: 1 allows nothing at
// all, 2 allows one heap, and 4 allows two. Kayles is 0.77.
#pragma once

#include <cstdint>
#include <vector>

#include "games/heap_game.hpp"

namespace nimlab {

class OctalRule final : public HeapRule {
 public:
  OctalRule(std::string_view keyword, std::vector<std::uint8_t> digits)
      : keyword_(keyword), digits_(std::move(digits)) {}

  /// From the digit before the point, which is 0 or 4.
  [[nodiscard]] const std::vector<std::uint8_t>& digits() const { return digits_; }

  [[nodiscard]] std::string_view keyword() const override { return keyword_; }
  [[nodiscard]] std::vector<Run> options(Count heap) const override;
  [[nodiscard]] std::optional<std::pair<std::string, std::string>> parameter() const override;

 private:
  std::string_view keyword_;
  std::vector<std::uint8_t> digits_;
};

}  // namespace nimlab
