// The nimbers of a compiled rule, in an array with a cell for each state in a box. Only states that play can
// reach are worked out, since a rule need make no sense for the others.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/game.hpp"
#include "language/compiled/number_rule.hpp"

namespace nimlab {

class DenseTable {
 public:
  DenseTable(language::NumberRule& rule, std::uint64_t most_cells, Memory& memory);

  /// Whether the table is of use for this state. It is not after it has met a cycle, a state outside the
  /// largest box, or anything in doubt.
  [[nodiscard]] bool serves(std::span<const language::Number> state) const;
  /// Nothing if the table turns out not to serve. A search that ran out of time goes on where it stopped.
  std::optional<Nimber> search(std::span<const language::Number> root, Budget& budget);
  /// Gives up after about so many moves. It leaves a paused search alone.
  std::optional<Nimber> glance(std::span<const language::Number> root, Budget& budget,
                               std::uint64_t most_moves);

 private:
  static constexpr std::size_t most_width = 4;
  using Point = std::array<std::int64_t, most_width>;
  using Cell = std::uint32_t;

  // A cell past these holds a nimber.
  static constexpr Cell unknown = 0;
  static constexpr Cell waiting = 1;
  static constexpr Cell first_nimber = 2;

  [[nodiscard]] std::optional<std::size_t> index_of(const Point& point) const;
  [[nodiscard]] Point point_at(std::size_t index) const;
  [[nodiscard]] bool fits(const Point& extents) const;
  [[nodiscard]] std::optional<Nimber> known(const Point& point) const;
  bool widen(const Point& point);
  void abandon();

  /// Each of these returns false if the table does not serve.
  bool run(const Point& root, Budget& budget, std::uint64_t most_moves);
  bool attempt(std::size_t index, std::uint64_t& work);
  /// Notes the nimbers of the block's options, as far as they are known. Returns how many moves that was.
  std::size_t note_known(const language::Block& block);

  /// Null once the table does not serve.
  language::NumberRule* rule_;
  std::size_t width_;
  std::uint64_t most_cells_;
  Lease lease_;
  Point extents_{};
  std::vector<Cell> cells_;
  /// Cells to work out, the next one last. Those that are `waiting` form the path from the root.
  std::vector<std::uint32_t> stack_;
  std::size_t leased_stack_ = 0;
  /// For each value of a cell, the last attempt that met it among the options.
  std::vector<std::uint64_t> met_;
  std::uint64_t attempts_ = 0;
  /// The last attempt missed an option, so the next is likely to as well.
  bool is_descending_ = true;
};

}  // namespace nimlab
