// A few vertices without which a small graph falls into two sides.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "graph/bit_graph.hpp"

namespace nimlab {

struct Cut {
  /// One, two or three vertices.
  BitGraph::Set middle = 0;
  /// No edge joins the one to the other.
  std::array<BitGraph::Set, 2> sides{};
  /// For each side, how many of its subsets hang from the middle.
  std::array<double, 2> states{};
};

/// One for which the product of those counts is small. Nothing unless their sum is within `most_states`.
std::optional<Cut> find_cut(const BitGraph& graph, double most_states, Budget& budget);

}  // namespace nimlab
