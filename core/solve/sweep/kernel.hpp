// The inner loop of the sweep: one block of subsets, from the blocks that its moves lead to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "solve/sweep/layout.hpp"
#include "solve/sweep/valuation.hpp"

namespace nimlab::sweep {

struct BlockJob {
  const Layout& layout;
  const Valuation& valuation;
  /// For nimbers, the last plane is computed and the others are complete. Otherwise all are computed.
  std::span<std::byte* const> planes;
  /// For each block, its position among those that a plane stores.
  std::span<const std::uint32_t> slots;
  /// The block vertices in every subset of the block, shifted down.
  std::size_t block;
};

/// Where a block's first row starts in a plane.
inline std::size_t block_start(const Shape& shape, std::uint32_t slot) {
  return slot * shape.block_bytes() + Shape::margin;
}

void sweep_block(const BlockJob& job);

}  // namespace nimlab::sweep
