// A table key for a connected piece of a graph: its adjacency matrix, in an order found from its shape.
//
// Equal keys always mean isomorphic pieces. The order is that of a canonical form without the backtracking,
// so the converse can fail where colour refinement leaves a tie that is not a symmetry. That costs a
// repeated search and never a wrong value.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "graph/vertex_set.hpp"

namespace nimlab {

template <std::size_t Words>
class ShapeKey {
 public:
  using Set = VertexSet<Words>;

  /// Valid until the next call.
  std::span<const std::uint64_t> of(std::span<const Set> neighbours, const Set& piece) {
    load(neighbours, piece);
    refine() ? number_by_colour() : number_depth_first();
    return matrix();
  }

 private:
  static constexpr std::size_t most = 64 * Words;

  static std::uint32_t scramble(std::uint32_t x) {
    x *= 0x9E3779B1U;
    return (x ^ (x >> 15U)) * 0x85EBCA6BU;
  }

  void load(std::span<const Set> neighbours, const Set& piece) {
    size_ = 0;
    edge_count_ = 0;
    piece.for_each([&](Vertex v) {
      vertices_[size_++] = static_cast<std::uint8_t>(v);
      inside_[v] = neighbours[v] & piece;
      colour_[v] = sum_[v] = 0;
    });
    Set later = piece;
    while (!later.empty()) {
      const Vertex v = later.take_first();
      (inside_[v] & later).for_each([&](Vertex u) {
        edges_[edge_count_++] = {static_cast<std::uint8_t>(v), static_cast<std::uint8_t>(u)};
        ++sum_[u];
        ++sum_[v];
      });
    }
    piece_ = piece;
  }

  /// Recolours each vertex by its neighbours' colours, until that tells no more vertices apart.
  /// True if it has told all of them apart.
  bool refine() {
    for (unsigned known = 0;;) {
      std::array<std::uint64_t, 16> used{};
      unsigned distinct = 0;
      for (const std::uint8_t v : std::span(vertices_).first(size_)) {
        const std::uint32_t colour = colour_[v] = scramble((3 * colour_[v]) + sum_[v] + 1);
        sum_[v] = 0;
        const std::uint64_t bit = std::uint64_t{1} << ((colour >> 22U) % 64);
        distinct += (used[colour >> 28U] & bit) == 0 ? 1 : 0;
        used[colour >> 28U] |= bit;
      }
      if (distinct <= known || distinct == size_) return distinct == size_;
      known = distinct;
      for (const auto [u, v] : std::span(edges_).first(edge_count_)) {
        sum_[u] += colour_[v];
        sum_[v] += colour_[u];
      }
    }
  }

  void number_by_colour() {
    for (unsigned i = 0; i < size_; ++i) sum_[i] = colour_[vertices_[i]];
    const unsigned padded = (size_ + 7) / 8 * 8;
    std::fill_n(&sum_[size_], 8, 0);
    for (unsigned i = 0; i < size_; ++i) {
      unsigned greater = 0;
      for (unsigned j = 0; j < padded; ++j) greater += sum_[j] > sum_[i] ? 1 : 0;
      number_[vertices_[i]] = static_cast<std::uint8_t>(greater);
    }
  }

  /// Numbers the vertices depth first, greatest colour first. Numbering one recolours its neighbours, which
  /// keeps later ties consistent with earlier ones.
  void number_depth_first() {
    Set left = piece_;
    Set candidates = piece_;
    std::size_t depth = 0;
    for (unsigned number = 0;; ++number) {
      std::uint64_t best = 0;
      candidates.for_each([&](Vertex v) { best = std::max(best, (std::uint64_t{colour_[v]} << 8U) | v); });
      const auto chosen = static_cast<std::uint8_t>(best);
      number_[chosen] = static_cast<std::uint8_t>(number);
      left = left - Set::only(chosen);
      if (left.empty()) break;
      candidates = inside_[chosen] & left;
      const std::uint32_t mark = scramble(number + 1);
      candidates.for_each([&](Vertex v) { colour_[v] += mark; });
      trail_[depth++] = chosen;
      while (candidates.empty()) candidates = inside_[trail_[--depth - 1]] & left;
    }
  }

  /// No vertex is isolated, so the highest bit tells how many there are.
  std::span<const std::uint64_t> matrix() {
    const std::span key = std::span(key_).first(((size_ * (size_ - 1) / 2) + 63) / 64);
    std::ranges::fill(key, 0);
    for (const auto [u, v] : std::span(edges_).first(edge_count_)) {
      const unsigned high = std::max(number_[u], number_[v]);
      const unsigned bit = (high * (high - 1) / 2) + std::min(number_[u], number_[v]);
      key[bit / 64] |= std::uint64_t{1} << (bit % 64);
    }
    return key;
  }

  Set piece_;
  unsigned size_ = 0;
  unsigned edge_count_ = 0;
  std::array<Set, most> inside_{};
  std::array<std::uint32_t, most + 8> colour_{}, sum_{};
  std::array<std::uint8_t, most> vertices_{}, number_{}, trail_{};
  std::vector<std::array<std::uint8_t, 2>> edges_{most * most / 2};
  std::array<std::uint64_t, most * most / 128> key_{};
};

}  // namespace nimlab
