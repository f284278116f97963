#include "solve/written/rule_space.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace nimlab {

using language::Number;

RuleSpace::RuleSpace(language::NumberRule& rule, std::vector<unsigned> bits)
    : rule_(rule), bits_(std::move(bits)), shifts_(bits_.size()), numbers_(bits_.size()) {
  std::exclusive_scan(bits_.rbegin(), bits_.rend(), shifts_.rbegin(), 0U);
}

std::optional<Word> RuleSpace::word_of(std::span<const Number> numbers) const {
  Word word = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (static_cast<Word>(numbers[i]) >> bits_[i] != 0) return std::nullopt;
    word |= static_cast<Word>(numbers[i]) << shifts_[i];
  }
  return word;
}

void RuleSpace::add_block(const language::Block& block, Word state, std::vector<Word>& options) const {
  for (const std::size_t place : block.changed) {
    const language::Column column = block.columns[place];
    const Word number = column.mask == 0 ? static_cast<Word>(column[0]) : 0;
    if (number >> bits_[place] != 0) throw Outside(place, column[0]);
    state ^= (number ^ static_cast<Word>(numbers_[place])) << shifts_[place];
  }
  if (!block.varies) return options.push_back(state);
  options.resize(options.size() + block.moves, state);
  const std::span<Word> added = std::span(options).last(block.moves);
  for (const std::size_t place : block.changed) {
    if (block.columns[place].mask == 0) continue;
    const std::span<const Number> numbers(block.columns[place].values, block.moves);
    const unsigned shift = shifts_[place];
    Word all = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      all |= static_cast<Word>(numbers[i]);
      added[i] |= static_cast<Word>(numbers[i]) << shift;
    }
    if (all >> bits_[place] != 0) throw Outside(place, static_cast<Number>(all));
  }
}

void RuleSpace::add_options(Word state, Options<Word> options, Budget& budget) {
  constexpr std::size_t most_options = 1'000'000;
  for (std::size_t i = 0; i < numbers_.size(); ++i)
    numbers_[i] = static_cast<Number>((state >> shifts_[i]) & ((Word{1} << bits_[i]) - 1));
  std::vector<Word>& keys = options.keys;
  const std::size_t first = keys.size();
  std::size_t unasked = first;
  std::uint64_t work = 0;
  bool has_enough = false;
  const language::Listed listed = rule_.list(numbers_, false, work, [&](const language::Block& block) {
    add_block(block, state, keys);
    if (keys.size() - unasked < 32) return true;
    has_enough = options.hold_enough(std::exchange(unasked, keys.size()));
    return !has_enough && keys.size() - first < most_options;
  });
  budget.charge(work / 16);
  if (listed != language::Listed::all && !has_enough) throw Unsearchable();

  const std::span<Word> added = std::span(keys).subspan(first);
  if (added.empty()) return;
  Word least = added[0];
  Word most = added[0];
  for (const Word option : added) {
    least = std::min(least, option);
    most = std::max(most, option);
  }
  has_fallen_ = has_fallen_ || least <= state;
  has_risen_ = has_risen_ || most >= state;
  // The longest steps down go first, which keeps the search shallow.
  if (most < state && added.front() > added.back()) std::ranges::reverse(added);
}

bool RuleBox::widen(std::span<const Number> numbers) {
  std::vector<unsigned> bits = tables_ ? tables_->space.bits() : std::vector<unsigned>(numbers.size(), 1);
  for (std::size_t i = 0; i < bits.size(); ++i)
    bits[i] = std::max(bits[i], static_cast<unsigned>(std::bit_width(static_cast<Word>(numbers[i]))));
  if (std::reduce(bits.begin(), bits.end()) >= 64) return false;
  tables_.emplace(rule_, std::move(bits));
  return true;
}

std::optional<Value> RuleBox::value(std::span<const Number> state, const std::shared_ptr<const Rules>& rules,
                                    Turn turn, Effort effort, Search& search) {
  // A step of a compiled rule is a small part of what the budget calls a unit of work.
  const std::uint64_t last_work = effort == Effort::full
                                      ? endless_work
                                      : search.budget().work() + (search.thresholds().cheap_rule_steps / 16);
  while (serves_) {
    const std::optional<Word> start = tables_ ? tables_->space.word_of(state) : std::nullopt;
    if (!start || !tables_) {
      if ((effort == Effort::cheap && is_paused_) || !widen(state)) return std::nullopt;
      continue;
    }
    try {
      if (effort == Effort::cheap && is_paused_) {
        const SpaceSearch<Word>* paused = tables_->find(rules);
        return paused == nullptr ? std::nullopt : paused->known(*start, turn);
      }
      is_paused_ = false;
      SpaceSearch<Word>& states = tables_->under(rules, search);
      states.expect(tables_->space.largest());
      const std::optional<Value> found = states.known(*start, turn);
      return found ? found : states.value(*start, turn, search.budget(), last_work);
    } catch (const RuleSpace::Outside& outside) {
      std::vector<Number> numbers(state.size());
      numbers[outside.place] = outside.number;
      serves_ = widen(numbers);
    } catch (const Unsearchable&) {
      serves_ = false;
    } catch (const OutOfTime&) {
      is_paused_ = effort == Effort::full;
      throw;
    } catch (const OutOfBudget&) {
      tables_.reset();
      throw;
    }
  }
  tables_.reset();
  return std::nullopt;
}

std::optional<Nimber> RuleBox::nimber(std::span<const Number> state, Effort effort, Search& search) {
  return value(state, nullptr, 1, effort, search);
}

std::optional<Verdict> RuleBox::verdict(std::span<const Number> state, const Position& position,
                                        Effort effort, Search& search) {
  const std::optional<Value> found = value(state, position.shared_rules(), position.turn(), effort, search);
  if (!found || !tables_) return std::nullopt;
  return tables_->under(position.shared_rules(), search).verdict(position.turn(), *found);
}

}  // namespace nimlab
