#include "solve/heaps/heap_sequence.hpp"

#include <algorithm>

namespace nimlab {

std::uint64_t HeapSequence::nimber(std::uint64_t pile, Budget& budget) {
  if (pile >= values_.size()) tabulate(pile + 1, budget);
  return values_[static_cast<std::size_t>(proved_ ? proved_->reduced(pile) : pile)];
}

std::optional<std::uint64_t> HeapSequence::nimber_within(std::uint64_t pile, std::uint64_t piles,
                                                         Budget& budget) {
  tabulate(std::min(pile + 1, piles), budget);
  if (!proved_ && pile >= values_.size()) return std::nullopt;
  return nimber(pile, budget);
}

std::optional<Period> HeapSequence::period(std::uint64_t piles, Budget& budget) {
  tabulate(piles, budget);
  if (!proved_) look_for_period();
  return proved_ ? proved_ : observed_period(values().first(static_cast<std::size_t>(piles)));
}

void HeapSequence::tabulate(std::uint64_t piles, Budget& budget) {
  while (!proved_ && values_.size() < piles) {
    if (values_.size() == room_) {
      look_for_period();
      if (proved_) return;
      const std::size_t room = room_ + (room_ / 4) + 64;
      // Each pile takes a word here, and another while periods are sought or the table moves.
      prepare(room);
      lease_.grow(std::uint64_t{room - room_} * 2 * sizeof(std::uint32_t));
      values_.reserve(room);
      room_ = room;
    }
    std::uint64_t work = 1;
    values_.push_back(next_nimber(work));
    budget.tick(work);
  }
}

void HeapSequence::look_for_period() {
  proved_ = proved_period(values_, [this](const Period& period) { return piles_to_prove(period); });
}

}  // namespace nimlab
