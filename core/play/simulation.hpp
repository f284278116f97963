#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/opponent.hpp"

namespace nimlab {

/// A game that lasts longer is left unfinished; sooner where play can loop, since it may be a draw.
inline constexpr std::uint64_t longest_game = 10'000;
inline constexpr std::uint64_t longest_loopy_game = 1000;

struct Tally {
  std::uint64_t games = 0;
  /// For each seat. A team's win counts for every member.
  std::vector<std::uint64_t> wins;
  /// For each seat, summed over the games. Empty unless the rules have payoffs.
  std::vector<double> payoffs;
  std::uint64_t unfinished = 0;
  /// The limit that stopped the last of those.
  std::uint64_t move_limit = 0;
  /// The games in which a move that was meant to be perfect was out of reach.
  std::uint64_t guessed = 0;
};

/// Plays up to `games` games from `start`, with a level for each seat. Game i draws from the seed `seed` + i.
/// A game that the time cuts short is not counted, so the next call can begin with it.
Tally simulate(Solver& solver, const Position& start, std::span<const Level> seats, std::uint64_t games,
               std::uint64_t seed, Budget& budget);

}  // namespace nimlab
