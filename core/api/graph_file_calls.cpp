// The calls "read-graph" and "write-graph".
#include <algorithm>
#include <array>
#include <numeric>

#include "api/session.hpp"
#include "formats/encoding.hpp"
#include "formats/reading.hpp"
#include "formats/writing.hpp"
#include "games/arena.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_graphs_sent = 1000;

/// The graph as GRAPH in the notation.
std::string notation_of(const NamedGraph& graph) {
  const std::array file{Node{.kind = Node::Kind::word, .text = "G"}};
  const auto arena = read_arena(file, {}, graph.directed, &graph);
  if (!arena->text.empty()) return arena->text;
  std::vector<Vertex> vertices(graph.size);
  std::iota(vertices.begin(), vertices.end(), 0);
  return arena->listing(arena->given.edges, vertices);
}

Json reading_json(const formats::Reading& reading) {
  Json json;
  json["format"] = reading.format;
  json["reading"] = reading.description;
  json["warnings"] = reading.warnings;
  json["alternatives"] = Json::array();
  for (const formats::Alternative& other : reading.alternatives) {
    Json entry;
    entry["format"] = other.format;
    entry["reading"] = other.description;
    json["alternatives"].push_back(std::move(entry));
  }
  json["count"] = reading.count;
  for (const NamedGraph& graph : reading.graphs) {
    Json entry;
    entry["notation"] = notation_of(graph);
    entry["vertices"] = graph.size;
    entry["edges"] = graph.edges.size();
    entry["directed"] = graph.directed;
    json["graphs"].push_back(std::move(entry));
  }
  return json;
}

NamedGraph graph_in_play(const Board& board) {
  const NamedGraph& given = board.arena->given;
  if (board.vertices.size() == given.size) return given;
  NamedGraph graph{.size = static_cast<Vertex>(board.vertices.size()), .directed = given.directed};
  std::vector<Vertex> numbers(given.size, graph.size);
  for (const Vertex v : board.vertices) {
    numbers[v] = static_cast<Vertex>(graph.names.size());
    graph.names.push_back(given.name(v));
  }
  for (const auto [from, to] : given.edges) {
    if (std::max(numbers[from], numbers[to]) < graph.size)
      graph.edges.push_back({.from = numbers[from], .to = numbers[to]});
  }
  return graph;
}

}  // namespace

Json read_graph_call(Session& /*session*/, const Json& request) {
  formats::ReadOptions options{.format = text_field(request, "format", ""),
                               .most_graphs = most_graphs_sent,
                               .shows_alternatives = true};
  if (request.contains("directed") && !request["directed"].is_null()) {
    options.takes = flag_field(request, "directed", false) ? formats::Takes::arcs : formats::Takes::edges;
  }
  const std::string text = request.contains("base64") ? plain_text(from_base64(text_field(request, "base64")))
                                                      : plain_text(text_field(request, "text"));
  try {
    return reading_json(formats::read_graphs(text, options));
  } catch (const InputError& error) {
    return refusal(error, text);
  }
}

Json write_graph_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  const auto count = static_cast<double>(position.terms().size());
  const auto term = static_cast<std::size_t>(number_field(request, "term", 0, 0, count));
  const Board board = term < position.terms().size() ? position.terms()[term]->board() : Board{};
  if (!board.arena) throw InputError("this term is not played on a graph");
  const formats::GraphFile file = formats::write_graph(graph_in_play(board), text_field(request, "format"));
  Json json;
  json["text"] = file.text;
  json["extension"] = file.extension;
  return json;
}

}  // namespace nimlab
