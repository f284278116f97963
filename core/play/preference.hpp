// How the player to move feels about a result.
#pragma once

#include "game/position.hpp"
#include "rules/verdict.hpp"

namespace nimlab {

/// For rules with plain values: 0 for the value that `player` wants most, 1 for a draw or for nobody, and
/// then more for each worse one.
int dislike(const Rules& rules, Player player, Value value);

/// Where results are chances or payoffs: about how much `player` gets.
double gain(const Verdict& verdict, Player player);

/// Whether nobody can force a win, so that the mover's choice among equal moves decides who does win.
bool is_open_contest(const Position& position, const Verdict& verdict);

/// Whether the rules themselves have the mover pick by lot.
bool moves_by_lot(const Position& position);

/// Whether a move to an option with the verdict `after` is as good for the mover as `before` promised.
bool keeps_result(const Position& position, const Verdict& before, const Verdict& after);

/// Whether the verdict is the mover's first choice. Never so where results are chances or payoffs.
bool is_favourite(const Position& position, const Verdict& verdict);

/// Whether the verdict alone shows that every move has this same result.
bool is_hopeless(const Position& position, const Verdict& verdict);

}  // namespace nimlab
