// What play can leave of one side of a cut, in Grim.
#pragma once

#include <ankerl/unordered_dense.h>

#include <array>
#include <vector>

#include "solve/graphs/cut.hpp"
#include "solve/search/key_table.hpp"

namespace nimlab {

/// A *stand* says which of the middle's vertices are left, as bits from its lowest vertex up. For each stand,
/// the sets that hang from those vertices are numbered, with options first. Sets that play alike share a
/// number.
class CutSide {
 public:
  using Set = BitGraph::Set;
  static constexpr std::size_t most_stands = 8;

  /// What still hangs from the middle, and the nimber of what has fallen off.
  struct Remains {
    std::uint32_t state = 0;
    std::uint32_t fallen = 0;
    friend auto operator<=>(const Remains&, const Remains&) = default;
  };

  struct State {
    std::uint32_t moves_end = 0;
    /// The vertices of the stand that it has a neighbour of.
    std::uint32_t touched = 0;
    /// Under the stand without each of its vertices.
    std::array<Remains, 3> without{};
  };

  struct States {
    std::vector<State> states;
    /// State after state.
    std::vector<Remains> moves;
  };

  /// The graph must outlive it.
  CutSide(const BitGraph& graph, Set middle, Memory& memory);

  /// Of some of the side's vertices. What it has numbered survives OutOfTime.
  Remains remains(std::size_t stand, Set vertices, Budget& budget);
  [[nodiscard]] const States& under(std::size_t stand) const { return stands_.at(stand).states; }
  [[nodiscard]] Set vertices_of(std::size_t stand) const { return stands_.at(stand).vertices; }

 private:
  struct Stand {
    Set vertices = 0;
    States states;
    ankerl::unordered_dense::map<Set, std::uint32_t> numbers;
  };

  std::uint32_t number(std::size_t stand, Set hanging, Budget& budget);
  std::uint32_t nimber(Set vertices, Budget& budget);

  const BitGraph& graph_;
  Lease lease_;
  std::array<Stand, most_stands> stands_;
  KeyTable by_play_;
  /// Of connected sets.
  ankerl::unordered_dense::map<Set, std::uint8_t> nimbers_;
};

}  // namespace nimlab
