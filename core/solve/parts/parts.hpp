// The games that play falls apart into, each met once, with the sums of parts that their moves leave.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "game/families/pieces.hpp"
#include "solve/search/method.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {

/// A game that has a move, and does not split. Small graphs of one shape are one part.
using Part = std::uint32_t;
using PartSum = std::vector<Part>;

class Parts {
 public:
  explicit Parts(Memory& memory) : memory_(memory), lease_(memory), by_key_(memory) {}

  /// Adds the parts of a game that must end.
  void split(const Game& game, PartSum& sum, Budget& budget);
  /// Each option as the number of its parts and then those. No option comes twice. Stays valid.
  const std::vector<Part>& options(Part part, Budget& budget);

  /// Once those are listed: how many moves lead to each. Not of a graph whose moves pick edges, as some of
  /// those are dropped.
  [[nodiscard]] std::span<const std::uint32_t> moves(Part part) const { return nodes_[part].moves; }
  /// Grows with the cost of searching it: the vertices of a graph, and otherwise the moves.
  [[nodiscard]] std::uint32_t size(Part part) const { return nodes_[part].size; }
  /// Null for a graph that was found within another.
  [[nodiscard]] const Game* game(Part part) const { return nodes_[part].game.get(); }

 private:
  using Set = VertexSet<1>;

  /// A small graph, within which moves are made on bits.
  struct Board {
    Board(const Graph& graph, DeletionRule deletion, KeyTable& shapes, Memory& memory)
        : rule(deletion), pieces(graph, deletion, shapes, memory) {}

    DeletionRule rule;
    Pieces<1> pieces;
  };

  struct Node {
    GamePtr game;
    Board* board = nullptr;
    Set vertices;
    std::uint32_t size = 0;
    std::vector<Part> options;
    std::vector<std::uint32_t> moves;
  };

  /// The shapes under one rule, and the part of each.
  struct Shapes {
    explicit Shapes(Memory& memory) : table(memory) {}

    KeyTable table;
    std::optional<Part> lone_vertex;
  };

  Part add(Node node);
  Part part_of(const GamePtr& game, Budget& budget);
  void split(Board& board, Set alive, PartSum& sum);
  Board& board_of(const Subgraph& game);
  Shapes& shapes_under(DeletionRule rule);

  Memory& memory_;
  Lease lease_;
  std::deque<Node> nodes_;
  MemoTable by_key_;
  std::map<std::string, std::size_t> contexts_;
  std::deque<Board> boards_;
  std::array<std::unique_ptr<Shapes>, DeletionRule::count> shapes_;
  // Room for `options` to work in.
  std::vector<Part> listed_;
  std::vector<std::uint32_t> moves_;
};

/// Whether a position must end, and has or may get several parts. Throws OutOfBudget if it is far too large.
bool is_worth_splitting(const Position& position, Search& search);

/// Visits each option in a list that `Parts::options` gave. Returns false if the visitor stopped it.
template <class Visit>
bool for_each_sum(std::span<const Part> options, const Visit& visit) {
  for (; !options.empty(); options = options.subspan(1 + options[0])) {
    if (!visit(options.subspan(1, options[0]))) return false;
  }
  return true;
}

}  // namespace nimlab
