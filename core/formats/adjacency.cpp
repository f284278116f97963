// Adjacency lists: `1: 2 3`, `1 -> 2, 3` or just `1 2 3`; and rows that list the neighbours of 0, 1, 2, ...
#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/lines.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

struct Entry {
  std::string_view vertex;
  std::vector<std::string_view> neighbours;
  std::string_view mark;
};

constexpr std::array<std::string_view, 12> marks{":", "->", "-->", "=>",   "==>", "→",
                                                 "⇒", "⟶",  "<->", "<-->", "<=>", "↔"};

/// The first mark in a text, or the empty end of it.
std::string_view first_mark(std::string_view text) {
  std::string_view first = text.substr(text.size());
  for (const std::string_view mark : marks) {
    const std::size_t at = text.find(mark);
    if (at < span_in(text, first).begin) first = text.substr(at, mark.size());
  }
  return first;
}

/// A line with a colon or an arrow after its first name.
std::optional<Entry> entry_of(std::string_view line) {
  line = trimmed(line);
  const std::size_t quoted = line.starts_with('"') ? std::min(line.find('"', 1), line.size()) : 0;
  const std::string_view mark = first_mark(line.substr(quoted));
  const Span place = span_in(line, mark);
  if (mark.empty() || place.begin == 0 || line.find_first_of(",;", quoted) < place.begin) return std::nullopt;
  Entry entry{.vertex = trimmed(line.substr(0, place.begin)), .neighbours = {}, .mark = mark};
  std::string_view rest = trimmed(line.substr(place.end));
  const std::string_view bare = rest.substr(rest.rfind('"') + 1);
  if (rest.starts_with("//") || bare.find('>') != nowhere || !first_mark(bare).empty()) return std::nullopt;
  if (rest.size() > 1 && is_one_of(rest.front(), "[{(") && is_one_of(rest.back(), "]})"))
    rest = rest.substr(1, rest.size() - 2);
  const std::size_t separator = rest.find_first_of(",;");
  entry.neighbours = cells_of(rest, separator == nowhere ? ' ' : rest[separator]);
  std::erase(entry.neighbours, "");
  return entry;
}

/// nauty's showg puts "Graph 1, order 4." above each graph.
bool is_showg_title(std::string_view line) {
  return line.starts_with("Graph ") && line.find(", order ") != nowhere;
}

/// Whether most lines have a colon, or arrows lead to several names.
bool has_marks(const std::vector<std::string_view>& lines) {
  constexpr std::size_t sampled = 1000;
  std::size_t marked = 0;
  std::size_t others = 0;
  bool lists = false;
  for (std::size_t i = 0; i < std::min(lines.size(), sampled); ++i) {
    const auto entry = entry_of(lines[i]);
    if (!is_showg_title(lines[i])) ++(entry ? marked : others);
    lists = lists || (entry && (entry->mark == ":" || entry->neighbours.size() != 1));
  }
  return lists && marked > others;
}

/// Some names are more likely a piece of an unknown arrow, a weight in brackets, or an empty list.
void check_name(std::string_view name, GraphBuilder& builder) {
  const bool signs = name.find_first_not_of("-<>=|&~*\\") == nowhere || is_one_of(name.back(), "-<>=|");
  const bool brackets = !name.starts_with('"') && name.find_first_of("()[]{}") != nowhere;
  if (signs || brackets || means_nothing(name)) builder.warn(in_quotes(name) + " was read as a vertex");
}

void read_marked(std::string_view text, const std::vector<std::string_view>& lines, GraphBuilder& builder) {
  const auto vertex = [&](std::string_view name) {
    check_name(name, builder);
    return builder.vertex(unquoted(name), span_in(text, name));
  };
  bool started = false;
  for (const std::string_view line : lines) {
    const auto entry = entry_of(line);
    if (is_showg_title(line)) {
      if (std::exchange(started, false)) builder.finish_graph();
    } else if (!started && (!entry || (entry->neighbours.empty() && entry->vertex.find(' ') != nowhere))) {
      builder.warn("the line " + in_quotes(line) + " was taken for a title");
    } else if (!entry) {
      throw InputError("expected a vertex and its neighbours, as in \"1: 2 3\"", span_in(text, line));
    } else {
      started = true;
      const Vertex from = vertex(entry->vertex);
      const bool both_ways = entry->mark.starts_with('<') || entry->mark == "↔";
      for (const std::string_view name : entry->neighbours)
        builder.join(from, vertex(name), both_ways ? Joint::edge : Joint::neighbour, span_in(text, name));
    }
  }
  builder.finish_graph();
}

bool is_ragged(const Table& table) {
  for (std::size_t row = 1; row < table.size(); ++row) {
    if (table.width(row) != table.width(0)) return true;
  }
  return false;
}

/// Without marks, the signs are that no vertex heads two rows, and that every neighbour heads one.
Fit unmarked_fit(const Table& table) {
  std::size_t widest = 0;
  std::size_t narrowest = SIZE_MAX;
  for (std::size_t row = 0; row < table.size(); ++row) {
    widest = std::max(widest, table.width(row));
    narrowest = std::min(narrowest, table.width(row));
  }
  if (widest < 3) return Fit::no;
  std::set<std::string_view> heads;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (!heads.insert(table.cell(row, 0)).second) return Fit::no;
  }
  bool closed = true;
  bool loopless = true;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 1; column < table.width(row); ++column) {
      closed = closed && heads.contains(table.cell(row, column));
      loopless = loopless && table.cell(row, column) != table.cell(row, 0) &&
                 table.cell(row, column) != table.cell(row, column - 1);
    }
  }
  if (!loopless) return Fit::possible;
  if (closed && (narrowest == 1 || widest > 3)) return Fit::certain;
  if (closed) return narrowest < widest ? Fit::likely : Fit::plausible;
  const bool titled = !table.number(0, 0) && table.number(table.size() - 1, 0);
  return narrowest > 1 && narrowest < widest && !titled ? Fit::plausible : Fit::possible;
}

}  // namespace

Fit adjacency_fit(const Source& source) {
  if (!source.literal.empty()) return Fit::no;
  return has_marks(data_lines(source.text)) ? Fit::certain : unmarked_fit(source.table);
}

void read_adjacency(const Source& source, GraphBuilder& builder) {
  if (!source.literal.empty() && source.table.size() == 0) {
    read_expression(source, builder);
    return;
  }
  if (const auto lines = data_lines(source.text); has_marks(lines)) {
    read_marked(source.text, lines, builder);
    return;
  }
  const Table& table = source.table;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Vertex from = builder.vertex(table.name(row, 0), table.span(row, 0));
    for (std::size_t column = 1; column < table.width(row); ++column) {
      const Span span = table.span(row, column);
      check_name(table.cell(row, column), builder);
      builder.join(from, builder.vertex(table.name(row, column), span), Joint::neighbour, span);
    }
  }
  builder.finish_graph();
}

Fit neighbours_fit(const Source& source) {
  const Table& table = source.table;
  if (table.bracket() == '\0') return Fit::no;
  std::set<std::pair<std::uint64_t, std::uint64_t>> unanswered;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < table.width(row) && !table.cell(row, 0).empty(); ++column) {
      const std::uint64_t to = table.whole(row, column).value_or(table.size());
      if (to >= table.size() || to == row)
        return is_ragged(table) && table.bracket() != '(' && table.whole(row, column) ? Fit::plausible
                                                                                      : Fit::no;
      if (unanswered.erase({to, row}) == 0) unanswered.emplace(row, to);
    }
  }
  if (is_ragged(table)) return Fit::certain;
  if (!unanswered.empty()) return table.width(0) == 1 ? Fit::likely : Fit::possible;
  return table.width(0) == 2 ? Fit::plausible : Fit::certain;
}

void read_neighbours(const Source& source, GraphBuilder& builder) {
  const Table& table = source.table;
  const auto each_cell = [&](auto visit) {
    for (std::size_t row = 0; row < table.size(); ++row) {
      for (std::size_t column = 0; column < table.width(row) && !table.cell(row, column).empty(); ++column)
        visit(row, column);
    }
  };
  std::uint64_t base = 0;
  each_cell([&](std::size_t row, std::size_t column) {
    base = table.whole(row, column) == table.size() ? 1 : base;
  });
  builder.number(base, table.size(), {});
  each_cell([&](std::size_t row, std::size_t column) {
    const std::uint64_t to = table.whole(row, column).value_or(UINT64_MAX) - base;
    if (to >= table.size())
      throw InputError("expected the number of one of the rows", table.span(row, column));
    builder.join(static_cast<Vertex>(row), static_cast<Vertex>(to), Joint::neighbour,
                 table.span(row, column));
  });
  builder.finish_graph();
}

}  // namespace nimlab::formats
