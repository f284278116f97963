#include "solve/graphs/graph_method.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab {

std::optional<Nimber> GraphMethod::nimber(const Game& part, Effort effort, Search& search) {
  const Subgraph* game = part.subgraph();
  if (game == nullptr || (effort == Effort::cheap && last_declined_.get() == &part)) return std::nullopt;
  last_declined_ = nullptr;
  const std::optional<Nimber> nimber =
      graph_nimber(graph_of(*game, search.budget()), game->rule(), effort, search);
  if (!nimber) last_declined_ = part.shared_from_this();
  return nimber;
}

std::optional<Verdict> GraphMethod::verdict(const Position& position, Effort effort, Search& search) {
  if (effort == Effort::cheap || !position.alternates() || position.rules().misere) return std::nullopt;
  const GamePtr part = lone_part(position, &Game::subgraph, search.budget());
  const std::optional<Nimber> found = part ? nimber(*part, effort, search) : std::nullopt;
  return found ? std::optional(alternating_verdict(position, *found != 0)) : std::nullopt;
}

std::optional<GraphSum> as_one_graph(const std::vector<GamePtr>& terms, Budget& budget) {
  std::vector<const Subgraph*> games;
  for (const GamePtr& term : terms) {
    const Subgraph* game = term->subgraph();
    if (game == nullptr && terms.size() == 1) return std::nullopt;
    if (term->is_over()) continue;
    if (game == nullptr || (!games.empty() && game->rule() != games[0]->rule())) return std::nullopt;
    games.push_back(game);
  }
  if (games.empty()) return std::nullopt;
  if (games.size() == 1) return GraphSum{graph_of(*games[0], budget), games[0]->rule()};
  std::vector<Edge> edges;
  Vertex size = 0;
  for (const Subgraph* game : games) {
    const Graph graph = graph_of(*game, budget);
    for (const Edge edge : graph.edges()) edges.push_back({size + edge.from, size + edge.to});
    size += graph.size();
  }
  return GraphSum{Graph(size, edges), games[0]->rule()};
}

}  // namespace nimlab
