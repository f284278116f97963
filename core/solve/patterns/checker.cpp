#include "solve/patterns/checker.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"

namespace nimlab::patterns {
namespace {

using automata::at_most;
using automata::Label;
using automata::Variable;

/// That the measure falls by at least so much.
Statement falls(const Measure& measure, std::span<const Linear> from, std::span<const Linear> to,
                std::int64_t by) {
  if (!measure.is_largest) return at_most(measure.linear.at(to) + Linear{by}, measure.linear.at(from));
  Statement some = false;
  for (const Linear& old : from) {
    Statement is_above_all;
    for (const Linear& number : to) is_above_all = is_above_all & at_most(number + Linear{by}, old);
    some = some | is_above_all;
  }
  return some;
}

/// A label of options that changes no choice where there is any other, so that it need not be looked for; or
/// 0.
Label last_resort(const Phases& phases, Turn turn) {
  const std::vector<Label> labels = phases.labels();
  const auto choice = [&](ValueSet options) {
    return phases.rules().choose(phases.rules().order.mover(turn), options);
  };
  ValueSet all = 0;
  for (const Label label : labels) all |= ValueSet{1} << phases.value(label, turn + 1);
  for (const Label label : labels) {
    const ValueSet own = ValueSet{1} << phases.value(label, turn + 1);
    ValueSet others = all;
    while (others != 0 && choice(others) == choice(others | own)) others = (others - 1) & all;
    if (others == 0) return label;
  }
  return 0;
}

}  // namespace

Statement Cover::holds(std::span<const Linear> numbers) const {
  Statement all;
  for (const Linear& number : numbers) all = all & at_most({}, number);
  for (const Linear& bound : bounds) all = all & at_most(bound.at(numbers), {});
  return all;
}

Phases::Phases(const Rules& rules) : rules_(rules), is_round_(rules.is_standard_rotation()) {
  constexpr std::size_t most = 12;
  if (!rules.has_plain_values()) throw OutOfBudget("its way to play has no sure winner");
  if (count() > most || labels().size() > most)
    throw OutOfBudget("its way to play has over 12 players or turns to tell apart");
}

Value Phases::value(Label label, Turn turn) const {
  const auto players = static_cast<Turn>(rules_.players);
  return is_round_ ? static_cast<Value>(((label - 2 + ((turn - 1) % players)) % players) + 1) : label - 1;
}

std::vector<Label> Phases::labels() const {
  const std::size_t winners =
      rules_.sides.empty() ? static_cast<std::size_t>(rules_.players) : rules_.sides.size();
  const bool may_have_none = rules_.model == Model::versus_all;
  std::vector<Label> all(winners + (may_have_none ? 1 : 0));
  std::iota(all.begin(), all.end(), may_have_none ? 1 : 2);
  return all;
}

Checker::Checker(const LinearRule& rule, std::vector<Linear> bounds, automata::Numeration numeration,
                 Budget& budget)
    : decider(numeration, budget),
      rule_(rule),
      cover_{std::move(bounds)},
      guards_(rule.moves.size()),
      arrows_(rule.moves.size()) {
  covered_ = decider.where(cover_.holds(rule.numbers()), decider.all_of(rule.state));
}

const Automaton& Checker::guard(std::size_t move) {
  const language::Guard& own = rule_.moves[move].guard;
  if (!guards_[move])
    guards_[move] = decider.where(own.condition, decider.both(covered_, decider.all_of(own.hidden)));
  return *guards_[move];
}

const Automaton& Checker::arrow(std::size_t move) {
  if (arrows_[move]) return *arrows_[move];
  const auto& [own, target] = rule_.moves[move];
  Automaton made = guard(move);
  for (std::size_t i = 0; i <= target.size(); ++i) {
    // A hidden variable goes as soon as no later number needs it.
    for (const Variable hidden : own.hidden) {
      if (std::ranges::none_of(std::span(target).subspan(i),
                               [&](const Linear& later) { return later.factors.contains(hidden); }))
        made = decider.for_some(hidden, made);
    }
    if (i == target.size() || target[i] == Linear::of(rule_.state[i])) continue;
    const Variable next = rule_.state[i] + 1;
    made = decider.where(automata::equal(Linear::of(next), target[i]),
                         decider.both(made, decider.any_number(next)));
  }
  return arrows_[move].emplace(std::move(made));
}

Automaton Checker::after(std::size_t move, Automaton machine) const {
  for (std::size_t i = 0; i < rule_.state.size(); ++i)
    machine.variables[i] =
        rule_.state[i] + (rule_.moves[move].target[i] == Linear::of(rule_.state[i]) ? 0 : 1);
  return machine;
}

Automaton Checker::leading_to(const Automaton& states) {
  Automaton some;
  for (std::size_t move = 0; move < rule_.moves.size(); ++move) {
    Automaton found = decider.both(arrow(move), after(move, states));
    for (const Variable number : rule_.state) found = decider.for_some(number + 1, found);
    some = decider.combined(some, found, std::bit_or<>());
  }
  return some;
}

std::optional<Breach> Checker::breach(const std::function<Statement(std::span<const Linear>)>& is_right) {
  for (std::size_t move = 0; move < rule_.moves.size(); ++move) {
    const Statement is_wrong = !is_right(rule_.moves[move].target);
    const Automaton wrong = is_wrong.is(false) ? Automaton{} : decider.where(is_wrong, guard(move));
    const std::optional<Numbers> found = decider.witness(wrong);
    if (!found) continue;
    std::vector<Linear> values(wrong.variables.back() + 1);
    for (std::size_t i = 0; i < found->size(); ++i)
      values[wrong.variables[i]] = {
          static_cast<std::int64_t>(std::min<std::uint64_t>((*found)[i], INT64_MAX))};
    Breach broken;
    for (const Variable number : rule_.state) broken.from.push_back(values[number]);
    for (const Linear& number : rule_.moves[move].target) broken.to.push_back(number.at(values));
    return broken;
  }
  return std::nullopt;
}

std::optional<Breach> Checker::exit() {
  return breach([&](std::span<const Linear> target) { return cover_.holds(target); });
}

std::optional<Breach> Checker::stall(std::span<const Measure> measures) {
  const std::vector<Linear> from = rule_.numbers();
  return breach([&](std::span<const Linear> target) {
    Statement nearer = false;
    for (std::size_t i = measures.size(); i-- > 0;)
      nearer = falls(measures[i], from, target, 1) | (falls(measures[i], from, target, 0) & nearer);
    for (const Measure& measure : measures) nearer = nearer & at_most({}, measure.linear.at(from));
    return nearer;
  });
}

std::optional<Numbers> Checker::misjudged(const Phases& phases, std::span<const Automaton> machines) {
  const Rules& rules = phases.rules();
  const std::vector<Label> labels = phases.labels();
  if (!can_move_) can_move_ = leading_to(covered_);
  for (Turn turn = 1; turn <= phases.count(); ++turn) {
    const Label unsought = last_resort(phases, turn);
    // A label of this has a bit for each value among the state's options.
    Automaton options;
    const auto add = [&](const Automaton& states, Label label) {
      const Label bit = 1U << phases.value(label, turn + 1);
      options = decider.combined(options, states, [&](Label set, Label has) {
        return has == 0 || (label == unsought && set != 0) ? set : set | bit;
      });
    };
    for (const Label label : labels) {
      if (label != unsought)
        add(leading_to(decider.relabelled(machines[phases.of(turn + 1)],
                                          [&](Label own) { return own == label ? 1U : 0U; })),
            label);
    }
    if (unsought != 0) add(*can_move_, unsought);
    const Automaton differs =
        decider.combined(options, machines[phases.of(turn)], [&](Label set, Label label) {
          const Value best = set == 0 ? rules.value_at_end(turn) : rules.choose(rules.order.mover(turn), set);
          return std::ranges::count(labels, label) == 0 || phases.value(label, turn) != best ? 1U : 0U;
        });
    if (std::optional<Numbers> found = decider.witness(decider.both(covered_, differs))) return found;
  }
  return std::nullopt;
}

std::optional<Numbers> Checker::option(const Numbers& state, const Automaton& machine, Label wanted) {
  Automaton here{.labels = {1}};
  for (std::size_t i = 0; i < state.size(); ++i)
    here = decider.both(here, decider.just(rule_.state[i], state[i]));
  const Automaton goal = decider.relabelled(machine, [&](Label own) { return own == wanted ? 1U : 0U; });
  for (std::size_t move = 0; move < rule_.moves.size(); ++move) {
    const Automaton ways = decider.both(decider.both(here, arrow(move)), after(move, goal));
    const std::optional<Numbers> found = decider.witness(ways);
    if (!found || std::ranges::max(*found) > INT64_MAX) continue;
    Numbers left = state;
    // A number's next value comes just after it.
    for (std::size_t i = 0; i < found->size(); ++i) left[ways.variables[i] / 2] = (*found)[i];
    return left;
  }
  return std::nullopt;
}

std::optional<std::string> flaw_in(const Certificate& certificate, const LinearRule& rule, const Rules& rules,
                                   Budget& budget) {
  const auto& [cover, numeration, machines] = certificate;
  const Phases phases(rules);
  const auto fits = [&](const Automaton& machine) {
    return machine.variables == rule.state && machine.is_well_formed(numeration.radix());
  };
  if (!numeration.is_valid() || machines.size() != phases.count() || !std::ranges::all_of(machines, fits))
    return "its machines do not fit the game";
  const auto state_text = [](std::span<const Linear> state) {
    std::vector<std::int64_t> numbers;
    for (const Linear& number : state) numbers.push_back(number.constant);
    return "(" + joined_numbers(numbers, ", ") + ")";
  };
  Checker checker(rule, cover.bounds, numeration, budget);
  if (const auto move = checker.exit())
    return "the move from " + state_text(move->from) + " to " + state_text(move->to) +
           " leaves the states that it covers";
  if (const auto move = checker.stall(cover.measures))
    return "it does not show that play ends, at the move from " + state_text(move->from) + " to " +
           state_text(move->to);
  if (const auto state = checker.misjudged(phases, machines))
    return "its machine is wrong at (" + joined_numbers(*state, ", ") + ")";
  return std::nullopt;
}

}  // namespace nimlab::patterns
