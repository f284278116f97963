// What the plain searches share: listing moves within the budget, and declining what is hopeless.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solve/search/method.hpp"

namespace nimlab {

/// What a search makes its moves on. Words are about twenty times as fast.
enum class Pace : std::uint8_t { objects, words };

/// Throws OutOfBudget if the game's followers or options are far beyond the time that is left. It is kinder
/// to say so at once than to spend the budget.
void check_searchable(const Game& game, Search& search, Pace pace = Pace::objects);

/// Every move, with its memory added to the lease. Throws OutOfBudget if there are too many to search.
std::vector<TermMove> moves_to_search(const Position& position, Lease& lease, Search& search);
std::vector<Move> moves_to_search(const Game& game, Lease& lease, Search& search);

/// About what one entry on a search's stack takes besides its moves, for a state of this key and bulk.
constexpr std::uint64_t frame_bytes(std::size_t key_size, std::size_t bulk) {
  return 384 + (std::uint64_t{2} * key_size) + (std::uint64_t{8} * bulk);
}

}  // namespace nimlab
