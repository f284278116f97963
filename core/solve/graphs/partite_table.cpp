#include "solve/graphs/partite_table.hpp"

#include <algorithm>
#include <utility>

namespace nimlab {

PartiteTable::PartiteTable(std::shared_ptr<const Rules> rules, std::size_t parts, Memory& memory)
    : rules_(std::move(rules)), parts_(parts), lease_(memory), known_(memory) {
  if (rules_) phases_ = phases_of(*rules_);
}

double PartiteTable::positions(std::size_t parts, std::size_t side) {
  double count = 1;
  for (std::size_t i = 1; i <= parts; ++i) count *= static_cast<double>(side + i) / static_cast<double>(i);
  return count;
}

PartiteTable::Column PartiteTable::column_from(const std::vector<std::size_t>& options) const {
  if (!rules_) {
    std::uint32_t nimber = 0;
    while (std::ranges::any_of(options, [&](std::size_t i) { return columns_[i]->front() == nimber; }))
      ++nimber;
    return {nimber};
  }
  Column column;
  for (const Phase& phase : phases_) {
    ValueSet values = 0;
    for (const std::size_t i : options) values |= ValueSet{1} << (*columns_[i])[phase.next];
    column.push_back(values == 0 ? phase.at_end : rules_->choose(phase.mover, values));
  }
  return column;
}

std::size_t PartiteTable::column_of(const State& state, Budget& budget) {
  budget.charge(1);
  if (const auto known = known_.find(state)) return static_cast<std::size_t>(*known);
  const bool has_edge = parts_ == 1 ? state[0] > 1 : state[parts_ - 2] > 0;
  std::vector<std::size_t> options;
  for (std::size_t i = 0; has_edge && i < parts_; ++i) {
    // Lowering the first of equal parts keeps the order.
    if (state[i] == (i == 0 ? 0 : state[i - 1])) continue;
    State option = state;
    --option[i];
    options.push_back(column_of(option, budget));
  }
  Column column = column_from(options);
  if (!numbers_.contains(column)) {
    lease_.grow(96 + (sizeof(std::uint32_t) * column.size()));
    columns_.push_back(&numbers_.emplace(column, columns_.size()).first->first);
  }
  const std::size_t number = numbers_.at(column);
  known_.insert(state, number);
  budget.tick(4 + phases_.size());
  return number;
}

bool PartiteTable::repeats(std::size_t low, std::size_t high, Budget& budget) {
  for (State others(parts_ - 1, 0);;) {
    const auto with = [&](std::size_t size) {
      State state = others;
      state.insert(std::ranges::upper_bound(state, static_cast<char>(size)), static_cast<char>(size));
      return column_of(state, budget);
    };
    if (with(low) != with(high)) return false;
    const auto full = std::ranges::find(others, static_cast<char>(high));
    if (full == others.begin()) return true;
    std::fill(full - 1, others.end(), static_cast<char>(*(full - 1) + 1));
  }
}

const std::optional<Period>& PartiteTable::prove_period(std::uint64_t most_positions, Budget& budget) {
  constexpr std::size_t longest_side = 127;
  // Below this, growing a part may be what gives the graph an edge.
  const std::size_t least = parts_ == 1 ? 2 : 1;
  while (!period_ && side_ <= longest_side &&
         positions(parts_, side_) <= static_cast<double>(most_positions)) {
    if (side_ < least + tried_) {
      ++side_;
      tried_ = 1;
    } else if (repeats(side_ - tried_, side_, budget)) {
      period_ = Period{side_ - tried_, tried_, true};
    } else {
      ++tried_;
    }
  }
  return period_;
}

std::uint32_t PartiteTable::value(std::span<const Count> sizes, std::size_t phase, Budget& budget) {
  State state;
  for (const Count size : sizes) state += static_cast<char>(period_.value().reduced(size));
  std::ranges::sort(state);
  return (*columns_[column_of(state, budget)])[phase];
}

}  // namespace nimlab
