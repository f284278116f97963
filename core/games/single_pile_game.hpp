#pragma once

#include <vector>

#include "games/pile_game.hpp"

namespace nimlab {

/// A run of a pile's options, which differ only in one number, from `low` to `high`.
struct Run {
  /// The pile is left with that number.
  static Run leave(Count low, Count high) { return {low, high, 0}; }
  static Run leave(Count size) { return {size, size, 0}; }
  /// The pile is left as two, neither empty, with `total` counters between them; the number is the smaller.
  static Run split(Count total) { return {1, total / 2, total}; }
  static Run split_unequally(Count total) { return {1, total == 0 ? 0 : (total - 1) / 2, total}; }
  static Run take_any(Count pile) { return pile == 0 ? Run{1, 0, 0} : leave(0, pile - 1); }

  Count low;
  Count high;
  /// 0 unless this is a split.
  Count total;

  [[nodiscard]] Count size() const { return high < low ? 0 : high - low + 1; }
};

/// A game in which each move is made on one pile. All about its moves follows from the runs.
class SinglePileGame : public PileGame {
 public:
  using PileGame::PileGame;

  /// The runs must not overlap.
  [[nodiscard]] virtual std::vector<Run> runs(std::size_t index) const = 0;

  bool for_each_move(Visitor<Move> visit) const override;
  [[nodiscard]] double move_total() const override;
  [[nodiscard]] Move random_move(Random& random) const override;

 protected:
  [[nodiscard]] bool is_legal(const Move& move) const override;
  /// Visits the move that leaves pile `index` with `left`, if that is legal.
  bool offer(std::size_t index, Count left, Visitor<Move> visit) const;
  /// Visits the first `per_run` moves of each of a pile's runs.
  bool offer_runs(std::size_t index, Count per_run, Visitor<Move> visit) const;
};

}  // namespace nimlab
