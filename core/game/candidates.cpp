#include "game/candidates.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"

namespace nimlab {

std::vector<TermMove> candidate_moves(const Position& position, Nimber nimber, std::size_t cap) {
  const std::vector<GamePtr>& terms = position.terms();
  std::vector<TermMove> candidates;
  std::vector<std::set<Move>> seen(terms.size());
  const auto gather = [&](std::size_t term, std::size_t until, bool key_moves) {
    const auto add = [&](const Move& move) {
      if (candidates.size() < until && seen[term].insert(move).second) candidates.push_back({term, move});
      return candidates.size() < until;
    };
    return key_moves ? terms[term]->for_each_key_move(nimber, add) : terms[term]->for_each_move(add);
  };
  // Each term first gets its share, so that one with endless moves cannot crowd out the others.
  auto waiting = static_cast<std::size_t>(
      std::ranges::count_if(terms, [](const GamePtr& term) { return !term->is_over(); }));
  for (std::size_t term = 0; term < terms.size(); ++term) {
    if (terms[term]->is_over()) continue;
    const std::size_t until = candidates.size() + ((cap - candidates.size()) / waiting--);
    if (gather(term, until, true) && terms[term]->count_moves(limits::listed_moves) < limits::listed_moves) {
      gather(term, until, false);
    }
  }
  for (std::size_t term = 0; term < terms.size(); ++term) gather(term, cap, false);
  return candidates;
}

}  // namespace nimlab
