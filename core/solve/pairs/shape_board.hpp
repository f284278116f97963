// Any graph under any deletion rule. A piece is known by its shape, so what is learnt serves every isomorphic
// piece, in this graph or a later one.
#pragma once

#include <vector>

#include "game/families/pieces.hpp"
#include "solve/pairs/table.hpp"

namespace nimlab::pairs {

/// For one thread. It never forgets.
struct ShapeTable final : PairTable {
  explicit ShapeTable(Memory& memory) : shapes(memory) {}

  void for_each(const Visit& visit) override { shapes.for_each(visit); }
  void restore(Key key, NimberSet possible) override {
    shapes.value(shapes.find_or_add(key, possible)) &= possible;
  }

  KeyTable shapes;
};

template <std::size_t Words>
class ShapeBoard {
  using Set = VertexSet<Words>;

 public:
  struct Piece : Pieces<Words>::Piece {
    static constexpr std::uint32_t hash = 0;
  };
  struct Rest {
    Set vertices;
    Pieces<Words>::Piece parent;
  };
  static constexpr std::size_t batch = 1;

  ShapeBoard(const Graph& graph, DeletionRule rule, ShapeTable& table, Memory& memory)
      : rule_(rule), shapes_(table.shapes), pieces_(graph, rule, table.shapes, memory) {}

  [[nodiscard]] Rest whole() const { return {pieces_.all().vertices, pieces_.all()}; }

  void for_each_option(const Piece& piece, const auto& visit) const {
    pieces_.for_each_option(piece.vertices, [&](const Set& rest) { visit(Rest{rest, piece}); });
  }

  unsigned split(const Rest& rest, std::vector<Piece>& pieces) {
    unsigned known = 0;
    for (Set alive = pieces_.simplified(rest.vertices); !alive.empty();) {
      const Set vertices = pieces_.take_component(alive);
      if (vertices.is_single()) {
        known ^= rule_.picks_isolated() ? 1 : 0;
      } else {
        pieces.push_back({pieces_.glance(vertices, rest.parent)});
      }
    }
    return known;
  }

  NimberSet glance(const Piece& piece) { return piece.entry == 0 ? any_nimber : shapes_.value(piece.entry); }
  NimberSet look_up(Piece& piece) {
    pieces_.look_up(piece);
    return shapes_.value(piece.entry);
  }
  void record(const Piece& piece, NimberSet possible) { shapes_.value(piece.entry) &= possible; }
  static int weight(const Piece& piece, bool /*is_seen*/) { return static_cast<int>(piece.weight); }

 private:
  DeletionRule rule_;
  KeyTable& shapes_;
  Pieces<Words> pieces_;
};

}  // namespace nimlab::pairs
