#include "game/rulebook/deletion_game.hpp"

#include "game/families/graph_game.hpp"
#include "game/rulebook/written_view.hpp"
#include "syntax/code.hpp"

namespace nimlab {
namespace {

GamePtr game_on(DeletionRule rule, Graph whole, std::vector<Vertex> vertices) {
  const auto arena = std::make_shared<const Arena>(Arena{{whole.size(), whole.edges()}});
  const Subgraph left(std::make_shared<const Subgraph::Ground>(rule, std::move(whole)), std::move(vertices));
  return std::make_shared<GraphGame>(
      std::make_shared<const GraphGame::Naming>(GraphGame::Naming{code_keyword, "", arena}), left.in_play());
}

}  // namespace

GamePtr deletion_game(DeletionRule rule, std::span<const language::Datum> states) {
  if (const auto all = graph_of_all(states); all && all->origin && !all->vertices.empty()) {
    Graph whole(all->origin->given.size, all->origin->given.edges);
    if (all->vertices.back() < whole.size() && whole.induced(all->vertices) == all->renumbered())
      return game_on(rule, std::move(whole), all->vertices);
  }
  std::vector<Edge> edges;
  std::vector<Vertex> vertices;
  for (const language::Datum& state : states) {
    const Graph piece = state.shape->renumbered();
    const auto first = static_cast<Vertex>(vertices.size());
    for (const Edge edge : piece.edges()) edges.push_back({first + edge.from, first + edge.to});
    for (Vertex v = 0; v < piece.size(); ++v) vertices.push_back(first + v);
  }
  return game_on(rule, Graph(static_cast<Vertex>(vertices.size()), edges), vertices);
}

}  // namespace nimlab
