#include "formats/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/lines.hpp"

namespace nimlab::formats {
namespace {

using Cells = std::vector<std::string_view>;

constexpr std::string_view any_separator = " \t,;|";

Cells words_of(std::string_view text, std::string_view separators) {
  Cells words;
  for (Cursor cursor(text); !cursor.done(); cursor.advance()) {
    if (const std::string_view word = cursor.word(separators); !word.empty()) words.push_back(word);
  }
  return words;
}

bool is_number(std::string_view text) { return number_of(text).has_value(); }

/// Several rows on one line, as in `1 2, 2 3` or `0 1; 1 0`: the same count of numbers in every group.
std::vector<Cells> groups_of(std::string_view line) {
  for (const char separator : {';', ',', ' '}) {
    std::vector<Cells> rows;
    const auto matches = [&](std::string_view group) {
      rows.push_back(words_of(group, any_separator));
      return rows.back().size() > 1 && rows.back().size() == rows.front().size();
    };
    if (line.find(separator) != std::string_view::npos &&
        std::ranges::all_of(cells_of(line, separator), matches) && rows.size() > 1) {
      return rows;
    }
  }
  return {};
}

/// In a line of nothing but numbers every separator counts, except a comma that is a decimal point.
Cells numbers_of(std::string_view line) {
  Cells cells = words_of(line, ";|");
  const bool decimal = cells.size() > 2 && cells[0].find(',') == std::string_view::npos &&
                       std::ranges::all_of(cells, is_number);
  return decimal && !cells[1].ends_with(',') && !cells[0].ends_with(',') ? cells
                                                                         : words_of(line, any_separator);
}

}  // namespace

Table::Table(std::string_view text) : text_(text) {
  std::vector<std::string_view> lines = data_lines(text);
  const char separator = separator_of(lines);
  // A table may start some columns in from the sheet's edge.
  std::size_t margin = lines.empty() || separator == ' ' ? 0 : lines[0].size();
  for (const std::string_view line : lines) margin = std::min(margin, line.find_first_not_of(separator));
  for (const std::string_view line : lines) add_line(line.substr(margin), separator);
}

void Table::add_line(std::string_view line, char separator) {
  Cells cells = cells_of(line, separator);
  const auto plain = [](std::string_view cell) {
    return cell.find_first_of(any_separator) == std::string_view::npos;
  };
  if (!std::ranges::all_of(cells, plain) && std::ranges::all_of(words_of(line, any_separator), is_number)) {
    const std::vector<Cells> rows = groups_of(trimmed(line));
    for (const Cells& row : rows) add_row(row);
    if (!rows.empty()) return;
    if (cells.size() < 3 ||
        !std::ranges::all_of(cells, [](auto cell) { return cell.empty() || is_number(cell); })) {
      cells = numbers_of(line);
    }
  }
  while (!cells.empty() && (cells.back().empty() || cells.back() == "\"\"")) cells.pop_back();
  if (!cells.empty()) add_row(cells);
}

Table::Table(const Literal& literal) : text_(literal.source()) {
  const std::vector<Literal::Item> rows = literal.children(literal.root());
  const auto unlinked = [&](Literal::Item item) { return literal.link(item) == Literal::Link::none; };
  const auto is_row = [&](Literal::Item row) {
    return literal.is_list(row) && unlinked(row) && !literal.head(row).ends_with("edge") &&
           std::ranges::all_of(literal.children(row), unlinked);
  };
  if (rows.empty()) return;
  const std::string_view inside =
      text_.substr(literal.span(rows[0]).begin, literal.span(rows.back()).end - literal.span(rows[0]).begin);
  // MATLAB and Julia write [0 1; 1 0]. A lone (0, 1) is one row too.
  if (std::ranges::all_of(
          rows, [&](Literal::Item item) { return unlinked(item) && is_number(literal.text(item)); })) {
    bracket_ = literal.bracket(literal.root());
    for (const std::string_view part : cells_of(inside, ';')) {
      for (Cursor cursor(part); !cursor.done();) add_row(words_of(cursor.line(), any_separator));
    }
    return;
  }
  if (!std::ranges::all_of(rows, is_row)) return;
  bracket_ = literal.bracket(rows[0]);
  for (const Literal::Item row : rows) {
    Cells cells;
    for (const Literal::Item item : literal.children(row)) {
      if (literal.text(item) == "...")
        throw InputError("this printout leaves entries out: print it in full", literal.span(item));
      if (cells.size() < 2 || !is_among(literal.text(item), "None null {}"))
        cells.push_back(literal.text(item));
    }
    if (cells.empty())
      cells_.push_back({.begin = static_cast<std::uint32_t>(literal.span(row).begin),
                        .end = static_cast<std::uint32_t>(literal.span(row).begin)});
    add_row(cells);
  }
}

void Table::add_row(const Cells& cells) {
  for (const std::string_view cell : cells) {
    const Span span = span_in(text_, cell);
    cells_.push_back(
        {.begin = static_cast<std::uint32_t>(span.begin), .end = static_cast<std::uint32_t>(span.end)});
  }
  if (cells_.size() > starts_.back()) starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
}

Span Table::span(std::size_t row, std::size_t column) const {
  const Cell cell = cells_[starts_[row] + std::min(column, width(row) - 1)];
  return {.begin = column < width(row) ? cell.begin : cell.end, .end = cell.end};
}

Span Table::span(std::size_t row) const {
  return {.begin = span(row, 0).begin, .end = span(row, width(row)).end};
}

std::string Table::shown(std::size_t row) const {
  return in_quotes(text_.substr(span(row).begin, span(row).end - span(row).begin));
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
  const Span place = span(row, column);
  return text_.substr(place.begin, place.end - place.begin);
}

std::string Table::name(std::size_t row, std::size_t column) const {
  const std::string_view text = cell(row, column);
  if (text.find('.') != std::string_view::npos && is_digit(text[0])) {
    if (const auto value = whole(row, column)) return std::to_string(*value);
  }
  return bracket_ == '\0' ? unquoted(text) : literal_name(text);
}

std::optional<Number> Table::number(std::size_t row, std::size_t column) const {
  const std::string_view text = cell(row, column);
  if (const auto value = whole_number(text)) return Number{.zero = *value == 0, .whole = value};
  return number_of(bracket_ == '\0' ? unquoted(text) : literal_name(text));
}

std::optional<std::uint64_t> Table::whole(std::size_t row, std::size_t column) const {
  return number(row, column).value_or(Number{}).whole;
}

}  // namespace nimlab::formats
