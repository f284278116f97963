#include "rules/alliance_presets.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab {
namespace {

using Row = std::vector<int>;

void put(Row& row, int offset, std::ptrdiff_t place) {
  std::erase(row, offset);
  row.insert(row.begin() + place, offset);
}

std::vector<AlliancePreset> every_preset(int players) {
  std::vector<AlliancePreset> presets;
  // Each preset changes the standard row of each seat, counted from 0.
  const auto add = [&](std::string_view title, void (*change)(Row& row, int seat, int count)) {
    AlliancePreset& preset = presets.emplace_back(AlliancePreset{title, {}});
    for (int seat = 0; seat < players; ++seat) {
      Row& row = preset.matrix.emplace_back(static_cast<std::size_t>(players));
      std::iota(row.begin(), row.end(), 0);
      change(row, seat, players);
    }
  };
  add("Standard: self, then the next", [](Row&, int, int) {});
  add("Self, then the previous", [](Row& row, int, int) { std::reverse(row.begin() + 1, row.end()); });
  add("Self, then a partner opposite", [](Row& row, int, int count) {
    if (count % 2 == 0) put(row, count / 2, 1);
  });
  add("Self, then Player 1", [](Row& row, int seat, int count) {
    if (seat > 0) put(row, count - seat, 1);
  });
  add("Anyone but Player 1", [](Row& row, int seat, int count) {
    if (seat > 0) put(row, count - seat, count - 1);
  });
  add("Selfless: the next first, self last", [](Row& row, int, int count) { put(row, 0, count - 1); });
  return presets;
}

}  // namespace

std::vector<AlliancePreset> alliance_presets(int players) {
  std::vector<AlliancePreset> presets;
  for (AlliancePreset& preset : every_preset(players)) {
    if (std::ranges::find(presets, preset.matrix, &AlliancePreset::matrix) == presets.end())
      presets.push_back(std::move(preset));
  }
  return presets;
}

std::string_view preset_title(const AllianceMatrix& matrix) {
  const std::vector<AlliancePreset> presets = every_preset(static_cast<int>(matrix.size()));
  const auto found = std::ranges::find(presets, matrix, &AlliancePreset::matrix);
  return found == presets.end() ? std::string_view{} : found->title;
}

AllianceMatrix preset_matrix(std::string_view title, int players) {
  const std::vector<AlliancePreset> presets = every_preset(players);
  return std::ranges::find(presets, title, &AlliancePreset::title)->matrix;
}

}  // namespace nimlab
