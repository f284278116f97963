#include "formats/lines.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "formats/cursor.hpp"

namespace nimlab::formats {
namespace {

constexpr std::string_view separators = "\t;|, ";

/// The length of the quoted cell that the text opens with, or 0. An apostrophe may be just that.
std::size_t quoted_length(std::string_view text) {
  constexpr std::size_t longest_in_apostrophes = 200;
  if (text.empty() || !is_one_of(text[0], "\"'")) return 0;
  if (text[0] == '\'') text = text.substr(0, longest_in_apostrophes);
  for (std::size_t at = text.find(text[0], 1); at != nowhere; at = text.find(text[0], at + 2)) {
    if (at + 1 == text.size() || text[at + 1] != text[0]) return at + 1;
  }
  return 0;
}

bool starts_comment(std::string_view text, bool whole_line) {
  if (is_digit(text[0]) || is_letter(text[0]) || is_spreadsheet_error(text)) return false;
  if (whole_line) return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
  return text.starts_with("# ") || text.starts_with("// ") || text.starts_with("% ") ||
         text.starts_with("{'") || text.starts_with("{\"") || text.starts_with("{}");
}

std::string_view next_line(Cursor& cursor) {
  const std::size_t begin = cursor.at();
  bool first = true;
  bool numbers_only = true;
  for (char before = ' '; !cursor.done() && cursor.peek() != '\n';) {
    const char c = cursor.peek();
    const bool starts_cell = is_one_of(before, separators);
    if ((starts_cell && starts_comment(cursor.rest(), first)) ||
        (numbers_only && !first && c == '#' && before == ' '))
      break;
    const std::size_t quoted = starts_cell && c == '"' ? quoted_length(cursor.rest()) : 1;
    if (quoted == 0)
      throw InputError("this quote is never closed", {.begin = cursor.at(), .end = cursor.at() + 1});
    cursor.advance(quoted);
    first = first && is_space(c);
    numbers_only = numbers_only && (is_digit(c) || is_one_of(c, separators));
    before = c;
  }
  const std::string_view line = cursor.text_from(begin);
  cursor.line();
  return line.substr(0, line.find_last_not_of(separators) + 1);
}

/// Excel's `sep=;`, and the rule under the header of a Markdown table.
bool is_decoration(std::string_view line) {
  return (line.size() <= 5 && lower(line).starts_with("sep=")) ||
         (line.find_first_not_of("-=+:| \t") == nowhere && line.find("---") != nowhere);
}

}  // namespace

std::vector<std::string_view> data_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (Cursor cursor(text); !cursor.done();) {
    const std::string_view line = next_line(cursor);
    if (!line.empty() && !is_decoration(line)) lines.push_back(line);
  }
  return lines;
}

char separator_of(const std::vector<std::string_view>& lines) {
  constexpr std::size_t sampled = 200;
  const std::size_t count = std::min(lines.size(), sampled);
  std::size_t best = 0;
  char choice = ' ';
  for (const char separator : separators) {
    std::size_t score = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view line = trimmed(lines[i]);
      // Later lines weigh a little more, as the first may be titles.
      if (cells_of(line, separator).size() > 1) score += (2 * count) + i;
    }
    // Names may hold spaces, and so spaces separate only where little else does.
    if (separator == ' ') score /= 2;
    if (score > best) choice = separator;
    best = std::max(best, score);
  }
  return choice;
}

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  const auto separates = [&](char c) { return separator == ' ' ? is_space(c) : c == separator; };
  std::vector<std::string_view> cells;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    while (at < line.size() && is_space(line[at]) && (separator == ' ' || line[at] != separator)) ++at;
    const std::size_t begin = at;
    at += quoted_length(line.substr(at));
    while (at < line.size() && !separates(line[at])) {
      // Quotes protect a cell also while the wrong separator is being tried.
      const bool opens = line[at] == '"' && at > 0 && is_one_of(line[at - 1], separators);
      at += std::max<std::size_t>(1, opens ? quoted_length(line.substr(at)) : 0);
    }
    cells.push_back(trimmed(line.substr(begin, at - begin)));
  }
  return cells;
}

bool is_spreadsheet_error(std::string_view text) {
  return text.starts_with('#') &&
         is_among(Cursor(text).word(separators), "#N/A #DIV/0! #REF! #VALUE! #NAME? #NUM! #NULL!");
}

bool means_nothing(std::string_view word) {
  return word.size() > 2 && !is_digit(word[0]) && is_among(lower(word), "none null nullptr nil ∅");
}

std::string unquoted(std::string_view cell) {
  if (cell.empty() || quoted_length(cell) != cell.size()) return std::string(cell);
  std::string text;
  for (std::size_t at = 1; at + 1 < cell.size(); at += cell[at] == cell[0] ? 2U : 1U) text += cell[at];
  return text;
}

}  // namespace nimlab::formats
