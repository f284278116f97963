#include "solve/heaps/heap_sequence.hpp"

#include <algorithm>

namespace nimlab {
namespace {

// A word in the table, and another while periods are sought or the table moves.
constexpr std::uint64_t bytes_for_a_pile = 2 * sizeof(std::uint32_t);

}  // namespace

std::uint64_t HeapSequence::nimber(std::uint64_t pile, Budget& budget) {
  if (!proved_ && pile >= values_.size()) {
    check_room(std::min(pile + 1, piles_to_prove(Period{})));
    tabulate(pile + 1, budget);
  }
  return values_[static_cast<std::size_t>(proved_ ? proved_->reduced(pile) : pile)];
}

std::optional<std::uint64_t> HeapSequence::value_within(std::uint64_t pile, std::uint64_t piles,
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

/// Refuses at once if even this table alone cannot hold the piles.
void HeapSequence::check_room(std::uint64_t piles) const {
  const double bytes = static_cast<double>(piles) * bytes_for_a_pile;
  if (bytes > static_cast<double>(memory_->limit())) throw OutOfMemory(bytes, memory_->limit());
}

void HeapSequence::tabulate(std::uint64_t piles, Budget& budget) {
  while (!proved_ && values_.size() < piles) {
    if (values_.size() == room_) {
      look_for_period();
      if (proved_) return;
      const std::size_t room = room_ + (room_ / 4) + 64;
      prepare(room);
      lease_.grow(std::uint64_t{room - room_} * bytes_for_a_pile);
      values_.reserve(room);
      room_ = room;
    }
    std::uint64_t work = 1;
    values_.push_back(next_value(work));
    budget.tick(work);
  }
}

void HeapSequence::look_for_period() {
  proved_ = proved_period(values_, [this](const Period& period) { return piles_to_prove(period); });
}

}  // namespace nimlab
