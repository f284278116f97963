// Piles written in binary, one under the other, as in the theorems of Bouton, Moore and Li.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "game/game.hpp"

namespace nimlab {

class ColumnSums {
 public:
  ColumnSums() = default;
  explicit ColumnSums(std::span<const Count> piles) {
    for (const Count pile : piles) add(pile);
  }

  void add(Count pile) {
    for (Count bits = pile; bits != 0; bits &= bits - 1)
      ++ones_[static_cast<std::size_t>(std::countr_zero(bits))];
  }

  /// From the units up to the highest column in use.
  [[nodiscard]] std::span<const std::size_t> ones() const {
    std::size_t width = ones_.size();
    while (width > 1 && ones_[width - 1] == 0) --width;
    return std::span(ones_).first(width);
  }

  [[nodiscard]] bool vanish(Count modulus) const {
    return std::ranges::all_of(ones_, [&](std::size_t sum) { return sum % modulus == 0; });
  }

 private:
  std::array<std::size_t, 64> ones_{};
};

/// One pile, by its place among some piles, and the size that it goes down to.
struct Lowering {
  std::size_t pile = 0;
  Count to = 0;
};

/// Moore's strategy: lowers fewer than `modulus` of the piles, so that every column sums to a multiple of it.
std::vector<Count> balanced(std::vector<Count> piles, Count modulus);

}  // namespace nimlab
