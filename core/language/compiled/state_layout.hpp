#pragma once

#include <memory>
#include <set>
#include <vector>

#include "language/compiled/program.hpp"

namespace nimlab::language {

/// States of one shape, each as so many numbers. A graph is what is left of one
/// board, as a flag for each vertex and then each edge, where a move can change those.
struct StateLayout {
  Datum sample;
  /// The sample's graph; or else one that the rule names, or null.
  std::shared_ptr<const GraphValue> board;
  bool has_vertex_flags = false;
  bool has_edge_flags = false;
  /// If not, lists keep their lengths. If so, a list of numbers has the room of the sample's, and `spare`
  /// more places. Each holds its number plus 1, or 0 past the end.
  bool lengths_vary = false;
  std::size_t spare = 0;
  /// The items of those lists of the sample that stand for sets. A state has some of them, in that order, and
  /// a flag for each.
  std::vector<const std::vector<Datum>*> sets;

  [[nodiscard]] bool keeps_lengths() const { return !lengths_vary && sets.empty(); }
  [[nodiscard]] bool is_set(const Datum& like) const {
    return std::ranges::count(sets, like.items.get()) > 0;
  }
  /// Gives one of the sets these numbers too. False unless it has only numbers.
  bool widen_set(const std::vector<Datum>* set, std::set<Number> numbers);
  [[nodiscard]] bool varies(const Datum& like) const {
    return lengths_vary && like.kind == Datum::Kind::list && like.depth == 1 &&
           std::ranges::all_of(*like.items,
                               [](const Datum& item) { return item.kind == Datum::Kind::number; });
  }

  /// Joins every two vertices of the board.
  void complete_board();
  /// For a state that is a graph with a flag for each vertex: the pairs of flags that hold it together.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> links() const;
  /// False for a state of another shape.
  bool numbers_of(const Datum& state, std::vector<Number>& numbers) const;
};

}  // namespace nimlab::language
