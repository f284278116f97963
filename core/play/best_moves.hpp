#pragma once

#include <string>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

struct Option {
  TermMove move;
  /// Unknown where the choice did not need it.
  Verdict verdict;
};

/// Moves that get the mover the best result there is; or, when that is out of reach, the most promising.
struct BestMoves {
  /// Never empty. Where moves are many or costly to solve, it need not hold every best one.
  std::vector<Option> options;
  /// Of the position itself.
  Verdict verdict;
  /// Whether the options are proved to be best.
  bool sure = false;
  /// Why they are not.
  std::string reason;
  /// Whether more time might make them sure.
  bool resumable = false;
};

/// For a position that is not over. Where play can loop, a winner's options are all there, so that the one
/// that makes progress is among them.
BestMoves best_moves(Solver& solver, const Position& position, Budget& budget);

}  // namespace nimlab
