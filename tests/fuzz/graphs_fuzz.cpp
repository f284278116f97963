#include <algorithm>
#include <set>

#include "formats/samples.hpp"
#include "formats/shown.hpp"
#include "formats/writing.hpp"
#include "fuzz.hpp"
#include "game/reading/graph_readings.hpp"

namespace nimlab::fuzz {
namespace {

constexpr Vertex most_vertices_checked = 200;

void check_graph(const NamedGraph& graph) {
  const std::set<std::string> names(graph.names.begin(), graph.names.end());
  require(names.empty() || (graph.names.size() == graph.size && names.size() == graph.size),
          "each vertex has its own name");
  require(!names.contains(""), "no name is empty");
  require(graph.joints.empty() || graph.joints.size() == graph.edges.size(), "each edge has its joint");
  require(graph.weights.empty() || graph.weights.size() == graph.edges.size(), "each edge has its weight");
  for (const auto [from, to] : graph.edges)
    require(from < graph.size && to < graph.size, "edges end at vertices");
  // A file's weights may be any text, but only a game's own are ever written.
  NamedGraph exported = graph;
  std::ranges::fill(exported.weights, "2");
  for (const char* format : {"edges", "dot", "graphml"}) {
    const NamedGraph back = accepted(
        [&] { return formats::read_file(formats::write_graph(exported, format).text).graphs.at(0); });
    require(back.size == graph.size && back.edges.size() == graph.edges.size(), "a written graph reads back");
  }
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> texts;
  for (const formats::Sample& sample : formats::clear_samples()) texts.emplace_back(sample.text);
  return texts;
}

void exercise(std::string_view input) {
  // The length picks the options, so that any input is a plain file. One in four names its format.
  const std::vector<std::string_view> names = formats::input_formats();
  const formats::ReadOptions options{
      .format = std::string(input.size() % 4 == 0 ? names[input.size() / 4 % names.size()] : "")};
  const Takes takes{.edges = input.size() % 3 == 1, .arcs = input.size() % 3 == 2};
  const Readings readings = readings_of(formats::plain_text(input), options, takes);
  require(readings.doubt || readings.ways.size() == 1, "without a doubt there is one reading");
  for (const Way& way : readings.ways) {
    for (const NamedGraph& graph : way.reading.graphs) {
      if (graph.size <= most_vertices_checked) check_graph(graph);
    }
  }
}

}  // namespace nimlab::fuzz
