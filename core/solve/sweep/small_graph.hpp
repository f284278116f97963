#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "solve/sweep/subset.hpp"

namespace nimlab::sweep {

/// A graph of a few vertices that needs no allocation, for streams of millions.
struct SmallGraph {
  static constexpr unsigned most_vertices = 16;

  /// One bit for each pair of vertices, in graph6's order: see `pair`.
  std::array<std::uint64_t, 2> edges{};
  unsigned vertices = 0;

  static constexpr unsigned pair(unsigned lower, unsigned higher) {
    return higher * (higher - 1) / 2 + lower;
  }

  /// For at most `most_vertices` masks.
  static SmallGraph of(std::span<const Subset> neighbours);
  /// Nothing unless the text is exactly the graph6 that nauty would write for a graph that is small enough.
  static std::optional<SmallGraph> from_graph6(std::string_view text);

  friend bool operator==(const SmallGraph&, const SmallGraph&) = default;
};

}  // namespace nimlab::sweep
