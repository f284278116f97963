// Which groups of players can force one of their own to win, whatever the others do.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

/// Player p is bit p - 1.
using Coalition = std::uint32_t;

inline constexpr int most_coalition_players = 12;

std::vector<Player> members_of(Coalition coalition);

/// It holds all that it needs to go on from where it stopped.
struct CoalitionSearch {
  /// The winning coalitions found so far from which no member can be spared, the smallest first.
  std::vector<Coalition> minimal;
  /// How many coalitions are settled, counting from the smallest.
  std::uint32_t settled = 0;
  /// Why the list is not complete; empty if it is.
  std::string reason;
  bool resumable = false;

  /// Takes the order of play and the ending from the position's rules, and ignores their alliances.
  /// Throws InputError for payoffs, or for too many players.
  void advance(Solver& solver, const Position& position, Budget& budget);
};

}  // namespace nimlab
