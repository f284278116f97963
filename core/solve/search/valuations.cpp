#include "solve/search/valuations.hpp"

#include <algorithm>
#include <utility>

#include "solve/search/phases.hpp"

namespace nimlab {
namespace {

/// Best first.
std::vector<Value> ranking(const Rules& rules, Player mover, ValueSet values) {
  std::vector<Value> ranked;
  for (; values != 0; values -= ValueSet{1} << ranked.back()) ranked.push_back(rules.choose(mover, values));
  return ranked;
}

}  // namespace

std::optional<RankedWinners> RankedWinners::of(std::shared_ptr<const Rules> rules) {
  if (!rules->has_plain_values() || rules->model == Model::versus_all) return std::nullopt;
  const std::vector<nimlab::Phase> plain = phases_of(*rules);
  ValueSet endings = 0;
  for (const nimlab::Phase& phase : plain) endings |= ValueSet{1} << phase.at_end;
  if (std::popcount(endings) > 31) return std::nullopt;

  RankedWinners ranked;
  ranked.rules_ = std::move(rules);
  // In this order, the ranking of a player who differs from the last only by their turn is this one turned.
  ranked.winners_ = ranking(*ranked.rules_, plain.back().mover, endings);
  const unsigned size = ranked.size();
  ranked.all_ = (Knowledge{1} << size) - 1;
  const auto bit_of = [&](Value value) {
    return Knowledge{1} << static_cast<unsigned>(std::ranges::find(ranked.winners_, value) -
                                                 ranked.winners_.begin());
  };
  for (const nimlab::Phase& phase : plain) {
    Phase& made = ranked.phases_.emplace_back(Phase{.next = static_cast<std::uint32_t>(phase.next)});
    for (const Value value : ranking(*ranked.rules_, phase.mover, endings))
      made.liked.push_back((made.liked.empty() ? 0 : made.liked.back()) | bit_of(value));
    made.turning = static_cast<unsigned>(std::countr_zero(made.liked.front()));
    made.at_end = ranked.turned(bit_of(phase.at_end), size - made.turning);
  }
  for (Phase& phase : ranked.phases_) {
    const unsigned of_options = ranked.phases_[phase.next].turning;
    phase.to_options = (size + phase.turning - of_options) % size;
    for (Knowledge& liked : phase.liked) liked = ranked.turned(liked, size - of_options);
  }

  // Phases share a table if, counted so, nothing tells them apart from then on.
  const Phase& last = ranked.phases_.back();
  const auto is_like_last = [&](std::size_t index) {
    const Phase& phase = ranked.phases_[index];
    return phase.liked == last.liked && phase.to_options == last.to_options && phase.at_end == last.at_end;
  };
  std::size_t shared = plain.size();
  while (shared > 0 && is_like_last(shared - 1)) --shared;
  if (shared > last.next) shared = plain.size() - 1;
  for (std::size_t index = 0; index < plain.size(); ++index)
    ranked.phases_[index].in_table = static_cast<std::uint32_t>(std::min(index, shared));
  ranked.table_phases_ = shared + 1;
  return ranked;
}

}  // namespace nimlab
