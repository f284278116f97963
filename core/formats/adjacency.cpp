// Adjacency lists: `1: 2 3`, `1 -> 2, 3` or just `1 2 3`; and rows that list the neighbours of 0, 1, 2, ...
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/arrows.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

struct Entry {
  std::string_view vertex;
  Cells neighbours;
  std::string_view mark;
};

/// The first colon or arrow that can open a list, or the empty end of the text.
std::string_view first_mark(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const Arrow* arrow = arrow_at(text);
    if (text[0] == ':') return text.substr(0, 1);
    if (arrow != nullptr && arrow->opens_list) return text.substr(0, arrow->text.size());
  }
  return text;
}

/// Whether a colon with this text on either side is that of a time, as in `2020-01-05 10:30,1,2`.
bool is_in_clock_time(std::string_view before, std::string_view after) {
  if (!is_digit(before[0]) || !is_digit(before.back()) || Cursor(after).identifier().size() != 2 ||
      !whole_number(after.substr(0, 2)))
    return false;
  return before.find_first_of("-/") != nowhere || after[0] == '0' || std::ranges::any_of(after, is_letter);
}

/// A line with a colon or an arrow after its first name.
std::optional<Entry> entry_of(std::string_view line) {
  line = trimmed(line);
  const std::size_t quoted = line.starts_with('"') ? std::min(line.find('"', 1), line.size()) : 0;
  const std::string_view mark = first_mark(line.substr(quoted));
  const Span place = span_in(line, mark);
  if (mark.empty() || place.begin == 0 || line.find_first_of(",;{", quoted) < place.begin)
    return std::nullopt;
  if (mark == ":" && is_in_clock_time(line.substr(0, place.begin), line.substr(place.end)))
    return std::nullopt;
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

/// Whether most lines have a colon, or arrows lead to several names.
bool has_marks(const Cells& lines) {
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

/// Where vertices are numbers, the words that open a line and are nobody's neighbour. House of Graphs lists
/// a graph's invariants that way, as in "Girth: 3".
std::set<std::string_view> stray_heads(const Cells& lines) {
  const auto is_number = [](std::string_view name) { return whole_number(name).has_value(); };
  std::set<std::string_view> words;
  for (const std::string_view line : lines) {
    const auto entry = is_digit(line[0]) ? std::nullopt : entry_of(line);
    if (entry && !is_number(entry->vertex)) words.insert(entry->vertex);
  }
  bool numbered = false;
  for (std::size_t i = 0; i < lines.size() && !words.empty(); ++i) {
    const auto entry = entry_of(lines[i]);
    if (!entry || !is_number(entry->vertex)) continue;
    numbered = numbered || std::ranges::all_of(entry->neighbours, is_number);
    for (const std::string_view name : entry->neighbours) words.erase(name);
  }
  return numbered ? words : std::set<std::string_view>{};
}

void read_marked(std::string_view text, const Cells& lines, GraphBuilder& builder) {
  const std::set<std::string_view> strays = stray_heads(lines);
  bool started = false;
  for (const std::string_view line : lines) {
    const auto entry = entry_of(line);
    if (is_showg_title(line)) {
      if (std::exchange(started, false)) builder.finish_graph();
    } else if (!entry) {
      const std::string cause = "expected a vertex and its neighbours, as in \"1: 2 3\"";
      if (!builder.assumed().has("skip-odd")) throw Doubt(cause, span_in(text, line), {"skip-odd"});
    } else if (strays.contains(entry->vertex) &&
               !builder.keeps_odd("this line may be a note on the graph, or a vertex and its neighbours",
                                  span_in(text, line))) {
      continue;
    } else if (started || !entry->neighbours.empty() || entry->vertex.find(' ') == nowhere ||
               builder.keeps_odd("this line may be a title, or a vertex with no neighbours",
                                 span_in(text, line))) {
      started = true;
      const auto is_hyphenated = [](std::string_view name) { return name.find('-', 1) != nowhere; };
      if (!builder.told() && entry->neighbours.size() > 1 &&
          std::ranges::all_of(entry->neighbours, is_hyphenated))
        throw Doubt("these may be neighbours, or edges", span_in(text, line), {"adjacency", "pairs"});
      const auto from = typed_vertex(text, entry->vertex, builder);
      const bool both_ways = entry->mark != ":" && arrow_at(entry->mark)->joint == Joint::edge;
      for (const std::string_view name : entry->neighbours) {
        if (const auto to = typed_vertex(text, name, builder); from && to)
          builder.join(*from, *to, both_ways ? Joint::edge : Joint::neighbour, span_in(text, name));
      }
    }
  }
  builder.finish_graph();
}

bool is_ragged(const TextTable& table) {
  return table.any_row(1, [&](std::size_t row) { return table.width(row) != table.width(0); });
}

/// Without marks, the signs are that no vertex heads two rows, and that every neighbour heads one.
Fit unmarked_fit(const TextTable& table) {
  const std::size_t widest = table.widest();
  const bool has_lone = table.any_row(0, [&](std::size_t row) { return table.width(row) == 1; });
  if (widest < 2 || (widest == 2 && !has_lone)) return Fit::no;
  std::set<std::string_view> heads;
  if (table.any_row(0, [&](std::size_t row) { return !heads.insert(table.cell(row, 0)).second; }))
    return Fit::no;
  bool closed = true;
  bool loopless = true;
  table.each_cell(0, 1, [&](std::size_t row, std::size_t column) {
    const std::string_view name = table.cell(row, column);
    closed = closed && heads.contains(name);
    loopless = loopless && name != table.cell(row, 0) && name != table.cell(row, column - 1);
  });
  if (!loopless) return Fit::possible;
  if (closed && (has_lone || widest > 3)) return Fit::certain;
  if (widest == 2) return Fit::no;
  // Three numbers in every row are an edge and its weight, unless every neighbour answers.
  const auto head = [&](std::size_t row) { return table.whole(row, 0).value_or(0); };
  if (closed && !is_ragged(table) && table.number(0, 2))
    return lists_are_symmetric(table, 0, 1, head) ? Fit::plausible : Fit::possible;
  if (closed) return is_ragged(table) ? Fit::likely : Fit::plausible;
  const bool titled = !table.number(0, 0) && table.number(table.size() - 1, 0);
  return !has_lone && is_ragged(table) && !titled ? Fit::plausible : Fit::possible;
}

}  // namespace

bool lists_are_symmetric(const TextTable& table, std::size_t top, std::size_t left,
                         const std::function<std::uint64_t(std::size_t row)>& vertex_of) {
  std::set<std::pair<std::uint64_t, std::uint64_t>> unanswered;
  table.each_cell(top, left, [&](std::size_t row, std::size_t column) {
    const std::uint64_t from = vertex_of(row);
    const std::uint64_t to = table.whole(row, column).value_or(from);
    if (to == from || unanswered.erase({to, from}) == 0) unanswered.emplace(from, to);
  });
  return unanswered.empty();
}

std::optional<Vertex> typed_vertex(std::string_view text, std::string_view name, GraphBuilder& builder) {
  const Span span = span_in(text, name);
  if (name.empty()) throw InputError("a vertex has no name here", span);
  // Some names are more likely a piece of an unknown arrow, a weight in brackets, or an empty list.
  const bool signs = name.find_first_not_of("-<>=|&~*\\") == nowhere || is_one_of(name.back(), "-<>=|");
  const bool brackets = !is_one_of(name[0], "\"'") && name.find_first_of("()[]{}") != nowhere;
  if ((signs || brackets || means_nothing(name)) &&
      !builder.keeps_odd(in_quotes(name) + " may be no vertex", span))
    return std::nullopt;
  return builder.vertex(unquoted(name), span);
}

Fit adjacency_fit(const Source& source) {
  if (source.lines.empty()) return Fit::no;
  return has_marks(source.lines) ? Fit::certain : unmarked_fit(source.table);
}

void read_adjacency(const Source& source, GraphBuilder& builder) {
  if (expression_fit(source) != Fit::no) return read_expression(source, builder);
  if (has_marks(source.lines)) return read_marked(source.text, source.lines, builder);
  const TextTable& table = source.table;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Vertex from = builder.vertex(table.name(row, 0), table.span(row, 0));
    for (std::size_t column = 1; column < table.width(row); ++column) {
      const Span span = table.span(row, column);
      const auto to = table.bracket() == '\0' ? typed_vertex(source.text, table.cell(row, column), builder)
                                              : builder.vertex(table.name(row, column), span);
      if (to) builder.join(from, *to, Joint::neighbour, span);
    }
  }
  builder.finish_graph();
}

Fit neighbours_fit(const Source& source) {
  const TextTable& table = source.table;
  if (table.bracket() == '\0') return Fit::no;
  bool numbers = true;
  bool rows = true;
  table.each_cell(0, 0, [&](std::size_t row, std::size_t column) {
    const auto to = table.whole(row, column);
    numbers = numbers && to;
    rows = rows && to && *to < table.size() && *to != row;
  });
  if (!rows) return numbers && is_ragged(table) && table.bracket() != '(' ? Fit::plausible : Fit::no;
  if (is_ragged(table)) return Fit::certain;
  if (!lists_are_symmetric(table, 0, 0, std::identity{}))
    return table.width(0) == 1 ? Fit::likely : Fit::possible;
  return table.width(0) == 2 ? Fit::plausible : Fit::certain;
}

void read_neighbours(const Source& source, GraphBuilder& builder) {
  const TextTable& table = source.table;
  std::uint64_t base = 0;
  table.each_cell(0, 0,
                  [&](auto row, auto column) { base = table.whole(row, column) == table.size() ? 1 : base; });
  builder.number(base, table.size(), {});
  table.each_cell(0, 0, [&](std::size_t row, std::size_t column) {
    const std::uint64_t to = table.whole(row, column).value_or(UINT64_MAX) - base;
    const Span span = table.span(row, column);
    if (to >= table.size()) throw InputError("expected the number of one of the rows", span);
    builder.join(static_cast<Vertex>(row), static_cast<Vertex>(to), Joint::neighbour, span);
  });
  builder.finish_graph();
}

}  // namespace nimlab::formats
