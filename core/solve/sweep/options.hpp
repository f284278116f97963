// The step that every kernel shares: for a chunk of subsets, whether some legal move reaches a marked subset.
#pragma once

#include <array>
#include <cstring>

#include "solve/sweep/kernel.hpp"
#include "solve/sweep/word.hpp"

namespace nimlab::sweep {

/// A cursor over the chunks of one block, in an order in which every option comes before its position.
template <std::size_t Bytes>
class Options {
 public:
  using Word = typename Words<Bytes>::Word;
  using Stored = typename Words<Bytes>::Stored;
  using Chunk = Word[chunk_words];  // std::array would drop the vector attribute

  static constexpr unsigned lanes = lowest(Bytes * 8);

  NIMLAB_INLINE explicit Options(const BlockJob& job)
      : layout_(job.layout),
        neighbours_(layout_.neighbours()),
        block_vertices_(Subset{job.block} << layout_.shape().first_block_vertex()),
        start_(block_start(layout_.shape(), job.slots[job.block])),
        row_bytes_(layout_.shape().row_bytes()) {
    const Shape& shape = layout_.shape();
    // A lane vertex leads to the row before, 2^v lanes lower: whole bytes of that are a matter of address.
    for (unsigned v = 0; v < lanes; ++v) set_distance(v, row_bytes_ + static_cast<std::size_t>(only(v) / 8));
    for (unsigned v = lanes; v < shape.first_block_vertex(); ++v) set_distance(v, Bytes << (v - lanes));
    for (Subset rest = job.block; rest != 0; rest &= rest - 1) {
      const std::uint32_t slot = job.slots[job.block - static_cast<std::size_t>(only(lowest(rest)))];
      set_distance(shape.first_block_vertex() + lowest(rest), start_ - block_start(shape, slot));
      beside_block_ |= neighbours_[shape.first_block_vertex() + lowest(rest)];
    }
  }

  NIMLAB_INLINE void clear_margin(std::byte* plane) const {
    std::memset(plane + start_ - Shape::margin, 0, Shape::margin);
  }

  NIMLAB_INLINE void enter_row(unsigned row) {
    legal_lanes_ = Words<Bytes>::at(layout_.legal_lanes(row));
    row_vertices_ = layout_.vertices_in_row(row);
    row_start_ = start_ + row * row_bytes_;
  }

  NIMLAB_INLINE void enter_chunk(std::size_t column) {
    common_ = block_vertices_ | Subset{column} << lanes;
    beside_common_ = beside_block_ | layout_.beside_columns(column);
    offset_ = row_start_ + column * Bytes;
  }

  [[nodiscard]] NIMLAB_INLINE Stored* chunk_in(std::byte* plane) const {
    return Words<Bytes>::at(plane + offset_);
  }

  /// Adds the moves that leave the chunk.
  NIMLAB_INLINE void add_outer_moves(const std::byte* plane, Chunk& reached) const {
    const std::byte* here = plane + offset_;
    if ((row_vertices_ & 1U) != 0) {
      add_move_by_word<1>(0, here, reached);
      add_move_by_word<2>(1, here, reached);
      add_move_by_word<4>(2, here, reached);
    }
    const Subset moves = (row_vertices_ | common_) & ~Subset{7};
    const Subset by_word = moves & beside_chunk_ & ~beside_common_;
    for (Subset rest = by_word; rest != 0; rest &= rest - 1) add_move_by_word<0>(lowest(rest), here, reached);
    for (Subset rest = moves & ~by_word; rest != 0; rest &= rest - 1) add_move(lowest(rest), here, reached);
  }

  /// Adds the moves from one word of the chunk to the words before it.
  NIMLAB_INLINE void add_inner_moves(unsigned word, const Stored* marked, Word& reached) const {
    NIMLAB_UNROLL
    for (unsigned bit = 0; bit < chunk_vertices; ++bit) {
      if ((word >> bit & 1U) == 0) continue;
      reached |= marked[word - (1U << bit)] & *legal(lanes + bit, common_ | Subset{word} << lanes);
    }
  }

  /// Marks the subsets of the chunk that have a legal move.
  NIMLAB_INLINE void find_live(Chunk& live) const {
    Word shared{};
    for (Subset rest = row_vertices_ | common_; rest != 0; rest &= rest - 1) {
      shared |= *legal(lowest(rest), common_);
    }
    live[0] = shared;
    NIMLAB_UNROLL
    for (unsigned word = 1; word < chunk_words; ++word) {
      live[word] = live[word & (word - 1)] | *legal(lanes + lowest(word), common_ | Subset{word} << lanes);
    }
  }

 private:
  NIMLAB_INLINE void set_distance(unsigned vertex, std::size_t bytes) {
    steps_[vertex] = -static_cast<std::ptrdiff_t>(bytes);
  }

  /// The lanes in which `vertex` is a legal move, when all of them hold the vertices of `held`.
  [[nodiscard]] NIMLAB_INLINE const Stored* legal(unsigned vertex, Subset held) const {
    return legal_lanes_ + (2 * vertex + static_cast<unsigned>((neighbours_[vertex] & held) != 0));
  }

  NIMLAB_INLINE void add_move(unsigned vertex, const std::byte* here, Chunk& reached) const {
    const Stored* after = Words<Bytes>::at(here + steps_[vertex]);
    const Word mask = legal_lanes_[2 * vertex + (beside_common_ >> vertex & 1U)];
    NIMLAB_UNROLL
    for (unsigned word = 0; word < chunk_words; ++word) reached[word] |= after[word] & mask;
  }

  /// For a move whose legality may depend on the chunk vertices.
  template <unsigned Shift>
  NIMLAB_INLINE void add_move_by_word(unsigned vertex, const std::byte* here, Chunk& reached) const {
    const Stored* after = Words<Bytes>::at(here + steps_[vertex]);
    const Word mask = *legal(vertex, common_);
    const Word with_first = *legal(vertex, common_ | only(lanes));
    const Word with_second = *legal(vertex, common_ | only(lanes + 1));
    const Word with_third = *legal(vertex, common_ | only(lanes + 2));
    reached[0] |= after[0] << Shift & mask;
    reached[1] |= after[1] << Shift & with_first;
    reached[2] |= after[2] << Shift & with_second;
    reached[3] |= after[3] << Shift & (with_first | with_second);
    reached[4] |= after[4] << Shift & with_third;
    reached[5] |= after[5] << Shift & (with_first | with_third);
    reached[6] |= after[6] << Shift & (with_second | with_third);
    reached[7] |= after[7] << Shift & (with_first | with_second | with_third);
  }

  const Layout& layout_;
  const Subset* neighbours_;
  Subset block_vertices_;
  Subset beside_chunk_ = neighbours_[lanes] | neighbours_[lanes + 1] | neighbours_[lanes + 2];
  Subset beside_block_ = 0;
  std::size_t start_;
  std::size_t row_bytes_;
  /// For each vertex, the bytes from a subset to the subset without that vertex.
  std::array<std::ptrdiff_t, most_vertices> steps_{};
  const Stored* legal_lanes_ = nullptr;
  Subset row_vertices_ = 0;
  std::size_t row_start_ = 0;
  /// The column and block vertices that all subsets of the chunk hold.
  Subset common_ = 0;
  Subset beside_common_ = 0;
  std::size_t offset_ = 0;
};

}  // namespace nimlab::sweep
