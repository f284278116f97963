#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace nimlab {

/// A graph of up to 64 vertices, whose sets of vertices are words.
class BitGraph {
 public:
  using Set = std::uint64_t;

  BitGraph() = default;
  /// Each vertex's neighbours, as `Graph::neighbour_masks` gives them.
  explicit BitGraph(std::span<const Set> neighbours)
      : all_(neighbours.empty() ? 0 : ~Set{0} >> (64 - neighbours.size())) {
    std::ranges::copy(neighbours, neighbours_.begin());
  }

  [[nodiscard]] Set all() const { return all_; }
  [[nodiscard]] Set neighbours(Set of) const {
    Set found = 0;
    for (; of != 0; of &= of - 1) found |= neighbours_[static_cast<std::size_t>(std::countr_zero(of))];
    return found;
  }
  /// The vertices of `within` that paths through it join to `from`.
  [[nodiscard]] Set reached(Set from, Set within) const {
    Set left = within;
    for (Set fresh = from; fresh != 0; left &= ~fresh) fresh = neighbours(fresh) & left;
    return within - left;
  }
  /// Removes one component from `left`, and returns it.
  Set take_component(Set& left) const {
    const Set first = lowest(left);
    const Set component = first | reached(first, left - first);
    left -= component;
    return component;
  }
  static Set lowest(Set set) { return set & (~set + 1); }

 private:
  Set all_ = 0;
  std::array<Set, 64> neighbours_{};
};

}  // namespace nimlab
