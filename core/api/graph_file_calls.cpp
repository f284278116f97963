// The calls "read-graph", "read-lines", "write-graph" and "latex".
#include <algorithm>
#include <array>
#include <span>

#include "api/answers.hpp"
#include "formats/encoding.hpp"
#include "formats/latex.hpp"
#include "formats/line_stream.hpp"
#include "formats/writing.hpp"
#include "game/exported_game.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/file_graph.hpp"
#include "game/reading/graph_readings.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_graphs_sent = 1000;
/// Past this size, readings that are merely possible are not worked out.
constexpr std::size_t small_input = std::size_t{1} << 18U;

std::shared_ptr<const Arena> file_arena(const NamedGraph& written, Takes takes) {
  const NamedGraph graph = without_game_weights(written);
  return read_arena(std::array{Node{.kind = Node::Kind::word, .text = "G"}}, {}, takes.material(graph),
                    &graph);
}

contract::FileGraph file_graph(const NamedGraph& graph, Takes takes) {
  const auto arena = file_arena(graph, takes);
  return {
      .notation = arena->text.empty() ? arena->listing(arena->given.edges, arena->vertices()) : arena->text,
      .vertices = graph.size,
      .edges = arena->given.edges.size(),
      .material = takes.material(graph),
      .notes = arena->notes};
}

/// A reading, with the request's fields that lead to it.
contract::Way offered(const Way& way, Takes takes) {
  return {{way.options.format, way.options.assumed.words}, description_of(way.reading, takes)};
}

/// The other formats in which the text is plainly another graph.
std::vector<contract::Way> alternatives_to(Way chosen, std::string_view text, Takes takes) {
  std::vector<contract::Way> alternatives;
  formats::ReadOptions options = chosen.options;
  const std::vector<std::string_view> others = chosen.reading.other_formats;
  std::vector<Way> known{std::move(chosen)};
  for (const std::string_view format : others) {
    options.format = format;
    try {
      Readings found = readings_of(text, options, takes);
      const auto is_same = [&](const Way& way) {
        return play_alike(way.reading, found.ways[0].reading, takes);
      };
      if (found.doubt || std::ranges::any_of(known, is_same)) continue;
      alternatives.push_back(offered(known.emplace_back(std::move(found.ways[0])), takes));
    } catch (const InputError&) {
      continue;  // What cannot be read that way is no alternative.
    }
  }
  return alternatives;
}

contract::GraphReading graph_reading(const Way& way, std::string_view text, Takes takes) {
  contract::GraphReading reading{offered(way, takes)};
  reading.format = way.reading.format;
  const NamedGraph& first = way.reading.graphs.front();
  if (text.size() <= small_input && first.game.empty())
    reading.alternatives = alternatives_to(way, text, takes);
  if (has_arcs(takes.material(first)) && has_unmarked_arcs(first)) {
    Way both_ways = way;
    both_ways.options.assumed.words.emplace_back("undirected");
    for (NamedGraph& graph : both_ways.reading.graphs) apply_assumptions(both_ways.options.assumed, graph);
    both_ways.reading.remarks.emplace_back("each edge both ways");
    reading.alternatives.insert(reading.alternatives.begin(), offered(both_ways, takes));
  }
  reading.count = way.reading.count;
  for (const NamedGraph& graph : way.reading.graphs) reading.graphs.push_back(file_graph(graph, takes));
  return reading;
}

std::vector<contract::DoubtfulWay> doubtful_ways(std::span<const Way> ways, Takes takes) {
  constexpr std::size_t most_drawn = 200;
  std::vector<contract::DoubtfulWay> answers;
  for (const Way& way : ways) {
    answers.push_back({offered(way, takes), way.meaning()});
    const NamedGraph& first = way.reading.graphs.front();
    if (first.size > most_drawn) continue;
    const auto arena = file_arena(first, takes);
    answers.back().graph = file_graph(first, takes);
    answers.back().view = arena->view(arena->given.edges, arena->vertices());
  }
  return answers;
}

/// Gives each graph that holds a whole game the position that it makes of the board.
void add_positions(contract::GraphReading& answer, std::span<const NamedGraph> graphs, Session& session,
                   const std::optional<contract::Line>& board) {
  if (std::ranges::none_of(graphs, game_of_file)) return;
  const std::optional<Position> position =
      board ? std::optional(session.line(*board).current()) : std::nullopt;
  for (std::size_t i = 0; i < graphs.size(); ++i)
    answer.graphs[i].position = position_with_file(position ? &*position : nullptr, graphs[i]);
}

}  // namespace

contract::GraphReading read_graph_call(Session& session, const contract::GraphRequest& request) {
  formats::ReadOptions options{.format = request.format, .most_graphs = most_graphs_sent};
  options.assumed = assumptions_of(request.assume);
  Takes takes{.follows_file = true};
  if (request.material) takes.add(*request.material);
  const std::string text =
      formats::plain_text(request.base64 ? bytes_of(*request.base64) : request.text.value_or(""));
  std::optional<std::vector<contract::DoubtfulWay>> ways;
  try {
    const Readings readings = readings_of(text, options, takes);
    if (!readings.doubt) {
      contract::GraphReading answer = graph_reading(readings.ways.front(), text, takes);
      add_positions(answer, readings.ways.front().reading.graphs, session, request.board);
      return answer;
    }
    if (!readings.ways.empty()) ways = doubtful_ways(readings.ways, takes);
    throw InputError(*readings.doubt);
  } catch (const InputError& error) {
    Refused refused(error, text);
    refused.refusal.readings = std::move(ways);
    throw std::move(refused);
  }
}

contract::BlockText read_lines_call(Session& /*session*/, const contract::Block& request) {
  const std::string bytes = bytes_of(request.base64);
  formats::Cut cut = formats::cut_after_lines(bytes);
  if (request.last) cut.end = bytes.size();
  return {{utf8_of(std::string_view(bytes).substr(0, cut.end))}, cut.mark, cut.end};
}

contract::ExportedGraph write_graph_call(Session& session, const contract::ExportRequest& request) {
  const Line line = session.line(request);
  const Position& position = request.whole ? line.positions.front() : line.current();
  if (request.term >= position.terms().size()) throw InputError("the position has no such game");
  const auto [graph, offered] = exported_game(*position.terms()[request.term], request.whole);
  const std::string format(std::ranges::count(offered, request.format) > 0 ? request.format : offered[0]);
  formats::GraphFile file = formats::write_graph(graph, format);
  return {{std::move(file.text)}, std::string(file.extension), format, {offered.begin(), offered.end()}};
}

contract::Texts latex_call(Session& /*session*/, const contract::Texts& request) {
  contract::Texts printed;
  for (const std::string& text : request.texts) printed.texts.push_back(formats::latex_text(text));
  return printed;
}

}  // namespace nimlab
