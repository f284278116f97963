#include "formats/graph6_lines.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "formats/cursor.hpp"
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

bool is_valid(std::string_view line) {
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
  if (two_names || wide || line[0] < '?' || line.find_first_of(" \t,;:->(\"'") != std::string_view::npos)
    return false;
  if (line.find_first_of("[{") == std::string_view::npos) return true;
  return !std::ranges::any_of(line, is_digit) && (!is_one_of(line[0], "[{") || line.size() > 20);
}

/// A quoted name on a line of its own, as DOT and JSON have them, may happen to be graph6.
bool opens_another_format(const Source& source, std::string_view first_line) {
  return first_line == "[" || first_line == "{" || dot_fit(source) != Fit::no || gml_fit(source) != Fit::no;
}

}  // namespace

bool holds_code(std::string_view line) {
  line = trimmed(without_separator(line));
  if (line.empty() || line[0] == '#') return false;
  if (line[0] == '>') return !(line.starts_with(">A ") || line.starts_with(">Z ") || line.ends_with("6<<"));
  return !line.ends_with('6') || !is_among(lower(line), "graph6 sparse6 digraph6 g6");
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

bool holds_graph6_lines(std::string_view text) {
  return graph6_fit({.text = text, .literal = {}, .table = {}}) != Fit::no;
}

Fit graph6_fit(const Source& source) {
  std::size_t lines = 0;
  std::size_t valid = 0;
  std::size_t resembling = 0;
  for (Cursor cursor(source.text); !cursor.done() && lines < sampled_lines;) {
    const std::string_view line = cursor.line();
    if (!holds_code(line)) continue;
    ++lines;
    if (is_valid(line)) {
      ++valid;
    } else if (lines == 1 && opens_another_format(source, line)) {
      return Fit::no;
    } else if (resembles_code(line)) {
      ++resembling;
    }
  }
  if (valid > 0 && 2 * (valid + resembling) >= lines) return Fit::certain;
  return lines > 0 && resembling == lines ? Fit::likely : Fit::no;
}

void read_graph6_lines(const Source& source, GraphBuilder& builder) {
  for (Cursor cursor(source.text); !cursor.done();) {
    const std::string_view line = cursor.line();
    if (!holds_code(line)) continue;
    try {
      builder.add(read_graph6_line(line));
    } catch (const InputError& error) {
      const std::size_t offset = span_in(source.text, line).begin;
      throw InputError(error.what(),
                       {.begin = offset + error.span().begin, .end = offset + error.span().end});
    }
  }
}

}  // namespace nimlab::formats
