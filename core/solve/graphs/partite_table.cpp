#include "solve/graphs/partite_table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nimlab {

PartiteTable::PartiteTable(const std::shared_ptr<const Rules>& rules, std::size_t sets, Memory& memory)
    : phases_(rules ? rules->order.phases() : 1),
      sets_(sets),
      places_(sets),
      search_(SpaceSearch<Word>::make(*this, rules, memory, {})) {
  std::iota(places_[0].begin(), places_[0].end(), 0);
  for (std::size_t i = 1; i < sets; ++i)
    std::partial_sum(places_[i - 1].begin(), places_[i - 1].end(), places_[i].begin());
}

double PartiteTable::positions(std::size_t sets, std::size_t side) {
  double count = 1;
  for (std::size_t i = 1; i <= sets; ++i) count *= static_cast<double>(side + i) / static_cast<double>(i);
  return count;
}

Word PartiteTable::word_of(Sizes sizes) const {
  std::ranges::sort(std::span(sizes).first(sets_));
  Word word = 0;
  for (std::size_t i = 0; i < sets_; ++i) word += places_[i][sizes[i]];
  return word;
}

void PartiteTable::add_options(Word state, Options<Word> options, Budget& /*budget*/) {
  Sizes sizes{};
  Word rest = state;
  for (std::uint32_t i = static_cast<std::uint32_t>(sets_), size = side_; i-- > 0; rest -= places_[i][size]) {
    while (places_[i][size] > rest) --size;
    sizes[i] = size;
  }
  const bool has_edge = sets_ == 1 ? sizes[0] > 1 : sizes[sets_ - 2] > 0;
  for (std::size_t i = 0; has_edge && i < sets_; ++i) {
    // Lowering the first of equal sets keeps the order.
    if (sizes[i] != (i == 0 ? 0 : sizes[i - 1]))
      options.keys.push_back(state - places_[i][sizes[i]] + places_[i][sizes[i] - 1]);
  }
}

bool PartiteTable::repeats(std::uint32_t low, std::uint32_t high, Budget& budget) {
  const Word words = places_.back()[high + 1];
  search_->expect(words - 1, words, budget);
  Sizes sizes{};
  for (const std::span<std::uint32_t> others = std::span(sizes).first(sets_).subspan(1);;) {
    sizes[0] = low;
    const Word lower = word_of(sizes);
    sizes[0] = high;
    const Word higher = word_of(sizes);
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
  // Below this, growing a set may be what gives the graph an edge.
  const std::size_t least = sets_ == 1 ? 2 : 1;
  while (!period_ && side_ <= longest_side &&
         positions(sets_, side_) <= static_cast<double>(most_positions)) {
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
  Sizes reduced{};
  for (std::size_t i = 0; i < sets_; ++i)
    reduced[i] = static_cast<std::uint32_t>(period_.value().reduced(sizes[i]));
  return search_->value(word_of(reduced), turn, budget, endless_work).value();
}

}  // namespace nimlab
