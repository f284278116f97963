// Games on a few numbers, and their sums, as one state of one written rule.
#pragma once

#include <optional>
#include <vector>

#include "game/position.hpp"

namespace nimlab {

struct OneRule {
  /// It offers `written`, with one state.
  GamePtr game;
  std::vector<Count> numbers;
  /// How many of those each term has.
  std::vector<std::size_t> widths;

  /// Nothing unless each term is written or offers `as_rule`, on up to six numbers in all, none of them below
  /// 0.
  static std::optional<OneRule> of(const std::vector<GamePtr>& terms);

  /// The move in those terms that leaves these numbers. It must be legal.
  [[nodiscard]] TermMove move_to(const std::vector<GamePtr>& terms, std::span<const Count> left) const;
};

}  // namespace nimlab
