#include "solve/graphs/partite_table.hpp"

#include <algorithm>
#include <utility>

namespace nimlab {

PartiteTable::PartiteTable(const std::shared_ptr<const Rules>& rules, std::size_t parts, Memory& memory)
    : phases_(rules ? rules->order.phases() : 1),
      parts_(parts),
      keys_(memory),
      search_(SpaceSearch<WideKey>::make(*this, rules, memory, {})) {}

double PartiteTable::positions(std::size_t parts, std::size_t side) {
  double count = 1;
  for (std::size_t i = 1; i <= parts; ++i) count *= static_cast<double>(side + i) / static_cast<double>(i);
  return count;
}

WideKey PartiteTable::key_of(Sizes sizes) {
  std::ranges::sort(sizes);
  return keys_.key_of(sizes);
}

void PartiteTable::add_options(WideKey state, Options<WideKey> options, Budget& /*budget*/) {
  keys_.read(state, sizes_);
  const bool has_edge = parts_ == 1 ? sizes_[0] > 1 : sizes_[parts_ - 2] > 0;
  for (std::size_t i = 0; has_edge && i < parts_; ++i) {
    // Lowering the first of equal parts keeps the order.
    if (sizes_[i] == (i == 0 ? 0 : sizes_[i - 1])) continue;
    --sizes_[i];
    options.keys.push_back(keys_.key_of(sizes_));
    ++sizes_[i];
  }
}

bool PartiteTable::repeats(std::uint32_t low, std::uint32_t high, Budget& budget) {
  for (Sizes others(parts_ - 1, 0);;) {
    const auto with = [&](std::uint32_t size) {
      Sizes sizes = others;
      sizes.push_back(size);
      return key_of(std::move(sizes));
    };
    const WideKey lower = with(low);
    const WideKey higher = with(high);
    budget.charge(phases_);
    for (Turn turn = 1; turn <= phases_; ++turn) {
      if (search_->value(lower, turn, budget, endless_work) !=
          search_->value(higher, turn, budget, endless_work))
        return false;
    }
    const auto full = std::ranges::find(others, high);
    if (full == others.begin()) return true;
    std::fill(full - 1, others.end(), *(full - 1) + 1);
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

Value PartiteTable::value(std::span<const Count> sizes, Turn turn, Budget& budget) {
  Sizes reduced;
  for (const Count size : sizes) reduced.push_back(static_cast<std::uint32_t>(period_.value().reduced(size)));
  return search_->value(key_of(std::move(reduced)), turn, budget, endless_work).value();
}

}  // namespace nimlab
