#include "play/remoteness.hpp"

#include <algorithm>
#include <vector>

#include "play/preference.hpp"

namespace nimlab {
namespace {

// Length only breaks ties, so it gets a few milliseconds' work and a few megabytes.
constexpr std::size_t most_known = 100'000;
constexpr std::size_t most_work = 200'000;
constexpr std::size_t most_moves = 100;
constexpr int most_depth = 100;

}  // namespace

std::optional<std::uint32_t> Remoteness::of(const Position& position) {
  if (!position.rules().has_plain_values()) return std::nullopt;
  const std::optional<Ending> found = ending(position, 0);
  return found ? std::optional(found->moves) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than most_depth
std::optional<Remoteness::Ending> Remoteness::ending(const Position& position, int depth) {
  std::string key;
  position.append_key(key);
  work_ += std::max(key.size(), position.bulk()) + 4;
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (work_ > most_work || known_.size() > most_known || depth > most_depth) return std::nullopt;
  const std::vector<TermMove> moves = position.moves(most_moves + 1);
  if (moves.size() > most_moves) return std::nullopt;

  const Rules& rules = position.rules();
  if (moves.empty()) return known_[key] = {rules.value_at_end(position.turn()), 0};
  const Player mover = position.mover();
  std::optional<Ending> best;
  ValueSet values = 0;
  for (const TermMove& move : moves) {
    const std::optional<Ending> option = ending(position.after(move), depth + 1);
    if (!option) return std::nullopt;
    values |= ValueSet{1} << option->value;
    const int rank = dislike(rules, mover, option->value);
    if (!best || rank < dislike(rules, mover, best->value)) best = option;
    if (option->value != best->value) continue;
    best->moves = rank == 0 ? std::min(best->moves, option->moves) : std::max(best->moves, option->moves);
  }
  return known_[key] = {rules.choose(mover, values), best ? best->moves + 1 : 0};
}

}  // namespace nimlab
