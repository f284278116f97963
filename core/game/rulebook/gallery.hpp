// Known games, written as rules, for users to start from.
#pragma once

#include <span>
#include <string_view>

namespace nimlab {

struct KnownRule {
  std::string_view title;
  /// What a move is.
  std::string_view words;
  std::string_view rule;
  std::string_view start;
};

std::span<const KnownRule> gallery();

}  // namespace nimlab
