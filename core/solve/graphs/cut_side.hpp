// What play can leave of one side of a cut, in Grim.
#pragma once

#include <ankerl/unordered_dense.h>

#include <array>
#include <vector>

#include "base/tables/key_table.hpp"
#include "graph/cut.hpp"
#include "solve/graphs/cut_table.hpp"

namespace nimlab {

/// For each stand, the sets that hang from its vertices are numbered. Sets that play alike share a number.
/// The bits of a stand go from the lowest vertex of the middle up.
class CutSide {
 public:
  using Set = BitGraph::Set;

  /// The graph must outlive it.
  CutSide(const BitGraph& graph, Set middle, Memory& memory);

  /// Of some of the side's vertices. What it has numbered survives OutOfTime.
  Hanging remains(std::size_t stand, Set vertices, Budget& budget);
  [[nodiscard]] const Side& side() const { return side_; }
  [[nodiscard]] Set vertices_of(std::size_t stand) const { return stands_.at(stand).vertices; }

 private:
  struct Stand {
    Set vertices = 0;
    ankerl::unordered_dense::map<Set, std::uint32_t> numbers;
  };

  std::uint32_t number(std::size_t stand, Set hanging, Budget& budget);
  std::uint32_t nimber(Set vertices, Budget& budget);

  const BitGraph& graph_;
  Lease lease_;
  std::array<Stand, most_stands> stands_;
  Side side_;
  KeyTable by_play_;
  /// Of connected sets.
  ankerl::unordered_dense::map<Set, std::uint8_t> nimbers_;
};

}  // namespace nimlab
