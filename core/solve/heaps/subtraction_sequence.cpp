#include "solve/heaps/subtraction_sequence.hpp"

#include <algorithm>
#include <functional>

namespace nimlab {

std::uint32_t SubtractionSequence::next_value(std::uint64_t& work) {
  const std::size_t pile = values().size();
  if (tallied_for_ != pile) {
    for (const TakeRange range : ranges_) {
      if (range.low > pile) break;
      ++tallies_[values()[pile - static_cast<std::size_t>(range.low)]].options;
      if (range.high < pile) drop_option(values()[pile - static_cast<std::size_t>(range.high) - 1]);
      ++work;
    }
    tallied_for_ = pile;
  }
  return mex();
}

std::optional<Period> SubtractionSequence::period(std::uint64_t piles, Budget& budget) {
  // One range has a formula, and its period may be far too long to tabulate.
  if (ranges_.size() == 1) return Period{0, ranges_[0].low + ranges_[0].high, true};
  return HeapSequence::period(piles, budget);
}

void SubtractionSequence::drop_option(std::uint32_t nimber) {
  Tally& tally = tallies_[nimber];
  if (--tally.options > 0 || tally.listed) return;
  tally.listed = true;
  absent_.push_back(nimber);
  std::ranges::push_heap(absent_, std::greater{});
}

std::uint32_t SubtractionSequence::mex() {
  while (!absent_.empty() && tallies_[absent_.front()].options > 0) {
    tallies_[absent_.front()].listed = false;
    std::ranges::pop_heap(absent_, std::greater{});
    absent_.pop_back();
  }
  if (absent_.empty()) {
    lease().grow(2 * (sizeof(Tally) + sizeof(std::uint32_t)));
    absent_.push_back(static_cast<std::uint32_t>(tallies_.size()));
    tallies_.emplace_back();
  }
  return absent_.front();
}

}  // namespace nimlab
