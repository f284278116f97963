#include "formats/reading.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/encoding.hpp"
#include "formats/graph6_column.hpp"
#include "formats/readers.hpp"
#include "formats/transcript.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

struct Format {
  std::string_view name;
  std::string_view synonyms;
  std::string_view title;
  Fit (*fit)(const Source&);
  void (*read)(const Source&, GraphBuilder&);
};

// Among equal fits the earlier wins.
constexpr std::array<Format, 16> all_formats{{
    {"graph6", "g6 sparse6 s6 digraph6 d6", "graph6", graph6_fit, read_graph6_lines},
    {"graphml", "xml", "GraphML", graphml_fit, read_graphml},
    {"dot", "gv graphviz", "DOT", dot_fit, read_dot},
    {"gml", "", "GML", gml_fit, read_gml},
    {"dimacs", "col", "DIMACS", dimacs_fit, read_dimacs},
    {"graph6-column", "", "graph6", graph6_column_fit, read_graph6_column},
    {"node-link", "nodelink", "node-link JSON", node_link_fit, read_node_link},
    {"expression", "", "Python or Mathematica expression", expression_fit, read_expression},
    {"matrix", "adjacency-matrix", "adjacency matrix", matrix_fit, read_matrix},
    {"contest", "", "edge list under its counts", contest_fit, read_contest},
    {"adjacency", "adjlist adjacency-list adjacency-lists", "adjacency lists", adjacency_fit, read_adjacency},
    {"neighbours", "neighbors", "each vertex's neighbours in turn", neighbours_fit, read_neighbours},
    {"pairs", "", "joined names", pairs_fit, read_pairs},
    {"edges", "edge-list edgelist", "edge list", edges_fit, read_edges},
    {"edges-header", "", "edge list", headed_edges_fit, read_headed_edges},
    {"edges-bare", "", "edge list", bare_edges_fit, read_bare_edges},
}};
constexpr auto announced = std::span(all_formats).first(6);
constexpr auto shaped = std::span(all_formats).subspan(announced.size());

/// Past this size, readings that are merely possible are not worked out.
constexpr std::size_t small_input = std::size_t{1} << 18U;

Reading read_as(const Format& format, const Source& source, const ReadOptions& options) {
  GraphBuilder builder(options);
  format.read(source, builder);
  Reading reading = std::move(builder).reading(format.title);
  reading.format = format.name;
  return reading;
}

bool same_graphs(const Reading& a, const Reading& b) {
  return std::ranges::equal(a.graphs, b.graphs, [](const NamedGraph& g, const NamedGraph& h) {
    return g.size == h.size && g.edges == h.edges && g.names == h.names;
  });
}

/// Texts that would pass for an edge list, and are none.
void refuse_impostors(std::string_view text) {
  if (text.starts_with(edge_list_mark)) return;
  Cursor cursor(text);
  cursor.skip_space({"%", "#"});
  const std::string_view line = cursor.line();
  const std::string start = lower(line.substr(0, 200));
  if (start.starts_with("*vertices") || start.starts_with("*network")) {
    throw InputError("Pajek files are not read: save the graph as GraphML or an edge list",
                     span_in(text, line));
  }
  if (start.find("\\begin{") != std::string::npos)
    throw InputError("LaTeX is not read: give the rows alone, as in 0 1 0", span_in(text, line));
  // In NetworkX's multi-line lists, "a 2" opens two lines, each a neighbour and its attributes.
  Cursor next = cursor;
  next.word();
  const std::string_view after_name = next.line();
  if (!line.empty() && is_digit(line.back()) && (after_name == "{}" || after_name.starts_with("{'"))) {
    throw InputError("NetworkX's multi-line lists are not read: save the graph with write_adjlist",
                     span_in(text, line));
  }
  const auto says = [&](std::string_view words) { return start.find(words) != std::string::npos; };
  const bool summary = (says("graph on ") && says(" vert")) || (says("graph ") && says(" nodes and "));
  if (summary && trimmed(cursor.rest()).empty()) {
    throw InputError("this only describes a graph: print its edges, with G.edges()", span_in(text, line));
  }
}

Reading read_shaped(Source& source, const Format* chosen, const ReadOptions& options) {
  refuse_impostors(source.text);
  source.literal = Literal(source.text);
  source.table = source.literal.empty() ? Table(source.text) : Table(source.literal);
  std::array<Fit, shaped.size()> fits{};
  std::ranges::transform(shaped, fits.begin(), [&](const Format& format) { return format.fit(source); });
  const auto best = std::ranges::max_element(fits);
  const bool in_doubt = chosen == nullptr && *best != Fit::certain;
  if (chosen == nullptr && *best == Fit::no) throw InputError("there is no graph in the input");
  if (chosen == nullptr) chosen = &shaped[static_cast<std::size_t>(best - fits.begin())];

  std::vector<Reading> readings;
  readings.push_back(read_as(*chosen, source, options));
  for (std::size_t i = 0; i < shaped.size(); ++i) {
    const bool rival = in_doubt && fits.at(i) >= Fit::plausible;
    if (&shaped[i] == chosen || fits.at(i) == Fit::no || (!rival && source.text.size() > small_input))
      continue;
    try {
      Reading other = read_as(shaped[i], source, options);
      if (std::ranges::any_of(readings, [&](const Reading& known) { return same_graphs(known, other); }))
        continue;
      Reading& first = readings.front();
      first.alternatives.push_back({.format = other.format, .description = other.description});
      if (rival && options.shows_alternatives) {
        const std::string warning = "another reading fits too";
        if (std::ranges::count(first.warnings, warning) == 0) first.warnings.push_back(warning);
      } else if (rival) {
        first.warnings.push_back("read as " + first.format + " (" + first.description + "); input format " +
                                 other.format + " gives the other reading (" + other.description + ")");
      }
      readings.push_back(std::move(other));
    } catch (const InputError&) {
      continue;  // What cannot be read that way is no alternative.
    }
  }
  return std::move(readings.front());
}

Reading read_bare(std::string_view text, const ReadOptions& options) {
  Source source{.text = text, .literal = {}, .table = {}};
  std::string name = input_format(options.format);
  if (name.empty() && text.starts_with(edge_list_mark)) name = "edges-bare";
  for (const Format& format : announced) {
    if (name.empty() ? format.fit(source) != Fit::no : format.name == name)
      return read_as(format, source, options);
  }
  const auto chosen = std::ranges::find(shaped, name, &Format::name);
  return read_shaped(source, chosen == shaped.end() ? nullptr : &*chosen, options);
}

}  // namespace

Reading read_graphs(std::string_view text, const ReadOptions& options) {
  const std::string output = without_prompts(text);
  const auto string = whole_string(output);
  if (!string || graph6_fit({.text = output, .literal = {}, .table = {}}) == Fit::certain) {
    return read_bare(output, options);
  }
  try {
    return read_bare(plain_text(unescaped(*string)), options);
  } catch (const InputError& error) {
    throw InputError(error.what(), span_in(output, *string));
  }
}

std::string input_format(std::string_view name) {
  const std::string word = lower(trimmed(name));
  if (word.empty() || is_among(word, "auto csv tsv json python networkx numpy sage mathematica")) return "";
  std::string names;
  for (const Format& format : all_formats) {
    if (word == format.name || is_among(word, format.synonyms)) return std::string(format.name);
    names += (names.empty() ? "" : ", ") + std::string(format.name);
  }
  throw InputError("no input format " + in_quotes(name) + "." + suggestion(word, input_formats()) +
                   " The formats are " + names);
}

std::vector<std::string_view> input_formats() {
  std::vector<std::string_view> names(all_formats.size());
  std::ranges::transform(all_formats, names.begin(), &Format::name);
  return names;
}

}  // namespace nimlab::formats
