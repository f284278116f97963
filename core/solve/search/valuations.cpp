#include "solve/search/valuations.hpp"

#include <algorithm>
#include <utility>

#include "solve/search/phases.hpp"

namespace nimlab {
namespace {

/// Best first. One who plays against all ranks nobody else, so the rivals go by their seats.
std::vector<Value> ranking(const Rules& rules, Player mover, ValueSet values) {
  std::vector<Value> ranked;
  if (rules.model == Model::versus_all) {
    const auto seats = static_cast<Value>(rules.players);
    while (ranked.size() < seats)
      ranked.push_back(1 + ((rules.favourite(mover) - 1 + static_cast<Value>(ranked.size())) % seats));
    return ranked;
  }
  for (; values != 0; values -= ValueSet{1} << ranked.back()) ranked.push_back(rules.choose(mover, values));
  return ranked;
}

}  // namespace

Knowledge RankedWinners::bit_of(Value value) const {
  return Knowledge{1} << static_cast<unsigned>(std::ranges::find(winners_, value) - winners_.begin());
}

std::vector<Knowledge> RankedWinners::liked_by(Player mover, ValueSet endings) const {
  std::vector<Knowledge> liked;
  for (const Value value : ranking(*rules_, mover, endings)) {
    const Knowledge bit = bit_of(value);
    liked.push_back(liked.empty() ? bit : no_winner_ == 0 ? liked.back() | bit : all_ - bit);
  }
  return liked;
}

std::optional<RankedWinners> RankedWinners::of(std::shared_ptr<const Rules> rules) {
  if (!rules->has_plain_values()) return std::nullopt;
  const std::vector<nimlab::Phase> plain = phases_of(*rules);
  ValueSet endings = 0;
  for (const nimlab::Phase& phase : plain) endings |= ValueSet{1} << phase.at_end;

  RankedWinners ranked;
  ranked.rules_ = std::move(rules);
  // In this order, the ranking of a player who differs from the last only by their turn is this one turned.
  ranked.winners_ = ranking(*ranked.rules_, plain.back().mover, endings);
  const unsigned size = ranked.sides_ = static_cast<unsigned>(ranked.winners_.size());
  if (ranked.rules_->model == Model::versus_all) ranked.winners_.push_back(nobody);
  if (ranked.winners_.size() > 31) return std::nullopt;
  ranked.all_ = (Knowledge{1} << ranked.winners_.size()) - 1;
  ranked.no_winner_ = ranked.all_ >> size << size;
  for (const nimlab::Phase& phase : plain) {
    Phase& made = ranked.phases_.emplace_back(Phase{.next = static_cast<std::uint32_t>(phase.next)});
    made.liked = ranked.liked_by(phase.mover, endings);
    made.turning = static_cast<unsigned>(std::countr_zero(made.liked.front()));
    made.at_end = ranked.turned(ranked.bit_of(phase.at_end), size - made.turning);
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
