// The states of a user's rule on a grid: as marks in cells, or as a piece that stands on two numbers.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/rulebook/written_view.hpp"
#include "language/rule.hpp"

namespace nimlab {

/// Nothing unless the rule is for such a board, and these states fit on one. Several boards of marks lie side
/// by side.
std::optional<GridView> written_grid(const language::Rule& rule, std::span<const language::Datum> states);

// These are for states that have that grid.

/// "X../.X." for two rows of marks.
std::string marks_text(const GridView& grid);
/// The cells that a move changes, or the square that the piece goes to.
std::vector<Square> squares_of(const GridView& grid, std::span<const language::Datum> states,
                               const WrittenMove& move);
/// For a move that has no words of its own: "Put X in cell 3". Empty if it does more than change a few marks.
std::string marking_words(const language::Rule& rule, const GridView& grid,
                          std::span<const language::Datum> states, const WrittenMove& move);
/// With the next mark in a cell, the piece on another square, or another size. Throws InputError.
std::vector<language::Datum> with_grid_edit(const language::Rule& rule, const GridView& grid,
                                            std::span<const language::Datum> states, const Edit& edit);

}  // namespace nimlab
