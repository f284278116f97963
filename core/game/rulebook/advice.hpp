// Help with the first mistakes in a rule. It comes from a fixed amount of work, and so does not depend on a
// clock.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/position.hpp"

namespace nimlab {

/// It is only a guess at what was meant, for where the solver has no answer. Negative states are valid.
struct Advice {
  /// "The pile goes below 0, and play then never ends."
  std::string words;
  /// What would stop that: "where k <= n". Empty if nothing simple does.
  std::string condition;
  /// The text with that in it.
  std::string mended;
};

/// For the position that was read from this text.
std::optional<Advice> advice_for(const Position& position, std::string_view text);

/// The words and the condition, as a note, for a position as it is printed.
std::optional<std::string> advice_note(const std::string& position);

}  // namespace nimlab
