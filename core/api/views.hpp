// Terms, rules and moves as the page draws them.
#pragma once

#include "contract/describing.hpp"
#include "game/position.hpp"

namespace nimlab {

contract::TermView term_view(const Game& term, const Rules& rules);
contract::RulesView rules_view(const Position& position);
contract::MoveView move_view(const Position& position, const TermMove& move);
Nullable<contract::MoveView> view_if_any(const Position& position, const std::optional<TermMove>& move);

}  // namespace nimlab
