// Adjacency matrices, with or without labels along the top and down the side.
#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

/// Where the entries lie in the table.
struct Frame {
  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t size = 0;
  /// The row above `top` holds labels.
  bool header = false;
  /// Each row is one word of digits, as in `0110`.
  bool packed = false;
};

std::optional<Number> entry(const Table& table, const Frame& frame, std::size_t row, std::size_t column) {
  if (frame.packed) return number_of(table.cell(frame.top + row, 0).substr(column, 1));
  if (const auto number = table.number(frame.top + row, frame.left + column)) return number;
  const std::string word = lower(table.name(frame.top + row, frame.left + column));
  if (word.empty() || is_among(word, "false - . inf infinity ∞ nan")) return number_of("0");
  return is_among(word, "true x") ? number_of("1") : std::nullopt;
}

std::size_t label_column(const Table& table, const Frame& frame, std::size_t column) {
  return table.width(frame.top - 1) - frame.size + column;
}

/// The row that each column's label names. Nothing if a label is repeated or names no row.
std::optional<std::vector<Vertex>> columns_of(const Table& table, const Frame& frame, bool fold_case) {
  const auto label = [&](std::size_t row, std::size_t column) {
    return fold_case ? lower(table.name(row, column)) : table.name(row, column);
  };
  const auto across = [&](std::size_t i) { return label(frame.top - 1, label_column(table, frame, i)); };
  std::map<std::string, Vertex, std::less<>> rows;
  for (Vertex i = 0; i < frame.size; ++i)
    rows.try_emplace(frame.left == 0 ? across(i) : label(frame.top + i, 0), i);
  std::vector<Vertex> columns;
  for (std::size_t i = 0; i < frame.size; ++i) {
    const auto row = rows.find(across(i));
    if (row == rows.end()) return std::nullopt;
    columns.push_back(row->second);
    rows.erase(row);
  }
  return columns;
}

std::optional<std::vector<Vertex>> columns_of(const Table& table, const Frame& frame) {
  if (auto exact = columns_of(table, frame, false)) return exact;
  return columns_of(table, frame, true);
}

/// The frame whose first row, of labels or of entries, is `first`.
std::optional<Frame> frame_from(const Table& table, std::size_t first) {
  const std::size_t rows = table.size() - first;
  const auto all_rows = [&](std::size_t from, auto holds) {
    while (from < table.size() && holds(from)) ++from;
    return from == table.size();
  };
  const auto all_wide = [&](std::size_t from, std::size_t width) {
    return all_rows(from, [&](std::size_t row) { return table.width(row) == width; });
  };
  const std::size_t across = table.width(first);
  const Frame labelled{.top = first + 1, .left = 1, .size = rows - 1, .header = true};
  const bool corner = across == rows && !table.number(first, 0);
  if (rows > 2 && (corner || across == rows - 1) && columns_of(table, labelled) &&
      all_rows(first + 1, [&](std::size_t row) { return table.width(row) <= rows; }) &&
      (corner || !all_wide(first + 1, across))) {
    return labelled;
  }
  if (all_wide(first, rows)) return Frame{.top = first, .size = rows};
  const Frame headed{.top = first + 1, .size = rows - 1, .header = true};
  const auto last_label = table.whole(first, across - 1);
  const bool counts_up = across > 2 && last_label && table.whole(first, 0) == *last_label + 1 - across;
  const bool labels = !table.name(first, 0).empty() && (counts_up || !table.number(first, 0));
  const bool sentence =
      table.cell(first, across - 1).ends_with('.') || table.cell(first, across - 1).ends_with(':');
  if (rows > 2 && labels && !sentence && all_wide(first, rows - 1) && columns_of(table, headed))
    return headed;
  if (all_wide(first, rows + 1) && !table.number(first, 0) && !table.name(first, 0).empty())
    return Frame{.top = first, .left = 1, .size = rows};
  const auto is_packed = [&](std::size_t row) {
    const std::string_view word = table.cell(row, 0);
    return table.width(row) == 1 && word.size() == rows &&
           word.find_first_not_of("01") == std::string_view::npos;
  };
  if (all_rows(first, is_packed)) return Frame{.top = first, .size = rows, .packed = true};
  return std::nullopt;
}

std::optional<Frame> frame_of(const Table& table) {
  // A frame with a bad first entry serves only to point at it.
  std::optional<Frame> flawed;
  for (std::size_t first = 0; first < std::min(table.size(), most_title_rows); ++first) {
    const auto frame = frame_from(table, first);
    if (frame && entry(table, *frame, 0, 0) && (first == 0 || frame->size > 1)) return frame;
    if (!flawed && first == 0) flawed = frame;
    const bool count = table.width(first) == 1 && table.whole(first, 0) == table.size() - first - 1;
    const bool labels = table.width(first) > 2 && table.name(first, 0).empty();
    if (table.bracket() != '\0' || labels || (table.number(first, 0) && !count)) break;
  }
  return flawed;
}

struct Entries {
  bool numbers = true;
  bool binary = true;
  bool symmetric = true;
  bool loopless = true;
};

/// Blanks at a row's end cost the file nothing, and so must cost us nothing.
std::size_t written_entries(const Table& table, const Frame& frame, std::size_t row) {
  return frame.packed ? frame.size : table.width(frame.top + row) - frame.left;
}

Entries survey(const Table& table, const Frame& frame) {
  Entries found;
  for (std::size_t i = 0; i < frame.size && found.numbers; ++i) {
    for (std::size_t j = 0; j < written_entries(table, frame, i); ++j) {
      const auto value = entry(table, frame, i, j);
      found.numbers = found.numbers && value;
      if (!value || value->zero) continue;
      found.binary = found.binary && value->whole == 1;
      found.symmetric = found.symmetric && !entry(table, frame, j, i).value_or(Number{}).zero;
      found.loopless = found.loopless && i != j;
    }
  }
  return found;
}

/// In a table whose labels mostly agree, the first that is only across or only down, such as a total's.
std::optional<InputError> stray_label(const Table& table) {
  std::map<std::string, Span> across;
  std::map<std::string, Span> down;
  for (std::size_t i = 1; i < table.width(0); ++i)
    across.try_emplace(lower(table.name(0, i)), table.span(0, i));
  for (std::size_t i = 1; i < table.size(); ++i) down.try_emplace(lower(table.name(i, 0)), table.span(i, 0));
  const std::size_t shared =
      std::erase_if(across, [&](const auto& label) { return down.erase(label.first) > 0; });
  if (table.number(0, 0) || shared < 2 || across.size() + down.size() == 0) return std::nullopt;
  const auto& [label, span] = across.empty() ? *down.begin() : *across.begin();
  return InputError("an adjacency matrix has the same labels across as down, but " + in_quotes(label) +
                        " is only " + (across.empty() ? "a row" : "a column") +
                        ": delete it, or correct its label",
                    span);
}

/// Rows of zeros and ones are a matrix even when some are missing or short, and must be refused as one.
bool is_broken_matrix(const Table& table) {
  std::size_t entries = 0;
  std::size_t others = 0;
  std::size_t widest = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 1; column < table.width(row); ++column) {
      const auto value = table.whole(row, column);
      ++(value && *value <= 1 ? entries : others);
    }
    if (table.whole(row, 0) > 1 && table.width(row) <= 3) return false;
    widest = std::max(widest, table.width(row));
  }
  if (table.size() > 0 && table.width(0) > 3 && entries > others && table.name(0, 0).empty()) return true;
  if (table.size() > 2 && table.width(0) > 3 && entries >= table.size() && stray_label(table)) return true;
  const bool numbered = table.size() > 1 && table.number(0, 0);
  return widest > 2 && ((numbered && others == 0) || (widest > 3 && entries > others + table.size()));
}

[[noreturn]] void refuse_shape(const Table& table) {
  if (table.size() == 0) throw InputError("expected the rows of a matrix");
  if (const auto stray = stray_label(table)) throw InputError(*stray);
  std::size_t row = table.number(0, 0) ? 0 : table.size() / 2;
  const std::size_t usual = table.width(table.size() - 1) == table.size() ? table.size() : table.width(row);
  while (row + 1 < table.size() && table.width(row) == usual) ++row;
  throw InputError("an adjacency matrix is square, with any labels the same across as down; this has " +
                       counted(table.size(), "row", "rows") + ", and " +
                       counted(table.width(row), "cell", "cells") + " in this one",
                   table.span(row));
}

/// Adds the vertices, and returns the one that each column stands for.
std::vector<Vertex> add_vertices(const Table& table, const Frame& frame, GraphBuilder& builder) {
  if (!frame.header && frame.left == 0) builder.number(0, frame.size, table.span(frame.top));
  for (std::size_t i = 0; (frame.header || frame.left > 0) && i < frame.size; ++i) {
    const std::size_t row = frame.left > 0 ? frame.top + i : frame.top - 1;
    const std::size_t column = frame.left > 0 ? 0 : i;
    builder.declare(table.name(row, column), table.span(row, column));
  }
  std::vector<Vertex> in_order(frame.size);
  std::iota(in_order.begin(), in_order.end(), 0);
  return frame.header ? columns_of(table, frame).value_or(in_order) : in_order;
}

}  // namespace

Fit matrix_fit(const Source& source) {
  const Table& table = source.table;
  const auto frame = frame_of(table);
  if (!frame) return is_broken_matrix(table) ? Fit::likely : Fit::no;
  const Entries entries = survey(table, *frame);
  if (!entries.numbers) return frame->size > 2 && is_broken_matrix(table) ? Fit::likely : Fit::no;
  const bool typical = entries.binary || (entries.loopless && entries.symmetric);
  if (frame->header && frame->left > 0) return Fit::certain;
  // A small matrix has the shape of an edge list, with or without weights.
  if (frame->size > 3) return typical || entries.loopless ? Fit::certain : Fit::likely;
  if (frame->size == 3 && typical) return Fit::certain;
  if (frame->size == 3) return entries.loopless ? Fit::plausible : Fit::possible;
  return entries.binary && table.bracket() != '(' ? Fit::likely : Fit::possible;
}

void read_matrix(const Source& source, GraphBuilder& builder) {
  const Table& table = source.table;
  const auto frame = frame_of(table);
  if (!frame || (!frame->header && !entry(table, *frame, 0, 0) && stray_label(table))) refuse_shape(table);
  const std::vector<Vertex> columns = add_vertices(table, *frame, builder);
  std::vector<std::vector<Vertex>> rows(frame->size);
  for (std::size_t i = 0; i < frame->size; ++i) {
    for (std::size_t j = 0; j < written_entries(table, *frame, i); ++j) {
      const auto value = entry(table, *frame, i, j);
      if (!value) {
        throw InputError(i == 0 && !frame->header
                             ? "expected a number, or labels that are the same across as down"
                             : "expected a number in the matrix",
                         table.span(frame->top + i, frame->left + j));
      }
      if (!value->zero && value->whole != 1) builder.note("weights ignored");
      if (value->negative) builder.warn("negative entries were read as edges, like all that are not 0");
      if (!value->zero) rows[i].push_back(columns[j]);
    }
    std::ranges::sort(rows[i]);
  }
  for (Vertex from = 0; from < frame->size; ++from) {
    for (const Vertex to : rows[from]) {
      const bool answered = std::ranges::binary_search(rows[to], from);
      builder.join(from, to, answered ? Joint::neighbour : Joint::arc, table.span(frame->top + from));
    }
  }
  builder.finish_graph();
}

}  // namespace nimlab::formats
