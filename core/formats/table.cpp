#include "formats/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/cursor.hpp"

namespace nimlab::formats {
namespace {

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
    if (line.find(separator) != nowhere && std::ranges::all_of(cells_of(line, separator), matches) &&
        rows.size() > 1) {
      return rows;
    }
  }
  return {};
}

/// In a line of nothing but numbers every separator counts, except a comma that is a decimal point.
Cells numbers_of(std::string_view line) {
  Cells cells = words_of(line, ";|");
  const bool decimal =
      cells.size() > 2 && cells[0].find(',') == nowhere && std::ranges::all_of(cells, is_number);
  return decimal && !cells[1].ends_with(',') && !cells[0].ends_with(',') ? cells
                                                                         : words_of(line, any_separator);
}

}  // namespace

TextTable::TextTable(std::string_view text, const Cells& lines)
    : text_(text), separator_(separator_of(lines)) {
  // A table may start some columns in from the sheet's edge.
  std::size_t margin = lines.empty() || separator_ == ' ' ? 0 : lines[0].size();
  for (const std::string_view line : lines) margin = std::min(margin, line.find_first_not_of(separator_));
  for (const std::string_view line : lines) add_line(line.substr(margin));
}

void TextTable::add_line(std::string_view line) {
  Cells cells = cells_of(line, separator_);
  const auto plain = [](std::string_view cell) { return cell.find_first_of(any_separator) == nowhere; };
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

TextTable::TextTable(std::string_view text, const Item& list) : text_(text) {
  const Items rows = list.children();
  const auto unlinked = [](const Item* item) { return item->link == Link::none; };
  const auto is_row = [&](const Item* row) {
    return row->is_list() && !row->head().ends_with("edge") && std::ranges::all_of(row->children(), unlinked);
  };
  if (rows.empty() || !std::ranges::all_of(rows, unlinked)) return;
  // MATLAB and Julia write [0 1; 1 0]. A lone (0, 1) is one row too.
  if (std::ranges::all_of(rows, is_number, &Item::text)) {
    bracket_ = list.bracket;
    for (const auto part : cells_of(text.substr(rows[0]->at, rows.back()->span().end - rows[0]->at), ';')) {
      for (Cursor cursor(part); !cursor.done();) add_row(words_of(cursor.line(), any_separator));
    }
  }
  if (!std::ranges::all_of(rows, is_row)) return;
  bracket_ = rows[0]->bracket;
  for (const Item* row : rows) {
    Cells cells;
    for (const Item* item : row->children()) {
      if (item->text == "...")
        throw InputError("this printout leaves entries out: print it in full", item->span());
      if (cells.size() < 2 || !is_among(item->text, "None null {}")) cells.push_back(item->text);
    }
    add_row(cells.empty() ? Cells{row->text.substr(0, 0)} : cells);
  }
}

void TextTable::add_row(const Cells& cells) {
  for (const std::string_view cell : cells) {
    const Span span = span_in(text_, cell);
    cells_.push_back(
        {.begin = static_cast<std::uint32_t>(span.begin), .end = static_cast<std::uint32_t>(span.end)});
  }
  if (cells_.size() > starts_.back()) starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
}

Span TextTable::span(std::size_t row, std::size_t column) const {
  const Cell cell = cells_[starts_[row] + std::min(column, width(row) - 1)];
  return {.begin = column < width(row) ? cell.begin : cell.end, .end = cell.end};
}

Span TextTable::span(std::size_t row) const {
  return {.begin = std::min(span(row, 0).begin, span(row, 1).begin),
          .end = std::max(span(row, 0).end, span(row, width(row)).end)};
}

std::size_t TextTable::widest() const {
  std::size_t most = 0;
  for (std::size_t row = 0; row < size(); ++row) most = std::max(most, width(row));
  return most;
}

std::size_t TextTable::first_numbers() const {
  std::size_t row = 0;
  while (row < std::min(size(), most_title_rows) && !number(row, 0)) ++row;
  return row;
}

TextTable TextTable::with(Last row, Last column) const {
  TextTable table = *this;
  table.cells_.clear();
  table.starts_ = {0};
  for (std::size_t i = 0; i + (row == Last::dropped ? 1 : 0) < size(); ++i) {
    const std::size_t from = row == Last::first ? (i + size() - 1) % size() : i;
    Cells cells;
    for (std::size_t j = 0; j < width(from); ++j) cells.push_back(cell(from, j));
    // A row of labels may lack its corner.
    if (column == Last::first && cells.size() == width(size() - 2))
      std::ranges::rotate(cells, cells.end() - 1);
    if (column == Last::dropped && cells.size() + 1 >= width(size() - 2)) cells.pop_back();
    table.add_row(cells);
  }
  return table;
}

std::string TextTable::shown(std::size_t row) const {
  return in_quotes(text_.substr(span(row).begin, span(row).end - span(row).begin));
}

std::string_view TextTable::cell(std::size_t row, std::size_t column) const {
  const Span place = span(row, column);
  return text_.substr(place.begin, place.end - place.begin);
}

std::string TextTable::name(std::size_t row, std::size_t column) const {
  return bracket_ == '\0' ? unquoted(cell(row, column)) : literal_name(cell(row, column));
}

std::string TextTable::stem(std::size_t row, std::size_t column) const {
  std::string word = lower(cell(row, column));
  std::erase_if(word, [](char c) { return !is_letter(c); });
  return word;
}

std::optional<Number> TextTable::number(std::size_t row, std::size_t column) const {
  const std::string_view text = cell(row, column);
  if (const auto value = whole_number(text)) return Number{.zero = *value == 0, .whole = value};
  if (text.empty() || (bracket_ == '\0' && is_letter(text[0]))) return std::nullopt;
  return number_of(name(row, column));
}

std::optional<std::uint64_t> TextTable::whole(std::size_t row, std::size_t column) const {
  return number(row, column).value_or(Number{}).whole;
}

}  // namespace nimlab::formats
