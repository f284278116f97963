#include "play/minim_case.hpp"

#include "game/families/nim_piles.hpp"

namespace nimlab {

std::optional<MinimCase> minim_case(const Position& position) {
  const Rules& rules = position.rules();
  const auto players = static_cast<std::size_t>(rules.players);
  const auto piles =
      rules.is_standard_rotation() && rules.misere && players > 2 ? nim_piles(position) : std::nullopt;
  if (!piles || piles->empty()) return std::nullopt;
  const std::size_t count = piles->size();
  if (players > count + 1) return MinimCase{count, "n > N + 1"};
  if (players == count + 1) return MinimCase{count, "n = N + 1"};
  if (players == count) return MinimCase{count, "n = N"};
  return players == 3 && count == 4 ? MinimCase{count, "n = 3, N = 4"} : MinimCase{count, "n < N", false};
}

}  // namespace nimlab
