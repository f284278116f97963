// Deleting one joined vertex at a time from complete multipartite graphs. Their values become periodic in the
// size of each partite set, and one box of them proves it; see docs/proofs.md.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "base/period.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {

/// For one number of sets. One set stands for a complete graph, as in `K(5)`.
class PartiteTable final : Space<Word> {
 public:
  static constexpr std::size_t most_sets = 12;

  /// Of the values under rules that have plain ones; with no rules, of the nimbers.
  PartiteTable(const std::shared_ptr<const Rules>& rules, std::size_t sets, Memory& memory);

  /// Tries larger and larger boxes, up to `most_positions`. What it has found survives OutOfTime.
  const std::optional<Period>& prove_period(std::uint64_t most_positions, Budget& budget);
  [[nodiscard]] const std::optional<Period>& period() const { return period_; }
  /// Once the period is proved.
  Value value(std::span<const Count> sizes, Turn turn, Budget& budget);

  /// How many ways there are to give this many sets sizes up to `side`, in any order.
  static double positions(std::size_t sets, std::size_t side);

 private:
  /// Of the sets, in increasing order.
  using Sizes = std::array<std::uint32_t, most_sets>;
  static constexpr std::uint32_t longest_side = 127;

  void add_options(Word state, Options<Word> options, Budget& budget) override;
  [[nodiscard]] Word word_of(Sizes sizes) const;
  bool repeats(std::uint32_t low, std::uint32_t high, Budget& budget);

  std::size_t phases_;
  std::size_t sets_;
  /// A word is the place of the sizes in the order of the largest, then of the next, and so on. This is what
  /// each size adds to it.
  std::vector<std::array<Word, longest_side + 2>> places_;
  std::unique_ptr<SpaceSearch<Word>> search_;
  /// The side of the box being tried, and the period being tried in it.
  std::uint32_t side_ = 2;
  std::uint32_t tried_ = 1;
  std::optional<Period> period_;
};

}  // namespace nimlab
