#include "game/reading/graph_readings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "game/exported_game.hpp"
#include "game/reading/file_graph.hpp"
#include "graph/vertex_names.hpp"

namespace nimlab {
namespace {

/// The words that settle a doubt, and what each says of the text: first the formats, then the assumptions.
constexpr auto meanings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"matrix", "the rows are an adjacency matrix"},
    {"contest", "the first row is a header of counts"},
    {"adjacency", "each row is a vertex and its neighbours"},
    {"neighbours", "each row lists the neighbours of the next vertex"},
    {"pairs", "the dashes join names"},
    {"edges", "each row is an edge"},
    {"edges-header", "the edges begin under a header"},
    {"edges-bare", "the edges begin in the first row"},
    {"lgl", "each \"#\" names a vertex, and the rows under it are its neighbours"},
    {"same-names", "names that look alike are one vertex"},
    {"distinct-names", "each spelling is a vertex of its own"},
    {"zero-is-edge", "an edge of weight 0 is an edge"},
    {"zero-is-none", "a weight of 0 means no edge"},
    {"negative-is-edge", "a negative entry is an edge"},
    {"negative-is-none", "a negative entry means no edge"},
    {"totals", "the totals are no part of the graph"},
    {"no-totals", "what looks like totals is part of the graph"},
    {"labels-last", "it is a matrix whose labels come last"},
    {"comments", "the sign opens a comment"},
    {"no-comments", "the sign is part of a name"},
    {"keep-odd", "odd rows and names are part of the graph"},
    {"skip-odd", "odd rows and names are left out"},
    {"paths", "each line is a path"},
    {"lists", "each line is a vertex and its neighbours"},
    {"by-name", "links give the names of their nodes"},
    {"by-place", "links give the places of their nodes in the list"},
    {"skip-first-column", "the first column is an index or a time"},
    {"keep-first-column", "the first column is an end of each edge"},
    {"several-graphs", "these are several graphs"},
    {"one-graph", "this is all one graph"},
    {"as-listed", "what is listed is the whole graph"},
    {"no-loops", "loops are left out"},
    {"undirected", "every edge goes both ways"},
});

std::string meanings_of(std::span<const std::string_view> words, std::string_view separator) {
  std::vector<std::string> parts;
  for (const std::string_view word : words) {
    for (const auto& [known, meaning] : meanings) {
      if (known == word) parts.emplace_back(meaning);
    }
  }
  return joined(parts, separator);
}

bool is_format(std::string_view word) { return std::ranges::count(formats::input_formats(), word) > 0; }

bool graphs_play_alike(const NamedGraph& a, const NamedGraph& b, Takes takes) {
  const Material material = std::max(takes.material(a), takes.material(b));
  const bool directed = has_arcs(material);
  const auto standard = [&](const NamedGraph& written) {
    NamedGraph graph = as_played(without_game_weights(written), material).graph;
    sort_by_name(graph);
    std::vector<std::uint64_t> edges;
    for (auto [from, to] : graph.edges) {
      if (!directed && from > to) std::swap(from, to);
      edges.push_back((std::uint64_t{from} << 32U) | to);
    }
    std::ranges::sort(edges);
    return std::pair(std::move(edges), std::move(graph.names));
  };
  return a.size == b.size && standard(a) == standard(b);
}

Readings answers_to(const formats::Doubt& doubt, std::string_view text, const formats::ReadOptions& options,
                    Takes takes) {
  std::vector<Readings> answers;
  for (const std::string_view word : doubt.words) {
    formats::ReadOptions next = options;
    (is_format(word) ? next.format : next.assumed.words.emplace_back()) = word;
    try {
      answers.push_back(readings_of(text, next, takes));
    } catch (const InputError&) {
      // A fault that every answer runs into is the thing to report.
      if (answers.empty() && doubt.words.size() > 1 && word == doubt.words.back()) throw;
      continue;
    }
    for (Way& way : answers.back().ways) {
      // A later format replaces an earlier one.
      if (!is_format(word) || std::ranges::none_of(way.words, is_format))
        way.words.insert(way.words.begin(), word);
    }
  }
  const auto is_like_first = [&](const Readings& other) {
    const auto cause = [](const Readings& readings) {
      return std::string(readings.doubt ? readings.doubt->what() : "");
    };
    const auto alike = [&](const Way& a, const Way& b) { return play_alike(a.reading, b.reading, takes); };
    return cause(other) == cause(answers[0]) && std::ranges::equal(other.ways, answers[0].ways, alike);
  };
  // A single answer is one that the user must confirm.
  if (answers.size() > 1 && answers.size() == doubt.words.size() &&
      std::all_of(answers.begin() + 1, answers.end(), is_like_first))
    return std::move(answers[0]);
  const std::string cause =
      *doubt.what() != '\0' ? doubt.what() : "either " + meanings_of(doubt.words, ", or ");
  Readings all{.doubt = InputError(cause, doubt.span())};
  for (Readings& answer : answers) {
    for (Way& way : answer.ways) {
      if (std::ranges::count(all.ways, way.words, &Way::words) == 0) all.ways.push_back(std::move(way));
    }
  }
  return all;
}

}  // namespace

void Takes::add(Material material) {
  edges = edges || material == Material::edges;
  arcs = arcs || has_arcs(material);
  multidigraph = multidigraph || material == Material::multidigraph;
  multigraph = multigraph || material == Material::multigraph;
}

Material Takes::material(const NamedGraph& graph) const {
  if (const GameKind* kind = follows_file ? game_of_file(graph) : nullptr;
      kind != nullptr && kind->material != Material::edges)
    return graph.directed ? std::max(kind->material, Material::arcs) : Material::multigraph;
  if (multigraph) return Material::multigraph;
  if (multidigraph) return Material::multidigraph;
  return arcs || (!edges && graph.directed) ? Material::arcs : Material::edges;
}

std::string Way::flags() const {
  std::vector<std::string> parts;
  for (const std::string_view word : words)
    parts.push_back((is_format(word) ? "--input-format " : "--assume ") + std::string(word));
  return joined(parts, " ");
}

std::string Way::meaning() const { return meanings_of(words, ", and "); }

formats::Assumptions assumptions_of(std::span<const std::string> words) {
  std::vector<std::string_view> known;
  for (const auto& meaning : meanings) {
    if (!is_format(meaning.first)) known.push_back(meaning.first);
  }
  formats::Assumptions assumed;
  for (const std::string& word : words) {
    if (std::ranges::count(known, assumed.words.emplace_back(lower(trimmed(word)))) == 0)
      throw InputError("no assumption " + in_quotes(word) + "." + suggestion(word, known));
  }
  return assumed;
}

Readings readings_of(std::string_view text, const formats::ReadOptions& options, Takes takes) {
  try {
    Readings found;
    found.ways.push_back({.options = options, .reading = formats::read_graphs(text, options)});
    for (NamedGraph& graph : found.ways[0].reading.graphs) {
      if (graph.size == 0 && options.assumed.has("skip-odd"))
        throw InputError("nothing but odd rows is here");
      apply_assumptions(options.assumed, graph);
      if (takes.edges || takes.material(graph) == Material::edges) check_fit_for_edges(graph);
      if (takes.material(graph) == Material::multigraph)
        as_played(without_game_weights(graph), Material::multigraph);
    }
    return found;
  } catch (const formats::Doubt& doubt) {
    return answers_to(doubt, text, options, takes);
  }
}

bool play_alike(const formats::Reading& a, const formats::Reading& b, Takes takes) {
  const auto alike = [&](const NamedGraph& g, const NamedGraph& h) { return graphs_play_alike(g, h, takes); };
  return a.count == b.count && std::ranges::equal(a.graphs, b.graphs, alike);
}

std::string description_of(const formats::Reading& reading, Takes takes) {
  std::vector<std::string> parts{std::string(reading.title)};
  const NamedGraph& first = reading.graphs.front();
  if (reading.count > 1) {
    parts.push_back(std::to_string(reading.count) + " graphs");
  } else {
    const bool directed = has_arcs(takes.material(first));
    parts.push_back(formats::counted(first.size, "vertex", "vertices"));
    parts.push_back(
        formats::counted(as_played(without_game_weights(first), takes.material(first)).graph.edges.size(),
                         directed ? "arc" : "edge", directed ? "arcs" : "edges"));
  }
  parts.insert(parts.end(), reading.remarks.begin(), reading.remarks.end());
  if (!first.weights.empty() && first.game.empty()) parts.emplace_back("weights ignored");
  return joined(parts, ", ");
}

}  // namespace nimlab
