// The capability of games whose moves delete vertices from an undirected graph.
#pragma once

#include <memory>
#include <vector>

#include "game/game.hpp"
#include "game/heap_rule.hpp"

namespace nimlab {

/// What a move deletes. Every search of such games takes its moves from here, and so serves any such rule.
struct DeletionRule {
  enum class Pick : std::uint8_t {
    any_vertex,
    /// A vertex that has a neighbour. One that has none is out of play.
    joined_vertex,
    /// Both ends of an edge.
    edge,
  };

  Pick pick = Pick::any_vertex;
  /// Whether the neighbours of what is picked go too.
  bool with_neighbours = false;

  /// How many rules there are.
  static constexpr std::size_t count = 6;
  [[nodiscard]] constexpr std::size_t index() const {
    return (2 * static_cast<std::size_t>(pick)) + (with_neighbours ? 1 : 0);
  }

  [[nodiscard]] constexpr bool picks_edges() const { return pick == Pick::edge; }
  [[nodiscard]] constexpr bool picks_isolated() const { return pick == Pick::any_vertex; }
  /// Whether every move deletes just one vertex that is in play, so that the vertices left tell the turn.
  [[nodiscard]] constexpr bool takes_one_joined_vertex() const {
    return pick == Pick::joined_vertex && !with_neighbours;
  }
  /// Whether a move always leaves its image in a mirror legal. Taking neighbours may take an end of the image
  /// edge, or all the neighbours that the image vertex needs.
  [[nodiscard]] constexpr bool mirror_wins() const { return !with_neighbours || picks_isolated(); }

  /// How many vertices a move deletes from a long cycle.
  [[nodiscard]] constexpr std::size_t span() const {
    return (picks_edges() ? 2 : 1) + (with_neighbours ? 2 : 0);
  }
  /// The same game on paths, with a path of n vertices as a heap of n.
  [[nodiscard]] TakeAndBreak on_paths() const;

  friend bool operator==(const DeletionRule&, const DeletionRule&) = default;
};

/// What is left of a graph under a deletion rule. A move is the vertex, or the two ends, that it picks.
class Subgraph {
 public:
  /// What the states of one game share.
  struct Ground {
    Ground(DeletionRule deletion, Graph whole);

    DeletionRule rule;
    Graph graph;
    Context context;
  };

  /// `vertices` are in increasing order.
  Subgraph(std::shared_ptr<const Ground> ground, std::vector<Vertex> vertices)
      : ground_(std::move(ground)), vertices_(std::move(vertices)) {}

  [[nodiscard]] DeletionRule rule() const { return ground_->rule; }
  [[nodiscard]] const Context& context() const { return ground_->context; }
  /// The graph that play started on.
  [[nodiscard]] const Graph& whole_graph() const { return ground_->graph; }
  /// The vertices of the whole graph that are in play, in increasing order.
  [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
  [[nodiscard]] bool holds(Vertex v) const;
  /// Where a vertex that is in play stands in `vertices()`.
  [[nodiscard]] Vertex place_of(Vertex v) const;
  /// What is in play, with `vertices()[i]` as vertex i.
  [[nodiscard]] Graph graph() const { return whole_graph().induced(vertices_); }

  /// Returns false if the visitor stopped it.
  bool for_each_move(Visitor<Move> visit) const;
  /// For vertices that are in play, in increasing order.
  [[nodiscard]] bool is_legal(const Move& move) const;
  /// Every vertex that a move takes out of play, in increasing order.
  [[nodiscard]] std::vector<Vertex> deleted_by(const Move& move) const;
  [[nodiscard]] Subgraph after(const Move& move) const;

  /// The same rule and graph, on other vertices.
  [[nodiscard]] Subgraph on(std::vector<Vertex> vertices) const { return {ground_, std::move(vertices)}; }
  /// Less the vertices that the rule puts out of play from the start.
  [[nodiscard]] Subgraph in_play() const;

 private:
  [[nodiscard]] bool is_isolated_without(Vertex v, std::span<const Vertex> deleted) const;

  std::shared_ptr<const Ground> ground_;
  std::vector<Vertex> vertices_;
};

/// What remains of the game's graph. The budget is charged for making it, and for one look at it.
Graph graph_of(const Subgraph& game, Budget& budget);

}  // namespace nimlab
