// Deleting one joined vertex at a time from complete multipartite graphs. Their values become periodic in the
// size of each part, and one box of them proves it; see docs/proofs.md.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solve/search/period.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {

/// For one number of parts. One part stands for a complete graph, as in `K(5)`.
class PartiteTable final : Space<WideKey> {
 public:
  /// Of the values under rules that have plain ones; with no rules, of the nimbers.
  PartiteTable(const std::shared_ptr<const Rules>& rules, std::size_t parts, Memory& memory);

  /// Tries larger and larger boxes, up to `most_positions`. What it has found survives OutOfTime.
  const std::optional<Period>& prove_period(std::uint64_t most_positions, Budget& budget);
  [[nodiscard]] const std::optional<Period>& period() const { return period_; }
  /// Once the period is proved.
  Value value(std::span<const Count> sizes, Turn turn, Budget& budget);

  /// How many ways there are to give this many parts sizes up to `side`, in any order.
  static double positions(std::size_t parts, std::size_t side);

 private:
  /// Of the parts.
  using Sizes = std::vector<std::uint32_t>;

  void add_options(WideKey state, Options<WideKey> options, Budget& budget) override;
  WideKey key_of(Sizes sizes);
  bool repeats(std::uint32_t low, std::uint32_t high, Budget& budget);

  std::size_t phases_;
  std::size_t parts_;
  SequenceKeys keys_;
  std::unique_ptr<SpaceSearch<WideKey>> search_;
  Sizes sizes_;
  /// The side of the box being tried, and the period being tried in it.
  std::uint32_t side_ = 2;
  std::uint32_t tried_ = 1;
  std::optional<Period> period_;
};

}  // namespace nimlab
