// Rearrangements of a grid, which is a list of rows. They serve the evaluator's values and the compiler's
// alike.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace nimlab::language {

/// All rows have one length.
template <class Item>
using Grid = std::vector<std::vector<Item>>;

template <class Item>
Grid<Item> transposed(const Grid<Item>& rows) {
  Grid<Item> columns(rows.empty() ? 0 : rows[0].size());
  for (const std::vector<Item>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) columns[i].push_back(row[i]);
  }
  return columns;
}

/// Visits every run of so many neighbouring cells: across, down, and along both diagonals.
template <class Item, class Visit>
void for_each_line(const Grid<Item>& rows, std::int64_t length, const Visit& visit) {
  constexpr std::array<std::pair<int, int>, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  const std::int64_t height = std::ssize(rows);
  const std::int64_t width = rows.empty() ? 0 : std::ssize(rows[0]);
  if (length > height + width) return;
  for (const auto& [down, across] : directions) {
    for (std::int64_t cell = 0; cell < height * width; ++cell) {
      const std::int64_t row = cell / width;
      const std::int64_t column = cell % width;
      const std::int64_t last_column = column + (across * (length - 1));
      if (row + (down * (length - 1)) >= height || last_column < 0 || last_column >= width) continue;
      std::vector<Item> line;
      for (std::int64_t i = 0; i < length; ++i)
        line.push_back(rows[static_cast<std::size_t>(row + (down * i))]
                           [static_cast<std::size_t>(column + (across * i))]);
      visit(std::move(line));
    }
    // One cell runs in every direction.
    if (length == 1) return;
  }
}

}  // namespace nimlab::language
