// One edge in each row, perhaps under titles and a header. A row with one name is a vertex.

#include "base/text.hpp"
#include "formats/leading_columns.hpp"
#include "formats/readers.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

constexpr std::string_view source_words =
    "source from src start tail origin parent sourcenode fromnode sourceid fromid fromnodeid";
constexpr std::string_view target_words =
    "target to dst dest destination end head child targetnode tonode targetid toid tonodeid";
constexpr std::string_view end_words = "node nodea nodeb vertex vertexa vertexb id name person first second";

struct Layout {
  std::size_t first = 0;
  std::size_t from = 0;
  std::size_t to = 1;
  /// A header names the columns, so those left out hold no surprise.
  bool named = false;
  /// The rows above `first` might be edges; or, if there are none, the first row might be a header.
  bool doubtful = false;
  /// The header is one that only an edge list has.
  bool telling = false;
  /// The header says which columns hold the ends.
  bool located = false;
  /// How many columns at the left have no heading.
  std::size_t unheaded = 0;

  void pass_over_column() {
    ++from;
    ++to;
  }
};

/// The row's width if no column has one of the words.
std::size_t column_of(const TextTable& table, std::size_t row, std::string_view words) {
  std::size_t column = 0;
  while (column < table.width(row) && !is_among(table.stem(row, column), words)) ++column;
  return column;
}

/// Files that were joined repeat their header.
bool repeats_header(const TextTable& table, std::size_t row, const Layout& layout) {
  const auto same = [&](std::size_t column) {
    return table.cell(row, column) == table.cell(layout.first - 1, column);
  };
  // Under the heading 0,1 that pandas writes, 0 1 is an edge like any other.
  if (layout.first > 0 && layout.from > 0 && !same(0)) return false;
  return layout.first > 0 && layout.unheaded == 0 && same(layout.from) && same(layout.to);
}

/// Whether either end of a row, or a name that differs in its number, turns up in another, as a header's
/// would not.
bool recurs(const TextTable& table, std::size_t row, const Layout& layout) {
  const auto word = [&](std::size_t at, std::size_t column) {
    std::string name = table.name(at, column);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return digits > 0 && digits < name.size() ? name.replace(digits, nowhere, "0") : name;
  };
  const std::string a = word(row, layout.from);
  const std::string b = word(row, layout.to);
  return table.any_row(0, [&](std::size_t other) {
    const auto matches = [&](const std::string& text) { return !text.empty() && (text == a || text == b); };
    return other != row && !repeats_header(table, other, layout) &&
           (matches(word(other, layout.from)) || matches(word(other, layout.to)));
  });
}

std::optional<Layout> known_header(const TextTable& table, std::size_t row) {
  Layout layout{row + 1, column_of(table, row, source_words), column_of(table, row, target_words)};
  layout.named = layout.telling = true;
  if (row + 1 < table.size() && table.width(row) > table.width(row + 1) + 1 && layout.from > 1)
    return std::nullopt;
  const bool sure = std::max(layout.from, layout.to) < table.width(row);
  if (!sure) {
    layout.from = table.cell(row, 0).empty() ? 1 : leading_columns(table, row);
    layout.to = layout.from + 1;
    const auto is_end = [&](std::size_t column) { return is_among(table.stem(row, column), end_words); };
    if (!is_end(layout.from) || !is_end(layout.to) || row + 1 == table.size()) return std::nullopt;
  }
  layout.located = sure || layout.from > 0;
  layout.doubtful = recurs(table, row, layout);
  if (layout.doubtful && (row > 0 || !sure)) return std::nullopt;
  for (std::size_t above = 0; above < row; ++above) {
    if (repeats_header(table, above, layout)) return std::nullopt;
    layout.doubtful = layout.doubtful || table.width(above) == table.width(row);
  }
  return layout;
}

/// Any names may follow the heading of an index or a time, even the 0 and 1 of pandas.
std::optional<Layout> header_over_index(const TextTable& table) {
  for (std::size_t row = 0; row < std::min(table.size(), most_title_rows); ++row) {
    if (table.width(row) != table.width(table.size() - 1)) continue;
    const std::size_t from = leading_columns(table, row);
    if (from == 0) break;
    // A matrix under the labels 0, 1 and 2 would have no more rows than that.
    const bool telling =
        table.cell(row, 1) == "0" && table.width(row) <= 4 && table.size() - row > table.width(row);
    return Layout{
        .first = row + 1, .from = from, .to = from + 1, .named = true, .telling = telling, .located = true};
  }
  if (!has_row_numbers(table, 0)) return std::nullopt;
  const bool is_frame = table.cell(0, 0) == "0" && table.cell(0, 1) == "1" && table.cell(1, 0) == "0";
  if (table.number(0, 0) && !is_frame) return std::nullopt;
  return Layout{.first = 1, .named = true};
}

/// Rows of words above rows of numbers.
std::optional<Layout> words_above_numbers(const TextTable& table) {
  const std::size_t first = table.first_numbers();
  const auto is_named = [&](std::size_t row) {
    return !table.number(row, 0) || (table.width(row) > 1 && !table.number(row, 1));
  };
  if (first == 0 || first == table.size() || table.any_row(first, is_named)) return std::nullopt;
  // "s 2" may be an edge, though "Graph 1" is a title.
  if (table.width(first - 1) == table.width(first) && table.number(first - 1, 1))
    return Layout{.doubtful = true};
  Layout layout{.first = first, .named = table.width(first - 1) == table.width(first)};
  for (std::size_t row = 0; row < first; ++row) {
    layout.doubtful |= (table.width(row) == table.width(first) && row + 1 < first) ||
                       (table.width(row) == 1 && table.cell(row, 0).size() < 3);
  }
  return layout;
}

Layout layout_of(const TextTable& table) {
  if (table.bracket() != '\0' || table.size() == 0) return {};
  // The last one counts, since a title may say "from" and "to" as well.
  for (std::size_t row = std::min(table.size(), most_title_rows); row-- > 0;) {
    if (const auto layout = known_header(table, row)) return *layout;
  }
  if (const auto layout = header_over_index(table)) return *layout;
  if (const auto layout = words_above_numbers(table)) return *layout;
  // pandas heads its columns 0 and 1.
  if (table.number(0, 0))
    return {.doubtful = table.size() > 1 && table.number(0, 1) &&
                        !table.any_row(1, [&](auto row) { return table.number(row, 0); })};
  if (table.size() < 2 || recurs(table, 0, {})) return {};
  for (std::size_t column = 2; column < std::min(table.width(0), most_title_rows); ++column) {
    const auto lacks_weight = [&](std::size_t row) { return !table.number(row, column); };
    if (!lacks_weight(0) || table.any_row(1, lacks_weight)) continue;
    const bool missing = means_nothing(table.cell(0, column));
    return {.first = 1, .named = true, .doubtful = missing, .telling = table.width(0) == 3};
  }
  const bool prose = table.width(0) == 1 ? table.cell(0, 0).size() > 1 : table.width(0) > table.width(1);
  if (prose && table.width(1) > 1) return {.first = 1, .doubtful = true};
  // Among single letters the first two are vertices too, unless they are letters that head columns.
  const std::string pair = lower(table.name(0, 0) + table.name(0, 1));
  const bool letters = pair.size() <= 2 && table.cell(1, 0).size() == 1 && !is_among(pair, "uv xy ij st");
  return {.doubtful = !letters && table.width(0) > 1 && !table.number(0, 1) && !table.number(0, 2)};
}

/// What a column of Gephi's says of a row, or else a first comment of nimlab's, KONECT's or SNAP's.
Joint joint_of_row(const std::string& kind, const std::string& comment) {
  if (is_among(kind, "directed undirected")) return kind == "directed" ? Joint::arc : Joint::edge;
  const auto says = [&](std::string_view start) { return comment.starts_with(start); };
  if (says(arc_list_mark)) return Joint::arc;
  return says(edge_list_mark) || says("% sym") || says("# undirected") ? Joint::edge : Joint::pair;
}

/// Asks about a row that may be a note, a missing value, or all that is left of an edge.
bool keeps_row(const TextTable& table, std::size_t row, const Layout& layout, bool mostly_numbers,
               GraphBuilder& builder) {
  const std::size_t next = layout.to + 1;
  const std::string_view third = table.cell(row, next);
  const bool weighted = table.width(row) == next + 1 && (table.number(row, next) || means_nothing(third));
  if (!third.empty() && !weighted && !third.starts_with('{') && !layout.named && !builder.told())
    throw Doubt("this row has more than an edge and its weight", table.span(row), {"edges", "adjacency"});
  if (table.width(row) <= layout.to) {
    if (!builder.find(table.name(row, layout.from)))
      return builder.keeps_odd("this may be a vertex with no edge, or no part of the graph", table.span(row));
    if (builder.assumed().has("skip-odd")) return false;
    throw Doubt("this row has only one end of an edge: is it cut short?", table.span(row), {"skip-odd"});
  }
  for (const std::size_t column : {layout.from, layout.to}) {
    const std::string_view cell = table.cell(row, column);
    if (cell.empty() || is_one_of(cell[0], "\"'#") || table.bracket() != '\0' || table.number(row, column))
      continue;
    const bool stray =
        table.separator() == ' ' && (cell.find_first_of(",;") != nowhere || cell.ends_with(':'));
    if (stray || means_nothing(cell) || (mostly_numbers && !(cell.size() == 1 && is_letter(cell[0]))))
      return builder.keeps_odd(in_quotes(cell) + " is unlike the other names", table.span(row, column));
  }
  return true;
}

/// Moves the ends past a first column that is an index or a time, and asks if no header says whether it is.
void settle_first_column(const TextTable& table, Layout& layout, GraphBuilder& builder) {
  const bool unheaded = layout.named && has_row_numbers(table, layout.first - 1);
  // R puts its rows' numbers in quotes.
  const bool is_certain = unheaded && table.cell(layout.first, 0).starts_with('"');
  const bool is_headed = layout.first > 0 && (!layout.located || layout.to == layout.from + 1) &&
                         heads_an_index(table, layout.first - 1, layout.from);
  const bool is_possible = is_headed || (unheaded && table.whole(layout.first, 0) > 1U) ||
                           ((unheaded || !layout.located) && ends_may_follow(table, layout.first));
  if (is_certain || (is_possible && builder.assumed().decide(
                                        "skip-first-column", "keep-first-column",
                                        "the first column may be an index or a time, or an end of each edge",
                                        table.span(layout.first, 0)))) {
    if (table.widest() < 3) throw InputError("one column is no edge list", table.span(layout.first));
    layout.pass_over_column();
    layout.unheaded = unheaded ? 1 : 0;
  }
  if (std::min(layout.from, layout.to) > 0)
    builder.remark("ends in columns " + std::to_string(layout.from + 1) + " and " +
                   std::to_string(layout.to + 1));
}

/// Asks about a list whose second column is fractions, as weights are and the names in the first are not.
void check_second_column(const TextTable& table, const Layout& layout) {
  const auto is_fraction = [&](std::size_t row, std::size_t column) {
    return table.cell(row, column).find_first_of(".,") != nowhere && table.number(row, column) &&
           !table.whole(row, column);
  };
  if (table.any_row(layout.first, [&](std::size_t row) { return is_fraction(row, layout.to); }) &&
      !table.any_row(layout.first, [&](std::size_t row) {
        return is_fraction(row, layout.from) || !table.number(row, layout.to);
      }))
    throw Doubt("this column looks like weights, not like vertices", table.span(layout.first, layout.to),
                {"edges"});
}

/// Asks about what may be a table that has lost its edges, or one end of each.
void check_for_ends(const Source& source, const Layout& layout) {
  const TextTable& table = source.table;
  if (table.size() == 1 && !source.lines.empty() && source.lines[0].starts_with(','))
    throw Doubt("this may be a header with no rows under it", table.span(0), {"edges"});
  if (layout.first > 0 && table.widest() == 2 && is_among(table.stem(layout.first - 1, 0), index_words))
    throw Doubt("this column looks like an index or a time, and then no edge has two ends",
                table.span(layout.first - 1, 0), {"edges"});
}

/// The comments under the mark of nimlab's own list: its game, and then its tokens or ground.
void read_game_comments(std::string_view text, GraphBuilder& builder) {
  for (Cursor cursor(text); cursor.peek() == '#'; cursor.skip_space()) {
    const Cells cells = cells_of(cursor.line(), ' ');
    for (std::size_t i = 2; i < cells.size(); ++i) {
      const Span span = span_in(text, cells[i]);
      if (cells[1] == std::string(game_attribute) + ":") builder.name_game(cells[i]);
      if (!is_among(cells[1], "tokens: ground:")) continue;
      const auto vertex = builder.find(unquoted(cells[i]));
      if (!vertex) throw InputError("the list has no vertex " + in_quotes(unquoted(cells[i])), span);
      builder.mark(*vertex, "1", span);
    }
  }
}

/// All rows are one graph's, unless a column says which graph each belongs to.
std::vector<std::vector<std::size_t>> rows_of_graphs(const TextTable& table, const Layout& layout,
                                                     const Assumptions& assumed) {
  const std::size_t header = layout.first - 1;
  const std::size_t heading = layout.named ? column_of(table, header, "graph graphid network") : nowhere;
  const bool is_split = layout.named && heading < table.width(header) && !assumed.has("one-graph");
  const std::size_t column = heading + layout.unheaded;
  std::vector<std::vector<std::size_t>> graphs(1);
  ankerl::unordered_dense::map<std::string_view, std::size_t> numbers;
  for (std::size_t row = layout.first; row < table.size(); ++row) {
    if (repeats_header(table, row, layout)) continue;
    const std::size_t number =
        is_split ? numbers.try_emplace(table.cell(row, column), numbers.size()).first->second : 0;
    if (number == graphs.size() && assumed.decide("several-graphs", "one-graph",
                                                  "another graph may begin here", table.span(row, column)))
      graphs.emplace_back();
    graphs[number].push_back(row);
  }
  return graphs;
}

void read_rows(const Source& source, Layout layout, GraphBuilder& builder) {
  const TextTable& table = source.table;
  const bool ours = layout.first == 0 && source.text.starts_with(edge_list_mark);
  if (table.size() <= layout.first && !ours) throw InputError("expected an edge in each row, as in \"1 2\"");
  if (!ours && table.bracket() == '\0') settle_first_column(table, layout, builder);
  if (!builder.told() && !ours) {
    check_for_ends(source, layout);
    check_second_column(table, layout);
  }
  for (const Item* item : source.literal.vertices)
    builder.confirm(builder.vertex(item->name(), item->span()));
  const std::size_t header = layout.first - 1;
  if (layout.first > 0) builder.remark("row " + table.shown(header) + " read as a header");
  const auto headed = [&](std::string_view words) {
    return column_of(table, header, words) + layout.unheaded;
  };
  const std::size_t kind = layout.named ? headed("type direction") : nowhere;
  const std::size_t next = std::max(layout.from, layout.to) + 1;
  std::size_t weight = layout.named ? headed("weight weights value") : next;
  if (layout.named && weight == table.width(header) + layout.unheaded &&
      !is_among(table.stem(header, next - layout.unheaded), "id key"))
    weight = next;
  std::size_t words = 0;
  for (std::size_t row = layout.first; row < table.size(); ++row)
    words += (table.number(row, layout.from) ? 0U : 1U) + (table.number(row, layout.to) ? 0U : 1U);
  const auto vertex = [&](std::size_t row, std::size_t column) {
    const Span span = table.span(row, column);
    if (span.begin == span.end) throw InputError("this edge lacks one of its ends", span);
    if (is_spreadsheet_error(table.cell(row, column))) throw InputError("this cell holds an error", span);
    const Vertex v = builder.vertex(table.name(row, column), span);
    if (ours) builder.confirm(v);
    return v;
  };
  const std::string comment = lower(trimmed(source.text).substr(0, arc_list_mark.size()));
  for (const std::vector<std::size_t>& rows : rows_of_graphs(table, layout, builder.assumed())) {
    for (const std::size_t row : rows) {
      if (!ours && !keeps_row(table, row, layout, 2 * words < table.size() - layout.first, builder)) continue;
      const Vertex from = vertex(row, layout.from);
      if (table.width(row) <= layout.to) continue;
      const Joint joint = source.literal.directed ? Joint::arc : joint_of_row(table.stem(row, kind), comment);
      builder.join(from, vertex(row, layout.to), joint, table.span(row), table.cell(row, weight));
    }
    if (ours) read_game_comments(source.text, builder);
    builder.finish_graph();
  }
}

}  // namespace

Fit edges_fit(const Source& source) {
  if (source.table.size() == 0) return Fit::no;
  const Layout layout = layout_of(source.table);
  return layout.telling && !layout.doubtful ? Fit::certain : Fit::likely;
}

void read_edges(const Source& source, GraphBuilder& builder) {
  const TextTable& table = source.table;
  const Layout layout = layout_of(table);
  if (layout.doubtful)
    throw Doubt(table.shown(0) + " may be a header, or part of the graph", table.span(0),
                {"edges-header", "edges-bare"});
  // Textbooks write E = {12, 23} for two edges.
  if (table.size() == 1 && is_one_of(table.bracket(), "{[") && !builder.told() &&
      !source.literal.root->children()[0]->is_list())
    throw Doubt("this list may be one edge; write several as {1-2, 2-3}", table.span(0), {"edges"});
  read_rows(source, layout, builder);
}

Fit headed_edges_fit(const Source& source) {
  const TextTable& table = source.table;
  if (table.size() < 2 || table.bracket() != '\0') return Fit::no;
  if (counts_rows(table)) return Fit::plausible;
  return table.number(0, 0) ? Fit::no : Fit::possible;
}

void read_headed_edges(const Source& source, GraphBuilder& builder) {
  const Layout layout = layout_of(source.table);
  const bool named = source.table.size() > 1 && source.table.width(0) >= source.table.width(1);
  read_rows(source, layout.first > 0 ? layout : Layout{.first = 1, .named = named}, builder);
}

Fit bare_edges_fit(const Source& source) {
  return layout_of(source.table).first > 0 ? Fit::possible : Fit::no;
}

void read_bare_edges(const Source& source, GraphBuilder& builder) { read_rows(source, {}, builder); }

}  // namespace nimlab::formats
