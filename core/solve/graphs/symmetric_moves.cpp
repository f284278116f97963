#include "solve/graphs/symmetric_moves.hpp"

#include <algorithm>

#include "games/graph_game.hpp"
#include "graph/canonical.hpp"
#include "graph/twins.hpp"

namespace nimlab {
namespace {

/// For each vertex, one that an automorphism takes it to.
std::vector<Vertex> representatives(const Graph& graph) {
  // Large classes of twins are the slowest case for the general search, and the easiest to see.
  if (const auto classes = twin_classes(graph, std::min<std::size_t>(64, graph.size() / 4))) {
    std::vector<Vertex> chosen(graph.size());
    for (const std::vector<Vertex>& twins : *classes) {
      for (const Vertex v : twins) chosen[v] = twins[0];
    }
    return chosen;
  }
  // A few dozen looks at the graph, which is little beside a look at every move.
  return orbits(graph, 64 * (graph.size() + (2 * std::uint64_t{graph.edge_count()})));
}

}  // namespace

void drop_symmetric_moves(const Position& position, std::vector<TermMove>& moves) {
  constexpr std::size_t least_worthwhile = 20;
  const auto* game = dynamic_cast<const GraphGame*>(position.terms()[0].get());
  if (game == nullptr || game->play() == GraphGame::Play::arc_kayles ||
      game->vertices().size() < least_worthwhile)
    return;
  const std::vector<Vertex> orbit = representatives(game->graph());
  std::vector<bool> taken(orbit.size());
  std::erase_if(moves, [&](const TermMove& move) {
    if (move.term != 0) return false;
    const auto v = static_cast<std::size_t>(std::ranges::lower_bound(game->vertices(), move.move[0]) -
                                            game->vertices().begin());
    const bool repeated = taken[orbit[v]];
    taken[orbit[v]] = true;
    return repeated;
  });
}

}  // namespace nimlab
