// The sweep for streams of small graphs. Here the lanes of a word are different graphs and each subset has a
// word of its own, so a few hundred graphs cost what one would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/sweep/small_graph.hpp"
#include "solve/sweep/valuation.hpp"
#include "solve/sweep/vectors.hpp"

namespace nimlab::sweep {

/// Keeps its working memory between calls: 100 KB for 10 vertices, doubling with each more. One for each
/// thread.
class Batch {
 public:
  explicit Batch(Valuation valuation, Width width = widest());

  /// Gives each graph its value: the nimber; or for misère play 0 if it is P and 1 if N; or the result.
  /// Sizes may be mixed. It is fastest with many hundreds of graphs at once.
  void solve(std::span<const SmallGraph> graphs, std::span<std::uint8_t> values);

 private:
  Valuation valuation_;
  Width width_;
  std::vector<std::uint8_t> ranks_before_;
  std::vector<std::size_t> group_;
  std::vector<std::byte> workspace_;
};

}  // namespace nimlab::sweep
