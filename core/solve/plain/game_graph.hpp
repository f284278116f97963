#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "solve/plain/backward_labels.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {

/// Positions of a game, numbered as they are met, and the moves of those that were listed.
class GameGraph {
 public:
  explicit GameGraph(Memory& memory) : numbers_(memory), lease_(memory) {}

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(sides_.size()); }
  [[nodiscard]] std::optional<Vertex> find(const Position& position) const;
  Vertex number_of(const Position& position);
  /// Null once its moves are listed.
  [[nodiscard]] const Position* unlisted(Vertex v) const;
  void list_moves(Vertex v, Budget& budget);

  [[nodiscard]] Digraph moves() const { return {size(), arcs_}; }
  /// Between two sides, if each position whose moves are not listed were won by this one.
  [[nodiscard]] std::vector<Label> labels(const Digraph& moves, Value unlisted_winner, Budget& budget) const;
  /// Under any rules with plain values: a position has a value once one option has its mover's favourite, or
  /// all have some. Each comes with its place in the order in which they were found.
  [[nodiscard]] std::vector<std::optional<Label>> forced_labels(const Digraph& moves, const Rules& rules,
                                                                Budget& budget) const;

 private:
  MemoTable numbers_;
  Lease lease_;
  std::deque<std::optional<Position>> unlisted_;
  std::vector<Edge> arcs_;
  /// As `label_backwards` takes them; `nobody` until the moves are listed.
  std::vector<Value> sides_;
  /// Likewise 0.
  std::vector<Player> movers_;
};

}  // namespace nimlab
