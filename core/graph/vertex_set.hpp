#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/bits.hpp"
#include "graph/graph.hpp"

namespace nimlab {

/// A set of vertices below 64 times `Words`.
template <std::size_t Words>
struct VertexSet {
  std::array<std::uint64_t, Words> words{};

  static VertexSet only(Vertex v) {
    VertexSet set;
    set.words[word_of(v)] = bit(v % 64);
    return set;
  }

  static VertexSet of(std::span<const Vertex> vertices) {
    VertexSet set;
    for (const Vertex v : vertices) set = set | only(v);
    return set;
  }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }

  [[nodiscard]] bool is_single() const { return !empty() && (*this - only(first())).empty(); }

  [[nodiscard]] unsigned size() const {
    unsigned count = 0;
    for (const std::uint64_t word : words) count += count_ones(word);
    return count;
  }

  /// The least vertex; the set must not be empty.
  [[nodiscard]] Vertex first() const {
    Vertex word = 0;
    while (word + 1 < Words && words[word] == 0) ++word;
    return (64 * word) + static_cast<Vertex>(std::countr_zero(words[word]));
  }

  Vertex take_first() {
    const Vertex v = first();
    words[word_of(v)] &= words[word_of(v)] - 1;
    return v;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (Vertex word = 0; word < Words; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
        visit((64 * word) + static_cast<Vertex>(std::countr_zero(rest)));
      }
    }
  }

  friend VertexSet operator|(VertexSet a, const VertexSet& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] |= b.words[i];
    return a;
  }
  friend VertexSet operator&(VertexSet a, const VertexSet& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] &= b.words[i];
    return a;
  }
  friend VertexSet operator-(VertexSet a, const VertexSet& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] &= ~b.words[i];
    return a;
  }
  friend bool operator==(const VertexSet& a, const VertexSet& b) { return ((a - b) | (b - a)).empty(); }

 private:
  static std::size_t word_of(Vertex v) { return Words == 1 ? 0 : v / 64; }
};

}  // namespace nimlab
