// When a search of every follower is hopeless, it is kinder to say so at once than to spend the budget.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/budget.hpp"
#include "games/position.hpp"

namespace nimlab {

/// The most options that a search holds for one position.
inline constexpr std::size_t most_options = 1'000'000;

/// Throws OutOfBudget if the game's followers or options are far beyond the time that is left.
void check_searchable(const Game& game, const Budget& budget);

/// About what one entry on a search's stack takes, with a position of this key and this many moves.
constexpr std::uint64_t frame_bytes(std::size_t key_size, std::size_t moves) {
  return 384 + (std::uint64_t{10} * key_size) + (std::uint64_t{80} * moves);
}

}  // namespace nimlab
