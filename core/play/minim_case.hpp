#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/position.hpp"

namespace nimlab {

/// Where a position stands among the cases of Liu and Duan's MiNim(N, n).
struct MinimCase {
  /// N: the piles that are not empty.
  std::size_t piles = 0;
  /// "n > N + 1", "n = N + 1", "n = N", "n = 3, N = 4" or "n < N".
  std::string_view name;  // as "case"
  bool in_paper = true;
};

/// For misère Nim by three or more, in plain rotation under the standard matrix, with a pile left.
std::optional<MinimCase> minim_case(const Position& position);

}  // namespace nimlab
