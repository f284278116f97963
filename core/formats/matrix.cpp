// Adjacency matrices, with or without labels along the top and down the side.
#include <functional>
#include <map>
#include <numeric>

#include "base/text.hpp"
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

std::optional<Number> entry(const TextTable& table, const Frame& frame, std::size_t row, std::size_t column) {
  if (frame.packed) return number_of(table.cell(frame.top + row, 0).substr(column, 1));
  if (const auto number = table.number(frame.top + row, frame.left + column)) return number;
  const std::string word = lower(table.name(frame.top + row, frame.left + column));
  if (word.empty() || is_among(word, "false - . inf infinity ∞ nan")) return number_of("0");
  return is_among(word, "true x") ? number_of("1") : std::nullopt;
}

/// The row that each column's label names. Nothing if a label is repeated or names no row.
std::optional<std::vector<Vertex>> columns_of(const TextTable& table, const Frame& frame,
                                              bool exactly = true) {
  const auto label = [&](std::size_t row, std::size_t column) {
    return exactly ? table.name(row, column) : spelling_key(table.name(row, column));
  };
  const auto across = [&](std::size_t i) {
    return label(frame.top - 1, table.width(frame.top - 1) - frame.size + i);
  };
  std::map<std::string, Vertex> rows;
  for (Vertex i = 0; i < frame.size; ++i)
    rows.try_emplace(frame.left == 0 ? across(i) : label(frame.top + i, 0), i);
  std::vector<Vertex> columns;
  for (std::size_t i = 0; i < frame.size; ++i) {
    const auto row = rows.extract(across(i));
    if (!row) return exactly ? columns_of(table, frame, false) : std::nullopt;
    columns.push_back(row.mapped());
  }
  return columns;
}

/// The frame whose first row, of labels or of entries, is `first`.
std::optional<Frame> frame_from(const TextTable& table, std::size_t first) {
  const std::size_t rows = table.size() - first;
  const auto all_rows = [&](std::size_t from, auto holds) {
    return !table.any_row(from, std::not_fn(holds));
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
    return table.width(row) == 1 && word.size() == rows && word.find_first_not_of("01") == nowhere;
  };
  if (all_rows(first, is_packed)) return Frame{.top = first, .size = rows, .packed = true};
  return std::nullopt;
}

std::optional<Frame> frame_of(const TextTable& table) {
  // A frame with a bad first entry serves only to point at it.
  std::optional<Frame> flawed;
  for (std::size_t first = 0; first < std::min(table.size(), most_title_rows); ++first) {
    const auto frame = frame_from(table, first);
    if (frame && entry(table, *frame, 0, 0) && (first == 0 || frame->size > 1)) return frame;
    if (!flawed && first == 0) flawed = frame;
    const bool count = table.width(first) == 1 && table.whole(first, 0) == table.size() - first - 1;
    const bool labels = table.width(first) > 2 && table.name(first, 0).empty();
    const bool entries = table.number(first, 1) && table.number(first, 2);
    if (table.bracket() != '\0' || labels || entries || (table.number(first, 0) && !count)) break;
  }
  return flawed;
}

struct Entries {
  bool numbers = true;
  bool binary = true;
  bool symmetric = true;
  bool loopless = true;
  /// Where infinity stands for no edge, 0 may be a weight.
  bool infinite = false;
};

/// Blanks at a row's end cost the file nothing, and so must cost us nothing.
std::size_t written_entries(const TextTable& table, const Frame& frame, std::size_t row) {
  return frame.packed ? frame.size : table.width(frame.top + row) - frame.left;
}

Entries survey(const TextTable& table, const Frame& frame) {
  Entries found;
  for (std::size_t i = 0; i < frame.size && found.numbers; ++i) {
    for (std::size_t j = 0; j < written_entries(table, frame, i); ++j) {
      const auto value = entry(table, frame, i, j);
      found.numbers = found.numbers && value;
      const std::string_view word = i == j ? "" : table.cell(frame.top + i, frame.left + j);
      if (word.size() >= 3) found.infinite = found.infinite || lower(word).starts_with("inf") || word == "∞";
      if (!value || value->zero) continue;
      found.binary = found.binary && value->whole == 1;
      found.symmetric = found.symmetric && !entry(table, frame, j, i).value_or(Number{}).zero;
      found.loopless = found.loopless && i != j;
    }
  }
  return found;
}

/// In a table whose labels mostly agree, the first that is only across or only down.
std::optional<InputError> stray_label(const TextTable& table) {
  std::map<std::string, Span> across;
  std::map<std::string, Span> down;
  for (std::size_t i = 1; i < table.width(0); ++i) across[lower(table.name(0, i))] = table.span(0, i);
  for (std::size_t i = 1; i < table.size(); ++i) down[lower(table.name(i, 0))] = table.span(i, 0);
  const auto shared = std::erase_if(across, [&](const auto& label) { return down.erase(label.first) > 0; });
  if (table.number(0, 0) || shared < 2 || across.size() + down.size() == 0) return std::nullopt;
  const auto& [label, span] = across.empty() ? *down.begin() : *across.begin();
  const std::string where = in_quotes(label) + (across.empty() ? " is only a row" : " is only a column");
  return InputError("an adjacency matrix has the same labels across as down, but " + where, span);
}

/// Rows of zeros and ones are a matrix even when some are missing or short, and must be refused as one.
bool is_broken_matrix(const TextTable& table) {
  const auto is_edge = [&](std::size_t row) { return table.whole(row, 0) > 1 && table.width(row) <= 3; };
  if (table.widest() < 3 || table.any_row(0, is_edge)) return false;
  std::size_t entries = 0;
  std::size_t others = 0;
  table.each_cell(
      0, 1, [&](auto row, auto column) { ++(table.whole(row, column).value_or(2) < 2 ? entries : others); });
  if (table.width(0) > 3 && entries > others && table.name(0, 0).empty()) return true;
  if (table.size() > 2 && table.width(0) > 3 && entries >= table.size() && stray_label(table)) return true;
  const bool numbered = table.size() > 1 && table.number(0, 0);
  return (numbered && others == 0) || (table.widest() > 3 && entries > others + table.size());
}

[[noreturn]] void refuse_shape(const TextTable& table) {
  if (table.size() == 0) throw InputError("expected the rows of a matrix");
  if (const auto stray = stray_label(table)) throw InputError(*stray);
  std::size_t row = table.number(0, 0) ? 0 : table.size() / 2;
  const std::size_t usual = table.width(table.size() - 1) == table.size() ? table.size() : table.width(row);
  while (row + 1 < table.size() && table.width(row) == usual) ++row;
  const std::string shape =
      counted(table.size(), "row", "rows") + ", and " + counted(table.width(row), "cell", "cells");
  throw InputError("an adjacency matrix is square, with any labels the same across as down; this has " +
                       shape + " in this one",
                   table.span(row));
}

/// Adds the vertices, and returns the one that each column stands for.
std::vector<Vertex> add_vertices(const TextTable& table, const Frame& frame, GraphBuilder& builder) {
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

bool is_matrix(const TextTable& table) {
  const auto frame = frame_of(table);
  const Entries entries = frame ? survey(table, *frame) : Entries{.numbers = false};
  return entries.numbers && frame->size > (entries.binary ? 1 : 2);
}

bool names_total(const TextTable& table, std::size_t row, std::size_t column) {
  return is_among(table.stem(row, column), "total totals grandtotal sum sums degree degrees");
}

/// Whether the last row holds the sums of the columns, whatever it is called.
bool adds_up(const TextTable& table) {
  const std::size_t last = table.size() - 1;
  const bool labelled = !table.number(0, 0);
  std::uint64_t all = 0;
  for (std::size_t column = 1; column < table.width(last) && last > 2 && table.width(last) >= last;
       ++column) {
    std::uint64_t sum = 0;
    for (std::size_t row = labelled ? 1 : 0; row < last; ++row) sum += table.whole(row, column).value_or(0);
    if (table.whole(last, column) != sum) return false;
    all += sum;
  }
  return all > 2;
}

}  // namespace

void settle_margins(TextTable& table, std::string_view format, const Assumptions& assumed) {
  using enum TextTable::Last;
  if (table.size() < 3 || table.bracket() != '\0') return;
  const std::size_t last = table.size() - 1;
  const bool square =
      (format.empty() || format == "matrix") && table.width(last - 1) + most_title_rows > last;
  const auto first_matrix = [&](std::initializer_list<std::pair<TextTable::Last, TextTable::Last>> moves) {
    std::optional<TextTable> found;
    for (const auto& [row, column] : moves) {
      if (square && !found && !is_matrix(found.emplace(table.with(row, column)))) found.reset();
    }
    return found;
  };
  std::optional<TextTable> bare;
  Span span = table.span(last);
  const bool named = names_total(table, last, 0);
  if (named || (square && adds_up(table))) bare = first_matrix({{dropped, stays}, {dropped, dropped}});
  if (named && !bare) bare = table.with(dropped, stays);
  for (std::size_t row = 0; !bare && row < std::min(last, most_title_rows); ++row) {
    span = table.span(row, table.width(row) - 1);
    if (names_total(table, row, table.width(row) - 1)) bare = first_matrix({{stays, dropped}});
  }
  if (bare && assumed.decide("totals", "no-totals", "this looks like a total", span))
    table = std::move(*bare);
  if (bare || !square || (table.number(last, 1) && table.number(last - 1, table.width(last - 1) - 1))) return;
  auto turned =
      is_matrix(table) ? std::nullopt : first_matrix({{stays, first}, {first, stays}, {first, first}});
  if (turned && !assumed.has("labels-last"))
    throw Doubt("this looks like a matrix whose labels come last", table.span(last),
                {"labels-last", "edges"});
  if (turned) table = std::move(*turned);
}

Fit matrix_fit(const Source& source) {
  const TextTable& table = source.table;
  const auto frame = frame_of(table);
  if (!frame) return is_broken_matrix(table) ? Fit::likely : Fit::no;
  const Entries entries = survey(table, *frame);
  if (!entries.numbers) return frame->size > 2 && is_broken_matrix(table) ? Fit::likely : Fit::no;
  const bool typical = entries.binary || (entries.loopless && entries.symmetric);
  // "6 2" may count the two weighted edges below it.
  if (frame->header && frame->left > 0) {
    // And pandas puts the labels 0, 1 and 2 on both sides of as many edges.
    const bool may_be_edges = frame->size <= 3 && !typical && table.cell(0, 1) == "0";
    return may_be_edges || (frame->size == 2 && table.number(0, 0)) ? Fit::likely : Fit::certain;
  }
  // A small matrix has the shape of an edge list, with or without weights.
  if (frame->size > 3) return typical || entries.loopless ? Fit::certain : Fit::likely;
  if (frame->size == 3 && typical) return Fit::certain;
  if (frame->size == 3) return entries.loopless ? Fit::plausible : Fit::possible;
  return entries.binary && table.bracket() != '(' ? Fit::likely : Fit::possible;
}

void read_matrix(const Source& source, GraphBuilder& builder) {
  const TextTable& table = source.table;
  const auto frame = frame_of(table);
  if (!frame || (!entry(table, *frame, 0, 0) && stray_label(table))) refuse_shape(table);
  const std::vector<Vertex> columns = add_vertices(table, *frame, builder);
  const Entries entries = survey(table, *frame);
  // For each row, the columns that hold an edge and the vertices that they stand for.
  std::vector<std::vector<Edge>> rows(frame->size);
  for (std::size_t i = 0; i < frame->size; ++i) {
    for (std::size_t j = 0; j < written_entries(table, *frame, i); ++j) {
      const auto column = static_cast<Vertex>(frame->left + j);
      const Span span = table.span(frame->top + i, column);
      const auto value = entry(table, *frame, i, j);
      if (!value) throw InputError("expected a number, or labels that are the same across as down", span);
      if (value->zero && !(entries.infinite && i != columns[j] && table.number(frame->top + i, column)))
        continue;
      if (!value->negative ||
          builder.assumed().decide("negative-is-edge", "negative-is-none", "this entry is negative", span))
        rows[i].push_back({.from = column, .to = columns[j]});
    }
    std::ranges::sort(rows[i], {}, &Edge::to);
  }
  for (Vertex from = 0; from < frame->size; ++from) {
    for (const auto [column, to] : rows[from]) {
      const bool answered = std::ranges::binary_search(rows[to], from, {}, &Edge::to);
      const auto weight = entries.binary && !entries.infinite ? "" : table.cell(frame->top + from, column);
      builder.join(from, to, answered ? Joint::neighbour : Joint::arc, table.span(frame->top + from, column),
                   weight);
    }
  }
  builder.finish_graph();
}

}  // namespace nimlab::formats
