// Changes to a position, as the page's editors and controls make them. Each gives notation, and reading that
// checks it.
#pragma once

#include <optional>
#include <string>

#include "game/position.hpp"
#include "rules/rules_edit.hpp"

namespace nimlab {

struct PositionEdit : Edit {
  /// The term that the change is made to.
  Defaulted<std::size_t> term = 0;
  /// Takes that term out of the sum instead.
  Defaulted<bool> remove = false;
  /// Or adds the example of the game with this keyword.
  std::optional<std::string> add;
  /// Or the games of this position.
  std::optional<std::string> add_games;
  /// With those: in place of the other terms.
  Defaulted<bool> alone = false;
};

/// The start of a new game. Throws InputError.
std::string edited_text(const Position& position, const PositionEdit& edit,
                        const std::optional<RulesEdit>& rules);

/// The same games at the same turn. Throws InputError.
std::string edited_text(const Position& position, const RulesEdit& rules);

}  // namespace nimlab
