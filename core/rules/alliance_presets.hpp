#pragma once

#include <string_view>
#include <vector>

namespace nimlab {

/// Row i lists whom player i + 1 wants to win, best first, as offsets.
using AllianceMatrix = std::vector<std::vector<int>>;

struct AlliancePreset {
  std::string_view title;
  std::vector<std::vector<int>> matrix;
};

/// The standard matrix first. No two are equal.
std::vector<AlliancePreset> alliance_presets(int players);

/// Empty if no preset has this matrix.
std::string_view preset_title(const AllianceMatrix& matrix);

/// For any preset's title, also where so many players make it equal to another.
AllianceMatrix preset_matrix(std::string_view title, int players);

}  // namespace nimlab
