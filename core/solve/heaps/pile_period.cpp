// One pile of a subtraction game, under any rules with plain values. A pile's values depend only on those of
// the m sizes below it, m being the most that a move takes. So once m sizes in a row repeat, all later ones
// do.
#include <algorithm>

#include "game/heap_rule.hpp"
#include "solve/heaps/methods.hpp"
#include "solve/search/lone_part.hpp"
#include "solve/search/memo_table.hpp"
#include "solve/search/phases.hpp"

namespace nimlab {
namespace {

class PileValues {
 public:
  PileValues(const Rules& rules, std::span<const TakeRange> set, Memory& memory)
      : rules_(rules),
        phases_(phases_of(rules)),
        ranges_(set.begin(), set.end()),
        lease_(memory),
        tallies_(phases_.size() * value_count()) {}

  [[nodiscard]] bool reaches(Count pile) const { return pile < size_ || period_ > 0; }

  [[nodiscard]] Value value(Count pile, std::size_t phase) const {
    if (pile >= size_) pile = size_ - period_ + ((pile - size_) % period_);
    return values_[(static_cast<std::size_t>(pile) * phases_.size()) + phase];
  }

  void extend_to(Count pile, Budget& budget) {
    while (!reaches(pile)) {
      if (values_.size() == values_.capacity()) make_room();
      add_size();
      if ((size_ & (size_ - 1)) == 0) look_for_period();
      budget.tick(phases_.size() * (ranges_.size() + value_count()) / 8);
    }
  }

  /// Once it reaches every pile.
  [[nodiscard]] Period period() const {
    const auto column = [&](Count size) {
      return std::span(values_).subspan(static_cast<std::size_t>(size) * phases_.size(), phases_.size());
    };
    Count start = size_ - period_;
    while (start > 0 && std::ranges::equal(column(start - 1), column(start - 1 + period_))) --start;
    return {start, period_, true};
  }

 private:
  [[nodiscard]] std::size_t value_count() const { return static_cast<std::size_t>(rules_.players) + 1; }

  void make_room() {
    const std::size_t capacity = std::max(2 * values_.size(), 64 * phases_.size());
    // The old values and the new are held at once, and the search for a period needs a word for each size.
    const std::uint64_t added = capacity - values_.size();
    lease_.grow((2 * added) + (sizeof(std::uint32_t) * added / phases_.size()));
    values_.reserve(capacity);
  }

  /// Counts the values of a size among the options, or stops counting them.
  void tally(Count size, int change) {
    for (std::size_t phase = 0; phase < phases_.size(); ++phase)
      tallies_[(phase * value_count()) + value(size, phase)] += change;
  }

  void add_size() {
    for (const auto range : ranges_) {
      if (size_ >= range.low) tally(size_ - range.low, 1);
      if (size_ > range.high) tally(size_ - range.high - 1, -1);
    }
    for (const Phase& phase : phases_) {
      ValueSet options = 0;
      for (std::size_t value = 0; value < value_count(); ++value) {
        if (tallies_[(phase.next * value_count()) + value] > 0) options |= ValueSet{1} << value;
      }
      values_.push_back(
          static_cast<std::uint8_t>(options == 0 ? phase.at_end : rules_.choose(phase.mover, options)));
    }
    ++size_;
  }

  /// Finds an earlier copy of the last m sizes, by Knuth-Morris-Pratt on the sequence read backwards.
  void look_for_period() {
    const Count window = ranges_.back().high;
    if (size_ <= window) return;
    const auto from_end = [&](std::size_t back) {
      return std::span(values_).subspan(values_.size() - ((back + 1) * phases_.size()), phases_.size());
    };
    std::vector<std::uint32_t> border(static_cast<std::size_t>(size_));
    for (std::size_t i = 1; i < size_; ++i) {
      std::uint32_t matched = border[i - 1];
      while (matched > 0 && !std::ranges::equal(from_end(i), from_end(matched)))
        matched = border[matched - 1];
      border[i] = matched + (std::ranges::equal(from_end(i), from_end(matched)) ? 1 : 0);
      if (border[i] == window) {
        period_ = i + 1 - window;
        return;
      }
    }
  }

  Rules rules_;
  std::vector<Phase> phases_;
  std::vector<TakeRange> ranges_;
  Lease lease_;
  /// By phase, how many options of the next size have each value.
  std::vector<std::int64_t> tallies_;
  /// By size, then phase.
  std::vector<std::uint8_t> values_;
  Count size_ = 0;
  /// 0 until one is proved.
  Count period_ = 0;
};

class PilePeriod final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "pile-period"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const GamePtr heap = served_heap(position, search);
    const PileValues* table =
        heap ? table_to(heap->heaps()->sizes[0], position, heap, effort, search) : nullptr;
    if (table == nullptr) return std::nullopt;
    const Rules& rules = position.rules();
    return verdict_of(rules, position.turn(),
                      table->value(heap->heaps()->sizes[0], rules.order.phase(position.turn())));
  }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    const GamePtr heap = growth == Growth::heaps ? served_heap(position, search) : nullptr;
    const PileValues* table = heap ? table_to(UINT64_MAX, position, heap, Effort::full, search) : nullptr;
    return table == nullptr ? std::nullopt : std::optional(table->period());
  }

 private:
  static GamePtr served_heap(const Position& position, Search& search) {
    if (!position.rules().has_plain_values() || position.has_nimber()) return nullptr;
    GamePtr heap = lone_part(position, &Game::heaps, search.budget());
    return heap && !heap->heaps()->rule->subtraction_set().empty() ? heap : nullptr;
  }

  const PileValues* table_to(Count pile, const Position& position, const GamePtr& heap, Effort effort,
                             Search& search) {
    const std::span<const TakeRange> set = heap->heaps()->rule->subtraction_set();
    if (std::min(pile, set.back().high) > search.thresholds().pile_period_sizes) return nullptr;
    const Position alone({heap}, position.shared_rules());
    if (effort == Effort::full)
      tables_.find_or_add(alone, position.rules(), set, search.memory()).extend_to(pile, search.budget());
    const PileValues* table = tables_.find(alone);
    return table != nullptr && table->reaches(pile) ? table : nullptr;
  }

  Shelf<PileValues> tables_;
};

}  // namespace

std::unique_ptr<Method> make_pile_period_method() { return std::make_unique<PilePeriod>(); }

}  // namespace nimlab
