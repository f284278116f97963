// G and G' are equivalent if G + H and G' + H have the same winner for every H. For finite games in
// alternating normal play that holds exactly when G + G' is P, and so when their nimbers are equal. In
// misère play it holds exactly when their canonical forms are the same.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "analysis/character.hpp"
#include "solve/solver.hpp"

namespace nimlab {

/// A game H that tells two games apart.
struct Witness {
  Position game;
  /// G + H and G' + H.
  std::array<Position, 2> sums;
  /// Which of the two sums is P. The other is N.
  std::size_t previous_win = 0;
};

struct Comparison {
  /// G + G'.
  Position sum;
  /// Nothing if it is out of reach.
  std::optional<bool> equal;
  /// Each game equals one pile of this size. Either may be out of reach though `equal` is known.
  std::array<std::optional<Nimber>, 2> nimbers;
  std::optional<Witness> witness;
  /// Why `equal` is unknown.
  std::string reason;
  /// Whether more time would give more.
  bool resumable = false;
  /// In misère play, in place of the nimbers.
  std::array<std::optional<misere::Character>, 2> characters;
};

/// Throws InputError, with the reason, for a position that the theorem does not cover.
void check_comparable(const Position& position, Solver& solver, Budget& budget);

/// In alternating play, with the ending that `a` has.
Position sum_of(const Position& a, const Position& b);

/// For positions that are comparable, and have one ending.
Comparison compare(const Position& a, const Position& b, Solver& solver, Budget& budget);
Comparison compare_in_misere_play(const Position& a, const Position& b, Solver& solver, Budget& budget);

}  // namespace nimlab
