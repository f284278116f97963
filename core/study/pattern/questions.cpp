#include "study/pattern/questions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "game/families/heap_game.hpp"
#include "game/reading/position_function.hpp"
#include "game/reading/read_position.hpp"
#include "game/rulebook/one_rule.hpp"
#include "solve/patterns/prover.hpp"

namespace nimlab::study {
namespace {

using automata::Variable;
using language::Guard;
using language::NotLinear;
using language::Shaped;

/// Those below are a rule's.
constexpr Variable first_variable = 20;
constexpr std::uint64_t most_deciding_work = 40'000'000;

void add_free(const Statement& statement, std::set<Variable>& free) {
  for (const auto& [variable, factor] : statement->linear.factors) free.insert(variable);
  for (const Statement& part : statement->parts) add_free(part, free);
  for (const Variable variable : statement->variables) {
    if (statement->kind == Statement::Kind::exists) free.erase(variable);
    if (statement->kind == Statement::Kind::machine) free.insert(variable);
  }
}

/// For some values of all its variables but a rule's.
Statement for_some_values(const Statement& statement) {
  std::set<Variable> free;
  add_free(statement, free);
  return exists(std::vector(free.lower_bound(first_variable), free.end()), statement);
}

Datum zeros_like(const Shaped& value) {
  if (value.kind == Datum::Kind::number) return Datum::whole(0);
  if (value.kind == Datum::Kind::truth) throw NotLinear("its start is no state");
  std::vector<Datum> items;
  std::ranges::transform(value.items, std::back_inserter(items), zeros_like);
  return Datum::list(std::move(items), value.kind);
}

/// Whether each variable of a written game stands in its start as it is.
bool has_plain_start(const Node& term) {
  bool is_in_start = false;
  if (term.children.empty() || term.children[0].kind != Node::Kind::code || term.children.size() == 1)
    return true;
  return std::ranges::all_of(term.children, [&](const Node& piece) {
    const std::size_t from = is_in_start ? 0 : piece.text.rfind('@') + 1;
    is_in_start = is_in_start || from > 0;
    return is_in_start && (piece.kind == Node::Kind::slot ||
                           piece.text.find_first_not_of(" ,()[]", from) == std::string::npos);
  });
}

Statement machine_gives(language::Translator& translator, const patterns::Certificate& proof,
                        std::size_t phase, automata::Label label, std::span<const Linear> numbers) {
  return machine_at(translator, numbers, proof.numeration,
                    [machine = proof.machines[phase], label](automata::Automata& automata,
                                                             const std::vector<Variable>& variables) {
                      Automaton holds = automata.relabelled(
                          machine, [&](automata::Label own) { return own == label ? 1U : 0U; });
                      holds.variables = variables;
                      return holds;
                    });
}

}  // namespace

Proving proving_by(Solver& solver, std::uint64_t work, Budget& budget) {
  return [&solver, work, &budget](const Position& like, const Statement& starts) {
    const std::shared_ptr<const patterns::Prover> prover = solver.prove(like, starts, work, budget);
    if (!prover->is_proved()) throw OutOfBudget(prover->obstacle());
    return prover->certificate();
  };
}

Questions::Questions(Proving proving, Budget& budget)
    : proving_(std::move(proving)), budget_(budget), translator_(budget) {
  translator_.question = [this](const Expression& call, const language::Scope& inner) {
    return answer(call, inner);
  };
}

automata::Decider Questions::decider_for(const Statement& statement) const {
  automata::Decider decider((statement & given_).numeration().value_or(automata::Numeration{}), budget_);
  decider.allowance = most_deciding_work;
  return decider;
}

Automaton Questions::where(const Statement& statement, automata::Decider& decider) const {
  Automaton found = decider.where(given_ & statement, decider.all_of(variables_));
  // One that never holds may have lost its variables.
  return decider.both(found, decider.all_of(variables_));
}

bool Questions::is_possible(const Statement& statement) const {
  return !decider_for(statement).where(for_some_values(given_ & statement), {.labels = {1}}).is_never();
}

std::optional<patterns::Numbers> Questions::smallest(const Statement& statement) const {
  automata::Decider decider = decider_for(statement);
  const Automaton all = where(statement, decider);
  std::optional<patterns::Numbers> best = decider.witness(all);
  const auto total_of = [](const patterns::Numbers& numbers) {
    Linear total;
    for (const std::uint64_t number : numbers) {
      if (number > language::largest_number) throw OutOfBudget("its smallest counterexample is past 2^63");
      total = total + Linear{static_cast<std::int64_t>(number)};
    }
    return total.constant;
  };
  Linear total;
  for (const Variable variable : variables_) total = total + Linear::of(variable);
  for (std::int64_t least = 0; best && variables_.size() > 1 && least < total_of(*best);) {
    const std::int64_t middle = least + ((total_of(*best) - least) / 2);
    const auto smaller = decider.witness(decider.where(automata::at_most(total, {middle}), all));
    if (smaller) best = smaller;
    if (!smaller) least = middle + 1;
  }
  if (best) total_of(*best);
  return best;
}

void Questions::add_variable(std::size_t place, const Expression& range) {
  if (is_possible(translator_.is_in(Linear{-1} - Linear::of(translator_.fresh()), range, scope)))
    throw NotLinear("a range has numbers below 0");
  const Linear own =
      Linear::of(variables_.emplace_back(static_cast<Variable>(first_variable + variables_.size())));
  restrict_to(translator_.is_in(own, range, scope));
  scope.resize(std::max(scope.size(), place + 1));
  scope[place] = Shaped::whole(own);
}

void Questions::add_ranges(const Ranges& ranges) {
  for (const Expression& range : ranges.lists) add_variable(scope.size(), range);
  if (ranges.condition) restrict_to(truth(*ranges.condition));
}

OpenPosition Questions::opened(const Expression& position, const language::Scope& inner) {
  OpenPosition open(position, inner, translator_);
  if (is_possible(!open.guard.with(patterns::Cover{}.holds(open.values))))
    throw NotLinear("a number of its position may be below 0");
  return open;
}

/// A built-in game's reader copies numbers into piles. Where each slot goes is seen by reading the position
/// with marks in them, twice.
Questions::Start Questions::probed_start(const OpenPosition& position) {
  const std::vector<Linear>& values = position.values;
  const auto mark = [](std::int64_t step, std::size_t slot) {
    return static_cast<Count>(700'000 + (step * static_cast<std::int64_t>(slot + 1)));
  };
  const auto probe = [&](std::int64_t step) -> std::optional<std::pair<Position, OneRule>> {
    std::vector<Count> marks;
    while (marks.size() < values.size()) marks.push_back(mark(step, marks.size()));
    const std::optional<Position> read = position.with(marks, budget_);
    const std::optional<OneRule> one = read ? OneRule::of(read->terms()) : std::nullopt;
    if (!read || !one) return std::nullopt;
    return std::pair(Position({one->game}, read->shared_rules(), read->turn()), *one);
  };
  const bool are_plain = std::ranges::all_of(position.shape.tree->terms, has_plain_start);
  const auto first = are_plain ? probe(-1000) : std::nullopt;
  const auto second = first ? probe(-3000) : std::nullopt;
  const auto all_but_numbers = [](const Position& like) {
    return position_text(*like.terms()[0]->context(), like.rules(), like.turn());
  };
  if (!second || all_but_numbers(first->first) != all_but_numbers(second->first) ||
      first->second.numbers.size() != second->second.numbers.size())
    throw NotLinear("it is no game of linear moves on up to six numbers, with variables only in those");
  Start start{first->first, {{position.guard, {}}}};
  std::set<std::size_t> unplaced;
  while (unplaced.size() < values.size()) unplaced.insert(unplaced.size());
  std::vector<Linear>& numbers = start.cases[0].second;
  for (const Count number : first->second.numbers) {
    const Count other = second->second.numbers[numbers.size()];
    const auto slot = static_cast<std::size_t>(((700'000 - number + 1) / 1000) - 1);
    const bool is_mark =
        number != other && slot < values.size() && mark(-1000, slot) - number == mark(-3000, slot) - other;
    if (number != other && (!is_mark || mark(-1000, slot) - number > 1))
      throw NotLinear("its position works a number out of another");
    numbers.push_back(is_mark ? values[slot] : Linear{static_cast<std::int64_t>(number)});
    if (is_mark) unplaced.erase(slot);
    if (!is_mark || number == mark(-1000, slot)) continue;
    // All but one, as the first move of Fibonacci Nim may take; and none of none.
    const Linear less = Linear::of(translator_.fresh());
    const Statement is_less =
        automata::equal(less + Linear{1}, numbers.back()) | automata::equal(less + numbers.back(), {});
    start.cases[0].first = start.cases[0].first & Guard{is_less, {less.factors.begin()->first}};
    numbers.back() = less;
  }
  if (!unplaced.empty()) throw NotLinear("a variable is a setting of its game, and not a size");
  for (std::size_t i = 1; i < numbers.size() && values.size() > 1 && !probe(1000); ++i) {
    if (is_possible(start.cases[0].first.with(automata::below(numbers[i - 1], numbers[i]))))
      throw NotLinear("some of these values make no position");
  }
  return start;
}

Questions::Start Questions::start_of(const Expression& position, const language::Scope& inner) {
  if (!position.by_values) return probed_start(opened(position, inner));
  const language::Cases states = translator_.value(position.by_values->start(), inner);
  const Datum sample = zeros_like(states.at(0).value);
  const std::optional<Position> like = position.by_values->at(sample);
  if (!like) throw NotLinear("its start is no state");
  Start start{*like};
  for (const auto& [guard, state] : states)
    state.add_numbers(sample, start.cases.emplace_back(guard, std::vector<Linear>{}).second);
  return start;
}

patterns::Certificate Questions::certificate_for(const Start& start, bool frees_last) {
  Statement starts = false;
  Position like = start.like;
  for (const auto& [guard, numbers] : start.cases) {
    Statement is_state;
    for (std::size_t i = 0; i < numbers.size(); ++i)
      is_state = is_state & automata::equal(Linear::of(static_cast<Variable>(2 * i)), numbers[i]);
    if (is_possible(guard.with(!patterns::Cover{}.holds(numbers))))
      throw NotLinear("a number of its position may be below 0");
    starts = starts | guard.with(is_state);
  }
  if (frees_last) {
    const std::optional<OneRule> with_pile = OneRule::of({like.terms()[0], nim_heap(0)});
    if (!with_pile) throw NotLinear("a nimber is a pattern in one more number, and six are the most");
    like = Position({with_pile->game});
  }
  if (start.cases[0].second.size() > language::LinearRule::most_numbers)
    throw NotLinear("its state is more than six numbers");
  return proving_(like, for_some_values(given_ & starts));
}

template <class Found>
Found Questions::either_way(const Expression& position, const language::Scope& inner,
                            Found (Questions::*by_machines)(const Start&),
                            Found (Questions::*by_periods)(const OpenPosition&, const PeriodTable&)) {
  try {
    return (this->*by_machines)(start_of(position, inner));
  } catch (const OutOfTime&) {
    throw;
  } catch (const OutOfBudget&) {
    if (!takes_periods || position.by_values) throw;
    const OpenPosition open = opened(position, inner);
    std::pair<const Expression*, std::string> shape{&position, ""};
    for (std::size_t i = 0; i < open.shape.parts.size(); ++i)
      shape.second += (std::ranges::count(open.open, i) > 0 ? "" : open.shape.parts[i].value.text()) + ';';
    if (!tables_.contains(shape)) tables_.emplace(shape, PeriodTable::of(open, budget_));
    const std::optional<PeriodTable>& table = tables_[shape];
    if (!table) throw;
    const auto is_none = [](const PeriodTable::Entry& entry) { return !entry.verdict; };
    if (is_possible(open.guard.with(table->where(open.values, translator_, is_none))))
      throw NotLinear("some of these values make no position");
    periods = table->words();
    return (this->*by_periods)(open, *table);
  }
}

Questions::Results Questions::results(const Expression& position, const language::Scope& inner) {
  return either_way(position, inner, &Questions::machine_results, &Questions::periodic_results);
}

Questions::Results Questions::periodic_results(const OpenPosition& position, const PeriodTable& table) {
  Results found{{}, table.like.value()};
  for (const PeriodTable::Entry& first : table.entries()) {
    const auto is_same = [&](const Verdict& other) { return first.verdict->same_result(other); };
    if (!first.verdict || std::ranges::any_of(found.verdicts, is_same, &std::pair<Verdict, Statement>::first))
      continue;
    const auto has_it = [&](const PeriodTable::Entry& entry) {
      return entry.verdict && is_same(*entry.verdict);
    };
    found.verdicts.emplace_back(*first.verdict,
                                position.guard.with(table.where(position.values, translator_, has_it)));
  }
  return found;
}

language::Cases Questions::periodic_nimber(const OpenPosition& position, const PeriodTable& table) {
  std::set<Nimber> nimbers;
  for (const auto& [verdict, nimber] : table.entries()) {
    if (verdict && !nimber) throw NotLinear("it has no nimber");
    if (nimber) nimbers.insert(*nimber);
  }
  language::Cases cases;
  for (const Nimber nimber : nimbers) {
    const auto has_it = [&](const PeriodTable::Entry& entry) { return entry.nimber == nimber; };
    cases.push_back({{position.guard.with(table.where(position.values, translator_, has_it))},
                     Shaped::whole({static_cast<std::int64_t>(nimber)})});
  }
  return cases;
}

Questions::Results Questions::machine_results(const Start& start) {
  const patterns::Phases phases(start.like.rules());
  const patterns::Certificate proof = certificate_for(start, false);
  const Turn turn = start.like.turn();
  Results found{{}, start.like};
  for (const automata::Label label : phases.labels()) {
    Statement has_it = false;
    for (const auto& [guard, numbers] : start.cases)
      has_it = has_it | guard.with(machine_gives(translator_, proof, phases.of(turn), label, numbers));
    found.verdicts.emplace_back(verdict_of(start.like.rules(), turn, phases.value(label, turn)), has_it);
  }
  return found;
}

language::Cases Questions::machine_nimber(const Start& start) {
  if (!start.like.has_nimber()) throw NotLinear("it has no nimber");
  const patterns::Certificate proof = certificate_for(start, true);
  constexpr automata::Label previous_wins = 3;
  language::Cases cases;
  for (auto [guard, numbers] : start.cases) {
    const Variable pile = translator_.fresh();
    numbers.push_back(Linear::of(pile));
    cases.push_back({guard & Guard{machine_gives(translator_, proof, 0, previous_wins, numbers), {pile}},
                     Shaped::whole(Linear::of(pile))});
  }
  return cases;
}

language::Cases Questions::answer(const Expression& call, const language::Scope& inner) {
  const Expression* position = call.parts.empty() ? subject : call.parts.data();
  if (position == nullptr || !call.calls_any({"winner", "N", "P", "nimber"}))
    throw NotLinear("it asks for more than winners and nimbers");
  if (call.calls("nimber"))
    return either_way(*position, call.parts.empty() ? scope : inner, &Questions::machine_nimber,
                      &Questions::periodic_nimber);
  const auto [verdicts, like] = results(*position, call.parts.empty() ? scope : inner);
  if (!call.calls("winner") && !like.rules().is_two_sided()) throw NotLinear("N and P need two sides");
  language::Cases cases;
  for (const auto& [verdict, holds] : verdicts)
    cases.push_back({{holds},
                     call.calls("winner")
                         ? Shaped::whole({verdict.winner})
                         : Shaped::condition(verdict.favours(like.mover()) == call.calls("N"))});
  return cases;
}

}  // namespace nimlab::study
