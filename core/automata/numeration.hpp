// Ways to write whole numbers in digits, for which sums and comparisons can be checked by a finite automaton.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace nimlab::automata {

using Digit = std::uint32_t;

/// The place values are 1, the radix, and then `a` times the last plus `b` times the one before, with a >= b.
/// Base k has a = k and b = 0. Only greedy digits make a number: after the digit `a`, the next is below `b`.
struct Numeration {
  Digit a = 2;
  Digit b = 0;

  static constexpr Digit largest = 16;

  [[nodiscard]] bool is_valid() const { return b <= a && a <= largest && radix() >= 2; }
  /// How many digits there are.
  [[nodiscard]] Digit radix() const { return b == 0 ? a : a + 1; }
  /// All that are below 2^64, from 1 up.
  [[nodiscard]] std::vector<std::uint64_t> places() const;
  /// "base 2", "Fibonacci numeration".
  [[nodiscard]] std::string name() const;

  friend bool operator==(const Numeration&, const Numeration&) = default;
};

inline constexpr Numeration fibonacci{1, 1};

}  // namespace nimlab::automata
