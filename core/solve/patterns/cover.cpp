#include "solve/patterns/cover.hpp"

#include <algorithm>
#include <utility>

namespace nimlab::patterns {
namespace {

using automata::Variable;

constexpr std::int64_t largest_bound = 100;
constexpr std::uint64_t most_work = 20'000'000;

bool is_upper_bound(const Linear& bound) {
  return bound.factors.size() == 1 && bound.factors.begin()->second == 1;
}

/// Drops the bounds that the state breaks; but one that keeps a number small is raised.
void admit(std::vector<Linear>& bounds, std::span<const Linear> state) {
  for (Linear& bound : bounds) {
    const std::int64_t excess = bound.at(state).constant;
    if (excess > 0 && is_upper_bound(bound) && excess - bound.constant <= largest_bound)
      bound.constant -= std::max(excess, -bound.constant > 8 ? -bound.constant / 2 : 0);
  }
  std::erase_if(bounds, [&](const Linear& bound) { return bound.at(state).constant > 0; });
}

std::int64_t size_by(const Measure& measure, std::span<const Linear> state) {
  return measure.is_largest ? std::ranges::max(state, {}, &Linear::constant).constant
                            : measure.linear.at(state).constant;
}

/// The plainest first.
std::vector<Measure> likely_measures(const std::vector<Linear>& bounds, std::size_t width) {
  const std::size_t weights = width <= 4 ? 4 : 3;
  std::vector<Measure> measures(1);
  Measure rising;
  Measure falling;
  for (Variable i = 0; i < width; ++i) {
    const std::vector<Measure> fewer = std::exchange(measures, {});
    for (std::size_t choice = 0; choice < weights; ++choice) {
      const auto weight = static_cast<std::int64_t>(choice < 2 ? 1 - choice : choice);
      for (const Measure& measure : fewer) measures.push_back({measure.linear + (Linear::of(i) * weight)});
    }
    rising.linear = rising.linear + (Linear::of(i) * (i + 1));
    falling.linear = falling.linear + (Linear::of(i) * static_cast<std::int64_t>(width - i));
  }
  measures.insert(measures.begin() + 1, {{.is_largest = true}, rising, falling});
  for (const Linear& bound : bounds) measures.push_back({bound * -1});
  return measures;
}

/// Each in turn is the one that no move left raises, and that most of them lower. Nothing if there is none.
std::optional<std::vector<Measure>> measures_for(std::vector<Breach> moves, std::span<const Measure> likely) {
  std::vector<Measure> chosen;
  while (!moves.empty()) {
    const auto fall = [](const Measure& measure, const Breach& move) {
      return size_by(measure, move.from) - size_by(measure, move.to);
    };
    const auto worth = [&](const Measure& measure) {
      const bool rises =
          std::ranges::any_of(moves, [&](const Breach& move) { return fall(measure, move) < 0; });
      return rises
                 ? 0
                 : std::ranges::count_if(moves, [&](const Breach& move) { return fall(measure, move) > 0; });
    };
    const Measure& best = *std::ranges::max_element(likely, {}, worth);
    if (worth(best) == 0) return std::nullopt;
    chosen.push_back(best);
    std::erase_if(moves, [&](const Breach& move) { return fall(best, move) > 0; });
  }
  return chosen;
}

}  // namespace

automata::Numeration own_numeration(const LinearRule& rule) {
  for (const language::LinearMove& move : rule.moves) {
    if (const auto needed = move.guard.condition.numeration()) return *needed;
  }
  return {};
}

std::vector<Linear> bounds_from(const Statement& starts, const LinearRule& rule, Budget& budget) {
  std::vector<Linear> bounds;
  for (Variable i = 0; i < rule.state.size(); ++i) {
    bounds.insert(bounds.end(), {Linear::of(i), Linear{1} - Linear::of(i)});
    for (Variable j = 0; j < rule.state.size(); ++j) {
      if (i != j) bounds.push_back(Linear::of(i) - Linear::of(j));
    }
  }
  automata::Decider decider(starts.numeration().value_or(automata::Numeration{}), budget);
  decider.allowance = most_work;
  const Automaton given = decider.where(starts, decider.all_of(rule.state));
  while (const std::optional<Numbers> outside =
             decider.witness(decider.where(!Cover{bounds}.holds(rule.numbers()), given))) {
    std::vector<Linear> state;
    for (const std::uint64_t number : *outside)
      state.push_back({static_cast<std::int64_t>(std::min<std::uint64_t>(number, INT64_MAX / 2))});
    const std::vector<Linear> before = bounds;
    admit(bounds, state);
    if (bounds == before) throw automata::Overgrown();
  }
  for (std::uint64_t allowance = most_work;;) {
    Checker checker(rule, bounds, own_numeration(rule), budget);
    checker.decider.allowance = allowance;
    const std::optional<Breach> move = checker.exit();
    if (!move) return bounds;
    if (std::ranges::any_of(move->to, [](const Linear& number) { return number.constant < 0; }))
      throw OutOfBudget("a move may take a number below 0");
    admit(bounds, move->to);
    allowance = checker.decider.allowance;
  }
}

std::vector<Measure> measures_within(const std::vector<Linear>& bounds, const LinearRule& rule,
                                     Budget& budget) {
  constexpr std::size_t most_guesses = 40;
  const std::vector<Measure> likely = likely_measures(bounds, rule.state.size());
  Checker checker(rule, bounds, own_numeration(rule), budget);
  checker.decider.allowance = most_work;
  std::vector<Breach> moves;
  for (std::optional measures = std::vector{likely[0]}; measures && moves.size() < most_guesses;
       measures = measures_for(moves, likely)) {
    std::optional<Breach> move = checker.stall(*measures);
    if (!move) return *measures;
    moves.push_back(std::move(*move));
  }
  throw OutOfBudget("play is not known to end");
}

std::optional<std::uint64_t> most_within(const std::vector<Linear>& bounds, std::size_t number) {
  for (const Linear& bound : bounds) {
    if (is_upper_bound(bound) && bound.factors.begin()->first == number)
      return static_cast<std::uint64_t>(-bound.constant);
  }
  return std::nullopt;
}

}  // namespace nimlab::patterns
