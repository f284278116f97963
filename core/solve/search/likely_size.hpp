// How large a search of a position is, going by nothing but the numbers in it. The general searches state
// their costs by this.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/heap_rule.hpp"
#include "game/position.hpp"

namespace nimlab {

/// About how many bags of heaps have at most so many counters (Hardy and Ramanujan).
inline double bags_of(double counters) {
  const double root = std::sqrt(std::min(counters, 1e4) + 1);
  return std::exp(2.565 * root) / (9 * root);
}

inline double likely_states(const Game& term) {
  const bool splits = term.heaps() && term.heaps()->rule->may_split();
  double states = term.pile_sizes().empty() ? std::exp2(static_cast<double>(term.bulk())) : 1;
  for (const Count pile : term.pile_sizes())
    states *= splits ? bags_of(static_cast<double>(pile)) : static_cast<double>(pile) + 1;
  return states;
}

/// Of all the followers, if those are so many. It is finite.
inline double likely_moves(const Position& position, double states) {
  auto moves = static_cast<double>(position.bulk());
  double least = 0;
  for (const GamePtr& term : position.terms()) {
    moves = std::accumulate(term->pile_sizes().begin(), term->pile_sizes().end(), moves, std::plus<double>());
    least = std::max(least, term->least_work());
  }
  return std::min(std::max(least, states * moves), 1e250);
}

inline double likely_moves(const Position& position) {
  double states = 1;
  for (const GamePtr& term : position.terms()) states *= likely_states(*term);
  return likely_moves(position, states);
}

}  // namespace nimlab
