// One pile of a subtraction game, under any rules with plain values. A pile's values depend only on those of
// the m sizes below it, m being the most that a move takes. So once m sizes in a row repeat, all later ones
// do.
#include <ankerl/unordered_dense.h>

#include <algorithm>

#include "game/heap_rule.hpp"
#include "solve/heaps/heap_sequence.hpp"
#include "solve/heaps/methods.hpp"
#include "solve/search/lone_part.hpp"
#include "solve/search/phases.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

/// Its sequence numbers the different columns of values, which have one for each phase.
class PileValues final : public HeapSequence {
 public:
  PileValues(const Rules& rules, std::span<const TakeRange> set, Memory& memory)
      : HeapSequence(memory),
        rules_(rules),
        phases_(phases_of(rules)),
        ranges_(set.begin(), set.end()),
        tallies_(phases_.size() * value_count()),
        options_(phases_.size()),
        column_(phases_.size(), 0) {}

  [[nodiscard]] Value value_in(std::uint64_t column, std::size_t phase) const {
    return static_cast<unsigned char>(columns_.values()[static_cast<std::size_t>(column)][phase]);
  }

 private:
  [[nodiscard]] std::size_t value_count() const { return static_cast<std::size_t>(rules_.players) + 1; }
  [[nodiscard]] std::uint64_t piles_to_prove(const Period& period) const override {
    return period.preperiod + period.period + ranges_.back().high;
  }

  /// Counts the values of a size among the options, or stops counting them.
  void tally(Count size, int change) {
    const std::string& column = columns_.values()[values()[static_cast<std::size_t>(size)]];
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
      const Value value = static_cast<unsigned char>(column[phase]);
      std::int64_t& count = tallies_[(phase * value_count()) + value];
      count += change;
      options_[phase] =
          (options_[phase] & ~(ValueSet{1} << value)) | (ValueSet{count > 0 ? 1U : 0U} << value);
    }
  }

  std::uint32_t next_value(std::uint64_t& work) override {
    const Count size = values().size();
    // Before anything changes, as it may throw.
    if (columns_.size() == leased_columns_) lease().grow(64 + phases_.size());
    leased_columns_ = columns_.size() + 1;
    for (const auto range : ranges_) {
      if (size >= range.low) tally(size - range.low, 1);
      if (size > range.high) tally(size - range.high - 1, -1);
    }
    std::ranges::transform(phases_, column_.begin(), [&](const Phase& phase) {
      const ValueSet options = options_[phase.next];
      return static_cast<char>(options == 0 ? phase.at_end : rules_.choose(phase.mover, options));
    });
    work += phases_.size() * (ranges_.size() + value_count()) / 8;
    const auto place = columns_.insert(column_).first;
    return static_cast<std::uint32_t>(place - columns_.begin());
  }

  Rules rules_;
  std::vector<Phase> phases_;
  std::vector<TakeRange> ranges_;
  /// By phase, how many options of the next size have each value.
  std::vector<std::int64_t> tallies_;
  /// The values that some have.
  std::vector<ValueSet> options_;
  std::string column_;
  ankerl::unordered_dense::set<std::string> columns_;
  std::size_t leased_columns_ = 0;
};

class PilePeriod final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "pile-period"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const GamePtr heap = served_heap(position, search);
    const Count pile = heap ? heap->heaps()->sizes[0] : 0;
    PileValues* sequence = heap ? sequence_to(pile, position, heap, effort, search) : nullptr;
    const auto column =
        sequence == nullptr
            ? std::nullopt
            : sequence->value_within(pile, effort == Effort::full ? UINT64_MAX : 0, search.budget());
    if (!column) return std::nullopt;
    const Rules& rules = position.rules();
    return verdict_of(rules, position.turn(),
                      sequence->value_in(*column, rules.order.phase(position.turn())));
  }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    const GamePtr heap = growth == Growth::heaps ? served_heap(position, search) : nullptr;
    PileValues* sequence = heap ? sequence_to(UINT64_MAX, position, heap, Effort::full, search) : nullptr;
    return sequence == nullptr ? std::nullopt : sequence->period(UINT64_MAX, search.budget());
  }

 private:
  static GamePtr served_heap(const Position& position, Search& search) {
    if (!position.rules().has_plain_values() || position.has_nimber()) return nullptr;
    GamePtr heap = lone_part(position, &Game::heaps, search.budget());
    return heap && !heap->heaps()->rule->subtraction_set().empty() ? heap : nullptr;
  }

  PileValues* sequence_to(Count pile, const Position& position, const GamePtr& heap, Effort effort,
                          Search& search) {
    const std::span<const TakeRange> set = heap->heaps()->rule->subtraction_set();
    if (std::min(pile, set.back().high) > search.thresholds().pile_period_sizes) return nullptr;
    const Position alone({heap}, position.shared_rules());
    return effort == Effort::cheap ? sequences_.find(alone)
                                   : &sequences_.find_or_add(alone, position.rules(), set, search.memory());
  }

  Shelf<PileValues> sequences_;
};

}  // namespace

std::unique_ptr<Method> make_pile_period_method() { return std::make_unique<PilePeriod>(); }

}  // namespace nimlab
