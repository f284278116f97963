#include "study/pattern/machine_run.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "game/rulebook/game_text.hpp"
#include "game/rulebook/one_rule.hpp"
#include "game/rulebook/rulebook.hpp"
#include "solve/patterns/prover.hpp"

namespace nimlab::study {
namespace {

constexpr std::string_view digit_signs = "0123456789ABCDEFG";

std::string state_with(const language::Datum& shape, std::span<const std::string>& names) {
  if (!shape.items) return std::exchange(names, names.subspan(1)).front();
  std::vector<std::string> items;
  for (const language::Datum& item : *shape.items) items.push_back(state_with(item, names));
  return shape.kind == language::Datum::Kind::list ? "[" + joined(items, ", ") + "]"
                                                   : "(" + joined(items, ", ") + ")";
}

std::string ranges_within(const std::vector<automata::Linear>& bounds,
                          const std::vector<std::string>& names) {
  std::vector<std::string> conditions;
  for (const automata::Linear& bound : bounds) {
    // Each sets one number against another, or against a constant.
    std::array<std::string, 2> sides{std::to_string(bound.constant), std::to_string(-bound.constant)};
    for (const auto& [number, factor] : bound.factors) sides.at(factor > 0 ? 0 : 1) = names[number];
    conditions.push_back(sides[0] + " <= " + sides[1]);
  }
  return joined(names, ", ") + " in 0.." +
         (conditions.empty() ? "" : " where " + joined(conditions, " and "));
}

std::size_t after(const automata::Automaton& machine, std::size_t state, std::string_view column,
                  automata::Digit radix) {
  for (std::size_t layer = 0; layer < column.size(); ++layer)
    state = machine.layers[layer][(state * radix) + digit_signs.find(column[layer])];
  return state;
}

std::vector<MachineArc> arcs_of(const automata::Automaton& machine, automata::Digit radix) {
  constexpr std::size_t most_states = 20;
  constexpr double most_columns = 16;
  if (machine.labels.size() > most_states || std::pow(radix, machine.layers.size()) > most_columns) return {};
  std::vector<std::string> columns(1);
  while (columns[0].size() < machine.layers.size()) {
    for (const std::string& shorter : std::exchange(columns, {})) {
      for (const char digit : digit_signs.substr(0, radix)) columns.push_back(shorter + digit);
    }
  }
  const auto is_dead = [&](std::size_t state) {
    return machine.labels[state] == 0 && std::ranges::all_of(columns, [&](const std::string& column) {
             return after(machine, state, column, radix) == state;
           });
  };
  std::vector<MachineArc> arcs;
  for (std::size_t from = 0; from < machine.labels.size(); ++from) {
    std::map<std::size_t, std::vector<std::string>> by_target;
    for (const std::string& column : columns)
      by_target[after(machine, from, column, radix)].push_back(column);
    for (auto& [to, own] : by_target) {
      if (!is_dead(to)) arcs.push_back({from, to, std::move(own)});
    }
  }
  return arcs;
}

OneRule one_rule_of(const Position& position) {
  std::optional<OneRule> one = OneRule::of(position.terms());
  if (!one) throw OutOfBudget("it is no game on up to six numbers");
  return std::move(*one);
}

}  // namespace

MachineRun machine_run(const Position& position, const patterns::Certificate& certificate) {
  const OneRule one = one_rule_of(position);
  const Written& written = *one.game->written();
  MachineRun run{position.terms()[0]->written() != nullptr && one.widths.size() == 1 &&
                         position.terms()[0]->written()->states.size() == 1
                     ? number_names(written)
                     : std::vector<std::string>{},
                 one.numbers};
  while (run.names.size() < run.numbers.size())
    run.names.emplace_back(1, static_cast<char>('a' + run.names.size()));
  const patterns::Phases phases(position.rules());
  const auto& [cover, numeration, machines] = certificate;
  const automata::Automaton& machine = machines.at(phases.of(position.turn()));
  if (machine.layers.size() != run.numbers.size()) throw OutOfBudget("it has another number of numbers");
  run.numeration = numeration.name();
  run.arcs = arcs_of(machine, numeration.radix());
  for (const automata::Label label : machine.labels) {
    const Verdict verdict =
        label == 0 ? Verdict{}
                   : verdict_of(position.rules(), position.turn(), phases.value(label, position.turn()));
    run.winners.push_back(verdict.winners.empty() ? verdict.winner : verdict.winners[0]);
  }
  const std::vector<std::uint64_t> places = numeration.places();
  std::vector<Count> rests = run.numbers;
  run.path = {0};
  for (auto place = std::ranges::upper_bound(places, std::ranges::max(rests)); place != places.begin();) {
    --place;
    std::string& column = run.columns.emplace_back();
    for (Count& rest : rests)
      column += digit_signs[static_cast<std::size_t>(std::exchange(rest, rest % *place) / *place)];
    run.path.push_back(after(machine, run.path.back(), column, numeration.radix()));
  }
  return run;
}

AppliedTheorem applied_theorem(const Position& position, Solver& solver, Budget& budget) {
  const OneRule one = one_rule_of(position);
  const Written& written = *one.game->written();
  const auto prover = solver.prove(Position({one.game}, position.shared_rules()),
                                   patterns::starts_like(one.numbers), patterns::Prover::most_work, budget);
  if (!prover->is_proved()) throw OutOfBudget(prover->obstacle());
  MachineRun run = machine_run(position, prover->certificate());
  std::span<const std::string> names = run.names;
  const std::string game =
      "game(" + *written.book->text() + " @ " + state_with(written.states[0], names) + ")";
  std::optional<Proof> proof;
  return {theorem_of(position_text(game, position.rules(), position.turn()),
                     ranges_within(prover->certificate().cover.bounds, run.names), solver, budget, proof),
          std::move(run)};
}

}  // namespace nimlab::study
