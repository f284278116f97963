#include "solve/sweep/kernel.hpp"

#include <algorithm>
#include <vector>

#include "solve/sweep/options.hpp"

namespace nimlab::sweep {
namespace {

/// Marks the subsets that are not ruled out and have no move to a marked subset. For nimber k, those with a
/// smaller nimber are ruled out; in misère play, those without a move.
template <std::size_t Bytes>
struct AlternatingKernel {
  using Chunk = typename Options<Bytes>::Chunk;

  NIMLAB_INLINE static void run(const BlockJob& job) {
    Options<Bytes> options(job);
    std::byte* const plane = job.planes.back();
    const auto smaller_nimbers = job.planes.first(job.planes.size() - 1);
    const bool misere = job.valuation.kind == Valuation::Kind::misere;
    const unsigned rows = job.layout.shape().row_count();
    const std::size_t columns = std::size_t{1} << job.layout.shape().columns;
    options.clear_margin(plane);
    for (unsigned row = 0; row < rows; ++row) {
      options.enter_row(row);
      for (std::size_t column = 0; column < columns; column += chunk_words) {
        options.enter_chunk(column);

        // 1. The subsets that cannot be marked, whatever their options.
        Chunk unmarked{};
        if (misere) {
          options.find_live(unmarked);
          NIMLAB_UNROLL
          for (auto& word : unmarked) word = ~word;
        }
        for (std::byte* const smaller : smaller_nimbers) {
          const auto* assigned = options.chunk_in(smaller);
          NIMLAB_UNROLL
          for (unsigned word = 0; word < chunk_words; ++word) unmarked[word] |= assigned[word];
        }

        // 2. Those with a marked option in an earlier chunk. Nearly all the time goes here.
        options.add_outer_moves(plane, unmarked);

        // 3. Those with one in this chunk, word by word. What is left is marked.
        auto* const marked = options.chunk_in(plane);
        NIMLAB_UNROLL
        for (unsigned word = 0; word < chunk_words; ++word) {
          options.add_inner_moves(word, marked, unmarked[word]);
          marked[word] = ~unmarked[word];
        }
      }
    }
  }
};

/// For each plane and choice, the sizes of subset at which that choice marks that plane.
std::vector<std::uint64_t> marking_sizes(const Preferences& preferences, unsigned vertices) {
  const unsigned results = preferences.results();
  std::vector<std::uint64_t> sizes(std::size_t{results - 1} * (results + 1));
  for (unsigned played = 0; played <= vertices; ++played) {
    for (unsigned choice = 0; choice <= results; ++choice) {
      for (std::size_t plane = preferences.rank_before(played, choice); plane + 1 < results; ++plane) {
        sizes[plane * (results + 1) + choice] |= only(vertices - played);
      }
    }
  }
  return sizes;
}

/// The planes of a subset's options are in its mover's ranking, so their union is the mover's choice. That is
/// then rewritten in the ranking of the mover before.
template <std::size_t Bytes>
struct PreferenceKernel {
  using Word = typename Words<Bytes>::Word;
  using Stored = typename Words<Bytes>::Stored;
  using Chunk = typename Options<Bytes>::Chunk;

  /// Turns sizes into the lanes of a row that have them, for each number of column vertices.
  NIMLAB_INLINE static void find_marking_lanes(const BlockJob& job, unsigned row,
                                               std::span<const std::uint64_t> sizes, Stored* marking) {
    const Shape& shape = job.layout.shape();
    const Stored* lanes_by_size = Words<Bytes>::at(job.layout.lanes_by_size());
    std::memset(marking, 0, (shape.columns + 1) * sizes.size() * Bytes);
    for (unsigned in_lane = 0; in_lane <= std::min(shape.lanes, row); ++in_lane) {
      const unsigned least = size_of(job.block) + size_of(row - in_lane) + in_lane;
      const Word lanes = lanes_by_size[in_lane];
      Stored* next = marking;
      for (unsigned size = least; size <= least + shape.columns; ++size) {
        for (const std::uint64_t marks : sizes) *next++ |= lanes & (0 - (marks >> size & 1U));
      }
    }
  }

  NIMLAB_INLINE static void run(const BlockJob& job) {
    Options<Bytes> options(job);
    const Shape& shape = job.layout.shape();
    const std::size_t planes = job.planes.size();
    const std::vector<std::uint64_t> sizes =
        marking_sizes(job.valuation.preferences, job.layout.graph_size());
    std::vector<std::byte> scratch(((shape.columns + 1) * sizes.size() + (planes + 1) * chunk_words) * Bytes);
    // For each word of the chunk and each rank, whether the mover can get that rank or a better one.
    Stored* const within = Words<Bytes>::at(scratch.data());
    Stored* const marking = within + (planes + 1) * chunk_words;
    for (std::byte* const plane : job.planes) options.clear_margin(plane);
    for (unsigned row = 0; row < shape.row_count(); ++row) {
      options.enter_row(row);
      find_marking_lanes(job, row, sizes, marking);
      for (std::size_t column = 0; column < only(shape.columns); column += chunk_words) {
        options.enter_chunk(column);
        for (std::size_t rank = 0; rank <= planes; ++rank) {
          Chunk reached{};
          if (rank < planes) options.add_outer_moves(job.planes[rank], reached);
          if (rank == planes) options.find_live(reached);
          NIMLAB_UNROLL
          for (unsigned word = 0; word < chunk_words; ++word)
            within[word * (planes + 1) + rank] = reached[word];
        }
        for (unsigned word = 0; word < chunk_words; ++word) {
          mark(job, options, word, within + word * (planes + 1),
               marking + size_of(column + word) * sizes.size());
        }
      }
    }
  }

  NIMLAB_INLINE static void mark(const BlockJob& job, const Options<Bytes>& options, unsigned word,
                                 Stored* within, const Stored* marking) {
    const std::size_t planes = job.planes.size();
    for (std::size_t rank = 0; rank < planes; ++rank) {
      Word reached = within[rank];
      options.add_inner_moves(word, options.chunk_in(job.planes[rank]), reached);
      within[rank] = reached;
    }
    for (std::byte* const plane : job.planes) {
      Word marked{};
      Word better{};
      for (std::size_t rank = 0; rank <= planes; ++rank) {
        marked |= within[rank] & ~better & *marking++;
        better = within[rank];
      }
      options.chunk_in(plane)[word] = marked | (~better & *marking++);
    }
  }
};

}  // namespace

void sweep_block(const BlockJob& job) {
  if (job.valuation.kind == Valuation::Kind::preferences) {
    run_at<PreferenceKernel>(job.layout.shape().width, job);
  } else {
    run_at<AlternatingKernel>(job.layout.shape().width, job);
  }
}

}  // namespace nimlab::sweep
