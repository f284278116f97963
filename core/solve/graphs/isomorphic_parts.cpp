#include "solve/graphs/isomorphic_parts.hpp"

#include <map>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "games/graph_game.hpp"
#include "graph/canonical.hpp"

namespace nimlab {
namespace {

// Smaller parts are solved sooner than compared.
constexpr std::size_t least_vertices = 16;
constexpr std::size_t most_vertices = 256;

const GraphGame* comparable(const GamePtr& part) {
  const auto* game = dynamic_cast<const GraphGame*>(part.get());
  const std::size_t size = game == nullptr ? 0 : game->vertices().size();
  return size >= least_vertices && size <= most_vertices ? game : nullptr;
}

/// The work cannot be resumed, so it has a time of its own: a short slice must not stop it at the same place
/// for ever.
std::optional<std::string> canonical_key(const GraphGame& game) {
  constexpr double most_seconds = 0.02;
  try {
    Budget own(most_seconds);
    std::string key(1, static_cast<char>(game.play()));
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

void cancel_isomorphic_parts(std::vector<GamePtr>& parts, Budget& budget) {
  if (parts.size() < 2) return;
  std::vector<std::size_t> with_size(most_vertices + 1);
  for (const GamePtr& part : parts) {
    if (const GraphGame* game = comparable(part)) ++with_size[game->vertices().size()];
  }
  std::map<std::string, GamePtr*> unmatched;
  for (GamePtr& part : parts) {
    const GraphGame* game = comparable(part);
    if (game == nullptr || with_size[game->vertices().size()] < 2) continue;
    budget.tick(game->vertices().size());
    std::optional<std::string> key = canonical_key(*game);
    if (!key) continue;
    if (const auto [other, added] = unmatched.emplace(std::move(*key), &part); !added) {
      part = *other->second = nullptr;
      unmatched.erase(other);
    }
  }
  std::erase(parts, nullptr);
}

}  // namespace nimlab
