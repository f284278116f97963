#include "game/families/column_sums.hpp"

namespace nimlab {

std::vector<Count> balanced(std::vector<Count> piles, Count modulus) {
  // From the highest column down. A pile that has lost a high bit may have any lower bits.
  std::vector<std::size_t> lowered;
  const Count largest = piles.empty() ? 0 : std::ranges::max(piles);
  for (Count bit = std::bit_floor(largest); bit != 0; bit >>= 1U) {
    for (const std::size_t i : lowered) piles[i] &= ~bit;
    const auto has_bit = [&](Count size) { return (size & bit) != 0; };
    Count excess = static_cast<Count>(std::ranges::count_if(piles, has_bit)) % modulus;
    if (excess > 0 && modulus - excess <= lowered.size()) {
      for (std::size_t i = 0; i < modulus - excess; ++i) piles[lowered[i]] |= bit;
      continue;
    }
    for (std::size_t i = 0; excess > 0; ++i) {
      if (!has_bit(piles[i])) continue;
      piles[i] &= ~bit;
      lowered.push_back(i);
      --excess;
    }
  }
  return piles;
}

}  // namespace nimlab
