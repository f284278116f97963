// Subtraction games: a move takes a number in the set from one pile.
#pragma once

#include <vector>

#include "games/heap_game.hpp"

namespace nimlab {

class SubtractionRule final : public HeapRule {
 public:
  struct Range {
    Count low;
    Count high;
  };

  explicit SubtractionRule(std::vector<Range> ranges);

  /// The set, in increasing order. No two ranges touch, and there is at least one.
  [[nodiscard]] const std::vector<Range>& ranges() const { return ranges_; }

  [[nodiscard]] std::string_view keyword() const override { return "subtraction"; }
  [[nodiscard]] std::vector<Run> options(Count heap) const override;
  [[nodiscard]] std::optional<std::pair<std::string, std::string>> parameter() const override;
  /// For a set that is one range.
  [[nodiscard]] std::optional<Nimber> nimber(Count heap) const override;
  [[nodiscard]] Count size_with(Nimber nimber, Count heap) const override;

 private:
  std::vector<Range> ranges_;
};

}  // namespace nimlab
