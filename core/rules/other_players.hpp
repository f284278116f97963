// The same rules for another number of players.
#pragma once

#include <string>

#include "rules/rules.hpp"

namespace nimlab {

/// As much of the alliances, the sides and the random seat as so many players allow, in rotation.
Rules for_players(const Rules& rules, int players);

/// Whether the players of both want the same, whatever the order and the ending.
bool have_same_aims(const Rules& a, const Rules& b);

/// Sentences on what else changed with the number of players. Empty if nothing did.
std::string side_effect_words(const Rules& before, const Rules& after);

}  // namespace nimlab
