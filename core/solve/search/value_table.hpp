#pragma once

#include <algorithm>
#include <concepts>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "solve/search/pages.hpp"
#include "solve/search/space.hpp"

namespace nimlab {

/// What is known of one state. Its meaning is the valuation's.
using Knowledge = std::uint32_t;
inline constexpr Knowledge no_knowledge = UINT32_MAX;

/// Knowledge for each state and phase. It hashes them; but where states are words, only until an array with a
/// byte for every word up to the largest would be not much larger. That stays in the cache far better.
template <class Key>
class ValueTable {
 public:
  /// The array has at most `most_cells`.
  ValueTable(std::size_t phases, std::uint64_t most_cells, Memory& memory)
      : phases_(phases), most_cells_(most_cells), memory_(memory), lease_(memory) {
    constexpr std::size_t first_slots = 64;
    lease_.grow(first_slots * sizeof(Slot));
    slots_.resize(first_slots);
  }

  /// See `SpaceSearch::expect`.
  void expect(Word state, std::uint64_t asked, Budget& budget) {
    largest_ = std::max(largest_, state);
    if (asked > 0 && widen_array(asked)) rehash(1, budget);
  }

  [[nodiscard]] bool is_hashing() const { return !has_words || arrayed_states_ <= largest_; }
  /// Asks for all their entries at once, so that these arrive together. GCC takes a function that only
  /// prefetches for one with no effect, and drops any call of it that is not inline.
  [[gnu::always_inline]] void prefetch(std::span<const Key> states, std::uint32_t phase) const {
    if (!is_hashing()) return;
    for (const Key& state : states) __builtin_prefetch(&slots_[home(state, phase)]);
  }

  /// A function from a state to its knowledge, until the next `store`. It keeps what it needs in registers.
  [[nodiscard]] auto reader(std::uint32_t phase) const {
    if constexpr (has_words) {
      return [this, phase, cells = cells_.data(), arrayed = arrayed_states_, phases = phases_](Key state) {
        const Knowledge cell =
            state < arrayed ? cells[(static_cast<std::size_t>(state) * phases) + phase] : hashed;
        return cell != hashed ? cell - 1 : from_slots(state, phase);
      };
    } else {
      return [this, phase](Key state) { return from_slots(state, phase); };
    }
  }

  [[nodiscard]] Knowledge find(Key state, std::uint32_t phase) const { return reader(phase)(state); }

  void store(Key state, std::uint32_t phase, Knowledge knowledge, Budget& budget) {
    if (8 * filled_slots_ >= 5 * slots_.size()) grow(budget);
    put({state, phase, knowledge});
  }

  /// Only for those that the array holds, in a table of one phase.
  void store_all(std::span<const Word> states, Knowledge knowledge) {
    std::uint8_t* const cells = cells_.data();
    const Word arrayed = knowledge < hashed - 1 ? arrayed_states_ : 0;
    for (const Word state : states) {
      if (state < arrayed) cells[state] = static_cast<std::uint8_t>(knowledge + 1);
    }
  }

 private:
  static constexpr bool has_words = std::same_as<Key, Word>;
  /// In a cell whose knowledge is too large for it.
  static constexpr std::uint8_t hashed = UINT8_MAX;

  struct Slot {
    Key state{};
    std::uint32_t phase = 0;
    Knowledge knowledge = no_knowledge;
  };

  [[nodiscard]] std::size_t cell_of(Word state, std::uint32_t phase) const {
    return (static_cast<std::size_t>(state) * phases_) + phase;
  }

  static Word folded(Word state) { return state; }
  static Word folded(WideKey state) { return state.low ^ (state.high * 0xD6E8FEB86659FD93U); }

  [[nodiscard]] std::size_t home(Key state, std::uint32_t phase) const {
    const Word word = folded(state);
    const Word mixed = ((word ^ (word >> 31U)) + (phase * 0xBF58476D1CE4E5B9U)) * 0x9E3779B97F4A7C15U;
    return static_cast<std::size_t>(((mixed >> 32U) * slots_.size()) >> 32U);
  }

  /// The slot that has the state, or else the one where it belongs.
  [[nodiscard]] std::size_t place(Key state, std::uint32_t phase) const {
    std::size_t at = home(state, phase);
    while (slots_[at].knowledge != no_knowledge && (slots_[at].state != state || slots_[at].phase != phase))
      at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  /// Apart, so that the loops over an array stay short.
  [[nodiscard, gnu::noinline]] Knowledge from_slots(Key state, std::uint32_t phase) const {
    return slots_[place(state, phase)].knowledge;
  }

  template <class Item>
  static std::vector<Item> fresh(std::size_t size) {
    std::vector<Item> items;
    items.reserve(size);
    ask_for_huge_pages(items.data(), size * sizeof(Item));
    items.resize(size);
    return items;
  }

  void put(const Slot& found) {
    if constexpr (has_words) {
      if (found.state < arrayed_states_) {
        std::uint8_t& cell = cells_[cell_of(found.state, found.phase)];
        cell = cell != hashed && found.knowledge < hashed - 1 ? static_cast<std::uint8_t>(found.knowledge + 1)
                                                              : hashed;
        if (cell != hashed) return;
      }
    }
    Slot& slot = slots_[place(found.state, found.phase)];
    filled_slots_ += slot.knowledge == no_knowledge ? 1 : 0;
    slot = found;
  }

  /// Whether the array now holds every state that is expected.
  bool widen_array(std::uint64_t bytes_in_use) {
    const std::uint64_t affordable = std::min({16 * bytes_in_use, most_cells_, memory_.available() / 2});
    if (!has_words || largest_ < arrayed_states_ || largest_ >= affordable / phases_) return false;
    const std::size_t cells = cell_of(largest_ + 1, 0);
    lease_.grow(cells - cells_.size());
    const std::vector<std::uint8_t> old = std::exchange(cells_, fresh<std::uint8_t>(cells));
    std::ranges::copy(old, cells_.begin());
    arrayed_states_ = largest_ + 1;
    return true;
  }

  void grow(Budget& budget) {
    if (slots_.size() > UINT32_MAX / 2) throw OutOfBudget("the search outgrew its table");
    rehash(widen_array(std::uint64_t{slots_.size()} * sizeof(Slot)) ? 1 : 2, budget);
  }

  void rehash(std::size_t factor, Budget& budget) {
    const std::uint64_t bytes = std::uint64_t{slots_.size()} * sizeof(Slot);
    lease_.grow(factor * bytes);
    const std::vector<Slot> old = std::exchange(slots_, fresh<Slot>(factor * slots_.size()));
    budget.charge(std::exchange(filled_slots_, 0));
    for (const Slot& slot : old) {
      if (slot.knowledge != no_knowledge) put(slot);
    }
    lease_.shrink(bytes);
  }

  std::size_t phases_;
  std::uint64_t most_cells_;
  Memory& memory_;
  Lease lease_;
  Word largest_ = 0;
  Word arrayed_states_ = 0;
  /// Each holds its knowledge plus 1, so that 0 is none.
  std::vector<std::uint8_t> cells_;
  std::vector<Slot> slots_;
  std::size_t filled_slots_ = 0;
};

}  // namespace nimlab
