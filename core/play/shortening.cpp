#include "play/shortening.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab {
namespace {

/// Above the largest exercise, so that the computer makes a student work for every win.
constexpr Count most_short = 400;
/// Options are compared until they have cost about this much copying.
constexpr std::size_t most_bulk = 200'000;
constexpr std::size_t most_passed = 50'000;

Count total(std::span<const Count> piles) { return std::accumulate(piles.begin(), piles.end(), Count{0}); }

}  // namespace

bool is_long(const Position& position) {
  Count counters = 0;
  for (const GamePtr& term : position.terms()) {
    for (const Count pile : term->pile_sizes()) counters += std::min(pile, most_short + 1);
  }
  return counters > most_short || (counters == 0 && position.count_moves(most_short + 1) > most_short);
}

Shortening shortening(const Position& position, const TermMove& move) {
  const Game& before = *position.terms()[move.term];
  const GamePtr after = before.after(move.move);
  const std::span<const Count> from = before.pile_sizes();
  const std::span<const Count> to = after->pile_sizes();
  // The totals may wrap round, and still differ by what was taken.
  Shortening found{static_cast<std::int64_t>(total(from) - total(to))};
  if (from.empty()) {
    found.moves_lost = static_cast<std::int64_t>(before.count_moves(most_short)) -
                       static_cast<std::int64_t>(after->count_moves(most_short));
  }
  for (std::size_t pile = 0; from.size() == to.size() && pile < from.size(); ++pile)
    found.counters_moved += to[pile] - std::min(from[pile], to[pile]);
  return found;
}

void keep_shortest(const Position& position, std::vector<Option>& options) {
  options.resize(std::min(options.size(), 1 + (most_bulk / (position.bulk() + 200))));
  if (options.size() == 1) return;
  std::vector<Option> kept;
  Shortening most;
  for (Option& option : options) {
    const Shortening own = shortening(position, option.move);
    if (kept.empty() || own > most) {
      kept.clear();
      most = own;
    }
    if (own == most) kept.push_back(std::move(option));
  }
  options = std::move(kept);
}

TermMove far_move(const Position& position, Random& random) {
  std::uint64_t to_skip = random.below(position.count_moves(most_passed));
  TermMove chosen;
  position.for_each_move([&](const TermMove& move) {
    if (to_skip-- > 0) return true;
    chosen = move;
    return false;
  });
  return chosen;
}

}  // namespace nimlab
