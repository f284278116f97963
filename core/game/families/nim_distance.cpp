#include "game/families/nim_distance.hpp"

#include <algorithm>
#include <utility>

namespace nimlab {
namespace {

/// Every large pile goes to 0 or 1, and single counters go until their number is -1 modulo the players.
Descent to_single_counters(const std::vector<Count>& piles, std::size_t large, std::size_t players) {
  const std::size_t singles = piles.size() - large;
  const std::size_t excess = (singles + 1) % players;
  const std::size_t lacking = (players - excess) % players;
  // Large piles can make up for what lacks. If they are too few, the excess must go instead.
  const std::size_t kept = lacking <= large ? lacking : 0;
  std::size_t taken = lacking <= large ? 0 : excess;
  Descent descent{large + taken};
  for (std::size_t i = 0; i < piles.size(); ++i) {
    if (piles[i] > 1) descent.lowerings.push_back({i, descent.lowerings.size() < kept ? 1U : 0U});
  }
  for (std::size_t i = 0; i < piles.size() && taken > 0; ++i) {
    if (piles[i] > 1) continue;
    descent.lowerings.push_back({i, 0});
    --taken;
  }
  return descent;
}

}  // namespace

NimDistance::NimDistance(const std::vector<Count>& piles, std::size_t players, bool misere) {
  const auto large =
      static_cast<std::size_t>(std::ranges::count_if(piles, [](Count pile) { return pile > 1; }));
  if (misere && large < players) {
    ending_ = to_single_counters(piles, large, players);
  } else {
    search_.emplace(piles, players);
  }
}

std::optional<Descent> NimDistance::descent(Budget& budget, std::uint64_t most_steps) {
  if (!search_) return ending_;
  std::optional<std::vector<Lowering>> fewest = search_->fewest(budget, most_steps);
  if (!fewest) return std::nullopt;
  return Descent{fewest->size(), std::move(*fewest)};
}

std::vector<Lowering> NimDistance::best_moves(const Descent& descent, std::size_t cap) const {
  return search_ && descent.moves == 1 ? search_->single_lowerings(cap) : descent.lowerings;
}

}  // namespace nimlab
