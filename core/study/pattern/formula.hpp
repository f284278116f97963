// Searches for a short formula that fits a sample. It is only a guess until it is proved equal to the
// machine.
#pragma once

#include <optional>

#include "base/budget.hpp"
#include "study/pattern/conditions.hpp"

namespace nimlab::study {

struct Formula {
  /// In the language.
  std::string text;
  std::string words;
};

/// Alternatives, each of a few conditions, that hold on just the wanted points. Nothing if they would be too
/// long to read.
std::optional<Formula> formula_for(const std::vector<Condition>& conditions, const PointSet& wanted,
                                   Budget& budget);

}  // namespace nimlab::study
