#include "solve/graphs/isomorphic_parts.hpp"

#include <map>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "game/subgraph.hpp"
#include "graph/canonical.hpp"

namespace nimlab {
namespace {

const Subgraph* comparable(const GamePtr& part, const Thresholds& thresholds) {
  const std::size_t size = part->bulk();
  if (size < thresholds.least_vertices_compared || size > thresholds.most_vertices_compared) return nullptr;
  return part->subgraph();
}

/// Nothing for the rare graph whose canonical form is costly.
std::optional<std::string> canonical_key(const Subgraph& game, Budget& own) {
  try {
    std::string key(1, static_cast<char>(game.rule().index()));
    for (const Edge edge : canonical_form(game.graph(), own).edges()) {
      append_number(key, edge.from);
      append_number(key, edge.to);
    }
    return key;
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace

void cancel_isomorphic_parts(std::vector<GamePtr>& parts, const Thresholds& thresholds, Budget& budget) {
  if (parts.size() < 2) return;
  std::vector<std::size_t> with_size(static_cast<std::size_t>(thresholds.most_vertices_compared) + 1);
  for (const GamePtr& part : parts) {
    if (const Subgraph* game = comparable(part, thresholds)) ++with_size[game->vertices().size()];
  }
  std::map<std::string, GamePtr*> unmatched;
  for (GamePtr& part : parts) {
    const Subgraph* game = comparable(part, thresholds);
    if (game == nullptr || with_size[game->vertices().size()] < 2) continue;
    constexpr std::uint64_t most_work = 4'000'000;
    Budget own = Budget::of_work(most_work);
    std::optional<std::string> key = canonical_key(*game, own);
    budget.spend(own.work());
    if (!key) continue;
    if (const auto [other, added] = unmatched.emplace(std::move(*key), &part); !added) {
      part = *other->second = nullptr;
      unmatched.erase(other);
    }
  }
  std::erase(parts, nullptr);
}

}  // namespace nimlab
