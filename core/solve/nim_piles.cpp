#include "solve/nim_piles.hpp"

#include "games/heap_game.hpp"

namespace nimlab {

std::optional<std::vector<Count>> nim_piles(const Position& position) {
  std::vector<Count> piles;
  for (const GamePtr& term : position.terms()) {
    const auto* heaps = term->keyword() == "nim" ? dynamic_cast<const HeapGame*>(term.get()) : nullptr;
    if (heaps != nullptr) {
      piles.insert(piles.end(), heaps->piles().begin(), heaps->piles().end());
    } else if (!term->is_over()) {
      return std::nullopt;
    }
  }
  std::erase(piles, 0);
  return piles;
}

}  // namespace nimlab
