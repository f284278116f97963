#pragma once

#include <bit>
#include <cstdint>

namespace nimlab::sweep {

/// A set of vertices, one bit each.
using Subset = std::uint64_t;

constexpr Subset only(unsigned vertex) { return Subset{1} << vertex; }
constexpr Subset first(unsigned count) { return count < 64 ? only(count) - 1 : ~Subset{0}; }
constexpr unsigned lowest(Subset subset) { return static_cast<unsigned>(std::countr_zero(subset)); }
constexpr unsigned size_of(Subset subset) { return static_cast<unsigned>(std::popcount(subset)); }

}  // namespace nimlab::sweep
