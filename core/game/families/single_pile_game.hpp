#pragma once

#include <vector>

#include "game/families/pile_game.hpp"
#include "game/heap_rule.hpp"

namespace nimlab {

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
