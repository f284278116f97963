// Where values do not add, a search must hold whole positions. But it need only hold the bag of their parts.
#pragma once

#include <algorithm>
#include <vector>

#include "solve/parts/parts.hpp"
#include "solve/search/space.hpp"

namespace nimlab {

/// In increasing order.
using Bag = std::vector<std::uint32_t>;

/// `Items` says what is in the bags, by these members:
///   bag_of(terms, budget)  the bag of a sum
///   options(item, budget)  what each move in one item leaves, listed as by `Parts::options`
///   simplify(bag)          may replace a whole position's bag by a smaller one of the same value
///   size(item)             grows with the cost of searching it
///   moves(item)            if it has this: how many moves lead to each of those options
template <class Items>
class BagSpace final : public Space<WideKey> {
 public:
  template <class... Arguments>
  explicit BagSpace(Memory& memory, const Arguments&... arguments)
      : items(memory, arguments...), keys_(memory) {}

  WideKey start_of(const std::vector<GamePtr>& terms, Budget& budget) {
    option_ = items.bag_of(terms, budget);
    items.simplify(option_);
    return keys_.key_of(option_);
  }

  void add_options(WideKey state, Options<WideKey> options, Budget& budget) override {
    keys_.read(state, bag_);
    moves_.clear();
    for (std::size_t moved = 0; moved < bag_.size(); ++moved) {
      if (moved > 0 && bag_[moved] == bag_[moved - 1]) continue;
      if (!counts_moves && options.are_enough()) return;
      rest_ = bag_;
      rest_.erase(rest_.begin() + static_cast<std::ptrdiff_t>(moved));
      for_each_sum(items.options(bag_[moved], budget), [&](std::span<const std::uint32_t> left) {
        option_.resize(rest_.size() + left.size());
        std::ranges::merge(rest_, left, option_.begin());
        items.simplify(option_);
        options.keys.push_back(keys_.key_of(option_));
        budget.charge(2);
        return true;
      });
      if constexpr (requires { items.moves(0); }) {
        const auto copies =
            static_cast<std::uint64_t>(counts_moves ? std::ranges::count(bag_, bag_[moved]) : 0);
        for (std::size_t i = 0; copies > 0 && i < items.moves(bag_[moved]).size(); ++i)
          moves_.push_back(copies * items.moves(bag_[moved])[i]);
      }
    }
  }

  [[nodiscard]] std::span<const std::uint64_t> merged_moves() const override { return moves_; }

  [[nodiscard]] std::uint32_t weight(WideKey state) override {
    keys_.read(state, option_);
    std::uint64_t weight = 1;
    for (const std::uint32_t item : option_) weight += std::uint64_t{items.size(item)} * items.size(item);
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(weight, INT32_MAX));
  }

  Items items;
  /// Only a random player needs that.
  bool counts_moves = false;

 private:
  SequenceKeys keys_;
  Bag bag_;
  Bag rest_;
  Bag option_;
  std::vector<std::uint64_t> moves_;
};

}  // namespace nimlab
