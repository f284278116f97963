#include "game/reading/arena.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/text.hpp"
#include "game/reading/graph_doubts.hpp"
#include "graph/vertex_names.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {

std::vector<Vertex> Arena::vertices() const {
  std::vector<Vertex> all(given.size);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::string Arena::vertex_text(Vertex v) const {
  return given.names.empty() ? std::to_string(v) : name_text(given.names[v]);
}

std::string Arena::listed_text(Vertex v, std::size_t edges) const {
  return edges < 2 && names_whole_graph(given.name(v)) ? quoted_name(given.name(v)) : vertex_text(v);
}

std::optional<Vertex> Arena::find(const Node& name) const {
  if (name.kind != Node::Kind::word && name.kind != Node::Kind::name) return std::nullopt;
  return find_vertex(given, name.text);
}

Vertex Arena::read_vertex(const Node& name) const {
  if (const auto vertex = find_vertex(given, read_name(name))) return *vertex;
  const bool numbered = given.names.empty() && given.size > 0;
  throw InputError("the graph has no vertex " + in_quotes(name.text) +
                       (numbered ? ". Its vertices are 0 to " + std::to_string(given.size - 1) : ""),
                   name.span);
}

std::string Arena::listing(std::span<const Edge> edges, std::span<const Vertex> vertices) const {
  std::string result;
  // Growing would hold a huge text twice. Room that is never used costs nothing.
  result.reserve(edges.size() * (3 + (2 * std::to_string(given.size).size())));
  // A string for each of a million numbers would take most of the time.
  const auto append_vertex = [&](Vertex v) {
    if (!given.names.empty()) {
      result += listed_text(v, edges.size());
      return;
    }
    std::array<char, 10> digits{};
    std::size_t begin = digits.size();
    for (Vertex rest = v; rest > 0 || begin == digits.size(); rest /= 10)
      digits[--begin] = static_cast<char>('0' + (rest % 10));
    result.append(&digits[begin], digits.size() - begin);
  };
  std::vector<bool> met(given.size);
  for (const Edge edge : edges) {
    if (!result.empty()) result += ", ";
    append_vertex(edge.from);
    result += given.directed ? '>' : '-';
    append_vertex(edge.to);
    met[edge.from] = met[edge.to] = true;
  }
  for (const Vertex v : vertices) {
    if (met[v]) continue;
    const std::string name = listed_text(v, edges.size());
    // A bare name at the start would be read as a family.
    if (result.empty() && !name.starts_with('\'')) {
      result = "'" + name + "'";
    } else {
      result += (result.empty() ? "" : ", ") + name;
    }
  }
  return result;
}

std::string Arena::vertices_text(std::span<const Vertex> vertices) const {
  std::string names;
  for (const Vertex v : vertices) names += (names.empty() ? "" : ", ") + vertex_text(v);
  return names;
}

std::string Arena::names_text(std::span<const Vertex> vertices) const {
  std::string names;
  for (const Vertex v : vertices) names += (names.empty() ? "" : ",") + given.name(v);
  return names.empty() ? "∅" : names;
}

GraphView Arena::view(std::vector<Edge> edges, std::span<const Vertex> in_play) const {
  GraphView graph{.edges = std::move(edges), .directed = given.directed, .listed = text.empty()};
  for (Vertex v = 0; v < given.size; ++v) {
    graph.names.push_back(given.name(v));
    if (!std::ranges::binary_search(in_play, v)) graph.removed.push_back(v);
  }
  if (family != nullptr) {
    graph.family = {std::string(family->name), {}};
    for (const std::uint64_t size : sizes) graph.family->sizes.push_back(static_cast<double>(size));
  }
  return graph;
}

std::shared_ptr<const Arena> random_arena(std::string_view family, std::size_t like, Material material,
                                          Random& random) {
  const std::size_t vertices = std::clamp<std::size_t>(like, 5, 12);
  const std::string density = decimal_text(2.8 / static_cast<double>(vertices), 2);
  const std::string seed = std::to_string(random.below(1'000'000'000));
  return read_arena(
      parse_values(std::string(family) + "(" + std::to_string(vertices) + "," + density + "," + seed + ")"),
      {}, material, nullptr);
}

}  // namespace nimlab
