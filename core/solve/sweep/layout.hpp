// Where each subset's bit lies. The vertices are renumbered into four ranges, lowest first:
//
//   lane vertices     choose the bit within a word
//   column vertices   choose the word within a row
//   row vertices      choose the row within a block
//   block vertices    choose the block
//
// Rows are skewed: a subset with j lane vertices lies j rows further on. Deleting a lane vertex therefore
// leads to the row before, not into the same word, and every word follows from earlier ones without a
// fixpoint.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/sweep/subset.hpp"
#include "solve/sweep/vectors.hpp"

namespace nimlab::sweep {

/// The most vertices of a table: 2^40 bits are 128 GB.
inline constexpr unsigned most_vertices = 40;
/// A bit, and an eighth more for the skew, in a large plane that shares no blocks.
inline constexpr double most_bytes_for_a_subset = 9.0 / 64;
/// The lowest column vertices choose among the words of a chunk, which the kernel keeps in registers.
inline constexpr unsigned chunk_vertices = 3;
inline constexpr unsigned chunk_words = 1U << chunk_vertices;

/// How many vertices are in each range. A small graph is padded with vertices that no subset holds.
struct Shape {
  Width width = Width::scalar;
  unsigned lanes = 0;
  unsigned columns = 0;
  unsigned rows = 0;
  unsigned blocks = 0;

  /// `block_vertices` is the most that a block spans; tests lower it to get many blocks from a small graph.
  static Shape of(unsigned vertices, Width width, unsigned block_vertices);

  [[nodiscard]] unsigned first_row_vertex() const { return lanes + columns; }
  [[nodiscard]] unsigned first_block_vertex() const { return lanes + columns + rows; }
  [[nodiscard]] unsigned vertices() const { return first_block_vertex() + blocks; }
  [[nodiscard]] std::size_t word_bytes() const { return bits_of(width) / 8; }
  [[nodiscard]] std::size_t row_bytes() const { return word_bytes() << columns; }
  [[nodiscard]] unsigned row_count() const { return (1U << rows) + lanes; }
  /// Before each block lies a margin, because the kernel's shifted loads start a little before their row.
  static constexpr std::size_t margin = 64;
  [[nodiscard]] std::size_t block_bytes() const { return margin + row_count() * row_bytes(); }
};

class Layout {
 public:
  Layout(std::span<const Subset> neighbours, const Shape& shape);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// The number of vertices without the padding.
  [[nodiscard]] unsigned graph_size() const { return graph_size_; }
  /// From the caller's numbering to the layout's, in which everything else here is given.
  [[nodiscard]] Subset renumbered(Subset subset) const;
  [[nodiscard]] const Subset* neighbours() const { return neighbours_.data(); }

  /// The neighbours of the column vertices that a chunk's first word holds.
  [[nodiscard]] Subset beside_columns(std::size_t column) const {
    return beside_columns_[column / chunk_words];
  }
  /// The lane and row vertices that some subset of the row holds.
  [[nodiscard]] Subset vertices_in_row(unsigned row) const { return vertices_in_row_[row]; }
  /// Two words for each vertex. The second marks the lanes whose subsets hold it (all, for a column or block
  /// vertex); the first, those of them that also hold a lane or row neighbour of it.
  [[nodiscard]] const std::uint64_t* legal_lanes(unsigned row) const {
    return &legal_lanes_[std::size_t{row} * shape_.vertices() * 2 * limbs()];
  }
  /// One word for each j: the lanes with j lane vertices.
  [[nodiscard]] const std::uint64_t* lanes_by_size() const { return lanes_by_size_.data(); }

  static double bytes_needed(const Shape& shape);

 private:
  [[nodiscard]] std::size_t limbs() const { return shape_.word_bytes() / 8; }
  void mark_legal_lanes();

  Shape shape_;
  unsigned graph_size_;
  std::vector<std::uint8_t> place_;
  std::vector<Subset> neighbours_;
  std::vector<Subset> beside_columns_{0};
  std::vector<Subset> vertices_in_row_;
  std::vector<std::uint64_t> lanes_by_size_;
  std::vector<std::uint64_t> legal_lanes_;
};

}  // namespace nimlab::sweep
