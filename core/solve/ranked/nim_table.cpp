// Nim under any rules with plain values, by one pass over every smaller position, piles sorted.
//
// The options on one pile are the positions that have the same other piles and less in this one. Going up in
// lexicographic order, those are exactly the positions with these other piles that have been seen so far. So
// one set of values for each choice of the other piles stands in for the loop over the options.
#include <algorithm>
#include <functional>
#include <numeric>

#include "game/families/nim_piles.hpp"
#include "solve/ranked/methods.hpp"
#include "solve/search/phases.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

/// Largest first.
using Piles = std::vector<Count>;

/// Numbers the sorted positions within given bounds, in lexicographic order.
class Ranking {
 public:
  /// The count is in floating point, since it may be astronomical; it is exact whenever the table fits.
  explicit Ranking(std::span<const Count> bounds) : below_(bounds.size()) {
    for (std::size_t i = bounds.size(); i-- > 0;) {
      below_[i].reserve(static_cast<std::size_t>(bounds[i]) + 2);
      below_[i].push_back(0);
      for (std::size_t size = 0; size <= bounds[i]; ++size) {
        const double tails =
            i + 1 == bounds.size() ? 1 : below_[i + 1][std::min(size + 1, below_[i + 1].size() - 1)];
        below_[i].push_back(below_[i].back() + tails);
      }
    }
  }

  [[nodiscard]] double count() const { return below_.empty() ? 1 : below_[0].back(); }
  /// What a pile of this size, in this place, adds to the rank.
  [[nodiscard]] double weight(std::size_t place, Count size) const {
    return below_[place][static_cast<std::size_t>(size)];
  }

 private:
  std::vector<std::vector<double>> below_;
};

class NimTable {
 public:
  NimTable(const Rules& rules, Piles bounds, Memory& memory)
      : rules_(rules),
        phases_(phases_of(rules)),
        bounds_(std::move(bounds)),
        lease_(lease_for_rankings(bounds_, memory)),
        positions_(bounds_),
        lines_(std::span(bounds_).first(bounds_.size() - 1)),
        current_(bounds_.size()) {
    const auto phases = static_cast<double>(phases_.size());
    lease_.reserve(phases * (positions_.count() + (lines_.count() * sizeof(ValueSet))));
    values_.reserve(static_cast<std::size_t>(phases * positions_.count()));
  }

  [[nodiscard]] bool covers(const Piles& piles) const {
    return piles.size() <= bounds_.size() &&
           std::equal(piles.begin(), piles.end(), bounds_.begin(), std::less_equal{});
  }

  [[nodiscard]] bool has_reached(const Piles& piles) const { return index(piles) < values_.size(); }
  [[nodiscard]] Value value(const Piles& piles, std::size_t phase) const {
    return values_[index(piles) + phase];
  }

  void fill_up_to(const Piles& piles, Budget& budget) {
    const std::size_t goal = index(piles);
    fill_with_zeros(seen_, phases_.size() * static_cast<std::size_t>(lines_.count()), budget);
    std::vector<std::size_t> lines;
    while (values_.size() <= goal) {
      budget.report(static_cast<double>(values_.size()) / static_cast<double>(goal));
      find_lines(lines);
      settle_current(lines);
      step();
      budget.tick(1 + (current_.size() * phases_.size() / 32));
    }
  }

 private:
  /// Each of the two has a vector for each pile, with an entry for each counter.
  static Lease lease_for_rankings(const Piles& bounds, Memory& memory) {
    Lease lease(memory);
    const Count counters = std::accumulate(bounds.begin(), bounds.end(), Count{0});
    lease.grow(2 * ((64 * Count{bounds.size()}) + (sizeof(double) * counters)));
    return lease;
  }

  [[nodiscard]] std::size_t index(const Piles& piles) const {
    double rank = 0;
    for (std::size_t i = 0; i < piles.size(); ++i) rank += positions_.weight(i, piles[i]);
    return static_cast<std::size_t>(rank) * phases_.size();
  }

  /// For each pile of the current position, where the other piles' set lies. Piles that are empty have no
  /// options yet, so their sets are empty.
  void find_lines(std::vector<std::size_t>& lines) const {
    lines.clear();
    double rank = 0;
    for (std::size_t i = 1; i < current_.size(); ++i) rank += lines_.weight(i - 1, current_[i]);
    for (std::size_t i = 0;; ++i) {
      lines.push_back(static_cast<std::size_t>(rank) * phases_.size());
      if (i + 1 == current_.size() || current_[i] == 0) return;
      rank += lines_.weight(i, current_[i]) - lines_.weight(i, current_[i + 1]);
    }
  }

  void settle_current(const std::vector<std::size_t>& lines) {
    const std::size_t first = values_.size();
    for (const Phase& phase : phases_) {
      ValueSet options = 0;
      for (const std::size_t line : lines) options |= seen_[line + phase.next];
      values_.push_back(
          static_cast<std::uint8_t>(options == 0 ? phase.at_end : rules_.choose(phase.mover, options)));
    }
    for (const std::size_t line : lines) {
      for (std::size_t phase = 0; phase < phases_.size(); ++phase)
        seen_[line + phase] |= ValueSet{1} << values_[first + phase];
    }
  }

  void step() {
    std::size_t i = current_.size() - 1;
    for (; i > 0 && current_[i] == std::min(bounds_[i], current_[i - 1]); --i) current_[i] = 0;
    ++current_[i];
  }

  Rules rules_;
  std::vector<Phase> phases_;
  Piles bounds_;
  Lease lease_;
  Ranking positions_;
  Ranking lines_;
  Piles current_;
  std::vector<std::uint8_t> values_;
  std::vector<ValueSet> seen_;
};

class NimTableMethod final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "nim-table"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const Rules& rules = position.rules();
    auto piles = rules.has_plain_values() ? nim_piles(position) : std::nullopt;
    if (!piles || !is_modest(*piles, search.thresholds().nim_table_counters)) return std::nullopt;
    std::ranges::sort(*piles, std::greater{});
    if (effort == Effort::full) {
      std::unique_ptr<NimTable>& table = tables_.find_or_add(position);
      if (!table || !table->covers(*piles)) {
        table.reset();
        table = std::make_unique<NimTable>(rules, *piles, search.memory());
      }
      table->fill_up_to(*piles, search.budget());
    }
    const std::unique_ptr<NimTable>* table = tables_.find(position);
    if (table == nullptr || !*table || !(*table)->covers(*piles) || !(*table)->has_reached(*piles))
      return std::nullopt;
    return verdict_of(rules, position.turn(), (*table)->value(*piles, rules.order.phase(position.turn())));
  }

 private:
  /// The ranking has an entry for each counter, and is built before the table's size is known.
  static bool is_modest(const Piles& piles, Count most_counters) {
    Count counters = 0;
    return std::ranges::all_of(piles, [&](Count pile) { return (counters += pile) <= most_counters; });
  }

  Shelf<std::unique_ptr<NimTable>> tables_;
};

}  // namespace

std::unique_ptr<Method> make_nim_table_method() { return std::make_unique<NimTableMethod>(); }

}  // namespace nimlab
