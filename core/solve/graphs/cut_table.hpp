// Grim on a graph that a few vertices, the middle, cut in two.
//
// A *stand* says which of those vertices are left, as bits. Under one stand, a position is what hangs from
// the middle on each side, and a move changes one side or takes from the middle. So the nimbers fill a plain
// table for each stand, with a row for each state of one side and a column for each of the other. Only the
// sides, with about the square root of that many states, need hashing.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/budget.hpp"

namespace nimlab {

inline constexpr std::size_t most_in_middle = 3;
inline constexpr std::size_t most_stands = std::size_t{1} << most_in_middle;

/// The state that still hangs from the middle, and the nimber of what has fallen off.
struct Hanging {
  std::uint32_t state = 0;
  std::uint32_t fallen = 0;
  friend auto operator<=>(const Hanging&, const Hanging&) = default;
};

/// The states of one side under one stand, each after its options.
struct SideStates {
  struct State {
    std::uint32_t moves_end = 0;
    /// The vertices of the stand that it has a neighbour of.
    std::uint32_t touched = 0;
    /// Under the stand without each of its vertices.
    std::array<Hanging, most_in_middle> without{};
  };

  std::vector<State> states;
  /// State after state.
  std::vector<Hanging> moves;
};

/// By stand.
using Side = std::array<SideStates, most_stands>;

class CutTable {
 public:
  /// `middle` has, for each of its vertices, the stand of its neighbours. The sides must outlive the table.
  CutTable(const Side& rows, const Side& columns, std::vector<std::size_t> middle, Memory& memory);

  /// Goes on from where OutOfTime stopped it.
  void fill(Budget& budget);
  [[nodiscard]] bool is_full() const { return next_stand_ == stands_; }
  /// Once it is full.
  [[nodiscard]] std::uint32_t nimber(std::size_t stand, Hanging row, Hanging column) const {
    return values_.at(stand).at((row.state * width(stand)) + column.state) ^ row.fallen ^ column.fallen;
  }

 private:
  void add_row(std::size_t stand);
  /// Marks the nimbers that the moves in the middle, and on the rows' side, lead to.
  void mark_other_moves(std::size_t stand, std::size_t row);
  [[nodiscard]] std::size_t width(std::size_t stand) const { return columns_.at(stand).states.size(); }
  [[nodiscard]] std::uint64_t cells(std::size_t stand) const {
    return std::uint64_t{rows_.at(stand).states.size()} * width(stand);
  }

  const Side& rows_;
  const Side& columns_;
  std::vector<std::size_t> middle_;
  std::size_t stands_ = std::size_t{1} << middle_.size();
  Lease lease_;
  std::array<std::vector<std::uint8_t>, most_stands> values_;
  std::size_t next_stand_ = 0;
  /// By column, for the row being filled.
  std::vector<std::uint64_t> seen_;
};

/// The least nimber that is not a bit of `seen`.
inline std::uint8_t mex_of_bits(std::uint64_t seen) {
  if (~seen == 0) throw OutOfBudget("a nimber in the search passes 63");
  return static_cast<std::uint8_t>(std::countr_one(seen));
}

}  // namespace nimlab
