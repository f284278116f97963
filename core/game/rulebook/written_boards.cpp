#include "game/rulebook/written_boards.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/game.hpp"
#include "language/grids.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::Expression;
using Marks = language::Grid<std::size_t>;

constexpr std::int64_t farthest_square = 30;
constexpr std::size_t most_cells = 900;

bool is_within(const Datum& value, std::int64_t most) {
  return value.kind == Datum::Kind::number && value.number >= 0 && value.number <= most;
}

/// A list of numbers is one row. Empty for what is no such board.
Marks marks_in(const Datum& state, std::size_t kinds) {
  if (state.kind != Datum::Kind::list) return {};
  Marks rows;
  for (const Datum& row : state.depth == 1 ? std::span(&state, 1) : std::span(*state.items)) {
    if (row.kind != Datum::Kind::list || (!rows.empty() && row.items->size() != rows[0].size())) return {};
    rows.emplace_back();
    for (const Datum& cell : *row.items) {
      if (!is_within(cell, static_cast<std::int64_t>(kinds) - 1)) return {};
      rows.back().push_back(static_cast<std::size_t>(cell.number));
    }
  }
  return rows;
}

Marks marks_in(const Datum& state) { return marks_in(state, most_cells); }

Datum state_of(const Marks& rows, bool is_row) {
  std::vector<Datum> lists;
  for (const std::vector<std::size_t>& row : rows) {
    std::vector<Datum> cells;
    cells.reserve(row.size());
    for (const std::size_t mark : row) cells.push_back(Datum::whole(static_cast<std::int64_t>(mark)));
    lists.push_back(Datum::list(std::move(cells)));
  }
  return is_row && lists.size() == 1 ? lists[0] : Datum::list(std::move(lists));
}

/// Of the board after these, which leave a gap.
std::size_t first_column(std::span<const Datum> before) {
  std::size_t column = 0;
  for (const Datum& state : before) column += marks_in(state)[0].size() + 1;
  return column;
}

/// Piles show a move only if it takes from just one of them.
bool needs_piece(const language::Rule& rule) {
  const auto only_takes = [](const language::Clause& clause) {
    if (!clause.option.calls("(") || clause.option.parts.size() != 2) return false;
    const auto stays = [&](std::size_t pile) {
      return clause.option.parts[pile].kind == Expression::Kind::variable &&
             std::cmp_equal(clause.option.parts[pile].number, pile);
    };
    return (stays(0) && !clause.option.parts[1].calls_any({"+", "*"})) ||
           (stays(1) && !clause.option.parts[0].calls_any({"+", "*"}));
  };
  return !rule.may_split() && (!rule.cells.empty() || !std::ranges::all_of(rule.clauses, only_takes));
}

/// The first number is the column.
std::optional<Square> square_in(const Datum& state) {
  const auto is_on_board = [](const Datum& number) { return is_within(number, farthest_square); };
  if (state.kind != Datum::Kind::tuple || state.items->size() != 2 ||
      !std::ranges::all_of(*state.items, is_on_board))
    return std::nullopt;
  return Square{static_cast<Count>(state.items->back().number),
                static_cast<Count>(state.items->front().number)};
}

}  // namespace

std::optional<GridView> written_grid(const language::Rule& rule, std::span<const Datum> states) {
  if (const std::optional<Square> piece = states.size() == 1 ? square_in(states[0]) : std::nullopt) {
    if (!needs_piece(rule)) return std::nullopt;
    return GridView{.surface = Surface::chessboard,
                    .rows = piece->row + 1,
                    .columns = piece->column + 1,
                    .occupied = {*piece}};
  }
  if (rule.cells.empty() || states.empty()) return std::nullopt;
  GridView grid{.surface = Surface::cells, .is_one_row = states[0].depth == 1};
  for (const Datum& state : states) {
    const Marks rows = marks_in(state, rule.cells.size());
    if (rows.empty() || grid.cells.size() + state.bulk() > 2 * most_cells) return std::nullopt;
    const Count left = &state == states.data() ? 0 : grid.columns + 1;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = 0; column < rows[row].size(); ++column)
        grid.cells.push_back({{row, left + column}, rows[row][column], rule.cells[rows[row][column]]});
    }
    grid.rows = std::max<Count>(grid.rows, rows.size());
    grid.columns = left + rows[0].size();
  }
  return grid;
}

std::string marks_text(const GridView& grid) {
  std::string text;
  for (const Cell& cell : grid.cells) {
    const Cell* last = &cell == grid.cells.data() ? nullptr : std::prev(&cell);
    if (last != nullptr && (cell.row != last->row || cell.column != last->column + 1))
      text += cell.row > last->row ? '/' : ' ';
    text += cell.mark.empty() ? "." : cell.mark;
  }
  return text;
}

std::vector<Square> squares_of(const GridView& grid, std::span<const Datum> states, const WrittenMove& move) {
  if (move.left.size() != 1) return {};
  if (grid.surface == Surface::chessboard) {
    const std::optional<Square> square = square_in(move.left[0]);
    return square ? std::vector{*square} : std::vector<Square>{};
  }
  const Marks before = marks_in(states[move.part]);
  const Marks after = marks_in(move.left[0]);
  if (after.size() != before.size() || after[0].size() != before[0].size()) return {};
  const std::size_t left = first_column(states.first(move.part));
  std::vector<Square> changed;
  for (std::size_t row = 0; row < before.size(); ++row) {
    for (std::size_t column = 0; column < before[row].size(); ++column) {
      if (before[row][column] != after[row][column]) changed.push_back({row, left + column});
    }
  }
  return changed;
}

std::string marking_words(const language::Rule& rule, const GridView& grid, std::span<const Datum> states,
                          const WrittenMove& move) {
  constexpr std::size_t most_changes = 6;
  const std::vector<Square> changed =
      grid.surface == Surface::cells ? squares_of(grid, states, move) : std::vector<Square>{};
  const Marks after = changed.empty() ? Marks{} : marks_in(move.left[0], rule.cells.size());
  if (after.empty() || changed.size() > most_changes) return "";
  std::vector<std::string> deeds;
  for (const auto [row, column] : changed) {
    const auto within = static_cast<std::size_t>(column) - first_column(states.first(move.part));
    const std::string& mark = rule.cells[after[static_cast<std::size_t>(row)][within]];
    const std::string place = after.size() == 1 ? "cell " : "row " + std::to_string(row + 1) + ", column ";
    deeds.push_back((mark.empty() ? "clear " : "put " + mark + " in ") + place + std::to_string(within + 1));
  }
  return capitalised(listed(deeds));
}

std::vector<Datum> with_grid_edit(const language::Rule& rule, const GridView& grid,
                                  std::span<const Datum> states, const Edit& edit) {
  const auto whole = [](Count number) {
    return Datum::whole(static_cast<std::int64_t>(std::min<Count>(number, INT64_MAX)));
  };
  if (grid.surface == Surface::chessboard) {
    if (!edit.square) refuse_edit();
    return {Datum::list({whole(edit.square->column), whole(edit.square->row)}, Datum::Kind::tuple)};
  }
  std::vector<Datum> edited;
  for (std::size_t part = 0; part < states.size(); ++part) {
    Marks rows = marks_in(states[part]);
    if (edit.shape) {
      const auto [height, width] = *edit.shape;
      if (height == 0 || width == 0 || height > most_cells || width > most_cells / height)
        throw InputError("a board has from 1 to 900 cells");
      if (states[part].depth == 1 && height > 1) throw InputError("this game is played on one row");
      rows.resize(static_cast<std::size_t>(height));
      for (std::vector<std::size_t>& row : rows) row.resize(static_cast<std::size_t>(width));
    } else if (const Count column = edit.square.value().column - first_column(states.first(part));
               edit.square->row < rows.size() && column < rows[0].size()) {
      std::size_t& mark = rows[static_cast<std::size_t>(edit.square->row)][static_cast<std::size_t>(column)];
      mark = (mark + 1) % rule.cells.size();
    }
    edited.push_back(state_of(rows, states[part].depth == 1));
  }
  return edited;
}

}  // namespace nimlab
