#include "game/families/nim_piles.hpp"

#include "game/heap_rule.hpp"

namespace nimlab {

std::optional<std::vector<Count>> nim_piles(const Position& position) {
  std::vector<Count> piles;
  for (const GamePtr& term : position.terms()) {
    if (const std::optional<Heaps> heaps = term->heaps(); heaps && heaps->rule->takes_any_number()) {
      piles.insert(piles.end(), heaps->sizes.begin(), heaps->sizes.end());
    } else if (!term->is_over()) {
      return std::nullopt;
    }
  }
  std::erase(piles, 0);
  return piles;
}

std::vector<std::pair<std::size_t, std::size_t>> nim_pile_places(const Position& position) {
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t term = 0; term < position.terms().size(); ++term) {
    const std::optional<Heaps> heaps = position.terms()[term]->heaps();
    if (!heaps || !heaps->rule->takes_any_number()) continue;
    for (std::size_t pile = 0; pile < heaps->sizes.size(); ++pile) {
      if (heaps->sizes[pile] > 0) places.emplace_back(term, pile);
    }
  }
  return places;
}

}  // namespace nimlab
