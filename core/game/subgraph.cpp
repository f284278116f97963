#include "game/subgraph.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab {

TakeAndBreak DeletionRule::on_paths() const {
  // Within a path a move takes its whole span, and may leave anything. At an end it lacks one neighbour, and
  // leaves at most one path; at both ends it lacks two, and leaves none.
  std::vector<std::uint8_t> digits(span() + 1);
  digits[span()] = 7;
  if (with_neighbours) {
    digits[span() - 1] = 3;
    digits[span() - 2] = 1;
  }
  if (pick == Pick::joined_vertex) digits[1] &= 6U;
  return {std::move(digits)};
}

Subgraph::Ground::Ground(DeletionRule deletion, Graph whole) : rule(deletion), graph(std::move(whole)) {
  std::string text = "deletion:";
  append_number(text, rule.index());
  for (Vertex v = 0; v < graph.size(); ++v) {
    for (const Vertex neighbour : graph.neighbours(v)) {
      if (neighbour > v) append_number(text, neighbour - v);
    }
    append_number(text, 0);
  }
  context = std::make_shared<const std::string>(std::move(text));
}

bool Subgraph::holds(Vertex v) const {
  return vertices_.size() == whole_graph().size() || std::ranges::binary_search(vertices_, v);
}

Vertex Subgraph::place_of(Vertex v) const {
  return static_cast<Vertex>(std::ranges::lower_bound(vertices_, v) - vertices_.begin());
}

bool Subgraph::for_each_move(Visitor<Move> visit) const {
  const bool picks_edges = rule().picks_edges();
  Move move(picks_edges ? 2 : 1);
  return std::ranges::all_of(vertices_, [&](Vertex u) {
    move[0] = u;
    if (!picks_edges) return visit(move);
    return std::ranges::all_of(whole_graph().neighbours(u), [&](Vertex v) {
      move[1] = v;
      return v < u || !holds(v) || visit(move);
    });
  });
}

bool Subgraph::is_legal(const Move& move) const {
  if (!rule().picks_edges()) return move.size() == 1;
  return move.size() == 2 &&
         whole_graph().adjacent(static_cast<Vertex>(move[0]), static_cast<Vertex>(move[1]));
}

std::vector<Vertex> Subgraph::deleted_by(const Move& move) const {
  std::vector<Vertex> deleted;
  for (const Count v : move) deleted.push_back(static_cast<Vertex>(v));
  const auto add_neighbours = [&](bool only_isolated) {
    const std::size_t before = deleted.size();
    for (std::size_t i = 0; i < before; ++i) {
      for (const Vertex v : whole_graph().neighbours(deleted[i])) {
        if (holds(v) && (!only_isolated || is_isolated_without(v, std::span(deleted).first(before))))
          deleted.push_back(v);
      }
    }
    std::ranges::sort(deleted);
    deleted.erase(std::unique(deleted.begin(), deleted.end()), deleted.end());
  };
  if (rule().with_neighbours) add_neighbours(false);
  if (rule().pick == DeletionRule::Pick::joined_vertex) add_neighbours(true);
  return deleted;
}

Subgraph Subgraph::after(const Move& move) const {
  std::vector<Vertex> rest;
  rest.reserve(vertices_.size());
  std::ranges::set_difference(vertices_, deleted_by(move), std::back_inserter(rest));
  return on(std::move(rest));
}

Subgraph Subgraph::in_play() const {
  std::vector<Vertex> kept = vertices_;
  if (rule().pick == DeletionRule::Pick::joined_vertex)
    std::erase_if(kept, [&](Vertex v) { return is_isolated_without(v, {}); });
  return on(std::move(kept));
}

bool Subgraph::is_isolated_without(Vertex v, std::span<const Vertex> deleted) const {
  return std::ranges::none_of(whole_graph().neighbours(v),
                              [&](Vertex u) { return !std::ranges::binary_search(deleted, u) && holds(u); });
}

Graph graph_of(const Subgraph& game, Budget& budget) {
  Graph graph = game.graph();
  budget.spend(graph.bulk() / 4);
  return graph;
}

}  // namespace nimlab
