#include "solve/written/state_search.hpp"

#include <algorithm>

#include "language/state_code.hpp"

namespace nimlab {

using language::Datum;

Word StateSearch::number_of(const Datum& state) {
  key_.clear();
  append_state_key(key_, state);
  if (const auto found = numbers_.find(key_)) return *found;
  lease_.grow(sizeof(Datum) * (state.shape ? 3 + (state.bulk() / 8) : state.bulk()));
  numbers_.insert(key_, states_.size());
  states_.push_back(state);
  return states_.size() - 1;
}

void StateSearch::add_options(Word state, Options<Word> options, Budget& budget) {
  moves_.clear();
  if (state == nothing) return;
  const std::uint64_t left = last_work_ - std::min(last_work_, budget.work());
  Budget steps = Budget::of_work(std::min(left, language::most_listing_steps));
  rule_->for_each_option(states_[static_cast<std::size_t>(state)], steps,
                         [&](const language::Option& option) {
                           for (const Datum& part : option.parts) options.keys.push_back(number_of(part));
                           if (option.parts.empty()) options.keys.push_back(nothing);
                           moves_.resize(moves_.size() + std::max<std::size_t>(1, option.parts.size()),
                                         moves_.empty() ? 0 : moves_.back() + 1);
                           return true;
                         });
  budget.charge(steps.work());
}

bool StateSearch::gains_a_part(Word state, Word next, Budget& budget) {
  std::vector<Word> parts;
  add_options(state, {parts, [](std::span<const Word> /*some*/) { return false; }}, budget);
  const auto place = static_cast<std::size_t>(std::ranges::find(parts, next) - parts.begin());
  return std::ranges::count(moves_, moves_.at(place)) > 1;
}

void StateSearch::note_endless(std::span<const Word> line, Budget& budget) {
  const auto before = std::find(line.rbegin() + 1, line.rend(), line.back());
  if (before == line.rend()) {
    throw OutOfBudget("play can last over 500,000 moves, so it may never end. It reaches the state " +
                      state_words(states_[static_cast<std::size_t>(line.back())]));
  }
  const auto grows = [&](Word state, Word next) {
    return rule_->may_split() && gains_a_part(state, next, budget);
  };
  endless_ = std::adjacent_find(before.base() - 1, line.end(), grows) == line.end()
                 ? Reached::Kind::cycle
                 : Reached::Kind::growing_cycle;
}

Reached StateSearch::run(const language::Rule& rule, const Datum& root, Budget& budget,
                         std::uint64_t last_work) {
  rule_ = &rule;
  last_work_ = last_work;
  try {
    if (!search_) search_ = SpaceSearch<Word>::make(*this, nullptr, memory_, {.held_moves = UINT64_MAX});
    const std::optional<Value> nimber = search_->value(number_of(root), 1, budget, last_work);
    return nimber ? Reached{Reached::Kind::nimber, *nimber} : Reached{};
  } catch (const Unsearchable&) {
    return {endless_};
  } catch (const OutOfMemory&) {
    search_.reset();
    throw;
  }
}

Reached StateSearch::search(const language::Rule& rule, const Datum& root, Budget& budget) {
  is_paused_ = false;
  try {
    return run(rule, root, budget, endless_work);
  } catch (const OutOfTime&) {
    is_paused_ = true;
    throw;
  }
}

bool StateSearch::is_among_loops(const Datum& state) const {
  const auto number = loops_ ? numbers_.find(state_key(state)) : std::nullopt;
  return number && loops_->is_for(*number);
}

std::optional<Nimber> StateSearch::looping_nimber(const language::Rule& rule, const Datum& root,
                                                  Search& search) {
  rule_ = &rule;
  last_work_ = endless_work;
  if (!is_among_loops(root)) loops_.emplace(number_of(root), memory_);
  dropping_on_failure(loops_, [&] { loops_->list(*this, search.budget()); });
  return loops_->nimber(number_of(root), search);
}

Reached StateSearch::glance(const language::Rule& rule, const Datum& root, Budget& budget,
                            std::uint64_t most_steps) {
  const auto number = search_ ? numbers_.find(state_key(root)) : std::nullopt;
  if (const auto nimber = number ? search_->known(*number, 1) : std::nullopt)
    return {Reached::Kind::nimber, *nimber};
  if (is_paused_ || most_steps == 0) return {};
  Budget unhurried = Budget::of_work(UINT64_MAX);
  Reached reached;
  try {
    reached = run(rule, root, unhurried, most_steps);
  } catch (const std::runtime_error&) {
    // A full search meets the same fault or limit, and reports it.
    reached = {};
  }
  budget.spend(unhurried.work());
  return reached;
}

}  // namespace nimlab
