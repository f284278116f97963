// `1, 3, ..., 9`: numbers that go on by one step.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "syntax/tree.hpp"

namespace nimlab {

struct Progression {
  std::int64_t first = 0;
  std::int64_t step = 1;
  std::uint64_t length = 0;

  [[nodiscard]] std::int64_t at(std::uint64_t index) const;
};

/// From the first of `terms` up to `last`, which may cut even those short. One term steps by 1. Throws
/// InputError unless the terms have one step, and that leads to `last`.
Progression progression_to(std::span<const std::int64_t> terms, std::int64_t last, Span dots);

/// Writes out the dots of one position.
class DotWriter {
 public:
  /// In a set, steps of 1 become a range.
  void write_out(std::vector<Node>& items, bool is_set);

 private:
  /// A few characters must not take all memory.
  std::uint64_t room_ = 100'000;
};

}  // namespace nimlab
