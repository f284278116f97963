#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/position.hpp"

namespace nimlab {

/// The non-empty piles of a position in which every term is Nim or is over.
std::optional<std::vector<Count>> nim_piles(const Position& position);
/// Where each of those piles is: its term, and its place there.
std::vector<std::pair<std::size_t, std::size_t>> nim_pile_places(const Position& position);

}  // namespace nimlab
