#include "formats/graph6_column.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/graph6_lines.hpp"

namespace nimlab::formats {
namespace {

using Cells = std::vector<std::string_view>;

struct CodeColumn {
  std::size_t index;
  bool headed;
};

/// The cells of the next line that holds any. No separator is a character of graph6.
Cells next_row(Cursor& cursor) {
  Cells cells;
  while (cells.empty() && !cursor.done()) {
    std::string_view line = cursor.line();
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
    const std::size_t tab = line.find('\t');
    const std::size_t first = tab != std::string_view::npos ? tab : line.find_first_of(",;");
    const char separator = first == std::string_view::npos ? ' ' : line[first];
    while (!line.empty()) {
      const std::string_view cell = line.substr(0, line.find(separator));
      if (separator != ' ' || !cell.empty()) cells.push_back(trimmed(cell));
      line.remove_prefix(std::min(line.size(), cell.size() + 1));
    }
  }
  return cells;
}

/// A word, or a short name, may be valid graph6 by chance.
bool is_surely_code(std::string_view cell) {
  constexpr std::size_t shortest = 9;
  constexpr std::size_t longest_word = 20;
  const bool has_signs = cell.find_first_of("?@\\^`{}~") != std::string_view::npos;
  if (cell.size() < (has_signs ? shortest : longest_word)) return false;
  try {
    read_graph6_line(cell);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool is_heading(std::string_view cell) { return is_among(lower(cell), "graph6 sparse6 digraph6 g6"); }

std::optional<CodeColumn> only_column(const Cells& row, bool (*test)(std::string_view), bool headed) {
  if (row.size() < 2 || std::ranges::count_if(row, test) != 1) return std::nullopt;
  return CodeColumn{.index = static_cast<std::size_t>(std::ranges::find_if(row, test) - row.begin()),
                    .headed = headed};
}

std::optional<CodeColumn> code_column(std::string_view text) {
  Cursor cursor(text);
  const Cells first = next_row(cursor);
  const Cells second = next_row(cursor);
  if (const auto column = only_column(first, is_surely_code, false)) return column;
  // A title such as "graph6 from geng" stands above rows of another width.
  if (first.size() != second.size()) return std::nullopt;
  if (const auto column = only_column(first, is_heading, true)) return column;
  return only_column(second, is_surely_code, true);
}

}  // namespace

Fit graph6_column_fit(const Source& source) {
  // Rows of a table are short, and a whole expression on one line need not be cut into cells.
  constexpr std::size_t sampled_bytes = std::size_t{1} << 20U;
  return code_column(source.text.substr(0, sampled_bytes)) ? Fit::certain : Fit::no;
}

void read_graph6_column(const Source& source, GraphBuilder& builder) {
  const auto column = code_column(source.text);
  if (!column) throw InputError("no one column holds graph6: put the heading graph6 above it");
  Cursor cursor(source.text);
  if (column->headed) {
    const Cells headings = next_row(cursor);
    if (!is_heading(headings[column->index])) builder.warn("the first row was taken for a header");
  }
  for (Cells row = next_row(cursor); !row.empty(); row = next_row(cursor)) {
    if (row.size() <= column->index) throw InputError("this row has no graph6", span_in(source.text, row[0]));
    try {
      builder.add(read_graph6_line(row[column->index]));
    } catch (const InputError& error) {
      throw InputError(error.what(), span_in(source.text, row[column->index]));
    }
  }
  builder.note("other columns ignored");
}

}  // namespace nimlab::formats
