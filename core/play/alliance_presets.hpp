#pragma once

#include <string_view>
#include <vector>

namespace nimlab {

struct AlliancePreset {
  std::string_view title;
  /// Row i lists whom player i + 1 wants to win, best first, as offsets.
  std::vector<std::vector<int>> matrix;
};

/// The standard matrix first. No two are equal.
std::vector<AlliancePreset> alliance_presets(int players);

}  // namespace nimlab
