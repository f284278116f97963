#pragma once

#include <algorithm>
#include <concepts>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "base/tables/pages.hpp"
#include "solve/search/space.hpp"

namespace nimlab {

/// What is known of one state. Its meaning is the valuation's.
using Knowledge = std::uint32_t;
inline constexpr Knowledge no_knowledge = UINT32_MAX;

/// Knowledge for each state and phase. It hashes them; but where states are words, only until an array with a
/// cell for every word up to the largest would be not much larger. That stays in the cache far better. A cell
/// is a byte, until many need more.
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
    if (asked > 0 && enlarge_array(asked)) rehash(1, budget);
  }
  [[nodiscard]] bool is_hashing() const { return !has_words || arrayed_states_ <= largest_; }

  /// Asks for all their entries at once, so that these arrive together. GCC takes a function that only
  /// prefetches for one with no effect, and drops any call of it that is not inline.
  [[gnu::always_inline]] void prefetch(std::span<const Key> states, std::uint32_t phase) const {
    if (!is_hashing()) return;
    for (const Key& state : states) __builtin_prefetch(&slots_[home(state, phase)]);
  }

  /// Gives `use` a function from a state to its knowledge, which holds until the next `store`. That keeps
  /// what it needs in registers.
  template <class Use>
  [[gnu::always_inline]] auto reading(std::uint32_t phase, const Use& use) const {
    if constexpr (has_words) {
      return wide_cells_.empty() ? use(reader(cells_, phase)) : use(reader(wide_cells_, phase));
    } else {
      return use([this, phase](Key state) { return from_slots(state, phase); });
    }
  }

  [[nodiscard]] Knowledge find(Key state, std::uint32_t phase) const {
    return reading(phase, [&](const auto& knowledge_of) { return knowledge_of(state); });
  }

  void store(Key state, std::uint32_t phase, Knowledge knowledge, Budget& budget) {
    if (8 * filled_slots_ >= 5 * slots_.size()) grow(budget);
    put({state, phase, knowledge});
  }

  /// Only for those that an array of bytes holds, in a table of one phase.
  void store_all(std::span<const Word> states, Knowledge knowledge) {
    std::uint8_t* const cells = cells_.data();
    const Word arrayed = knowledge < hashed - 1 ? cells_.size() : 0;
    for (const Word state : states) {
      if (state < arrayed) cells[state] = static_cast<std::uint8_t>(knowledge + 1);
    }
  }

 private:
  static constexpr bool has_words = std::same_as<Key, Word>;
  /// In a byte whose knowledge is too large for it.
  static constexpr Knowledge hashed = UINT8_MAX;

  struct Slot {
    Key state{};
    std::uint32_t phase = 0;
    Knowledge knowledge = no_knowledge;
  };

  template <class Cell>
  [[nodiscard]] auto reader(const std::vector<Cell>& all, std::uint32_t phase) const {
    return
        [this, phase, cells = all.data() + (phase * arrayed_states_), arrayed = arrayed_states_](Key state) {
          const bool is_arrayed = state < arrayed && (sizeof(Cell) > 1 || cells[state] != hashed);
          if (is_arrayed) [[likely]]
            return Knowledge{cells[state]} - 1;
          return from_slots(state, phase);
        };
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
        const std::size_t at = (found.phase * arrayed_states_) + static_cast<std::size_t>(found.state);
        if (!wide_cells_.empty()) {
          wide_cells_[at] = found.knowledge + 1;
          return;
        }
        const bool fits = cells_[at] != hashed && found.knowledge < hashed - 1;
        cells_[at] = static_cast<std::uint8_t>(fits ? found.knowledge + 1 : hashed);
        if (fits) return;
        has_overflowed_ = true;
      }
    }
    Slot& slot = slots_[place(found.state, found.phase)];
    filled_slots_ += slot.knowledge == no_knowledge ? 1 : 0;
    slot = found;
  }

  template <class Cell, class Old>
  std::vector<Cell> moved(std::vector<Old>& cells, std::size_t states) {
    lease_.grow(std::uint64_t{phases_} * states * sizeof(Cell));
    std::vector<Cell> larger = fresh<Cell>(phases_ * states);
    for (std::size_t phase = 0; phase < phases_; ++phase)
      std::copy_n(cells.data() + (phase * arrayed_states_), arrayed_states_,
                  larger.data() + (phase * states));
    lease_.shrink(std::exchange(cells, {}).size() * sizeof(Old));
    arrayed_states_ = states;
    return larger;
  }

  /// Whether the array has grown to hold every state that is expected, or their knowledge. If so, the slots
  /// must be put again.
  bool enlarge_array(std::uint64_t bytes_in_use) {
    const bool is_wide = !wide_cells_.empty();
    const auto affords = [&](std::uint64_t cell_bytes, Word largest) {
      const std::uint64_t cells = std::min(16 * bytes_in_use, memory_.available() / 2 / cell_bytes);
      return has_words && largest < std::min(cells, most_cells_) / phases_;
    };
    const bool lengthens = largest_ >= arrayed_states_ && affords(is_wide ? sizeof(Knowledge) : 1, largest_);
    const std::size_t states = lengthens ? static_cast<std::size_t>(largest_) + 1 : arrayed_states_;
    if (has_overflowed_ && !is_wide && affords(sizeof(Knowledge), states)) {
      wide_cells_ = moved<Knowledge>(cells_, states);
      return true;
    }
    if (lengthens && is_wide) wide_cells_ = moved<Knowledge>(wide_cells_, states);
    if (lengthens && !is_wide) cells_ = moved<std::uint8_t>(cells_, states);
    return lengthens;
  }

  void grow(Budget& budget) {
    if (slots_.size() > UINT32_MAX / 2) throw OutOfBudget("the search outgrew its table");
    rehash(enlarge_array(std::uint64_t{slots_.size()} * sizeof(Slot)) ? 1 : 2, budget);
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
  std::size_t arrayed_states_ = 0;
  /// Phase after phase, in one of the two. Each holds its knowledge plus 1, so that 0 is none.
  std::vector<std::uint8_t> cells_;
  std::vector<Knowledge> wide_cells_;
  bool has_overflowed_ = false;
  std::vector<Slot> slots_;
  std::size_t filled_slots_ = 0;
};

}  // namespace nimlab
