// Which moves to try for a win, where there are too many to list.
#pragma once

#include <optional>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

struct PossibleWins {
  /// Each once, and the likeliest first.
  std::vector<TermMove> moves;
  /// Whether no other move can win.
  bool holds_all = false;
};

/// For a position with this verdict and perhaps this nimber. It gives at most `cap` moves.
PossibleWins possible_wins(const Position& position, const Verdict& verdict, std::optional<Nimber> nimber,
                           std::size_t cap, Solver& solver, Budget& budget);

}  // namespace nimlab
