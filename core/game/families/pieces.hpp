// The connected pieces into which a graph falls as vertices are deleted, and their entries in a table of
// shapes.
#pragma once

#include <algorithm>
#include <vector>

#include "base/tables/key_table.hpp"
#include "game/subgraph.hpp"
#include "graph/shape_key.hpp"

namespace nimlab {

template <std::size_t Words>
class Pieces {
 public:
  using Set = VertexSet<Words>;

  struct Piece {
    Set vertices;
    KeyTable::Entry entry = 0;  // 0 until the shape is looked up.
    std::uint32_t weight = 0;   // Grows with the cost of searching it.
  };

  Pieces(const Graph& graph, DeletionRule rule, KeyTable& shapes, Memory& memory)
      : rule_(rule), shapes_(shapes), lease_(memory), neighbours_(graph.size()) {
    for (Vertex v = 0; v < graph.size(); ++v) {
      all_ = all_ | Set::only(v);
      neighbours_[v] = Set::of(graph.neighbours(v));
    }
    if constexpr (Words == 1) tabulate_reach();
    resize_recent(256);
  }

  [[nodiscard]] Piece all() const { return {all_, 0, weight(all_, all_)}; }

  /// The same game on fewer vertices. Where a move takes just an edge, a vertex with a leaf, a stem, can
  /// always be taken with that leaf. So a vertex whose neighbours are all stems adds no move of its own,
  /// unless it is the one leaf kept.
  [[nodiscard]] Set simplified(const Set& alive) const {
    if (!rule_.picks_edges() || rule_.with_neighbours) return alive;
    const Reach reached = reach(alive);
    Set stems;
    Set kept;
    ((alive & reached.once) - reached.twice).for_each([&](Vertex leaf) {
      const Set stem = neighbours_[leaf] & alive;
      if (!(stem - stems).empty()) kept = kept | Set::only(leaf);
      stems = stems | stem;
    });
    return kept | (alive & neighbours(alive - stems));
  }

  /// Visits what each move leaves of a connected piece.
  template <class Visit>
  void for_each_option(const Set& piece, Visit visit) const {
    for (Set later = piece; !later.empty();) {
      const Vertex v = later.take_first();
      const Set rest = without(piece, v);
      if (rule_.picks_edges()) {
        (neighbours_[v] & later).for_each([&](Vertex u) { visit(without(rest, u)); });
      } else {
        visit(rest);
      }
    }
  }

  /// Removes one component from `alive`, and returns it.
  Set take_component(Set& alive) const {
    const Set before = alive;
    for (Set open = Set::only(alive.take_first()); !open.empty() && !alive.empty(); alive = alive - open) {
      open = neighbours(open) & alive;
    }
    return before - alive;
  }

  /// Finding a shape costs more than anything else, so for a large piece it waits until it is needed.
  Piece glance(const Set& vertices, const Piece& parent) {
    if (const Piece& seen = recent(vertices); seen.vertices == vertices) return seen;
    const unsigned size = vertices.size();
    const Set gone = parent.vertices - vertices;
    // Most moves leave most of the graph, and then it is quicker to weigh what is gone.
    Piece piece{vertices, 0,
                size <= gone.size()
                    ? weight(vertices, vertices)
                    : parent.weight - weight(gone, parent.vertices) - ends_weight(gone, vertices)};
    if (size <= always_looked_up) look_up(piece);
    return piece;
  }

  void look_up(Piece& piece) {
    if (piece.entry != 0) return;
    if (const Piece& seen = recent(piece.vertices); seen.vertices == piece.vertices) {
      piece.entry = seen.entry;
      return;
    }
    const bool arcs = rule_.picks_edges();
    const Set& vertices = piece.vertices;
    // A nimber is at most the length of the longest game.
    const unsigned longest = std::min(63U, arcs ? vertices.size() / 2 : vertices.size());
    piece.entry =
        shapes_.find_or_add(shape_key_.of(neighbours_, vertices), ~std::uint64_t{0} >> (63 - longest));
    if (++lookups_ > recent_.size() && recent_.size() < most_recent) resize_recent(4 * recent_.size());
    recent(piece.vertices) = piece;
  }

 private:
  static constexpr unsigned always_looked_up = 8;
  static constexpr std::size_t most_recent = 65536;

  [[nodiscard]] Set without(const Set& vertices, Vertex picked) const {
    const Set rest = vertices - Set::only(picked);
    return rule_.with_neighbours ? rest - neighbours_[picked] : rest;
  }

  /// Edges make for longer games, unless a move takes the neighbours too. The factors are tuned on Cram.
  [[nodiscard]] unsigned ends_weight(const Set& from, const Set& to) const {
    unsigned ends = 0;
    if (!rule_.with_neighbours) from.for_each([&](Vertex v) { ends += (neighbours_[v] & to).size(); });
    return 5 * ends;
  }

  [[nodiscard]] unsigned weight(const Set& part, const Set& whole) const {
    return (6 * part.size()) + ends_weight(part, whole);
  }

  /// The vertices with a neighbour in a set, and those with two.
  struct Reach {
    Set once, twice;
    void add(const Reach& other) {
      twice = twice | other.twice | (once & other.once);
      once = once | other.once;
    }
  };

  [[nodiscard]] Reach reach(const Set& set) const {
    Reach result;
    if constexpr (Words == 1) {
      std::uint64_t rest = set.words[0];
      for (const auto& table : by_byte_) {
        result.add(table[rest & 0xFFU]);
        rest >>= 8U;
      }
    } else {
      set.for_each([&](Vertex v) { result.add({neighbours_[v], {}}); });
    }
    return result;
  }

  [[nodiscard]] Set neighbours(const Set& set) const { return reach(set).once; }

  void tabulate_reach() {
    by_byte_.resize((neighbours_.size() + 7) / 8);
    for (std::size_t v = 0; v < neighbours_.size(); ++v) {
      auto& table = by_byte_[v / 8];
      const std::size_t bit = std::size_t{1} << (v % 8);
      for (std::size_t lower = 0; lower < bit; ++lower) {
        table[bit + lower] = table[lower];
        table[bit + lower].add({neighbours_[v], {}});
      }
    }
  }

  Piece& recent(const Set& vertices) {
    return recent_[static_cast<std::size_t>(hash_words(vertices.words) >> 40U) & (recent_.size() - 1)];
  }

  void resize_recent(std::size_t size) {
    lease_.grow((size - recent_.size()) * sizeof(Piece));
    recent_ = {};
    recent_.resize(size);
  }

  DeletionRule rule_;
  KeyTable& shapes_;
  Lease lease_;
  Set all_;
  std::vector<Set> neighbours_;
  std::vector<std::array<Reach, 256>> by_byte_;  // For every set within each byte.
  std::vector<Piece> recent_;                    // A newer piece replaces an older one with the same hash.
  std::size_t lookups_ = 0;
  ShapeKey<Words> shape_key_;
};

}  // namespace nimlab
