#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace nimlab {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  /// Uniform on 0 to bound - 1; the bound is positive.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;
    for (;;) {
      if (const std::uint64_t value = next(); value >= biased) return value % bound;
    }
  }

  /// Uniform on low to high, both included.
  std::uint64_t between(std::uint64_t low, std::uint64_t high) { return low + below(high - low + 1); }

  bool chance(double probability) { return static_cast<double>(next() >> 11U) * 0x1p-53 < probability; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace nimlab
