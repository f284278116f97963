#pragma once

#include <utility>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace nimlab {

/// The only heap, token or component that has a move, if there is just one and it offers this capability,
/// such as `&Game::heaps`. Under any rules the position is played like that part alone.
template <class Capability>
GamePtr lone_part(const Position& position, Capability (Solvable::*offered)() const, Budget& budget) {
  const Game* term = position.lone_term();
  if (term == nullptr || !(term->*offered)()) return nullptr;
  GamePtr found;
  const bool is_alone = term->for_each_part([&](const GamePtr& part) {
    budget.spend(part->bulk());
    return part->is_over() || std::exchange(found, part) == nullptr;
  });
  return is_alone ? found : nullptr;
}

}  // namespace nimlab
