// Formats that would pass for an edge list. Of these only LGL is read.

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace nimlab::formats {
namespace {

/// Under `n m`, row i lists the neighbours of vertex i, and so each edge stands there twice. A third number
/// says whether vertices and edges come with weights.
bool is_metis(std::string_view text, const TextTable& table) {
  const std::uint64_t kind = table.width(0) == 2 ? 0 : table.whole(0, 2).value_or(2);
  const std::uint64_t rows = table.size() - 1;
  if (rows < 2 || table.width(0) > 3 || table.whole(0, 0) < rows || kind % 10 > 1 || kind > 11) return false;
  std::uint64_t entries = 0;
  table.each_cell(1, 0, [&](auto, auto) { ++entries; });
  if (entries != (table.whole(0, 1).value_or(0) * (2 + (kind % 2 * 2))) + (kind / 10 * rows)) return false;
  if (kind > 0) return table.widest() > 3;
  if (table.whole(0, 0) == rows) return lists_are_symmetric(table, 1, 0, std::identity{});
  // A blank line is an isolated vertex.
  std::vector<std::uint64_t> lines{0};
  for (std::size_t row = 1; row <= rows; ++row) {
    const std::size_t above = table.span(row - 1).end;
    lines.push_back(lines.back() +
                    std::ranges::count(text.substr(above, table.span(row).begin - above), '\n'));
  }
  return lists_are_symmetric(table, 1, 0, [&](std::size_t row) { return lines[row]; });
}

}  // namespace

void refuse_other_formats(std::string_view text) {
  Cursor cursor(text);
  cursor.skip_space({"%", "#"});
  const std::string_view line = cursor.line();
  const std::string start = lower(line.substr(0, 200));
  const auto says = [&](std::string_view words) { return start.find(words) != nowhere; };
  const auto refuse_if = [&](bool holds, const char* reason) {
    if (holds) throw InputError(reason, span_in(text, line));
  };
  refuse_if(start.starts_with("*vertices") || start.starts_with("*network"),
            "Pajek files are not read: save the graph as GraphML or an edge list");
  refuse_if(says("\\begin{"), "LaTeX is not read: give the rows alone, as in 0 1 0");
  refuse_if(start.starts_with("[,1]"), "a matrix as R prints it is not read: save it with write.csv");
  const bool summary = (says("graph on ") && says(" vert")) || (says("graph ") && says(" nodes and "));
  refuse_if(summary && trimmed(cursor.rest()).empty(),
            "this only describes a graph: print its edges, with G.edges()");
  // In NetworkX's multi-line lists, "a 2" opens two lines, each a neighbour and its attributes.
  cursor.word();
  const std::string_view after_name = cursor.line();
  refuse_if(!line.empty() && is_digit(line.back()) && (after_name == "{}" || after_name.starts_with("{'")),
            "NetworkX's multi-line lists are not read: save the graph with write_adjlist");
}

void refuse_lookalikes(const Source& source) {
  const TextTable& table = source.table;
  if (source.lines.empty() || table.size() == 0) return;
  const auto doubt_if = [](bool holds, const std::string& format, Span span, std::string_view other) {
    if (holds)
      throw Doubt("this looks like " + format + ", which is not read: save the graph as GraphML", span,
                  {other});
  };
  doubt_if(is_metis(source.text, table), "METIS, with the neighbours of each vertex in turn", table.span(0),
           "contest");
  Cursor cursor(trimmed(source.text));
  const std::string_view first = cursor.line();
  doubt_if(first.starts_with("% bip"), "KONECT's bipartite form, with the same numbers on both sides",
           span_in(source.text, first), "edges");
  while (!cursor.done() && cursor.peek() != '#') cursor.line();
  const std::string_view comment = cursor.line();
  const Span span = span_in(source.text, comment);
  doubt_if(comment == "#" && !first.starts_with('#') && !cursor.done(), "TGF, with its vertices above \"#\"",
           span, "edges");
  if (lgl_fit(source) != Fit::no)
    throw Doubt("this looks like LGL, with a vertex after each \"#\" and its neighbours below",
                span_in(source.text, first), {"lgl", "edges"});
}

}  // namespace nimlab::formats
