#include "formats/graph6_lines.hpp"

#include "base/text.hpp"
#include "formats/graph6.hpp"
#include "formats/readers.hpp"
#include "formats/transcript.hpp"

namespace nimlab::formats {
namespace {

constexpr std::size_t sampled_lines = 50;

/// Spreadsheets and lists leave a separator after the code; neither is a character of graph6.
std::string_view without_separator(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\n\r,;") + 1);
}

bool is_graph6_line(std::string_view line) {
  try {
    read_graph6_line(line);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// A lone word that no other format explains is best refused as bad graph6.
bool resembles_code(std::string_view line) {
  if (line.starts_with(">>") || (line.size() > 1 && is_one_of(line[0], ":;&"))) return true;
  const bool two_names = line.size() < 30 && std::ranges::count(line, '|') == 1;
  const bool wide = std::ranges::any_of(line, is_continuation);
  if (two_names || wide || line[0] < '?' || line.find_first_of(" \t,;:->(\"'") != nowhere) return false;
  if (line.find_first_of("[{") == nowhere) return true;
  return !std::ranges::any_of(line, is_digit) && (!is_one_of(line[0], "[{") || line.size() > 20);
}

/// A quoted name on a line of its own, as DOT and JSON have them, may happen to be graph6.
bool opens_another_format(const Source& source, std::string_view first_line) {
  return first_line == "[" || first_line == "{" || dot_fit(source) != Fit::no || gml_fit(source) != Fit::no;
}

/// The cells of the next line that holds any. No separator is a character of graph6, though a bar is.
Cells next_row(Cursor& cursor) {
  cursor.skip_space({"#"});
  const std::string_view line = cursor.line();
  const std::size_t separator = line.find('\t') != nowhere ? line.find('\t') : line.find_first_of(",;");
  return line.empty() ? Cells{} : cells_of(line, separator == nowhere ? ' ' : line[separator]);
}

bool is_heading(std::string_view cell) { return is_among(lower(cell), "graph6 sparse6 digraph6 g6"); }

/// A word, or a short name, may be valid graph6 by chance.
bool is_surely_code(std::string_view cell) {
  return cell.size() >= (cell.find_first_of("?@\\^`{}~") != nowhere ? 9 : 20) && is_graph6_line(cell);
}

/// The one column of a table that holds graph6, or `nowhere`. Moves past the headings, if there are any.
std::size_t code_column(Cursor& cursor) {
  const auto only = [](const Cells& row, bool (*test)(std::string_view)) {
    const bool one = row.size() > 1 && std::ranges::count_if(row, test) == 1;
    return one ? static_cast<std::size_t>(std::ranges::find_if(row, test) - row.begin()) : nowhere;
  };
  Cursor ahead = cursor;
  const Cells first = next_row(ahead);
  const Cells second = next_row(ahead);
  // A title such as "graph6 from geng" stands above rows of another width.
  if (only(first, is_surely_code) != nowhere || first.size() != second.size())
    return only(first, is_surely_code);
  const std::size_t column =
      only(first, is_heading) != nowhere ? only(first, is_heading) : only(second, is_surely_code);
  const auto is_figure = [](std::string_view cell) { return number_of(cell).has_value(); };
  if (column != nowhere && !is_graph6_line(first[column]) && std::ranges::none_of(first, is_figure))
    next_row(cursor);
  return column;
}

}  // namespace

bool holds_code(std::string_view line) {
  line = trimmed(without_separator(line));
  if (line.empty() || line[0] == '#') return false;
  if (line[0] == '>') return !(line.starts_with(">A ") || line.starts_with(">Z ") || line.ends_with("6<<"));
  return !line.ends_with('6') || !is_heading(line);
}

NamedGraph read_graph6_line(std::string_view line) {
  line = without_separator(line);
  const auto inside = whole_string(line);
  if (!inside) return read_graph6(line);
  try {
    return read_graph6(unescaped(*inside));
  } catch (const InputError&) {
    // The quotes may be those of the notation, which has no escapes.
    const std::size_t offset = span_in(line, *inside).begin;
    return read_graph6(std::string(offset, ' ') + std::string(*inside));
  }
}

bool holds_graph6_lines(std::string_view text) { return graph6_fit({.text = text}) != Fit::no; }

Fit graph6_fit(const Source& source) {
  std::size_t lines = 0;
  std::size_t valid = 0;
  std::size_t resembling = 0;
  for (Cursor cursor(source.text); !cursor.done() && lines < sampled_lines;) {
    const std::string_view line = cursor.line();
    if (!holds_code(line)) continue;
    ++lines;
    if (is_graph6_line(line)) {
      ++valid;
    } else if (lines == 1 && opens_another_format(source, line)) {
      return Fit::no;
    } else if (resembles_code(line)) {
      ++resembling;
    }
  }
  if (valid > 0 && 2 * (valid + resembling) >= lines) return Fit::certain;
  return lines > 0 && resembling == lines && lgl_fit(source) == Fit::no ? Fit::likely : Fit::no;
}

void add_code(std::string_view text, std::string_view code, GraphBuilder& builder) {
  try {
    builder.add(read_graph6_line(code));
  } catch (const InputError& error) {
    const std::size_t offset = span_in(text, code).begin;
    throw InputError(error.what(), {.begin = offset + error.span().begin, .end = offset + error.span().end});
  }
}

void read_graph6_lines(const Source& source, GraphBuilder& builder) {
  for (Cursor cursor(source.text); !cursor.done();) {
    if (const std::string_view line = cursor.line(); holds_code(line)) add_code(source.text, line, builder);
  }
}

Fit graph6_column_fit(const Source& source) {
  // Rows of a table are short, and a whole expression on one line need not be cut into cells.
  Cursor cursor(source.text.substr(0, std::size_t{1} << 20U));
  return code_column(cursor) != nowhere ? Fit::certain : Fit::no;
}

void read_graph6_column(const Source& source, GraphBuilder& builder) {
  Cursor cursor(source.text);
  const std::size_t column = code_column(cursor);
  if (column == nowhere) throw InputError("no one column holds graph6: put the heading graph6 above it");
  for (Cells row = next_row(cursor); !row.empty(); row = next_row(cursor)) {
    if (row.size() <= column) throw InputError("this row has no graph6", span_in(source.text, row[0]));
    add_code(source.text, row[column], builder);
  }
  builder.remark("other columns ignored");
}

}  // namespace nimlab::formats
