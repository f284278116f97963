// One edge in each row, perhaps under titles and a header. A row with one name is a vertex.
#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/lines.hpp"
#include "formats/readers.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

constexpr std::string_view source_words =
    "source from src start tail origin parent sourcenode fromnode sourceid fromid fromnodeid";
constexpr std::string_view target_words =
    "target to dst dest destination end head child targetnode tonode targetid toid tonodeid";
constexpr std::string_view end_words =
    "node nodea nodeb vertex vertexa vertexb id name person first second u v";

struct Layout {
  std::size_t first = 0;
  std::size_t from = 0;
  std::size_t to = 1;
  /// A header names the columns, so those left out hold no surprise.
  bool named = false;
  /// The rows above `first` might be edges; or, if there are none, the first row might be a header.
  bool doubtful = false;
};

/// A cell's letters alone, so that `Node 1`, `node_2` and `NODE3` are one word.
std::string stem(const Table& table, std::size_t row, std::size_t column) {
  std::string word = lower(table.cell(row, column));
  std::erase_if(word, [](char c) { return !is_letter(c); });
  return word;
}

template <class Test>
bool any_row(const Table& table, std::size_t first, Test test) {
  while (first < table.size() && !test(first)) ++first;
  return first < table.size();
}

/// Whether either of two cells turns up again lower down, as a header's would not.
bool recurs(const Table& table, std::size_t row, std::size_t from, std::size_t to) {
  const std::string a = stem(table, row, from);
  const std::string b = stem(table, row, to);
  return any_row(table, row + 1, [&](std::size_t below) {
    const auto matches = [&](const std::string& word) { return !word.empty() && (word == a || word == b); };
    return matches(stem(table, below, from)) || matches(stem(table, below, to));
  });
}

std::optional<Layout> known_header(const Table& table, std::size_t row) {
  const auto column_of = [&](std::string_view words, std::size_t column) {
    while (column < table.width(row) && !is_among(stem(table, row, column), words)) ++column;
    return column;
  };
  Layout layout{
      .first = row + 1, .from = column_of(source_words, 0), .to = column_of(target_words, 0), .named = true};
  const bool in_prose =
      row + 1 < table.size() && table.width(row) > table.width(row + 1) + 1 && layout.from > 1;
  if (std::max(layout.from, layout.to) >= table.width(row)) {
    layout.from = table.cell(row, 0).empty() ? 1 : 0;
    layout.to = layout.from + 1;
    const bool ends = column_of(end_words, 0) == layout.from && column_of(end_words, layout.to) == layout.to;
    // u, v and v1 may as well be vertices, unless the others are numbers.
    const bool letters =
        stem(table, row, layout.from).size() == 1 && (row + 1 == table.size() || !table.number(row + 1, 0));
    if (!ends || letters || row + 1 == table.size() || layout.to >= table.width(row)) return std::nullopt;
  }
  if (in_prose || recurs(table, row, layout.from, layout.to)) return std::nullopt;
  return layout;
}

/// Rows of words above rows of numbers.
std::optional<Layout> words_above_numbers(const Table& table) {
  std::size_t first = 0;
  while (first < std::min(table.size(), most_title_rows) && !table.number(first, 0)) ++first;
  const auto is_named = [&](std::size_t row) {
    return !table.number(row, 0) || (table.width(row) > 1 && !table.number(row, 1));
  };
  if (first == 0 || first == table.size() || any_row(table, first, is_named)) return std::nullopt;
  // "n/a, 2" is an edge with a fault, though "Graph 1" is a title.
  if (table.width(first - 1) == table.width(first) && table.number(first - 1, 1))
    return Layout{.doubtful = true};
  Layout layout{.first = first, .named = table.width(first - 1) == table.width(first)};
  for (std::size_t row = 0; row < first; ++row) {
    layout.doubtful = layout.doubtful || table.width(row) == table.width(first) ||
                      (table.width(row) == 1 && table.cell(row, 0).size() < 3);
  }
  return layout;
}

Layout layout_of(const Table& table) {
  if (table.bracket() != '\0' || table.size() == 0) return {};
  // The last one counts, since a title may say "from" and "to" as well.
  for (std::size_t row = std::min(table.size(), most_title_rows); row-- > 0;) {
    if (auto layout = known_header(table, row)) {
      layout->doubtful = row > 0 && table.width(row - 1) == table.width(row) && recurs(table, row - 1, 0, 1);
      return *layout;
    }
  }
  if (const auto layout = words_above_numbers(table)) return *layout;
  if (table.size() < 2 || table.number(0, 0) || recurs(table, 0, 0, 1)) return {};
  const auto lacks_weight = [&](std::size_t row) { return !table.number(row, 2); };
  if (table.width(0) == 3 && lacks_weight(0) && !any_row(table, 1, lacks_weight))
    return {.first = 1, .named = true};
  const bool prose = table.width(0) == 1 ? table.cell(0, 0).size() > 3 : table.width(0) > table.width(1);
  if (prose && table.width(1) > 1) return {.first = 1, .doubtful = true};
  return {.doubtful = table.size() > 2 && stem(table, 0, 0).size() > 2 && stem(table, 0, 1).size() > 2};
}

Vertex vertex_at(const Table& table, std::size_t row, std::size_t column, GraphBuilder& builder) {
  const std::string_view cell = table.cell(row, column);
  if (cell.empty()) throw InputError("this edge lacks one of its ends", table.span(row, column));
  if (is_spreadsheet_error(cell))
    throw InputError("this cell holds an error, not a vertex", table.span(row, column));
  if (table.bracket() == '\0' && !is_one_of(cell[0], "\"'") &&
      cell.find_first_of(",;\t") != std::string_view::npos) {
    builder.warn("a name holds a separator that the other rows do not use: " + in_quotes(cell));
  }
  return builder.vertex(table.name(row, column), table.span(row, column));
}

void check_other_columns(const Table& table, std::size_t row, const Layout& layout, GraphBuilder& builder) {
  if (table.width(row) <= 2) return;
  const auto weight =
      table.width(row) == 3 && layout.from + layout.to == 1 ? table.number(row, 2) : std::nullopt;
  builder.note(weight ? "weights ignored" : "other columns ignored");
  if (weight && weight->zero) builder.warn("rows with weight 0 were read as edges too");
  if ((!weight || (table.size() == 1 && table.bracket() == '\0')) && !layout.named &&
      !table.cell(row, 2).starts_with('{')) {
    builder.warn("only the first two columns were read; with input format adjacency, all name neighbours");
  }
}

/// A word among many numbers is likely a missing value or a row of totals.
void check_numbers(const Table& table, const Layout& layout, GraphBuilder& builder) {
  std::size_t words = 0;
  std::string_view word;
  for (std::size_t row = layout.first; row < table.size(); ++row) {
    for (const std::size_t column : {layout.from, layout.to}) {
      if (table.cell(row, column).empty() || table.number(row, column)) continue;
      if (words++ == 0) word = table.cell(row, column);
    }
  }
  if (words > 0 && 2 * words < table.size() - layout.first) {
    builder.warn(in_quotes(word) + " was read as a vertex, though most vertices are numbers");
  }
}

/// In two formats that pass for edge lists, "#" opens no comment. LGL puts "# a" above a's neighbours, and
/// the Trivial Graph Format a bare "#" between its vertices and its edges.
void check_comments(const Source& source, GraphBuilder& builder) {
  Cursor cursor(source.text);
  const std::string_view first = cursor.line();
  while (!cursor.done() && cursor.peek() != '#') cursor.line();
  const std::string_view comment = cursor.line();
  const auto is_named = [&](std::size_t row) { return source.table.cell(row, 0) == comment.substr(2); };
  if (first.starts_with("# ") && comment.starts_with("# ") && any_row(source.table, 0, is_named)) {
    builder.warn(in_quotes(comment) + " was read as a comment; an LGL file must be saved as an edge list");
  }
  if (comment == "#" && !first.starts_with('#')) {
    builder.warn("the rows above \"#\" were read as edges; if they list vertices, as in TGF, leave them out");
  }
}

/// Textbooks write E = {12, 23} for two edges.
void check_flat_list(const Source& source, GraphBuilder& builder) {
  const Literal& literal = source.literal;
  if (source.table.size() != 1 || !is_one_of(source.table.bracket(), "{[")) return;
  if (!literal.is_list(literal.children(literal.root())[0]))
    builder.warn("this list was read as one edge; write several as {1-2, 2-3}");
}

void read_rows(const Source& source, const Layout& layout, GraphBuilder& builder) {
  const Table& table = source.table;
  const bool ours = layout.first == 0 && source.text.starts_with(edge_list_mark);
  if (table.size() <= layout.first && !ours) throw InputError("expected an edge in each row, as in \"1 2\"");
  if (const auto vertices = source.literal.vertices()) {
    for (const auto item : source.literal.children(*vertices))
      builder.vertex(source.literal.name(item), source.literal.span(item));
  }
  const bool directed = source.literal.directed() || source.text.starts_with(arc_list_mark);
  check_comments(source, builder);
  check_flat_list(source, builder);
  if (layout.first > 0) builder.note("row " + table.shown(layout.first - 1) + " read as a header");
  for (std::size_t row = layout.first; row < table.size(); ++row) {
    const Vertex from = vertex_at(table, row, layout.from, builder);
    if (table.cell(row, layout.to).empty() && table.width(row) <= layout.from + 1) {
      if (!ours) {
        builder.warn("the row " + table.shown(row) + " has one name, and was read as a vertex with no edge");
      }
      continue;
    }
    builder.join(from, vertex_at(table, row, layout.to, builder), directed ? Joint::arc : Joint::pair,
                 table.span(row));
    check_other_columns(table, row, layout, builder);
  }
  if (!ours && table.bracket() == '\0') check_numbers(table, layout, builder);
  builder.finish_graph();
}

}  // namespace

Fit edges_fit(const Source& source) {
  if (source.table.size() == 0) return Fit::no;
  const Layout layout = layout_of(source.table);
  return layout.named && !layout.doubtful ? Fit::certain : Fit::likely;
}

void read_edges(const Source& source, GraphBuilder& builder) {
  read_rows(source, layout_of(source.table), builder);
}

Fit headed_edges_fit(const Source& source) {
  if (source.table.size() < 2 || source.table.bracket() != '\0') return Fit::no;
  const Layout layout = layout_of(source.table);
  if (layout.first > 0 || source.table.number(0, 0)) return Fit::no;
  return layout.doubtful ? Fit::plausible : Fit::possible;
}

void read_headed_edges(const Source& source, GraphBuilder& builder) {
  const Layout layout = layout_of(source.table);
  read_rows(source, layout.first > 0 ? layout : Layout{.first = 1, .named = true}, builder);
}

Fit bare_edges_fit(const Source& source) {
  const Layout layout = layout_of(source.table);
  if (layout.first == 0) return Fit::no;
  return layout.doubtful ? Fit::plausible : Fit::possible;
}

void read_bare_edges(const Source& source, GraphBuilder& builder) { read_rows(source, {}, builder); }

}  // namespace nimlab::formats
