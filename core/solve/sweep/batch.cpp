#include "solve/sweep/batch.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include "solve/sweep/word.hpp"

namespace nimlab::sweep {
namespace {

/// Subsets that differ only in the lowest vertices make a chunk, and are computed together in registers.
constexpr unsigned low_vertices = 3;
constexpr unsigned chunk_size = 1U << low_vertices;
constexpr unsigned pair_count = 128;

struct GroupJob {
  const Valuation& valuation;
  /// `Preferences::rank_before` for each number of moves played and each choice.
  std::span<const std::uint8_t> ranks_before;
  std::span<const SmallGraph> graphs;
  /// Which of the graphs to solve: no more than a word has lanes, and all of one size.
  std::span<const std::size_t> group;
  std::span<std::uint8_t> values;
  std::vector<std::byte>& workspace;
};

template <std::size_t Bytes>
class GroupKernel {
 public:
  NIMLAB_INLINE static void run(const GroupJob& job) {
    GroupKernel kernel(job);
    kernel.slice_edges();
    kernel.find_neighbours();
    for (const std::size_t graph : job.group) job.values[graph] = 0;
    if (job.valuation.kind == Valuation::Kind::preferences) {
      kernel.sweep_preferences();
    } else {
      kernel.sweep_alternating();
    }
  }

 private:
  using Word = typename Words<Bytes>::Word;
  using Stored = typename Words<Bytes>::Stored;
  using Chunk = Word[chunk_size];  // std::array would drop the vector attribute
  static constexpr std::size_t limbs = Bytes / 8;

  NIMLAB_INLINE explicit GroupKernel(const GroupJob& job)
      : job_(job),
        graph_size_(job.graphs[job.group[0]].vertices),
        vertices_(std::max(graph_size_, low_vertices)),
        subsets_(std::size_t{1} << vertices_) {
    const std::size_t planes =
        job.valuation.kind == Valuation::Kind::preferences ? job.valuation.preferences.results() : 2;
    const std::size_t neighbour_words = (chunk_size + subsets_ / chunk_size) * vertices_;
    const std::size_t bytes = (pair_count + neighbour_words + planes * subsets_) * Bytes;
    if (job.workspace.size() < bytes + Bytes) job.workspace.resize(bytes + Bytes);
    void* start = job.workspace.data();
    std::size_t room = job.workspace.size();
    edges_ = Words<Bytes>::at(std::align(Bytes, bytes, start, room));
    beside_low_ = edges_ + pair_count;
    beside_high_ = beside_low_ + std::size_t{chunk_size} * vertices_;
    planes_ = beside_low_ + neighbour_words;
  }

  /// From a bit for each pair in each graph to a word for each pair, by transposing 64 by 64 bits in each
  /// limb.
  NIMLAB_INLINE void slice_edges() {
    for (unsigned half = 0; half * 64 < SmallGraph::pair(0, vertices_); ++half) {
      Stored* const words = edges_ + std::size_t{half} * 64;
      std::memset(words, 0, 64 * Bytes);
      for (std::size_t lane = 0; lane < job_.group.size(); ++lane) {
        words[lane % 64][lane / 64] = job_.graphs[job_.group[lane]].edges[half];
      }
      std::uint64_t mask = first(32);
      for (unsigned step = 32; step > 0; step /= 2, mask ^= mask << step) {
        for (unsigned row = 0; row < 64; row = (row + step + 1) & ~step) {
          const Word swapped = (words[row] >> step ^ words[row + step]) & mask;
          words[row] ^= swapped << step;
          words[row + step] ^= swapped;
        }
      }
    }
  }

  /// For each set of low vertices, and each of high ones, the graphs in which a vertex has a neighbour in it.
  NIMLAB_INLINE void find_neighbours() {
    find_neighbours(beside_low_, 0, chunk_size);
    find_neighbours(beside_high_, low_vertices, subsets_ / chunk_size);
  }

  NIMLAB_INLINE void find_neighbours(Stored* beside, unsigned first_vertex, std::size_t sets) {
    std::memset(beside, 0, vertices_ * Bytes);
    for (std::size_t set = 1; set < sets; ++set) {
      const unsigned added = first_vertex + lowest(set);
      const Stored* const without = beside + (set & (set - 1)) * vertices_;
      Stored* const with = beside + set * vertices_;
      for (unsigned v = 0; v < added; ++v) with[v] = without[v] | edges_[SmallGraph::pair(v, added)];
      with[added] = without[added];
      for (unsigned v = added + 1; v < vertices_; ++v)
        with[v] = without[v] | edges_[SmallGraph::pair(added, v)];
    }
  }

  /// Adds the legal moves at high vertices that reach a marked subset; without a plane, all of them.
  template <bool Anywhere = false>
  NIMLAB_INLINE void add_high_moves(const Stored* plane, std::size_t base, Chunk& reached) const {
    for (std::size_t rest = base; rest != 0; rest &= rest - 1) {
      const unsigned v = lowest(rest);
      const Word beside_high = beside_high_[base / chunk_size * vertices_ + v];
      NIMLAB_UNROLL
      for (std::size_t low = 0; low < chunk_size; ++low) {
        Word moves = low == 0 ? beside_high : beside_high | beside_low_[low * vertices_ + v];
        if constexpr (!Anywhere) moves &= plane[base - (std::size_t{1} << v) + low];
        reached[low] |= moves;
      }
    }
  }

  template <bool Anywhere = false>
  NIMLAB_INLINE void add_low_moves(const Stored* plane, std::size_t base, std::size_t low,
                                   Word& reached) const {
    NIMLAB_UNROLL
    for (unsigned v = 0; v < low_vertices; ++v) {
      if ((low >> v & 1U) == 0) continue;
      Word moves = beside_high_[base / chunk_size * vertices_ + v] | beside_low_[low * vertices_ + v];
      if constexpr (!Anywhere) moves &= plane[base + low - (std::size_t{1} << v)];
      reached |= moves;
    }
  }

  NIMLAB_INLINE void find_live(Stored* live) const {
    for (std::size_t base = 0; base < subsets_; base += chunk_size) {
      Chunk reached{};
      add_high_moves<true>(nullptr, base, reached);
      NIMLAB_UNROLL
      for (std::size_t low = 0; low < chunk_size; ++low) {
        add_low_moves<true>(nullptr, base, low, reached[low]);
        live[base + low] = reached[low];
      }
    }
  }

  /// Adds one to the value of each graph whose lane is set, and tells whether there was any.
  NIMLAB_INLINE bool count(const Word& lanes) const {
    bool any = false;
    for (std::size_t limb = 0; limb * 64 < job_.group.size(); ++limb) {
      const std::size_t used = std::min<std::size_t>(64, job_.group.size() - limb * 64);
      for (Subset rest = lanes[limb] & first(static_cast<unsigned>(used)); rest != 0; rest &= rest - 1) {
        ++job_.values[job_.group[limb * 64 + lowest(rest)]];
        any = true;
      }
    }
    return any;
  }

  /// Each pass marks the open subsets that have no move to a marked one. For nimbers, the open ones are those
  /// that no earlier pass marked; in misère play, those with a move.
  NIMLAB_INLINE void sweep_alternating() {
    Stored* const marked = planes_;
    Stored* const open = planes_ + subsets_;
    const bool misere = job_.valuation.kind == Valuation::Kind::misere;
    if (misere) find_live(open);
    if (!misere) std::memset(open, 0xFF, subsets_ * Bytes);
    for (bool again = true; again;) {
      for (std::size_t base = 0; base < subsets_; base += chunk_size) {
        Chunk reached{};
        add_high_moves(marked, base, reached);
        NIMLAB_UNROLL
        for (std::size_t low = 0; low < chunk_size; ++low) {
          add_low_moves(marked, base, low, reached[low]);
          marked[base + low] = open[base + low] & ~reached[low];
          open[base + low] &= reached[low];
        }
      }
      const auto whole = static_cast<std::size_t>(first(graph_size_));
      const Word larger = misere ? ~marked[whole] : open[whole];
      again = count(larger) && !misere;
    }
  }

  /// As in the sweep of one graph, plane k marks where the previous mover gets one of their k + 1 favourites.
  NIMLAB_INLINE void sweep_preferences() {
    const Preferences& preferences = job_.valuation.preferences;
    const unsigned planes = preferences.results() - 1;
    Stored* const live = planes_ + planes * subsets_;
    find_live(live);
    const std::size_t subsets = std::size_t{1} << graph_size_;
    for (std::size_t base = 0; base < subsets; base += chunk_size) {
      for (Stored* plane = planes_; plane != live; plane += subsets_) {
        Chunk reached{};
        add_high_moves(plane, base, reached);
        NIMLAB_UNROLL
        for (std::size_t low = 0; low < chunk_size; ++low) plane[base + low] = reached[low];
      }
      for (std::size_t low = 0; low < std::min<std::size_t>(chunk_size, subsets); ++low)
        choose(base, low, planes + 1);
    }
    for (unsigned plane = 0; plane < planes; ++plane) {
      const Word worse = ~planes_[plane * subsets_ + subsets - 1];
      count(worse);
    }
    for (const std::size_t graph : job_.group) {
      job_.values[graph] = preferences.ranking_before(0)[job_.values[graph]];
    }
  }

  /// Completes the mover's choice at one subset, and rewrites it in the ranking of the mover before.
  NIMLAB_INLINE void choose(std::size_t base, std::size_t low, std::size_t results) {
    const std::uint8_t* const rank_before =
        &job_.ranks_before[(graph_size_ - size_of(base + low)) * (results + 1)];
    Stored* const here = planes_ + base + low;
    Stored* const by_rank = edges_;  // No longer needed, and longer than any ranking.
    Word better{};
    for (unsigned choice = 0; choice < results; ++choice) {
      Word within = here[choice * subsets_];
      if (choice + 1 < results) add_low_moves(planes_ + choice * subsets_, base, low, within);
      by_rank[rank_before[choice]] = within & ~better;
      better = within;
    }
    by_rank[rank_before[results]] |= ~better;
    Word marked{};
    for (unsigned rank = 0; rank + 1 < results; ++rank) here[rank * subsets_] = marked |= by_rank[rank];
  }

  const GroupJob& job_;
  unsigned graph_size_;
  /// With padding, if the graphs are smaller than a chunk.
  unsigned vertices_;
  std::size_t subsets_;
  Stored* edges_;
  Stored* beside_low_;
  Stored* beside_high_;
  Stored* planes_;
};

}  // namespace

Batch::Batch(Valuation valuation, Width width) : valuation_(std::move(valuation)), width_(compiled(width)) {
  const Preferences& preferences = valuation_.preferences;
  for (unsigned played = 0; played < preferences.ending.size(); ++played) {
    for (unsigned choice = 0; choice <= preferences.results(); ++choice) {
      ranks_before_.push_back(static_cast<std::uint8_t>(preferences.rank_before(played, choice)));
    }
  }
}

void Batch::solve(std::span<const SmallGraph> graphs, std::span<std::uint8_t> values) {
  Subset sizes = 0;
  for (const SmallGraph& graph : graphs) sizes |= only(graph.vertices);
  for (; sizes != 0; sizes &= sizes - 1) {
    for (std::size_t next = 0; next < graphs.size();) {
      group_.clear();
      for (; next < graphs.size() && group_.size() < bits_of(width_); ++next) {
        if (graphs[next].vertices == lowest(sizes)) group_.push_back(next);
      }
      if (!group_.empty())
        run_at<GroupKernel>(width_, GroupJob{valuation_, ranks_before_, graphs, group_, values, workspace_});
    }
  }
}

}  // namespace nimlab::sweep
