#include "game/symmetric_moves.hpp"

#include <algorithm>
#include <map>

#include "game/subgraph.hpp"
#include "graph/canonical.hpp"
#include "graph/twins.hpp"

namespace nimlab {
namespace {

/// The game, if its moves are its vertices.
const Subgraph* as_vertex_game(const Game& term) {
  const Subgraph* game = term.subgraph();
  return game != nullptr && !game->rule().picks_edges() ? game : nullptr;
}

/// For each vertex, one that an automorphism takes it to.
std::vector<Vertex> representatives(const Graph& graph, Budget& budget) {
  // Large classes of twins are the slowest case for the general search, and the easiest to see.
  if (const auto classes = twin_classes(graph, std::min<std::size_t>(64, graph.size() / 4))) {
    std::vector<Vertex> chosen(graph.size());
    for (const std::vector<Vertex>& twins : *classes) {
      for (const Vertex v : twins) chosen[v] = twins[0];
    }
    return chosen;
  }
  // A few dozen looks at the graph, which is little beside a look at every move.
  return orbits(graph, 64 * graph.bulk(), budget);
}

/// The orbits of one graph in which a move has been tried.
class TriedOrbits {
 public:
  TriedOrbits(const Subgraph& game, Count first) : game_(game), first_(first) {}

  /// Whether this is the first of its orbit. The very first move often wins, so only a second finds the
  /// orbits.
  bool add(Count vertex, std::uint64_t least_vertices, Budget& budget) {
    const std::size_t size = game_.vertices().size();
    if (tried_.empty()) {
      if (size >= least_vertices) orbits_ = representatives(graph_of(game_, budget), budget);
      tried_.resize(size);
      tried_[orbit_of(first_)] = true;
    }
    const std::size_t orbit = orbit_of(vertex);
    const bool is_new = !tried_[orbit];
    tried_[orbit] = true;
    return is_new;
  }

 private:
  [[nodiscard]] std::size_t orbit_of(Count vertex) const {
    const std::size_t place = game_.place_of(static_cast<Vertex>(vertex));
    return orbits_.empty() ? place : orbits_[place];
  }

  const Subgraph& game_;
  Count first_;
  std::vector<Vertex> orbits_;
  std::vector<bool> tried_;
};

/// The few vertices of the highest degree, the highest first.
std::vector<TermMove> hub_moves(const Position& position) {
  constexpr std::size_t most = 4;
  std::vector<TermMove> hubs;
  std::vector<Vertex> degrees;
  for (std::size_t term = 0; term < position.terms().size(); ++term) {
    const Subgraph* game = as_vertex_game(*position.terms()[term]);
    if (game == nullptr) continue;
    for (const Vertex v : game->vertices()) {
      const Vertex degree = game->whole_graph().degree(v);
      if (degrees.size() == most && degree <= degrees.back()) continue;
      const auto place = std::ranges::upper_bound(degrees, degree, std::greater{}) - degrees.begin();
      degrees.insert(degrees.begin() + place, degree);
      hubs.insert(hubs.begin() + place, {term, {v}});
      degrees.resize(std::min(degrees.size(), most));
      hubs.resize(degrees.size());
    }
  }
  return hubs;
}

}  // namespace

bool for_each_distinct_move(const Position& position, std::uint64_t least_vertices, Budget& budget,
                            Visitor<TermMove> visit) {
  std::map<std::size_t, TriedOrbits> tried;
  const auto visit_if_new = [&](const TermMove& move) {
    budget.spend(1);
    const Subgraph* game = as_vertex_game(*position.terms()[move.term]);
    if (game == nullptr) return visit(move);
    const auto [entry, is_first] = tried.try_emplace(move.term, *game, move.move[0]);
    return !(is_first || entry->second.add(move.move[0], least_vertices, budget)) || visit(move);
  };
  return std::ranges::all_of(hub_moves(position), visit_if_new) &&
         position.for_each_paid_move(&budget, visit_if_new);
}

}  // namespace nimlab
