// The value of one expression.
#pragma once

#include <optional>
#include <string>

#include "language/datum.hpp"
#include "study/study.hpp"

namespace nimlab::study {

struct Evaluation {
  /// Nothing if it was out of budget.
  std::optional<language::Datum> value;
  std::string reason;
  /// Of a list that was stopped: its first items.
  std::optional<language::Datum> so_far;
};

/// The value; or else the items that a list has so far, as "[0,2,5,...]"; or else nothing.
std::string known_text(const Evaluation& evaluation);

/// Throws TextError.
Evaluation evaluate(const std::string& text, const Workbench& bench);

}  // namespace nimlab::study
