#include "formats/reading.hpp"

#include <array>
#include <span>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/several_graphs.hpp"
#include "formats/transcript.hpp"
#include "formats/writing.hpp"

namespace nimlab::formats {
namespace {

struct Format {
  std::string_view name;
  std::string_view synonyms;
  std::string_view title;
  Fitter* fit;
  Reader* read;
};

// Among equal fits the earlier wins.
constexpr std::array<Format, 17> all_formats{{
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
    {"lgl", "", "LGL", lgl_fit, read_lgl},
}};
constexpr auto announced = std::span(all_formats).first(6);
constexpr auto shaped = std::span(all_formats).subspan(announced.size());

Reading read_as(const Format& format, const Source& source, const ReadOptions& options) {
  GraphBuilder builder(options, !source.lines.empty() && !source.text.starts_with(edge_list_mark));
  if (source.literal.order != nullptr)
    builder.expect_vertices(whole_number(source.literal.order->text).value_or(0),
                            source.literal.order->span());
  format.read(source, builder);
  Reading reading = std::move(builder).reading();
  if (reading.count == 0) throw InputError("there is no graph in this " + std::string(format.title));
  reading.format = format.name;
  reading.title = format.title;
  return reading;
}

/// Throws Doubt if the best fit has a rival, and both can be read once the user has answered for them.
void check_rivals(const Format& best, std::span<const Fit> fits, const Source& source,
                  const ReadOptions& options) {
  const auto is_readable = [&](const Format& format) {
    try {
      return read_as(format, source, options).count > 0;
    } catch (const Doubt&) {
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  std::vector<std::string_view> words{best.name};
  for (std::size_t i = 0; i < shaped.size(); ++i) {
    // A list that disagrees with its header is no reason to take the header for an edge.
    if (&shaped[i] != &best && fits[i] >= Fit::plausible &&
        (shaped[i].name == "contest" || is_readable(shaped[i])))
      words.push_back(shaped[i].name);
  }
  // The words' meanings are the cause.
  if (words.size() > 1 && is_readable(best)) throw Doubt("", source.table.span(0), words);
}

Source split_up(std::string_view text, const Assumptions& assumed) {
  Source source{.text = text, .literal = literal_of(text)};
  const Item* root = source.literal.root;
  if (root == nullptr) source.lines = data_lines(text, assumed);
  source.table = root == nullptr ? TextTable(text, source.lines) : TextTable(text, *root);
  return source;
}

Reading read_shaped(Source source, std::string_view name, const ReadOptions& options) {
  if (!source.text.starts_with(edge_list_mark)) settle_margins(source.table, name, options.assumed);
  std::array<Fit, shaped.size()> fits{};
  std::ranges::transform(shaped, fits.begin(), [&](const Format& format) { return format.fit(source); });
  const auto best = std::ranges::max_element(fits);
  const auto chosen =
      name.empty() ? shaped.begin() + (best - fits.begin()) : std::ranges::find(shaped, name, &Format::name);
  if (name.empty()) {
    if (*best == Fit::no) throw InputError("there is no graph in the input");
    refuse_lookalikes(source);
    if (*best != Fit::certain && source.table.size() > 0) check_rivals(*chosen, fits, source, options);
  }
  Reading reading = read_as(*chosen, source, options);
  // Nobody means an edge list by the first two columns of a large matrix.
  constexpr std::size_t most_edge_columns = 16;
  if (chosen->name == "matrix" && *best == Fit::certain && source.table.widest() > most_edge_columns)
    return reading;
  for (std::size_t i = 0; i < shaped.size(); ++i) {
    if (fits.at(i) != Fit::no && &shaped[i] != &*chosen) reading.other_formats.push_back(shaped[i].name);
  }
  return reading;
}

/// Each part as a file of its own.
Reading read_parts(std::string_view text, std::span<const Span> parts, std::string_view name,
                   const ReadOptions& options) {
  Reading all;
  std::size_t vertices = 0;
  for (const auto [begin, end] : parts) {
    Cursor part(text.substr(begin, end - begin));
    if (is_graph_title(Cursor(part).line())) part.line();
    const std::size_t offset = begin + part.at();
    const auto placed = [&](Span span) {
      return Span{.begin = offset + span.begin, .end = offset + span.end};
    };
    try {
      Reading one = read_shaped(split_up(part.rest(), options.assumed), name, options);
      for (NamedGraph& graph : one.graphs) {
        vertices += graph.size;
        if (vertices > limits::vertices)
          throw InputError("more vertices than the limit of " + std::to_string(limits::vertices));
        if (all.graphs.size() < options.most_graphs) all.graphs.push_back(std::move(graph));
      }
      all.format = one.format;
      all.title = one.title;
      all.count += one.count;
    } catch (const Doubt& doubt) {
      throw Doubt(doubt.what(), placed(doubt.span()), doubt.words);
    } catch (const InputError& error) {
      throw InputError(error.what(), placed(error.span()));
    }
  }
  return all;
}

Reading read_bare(std::string_view text, const ReadOptions& options) {
  Source source{.text = text};
  std::string name = input_format(options.format);
  if (name.empty() && text.starts_with(edge_list_mark)) name = "edges-bare";
  if (name.empty() && !matrix_market_banner(text).empty()) name = "contest";
  for (const Format& format : announced) {
    if (name.empty() ? format.fit(source) != Fit::no : format.name == name)
      return read_as(format, source, options);
  }
  if (!text.starts_with(edge_list_mark)) refuse_other_formats(text);
  source = split_up(text, options.assumed);
  const std::vector<Span> parts = graph_parts(source);
  if (!parts.empty() && options.assumed.decide("several-graphs", "one-graph", "another graph may begin here",
                                               span_in(text, Cursor(text.substr(parts[1].begin)).line())))
    return read_parts(text, parts, name, options);
  return read_shaped(std::move(source), name, options);
}

}  // namespace

Reading read_graphs(std::string_view text, const ReadOptions& options) {
  const std::string output = without_prompts(text);
  const auto string = whole_string(output);
  if (!string || graph6_fit({.text = output}) == Fit::certain) return read_bare(output, options);
  try {
    return read_bare(plain_text(unescaped(*string)), options);
  } catch (const Doubt& doubt) {
    throw Doubt(doubt.what(), span_in(output, *string), doubt.words);
  } catch (const InputError& error) {
    throw InputError(error.what(), span_in(output, *string));
  }
}

std::string input_format(std::string_view name) {
  const std::string word = lower(trimmed(name));
  if (word.empty() || is_among(word, "auto csv tsv json python networkx numpy sage mathematica")) return "";
  std::vector<std::string> names;
  for (const Format& format : all_formats) {
    if (word == names.emplace_back(format.name) || is_among(word, format.synonyms)) return names.back();
  }
  throw InputError("no input format " + in_quotes(name) + "." + suggestion(word, input_formats()) +
                   " The formats are " + joined(names, ", "));
}

std::vector<std::string_view> input_formats() {
  std::vector<std::string_view> names(all_formats.size());
  std::ranges::transform(all_formats, names.begin(), &Format::name);
  return names;
}

}  // namespace nimlab::formats
