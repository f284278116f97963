#include "explain/mirror_strategy.hpp"

#include "explain/evidence.hpp"
#include "game/subgraph.hpp"
#include "graph/mirror.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_vertices = 2500;
/// Up to this many vertices, each opening is tried too.
constexpr std::size_t most_openings = 128;
constexpr std::size_t sample_moves = 8;

std::optional<MirrorStrategy> strategy_on(Position position, Budget& budget) {
  const std::vector<Vertex> vertices = only_subgraph(position)->vertices();
  if (vertices.empty() || vertices.size() % 2 != 0) return std::nullopt;
  const auto mirror = find_mirror(only_subgraph(position)->graph(), budget);
  if (!mirror) return std::nullopt;

  MirrorStrategy strategy;
  std::vector<Vertex> partners(vertices.back() + 1);
  for (Vertex v = 0; v < vertices.size(); ++v) {
    partners[vertices[v]] = vertices[(*mirror)[v]];
    if (v < (*mirror)[v]) strategy.pairs.push_back({vertices[v], partners[vertices[v]]});
  }
  while (strategy.sample.size() < sample_moves && !position.is_over()) {
    const Vertex chosen = only_subgraph(position)->vertices().front();
    for (const Vertex vertex : {chosen, partners[chosen]}) {
      strategy.sample.push_back({0, {vertex}});
      position = position.after(strategy.sample.back());
    }
  }
  return strategy;
}

}  // namespace

std::optional<MirrorStrategy> mirror_strategy(const Position& position, Budget& budget) {
  const Subgraph* game = only_subgraph(position);
  if (game == nullptr || !game->rule().takes_one_joined_vertex() || game->vertices().size() > most_vertices ||
      !position.alternates() || position.rules().misere) {
    return std::nullopt;
  }
  if (auto strategy = strategy_on(position, budget)) return strategy;
  if (game->vertices().size() > most_openings) return std::nullopt;
  for (const TermMove& opening : position.moves(most_openings)) {
    if (auto strategy = strategy_on(position.after(opening), budget)) {
      strategy->opening = opening;
      return strategy;
    }
  }
  return std::nullopt;
}

}  // namespace nimlab
