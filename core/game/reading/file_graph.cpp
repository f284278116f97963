#include "game/reading/file_graph.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/number.hpp"
#include "formats/reading.hpp"

namespace nimlab {
namespace {

constexpr std::string_view arcs_as_edges = "arcs count as edges, as the game has no directions";

std::string ends_of(const NamedGraph& graph, Edge edge) {
  return in_quotes(graph.name(edge.from)) + " to " + in_quotes(graph.name(edge.to));
}

/// Edges that were written more than once, and the first of them.
struct Repeats {
  std::size_t count = 0;
  Edge first;
  void add(Edge edge) {
    if (count++ == 0) first = edge;
  }
};

std::uint64_t pair_key(Vertex from, Vertex to) { return (std::uint64_t{from} << 32U) | to; }

/// Edges in the order of graph6 are all different, which spares a table of them.
bool is_plainly_simple(const std::vector<Edge>& edges) {
  const auto stays_or_falls = [](Edge a, Edge b) { return pair_key(b.to, b.from) <= pair_key(a.to, a.from); };
  return std::ranges::all_of(edges, [](Edge edge) { return edge.from < edge.to; }) &&
         std::ranges::adjacent_find(edges, stays_or_falls) == edges.end();
}

PlayedGraph as_multigraph(const NamedGraph& written) {
  PlayedGraph played{.graph = {.size = written.size, .names = written.names}};
  // How often each pair has been given that way round, less the times that the other end answered it.
  ankerl::unordered_dense::map<std::uint64_t, std::size_t> given;
  for (std::size_t i = 0; i < written.edges.size(); ++i) {
    const Edge edge = written.edges[i];
    const auto refuse = [&](const std::string& cause) {
      throw InputError("in this game every edge counts, and the one from " + ends_of(written, edge) + cause +
                       ". List each edge as often as it is there, always the same way round");
    };
    if (!written.weights.empty() && !written.weights[i].empty() && written.weights[i] != "1")
      refuse(" has a weight, which may be a number of edges");
    const auto back = given.find(pair_key(edge.to, edge.from));
    // nimlab's own files list each edge once, either way round.
    const bool is_answer = back != given.end() && back->second > 0 && written.game.empty();
    const bool from_both_ends = written.joint(i) == Joint::neighbour;
    if (is_answer && from_both_ends == (edge.from == edge.to))
      refuse(" is given from both ends, which may mean one edge or two");
    if (is_answer && from_both_ends) {
      --back->second;
      continue;
    }
    ++given[pair_key(edge.from, edge.to)];
    played.graph.edges.push_back(edge);
  }
  if (written.directed) played.notes.emplace_back(arcs_as_edges);
  return played;
}

}  // namespace

void check_fit_for_edges(const NamedGraph& written) {
  bool answered = false;
  const Edge* one_way = nullptr;
  for (std::size_t i = 0; i < written.edges.size(); ++i) {
    const Edge& edge = written.edges[i];
    if (edge.from == edge.to) {
      throw formats::Doubt(
          "this game has no loops, and there is one at " + in_quotes(written.name(edge.from)), {},
          {"no-loops"});
    }
    answered = answered || written.joint(i) == Joint::neighbour;
    if (one_way == nullptr && written.joint(i) == Joint::arc) one_way = &edge;
  }
  if (answered && one_way != nullptr) {
    throw formats::Doubt("this game has no directions, and the matrix is only partly symmetric: it joins " +
                             ends_of(written, *one_way) + ", but not back",
                         {}, {"undirected"});
  }
}

void apply_assumptions(const formats::Assumptions& assumed, NamedGraph& graph) {
  if (assumed.has("undirected")) {
    graph.joints.clear();
    graph.directed = false;
  }
  if (!assumed.has("no-loops")) return;
  NamedGraph kept{.size = graph.size,
                  .names = std::move(graph.names),
                  .directed = graph.directed,
                  .game = std::move(graph.game),
                  .marked = std::move(graph.marked)};
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    if (graph.edges[i].from == graph.edges[i].to) continue;
    kept.edges.push_back(graph.edges[i]);
    kept.joints.push_back(graph.joint(i));
    if (!graph.weights.empty()) kept.weights.push_back(std::move(graph.weights[i]));
  }
  graph = std::move(kept);
}

bool has_unmarked_arcs(const NamedGraph& written) {
  if (written.directed) return false;
  // Pairs that are listed from both ends cancel.
  ankerl::unordered_dense::set<std::uint64_t> one_way;
  for (std::size_t i = 0; i < written.edges.size(); ++i) {
    const bool is_unmarked = written.joint(i) == Joint::pair || written.joint(i) == Joint::neighbour;
    if (is_unmarked) one_way.insert(pair_key(written.edges[i].from, written.edges[i].to));
  }
  for (const Edge edge : written.edges) one_way.erase(pair_key(edge.to, edge.from));
  return !one_way.empty();
}

NamedGraph without_game_weights(NamedGraph written) {
  if (!written.game.empty()) written.weights.clear();
  return written;
}

std::vector<std::uint64_t> weights_of(const NamedGraph& written) {
  std::vector<std::uint64_t> weights(written.edges.size(), 1);
  for (std::size_t i = 0; i < written.weights.size(); ++i) {
    if (written.weights[i].empty()) continue;
    // The largest weight has one digit more than `number_of` takes.
    auto whole = whole_number(written.weights[i]);
    if (!whole) whole = formats::number_of(written.weights[i]).value_or(formats::Number{}).whole;
    if (!whole)
      throw InputError("the weight of the edge from " + ends_of(written, written.edges[i]) +
                       " is no whole number");
    weights[i] = *whole;
  }
  return weights;
}

PlayedGraph as_played(const NamedGraph& written, Material material) {
  if (material == Material::multigraph) return as_multigraph(written);
  const bool directed = has_arcs(material);
  if (!directed) check_fit_for_edges(written);
  PlayedGraph played{.graph = {.size = written.size, .names = written.names, .directed = directed}};
  std::vector<Edge>& edges = played.graph.edges;
  if (!directed && !written.directed && is_plainly_simple(written.edges)) {
    edges = written.edges;
    return played;
  }
  ankerl::unordered_dense::set<std::uint64_t> seen;
  seen.reserve(written.edges.size());
  Repeats repeats;
  Repeats reversed;
  bool doubled = false;
  for (std::size_t i = 0; i < written.edges.size(); ++i) {
    const auto [from, to] = written.edges[i];
    const Joint joint = written.joint(i);
    if (!seen.insert(pair_key(from, to)).second &&
        (material != Material::multidigraph || joint == Joint::edge)) {
      repeats.add({from, to});
    } else if (directed || !seen.contains(pair_key(to, from))) {
      edges.push_back({from, to});
    } else if (joint == Joint::pair || joint == Joint::edge) {
      reversed.add({from, to});
    }
    if (directed && joint == Joint::edge && seen.insert(pair_key(to, from)).second) {
      edges.push_back({to, from});
      doubled = true;
    }
  }
  // Many lists give every edge from both ends.
  if (reversed.count > 0 && reversed.count < edges.size())
    repeats = {repeats.count + reversed.count, reversed.first};
  if (repeats.count > 0) {
    played.notes.push_back(formats::counted(repeats.count, "repeated edge counts", "repeated edges count") +
                           " once (" + ends_of(written, repeats.first) +
                           (repeats.count > 1 ? ", for one)" : ")"));
  }
  if (written.directed && !directed) played.notes.emplace_back(arcs_as_edges);
  if (directed && has_unmarked_arcs(written))
    played.notes.emplace_back("each pair counts as an arc one way, from its first name to its second");
  if (doubled) played.notes.emplace_back("each undirected edge counts as an arc both ways");
  return played;
}

}  // namespace nimlab
