#include "solve/written/rule_box.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nimlab {

using language::Number;

namespace {

/// A step of a compiled rule is a small part of what the budget calls a unit of work.
std::uint64_t work_at(Effort effort, const Search& search) {
  return effort == Effort::full ? endless_work : search.thresholds().cheap_rule_steps / 16;
}

}  // namespace

language::Machine* RuleBox::backwards(Budget& budget) {
  if (rule_) {
    if (auto program = compile_predecessors(*rule_, compiled_.layout(), budget))
      backwards_.emplace(std::move(*program));
    rule_.reset();
  }
  return backwards_ ? &*backwards_ : nullptr;
}

bool RuleBox::widen(Numbers numbers, bool exactly) {
  constexpr Word most_words = Word{1} << 63U;
  std::vector<Word> sides = tables_ ? tables_->space.sides() : std::vector<Word>(numbers.size(), 2);
  Word words = 1;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (numbers[i] < 0) return false;
    const Word side = static_cast<Word>(numbers[i]) + 1;
    if (side > sides[i]) sides[i] = exactly ? side : std::bit_ceil(side);
    if (sides[i] > most_words / words) return false;
    words *= sides[i];
  }
  if (tables_ && std::equal(sides.begin() + 1, sides.end(), tables_->space.sides().begin() + 1)) {
    tables_->space.lengthen(sides[0]);
    return true;
  }
  loops_.reset();
  tables_.emplace(compiled_, [this](Budget& budget) { return backwards(budget); }, std::move(sides));
  return true;
}

void RuleBox::foresee(Numbers corner, double states) {
  constexpr double most_waste = 16;
  double cells = 1;
  for (const Number side : corner) cells *= static_cast<double>(side) + 1;
  const bool is_dense = std::ranges::min(corner) >= 0 && cells <= std::min(most_waste * states, 0x1p32);
  if (!serves() || !is_dense || !((tables_ && tables_->space.word_of(corner)) || widen(corner, true))) return;
  foreseen_corner_.assign(corner.begin(), corner.end());
  foreseen_states_ = static_cast<std::uint64_t>(std::min(states, cells));
}

template <class Work>
bool RuleBox::with_room(Numbers far, bool& can_do, const Work& work) {
  while (can_do && can_list_ && ((tables_ && tables_->space.word_of(far)) || widen(far))) {
    try {
      work(tables_.value().space);
      return true;
    } catch (const RuleSpace::Outside& outside) {
      std::vector<Number> numbers(far.size());
      numbers[outside.place] = outside.number;
      can_list_ = widen(numbers);
    } catch (const Unsearchable&) {
      can_do = false;
    } catch (const OutOfTime&) {
      throw;
    } catch (const OutOfBudget&) {
      loops_.reset();
      tables_.reset();
      throw;
    }
    if (!can_list_) loops_.reset();
    if (!serves() && tables_) tables_->drop_searches();
  }
  return false;
}

template <class Ask>
bool RuleBox::searching(Numbers far, const std::shared_ptr<const Rules>& rules, Effort effort, Search& search,
                        const Ask& ask) {
  if (rules && compiled_.may_split()) return false;
  is_paused_ = effort == Effort::full;
  const bool found = with_room(far, can_search_, [&](RuleSpace& space) {
    space.notes_directions = rules != nullptr;
    SpaceSearch<Word>& states = tables_->under(rules, search);
    const bool is_foreseen = foreseen_states_ > 0 && space.word_of(foreseen_corner_);
    if (is_foreseen && space.reach(foreseen_corner_, false)) states.mark_again();
    if (space.reach(far, true)) states.mark_again();
    states.expect(space.largest(), is_foreseen ? foreseen_states_ : 0, search.budget());
    ask(space, states);
  });
  is_paused_ = false;
  return found;
}

std::pair<LoopTable*, Word> RuleBox::loops(Numbers state, std::uint64_t most_work, Search& search) {
  Word word = tables_ ? tables_->space.word_of(state).value_or(UINT64_MAX) : UINT64_MAX;
  const auto is_listed = [&] { return loops_ && loops_->is_listed() && loops_->is_for(word); };
  if (!is_listed() && most_work > work_in_vain_ && !compiled_.may_split()) {
    with_room(state, can_list_, [&](RuleSpace& space) {
      word = space.word_of(state).value_or(0);
      if (!loops_ || !loops_->is_for(word)) loops_.emplace(word, search.memory());
      if (!loops_->list(space, search.budget(), most_work)) work_in_vain_ = most_work;
    });
  }
  return {is_listed() ? &*loops_ : nullptr, word};
}

std::optional<Value> RuleBox::value(Numbers state, const std::shared_ptr<const Rules>& rules, Turn turn,
                                    std::uint64_t most_work, Search& search) {
  const Effort effort = most_work == endless_work ? Effort::full : Effort::cheap;
  const SpaceSearch<Word>* earlier = tables_ ? tables_->find(rules) : nullptr;
  const std::optional<Word> word = earlier == nullptr ? std::nullopt : tables_->space.word_of(state);
  std::optional<Value> found = word ? earlier->known(*word, turn) : std::nullopt;
  if (found || (effort == Effort::cheap && is_paused_)) return found;
  const std::uint64_t last_work = effort == Effort::full ? endless_work : search.budget().work() + most_work;
  searching(state, rules, effort, search, [&](const RuleSpace& space, SpaceSearch<Word>& states) {
    found = states.value(space.word_of(state).value_or(0), turn, search.budget(), last_work);
  });
  return found;
}

std::optional<Nimber> RuleBox::nimber(Numbers state, Effort effort, Search& search) {
  return value(state, nullptr, 1, work_at(effort, search), search);
}

std::optional<Verdict> RuleBox::verdict(Numbers state, const Position& position, Effort effort,
                                        Search& search) {
  const std::optional<Value> found =
      value(state, position.shared_rules(), position.turn(), work_at(effort, search), search);
  if (!found || !tables_) return std::nullopt;
  return tables_->under(position.shared_rules(), search).verdict(position.turn(), *found);
}

bool RuleBox::values(const ManyStates& states, const std::shared_ptr<const Rules>& rules, Turn turn,
                     Search& search) {
  const std::size_t count = states.results.size();
  far_.clear();
  for (const language::Column column : states.numbers) {
    const auto [least, most] = std::ranges::minmax(std::span(column.values, column.mask == 0 ? 1 : count));
    if (least < 0) return false;
    far_.push_back(most);
  }
  return searching(far_, rules, Effort::full, search, [&](const RuleSpace& space, SpaceSearch<Word>& table) {
    words_.clear();
    space.add_words(states.numbers, count, words_);
    found_.resize(count);
    table.values(words_, turn, found_, search.budget());
    std::ranges::copy(found_, states.results.begin());
  });
}

}  // namespace nimlab
