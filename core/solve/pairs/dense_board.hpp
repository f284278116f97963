// Node Kayles on a dense graph, such as the queens'. Games are short and their pieces are seldom alike, so a
// shape would cost more to find than it saves. A piece is known by its vertices instead.
#pragma once

#include <vector>

#include "graph/vertex_set.hpp"
#include "solve/pairs/dense_end.hpp"
#include "solve/pairs/shared_table.hpp"

namespace nimlab::pairs {

class DenseBoard {
 public:
  using Rest = VertexSet<4>;
  using KeptTable = SharedTable<4>;

  struct Piece {
    Rest vertices;
    std::uint32_t hash;
  };
  static constexpr std::size_t batch = 8;

  /// Whether its games are short enough for this board to pay.
  static bool suits(const Graph& graph);

  /// The table serves this graph alone. Pieces of up to `end_vertices` go to a `DenseEnd`.
  DenseBoard(const Graph& graph, Rest whole, std::uint64_t end_vertices, KeptTable& table, Budget& budget);

  [[nodiscard]] Rest whole() const { return whole_; }

  void for_each_option(const Piece& piece, const auto& visit) {
    distinct_moves(piece.vertices).for_each([&](Vertex v) { visit(piece.vertices - taken_[v]); });
  }

  unsigned split(Rest rest, std::vector<Piece>& pieces);
  [[nodiscard]] NimberSet glance(const Piece& piece) const { return look_up(piece); }
  [[nodiscard]] NimberSet look_up(const Piece& piece) const {
    return table_.find(piece.vertices.words, piece.hash);
  }
  void record(const Piece& piece, NimberSet possible) {
    table_.narrow(piece.vertices.words, piece.hash, possible);
  }
  static int weight(const Piece& piece, bool /*is_seen*/) { return static_cast<int>(piece.vertices.size()); }
  NimberSet finish(const Piece& piece, NimberSet possible, NimberSet wanted);

 private:
  /// Symmetry is looked for only in the first two moves, where it is likely and saves the most.
  [[nodiscard]] bool is_early(const Rest& vertices) const {
    return 10 * vertices.size() >= 7 * graph_.size();
  }
  Rest distinct_moves(const Rest& vertices);

  const Graph& graph_;
  Rest whole_;
  std::uint64_t end_vertices_;
  KeptTable& table_;
  Budget& budget_;
  /// By the move at each vertex.
  std::vector<Rest> taken_;
  DenseEnd end_;
};

}  // namespace nimlab::pairs
