#include "solve/patterns/prover.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "solve/patterns/cover.hpp"
#include "solve/written/many_states.hpp"

namespace nimlab::patterns {
namespace {

using automata::Digit;
using automata::Numeration;
using language::Number;

constexpr double most_cells = 4.3e6;

/// Its rule, the shape of its state, and the way to play.
std::string subject_of(const Position& like) {
  const Written& written = *like.terms()[0]->written();
  const Numbers zeros(LinearRule::most_numbers);
  std::span<const std::uint64_t> numbers = zeros;
  return position_text(*written.book->text() + with_numbers(written.states[0], numbers).text(), like.rules(),
                       1);
}

double cells_in(std::span<const std::size_t> sides) {
  return std::accumulate(sides.begin(), sides.end(), 1.0,
                         [](double cells, std::size_t side) { return cells * static_cast<double>(side); });
}

Numbers state_at(const LabelBox& box, std::size_t cell) {
  Numbers state(box.sides.size());
  for (std::size_t i = state.size(); i-- > 0; cell /= box.sides[i]) state[i] = cell % box.sides[i];
  return state;
}

void add_factors(const Statement& statement, std::set<std::int64_t>& factors) {
  for (const auto& [variable, factor] : statement->linear.factors) factors.insert(std::abs(factor));
  for (const Statement& part : statement->parts) add_factors(part, factors);
}

/// Where a box of two large sides has few states of one label, they may lie along a line. This is its slope,
/// from 1 up.
std::optional<double> slope_in(const LabelBox& box) {
  if (box.sides.size() != 2 || box.sides[0] != box.sides[1]) return std::nullopt;
  const std::size_t side = box.sides[0];
  std::vector<double> slopes;
  const std::uint8_t usual = box.labels[(side * (side - 1)) + (side * 7 / 8)];
  for (std::size_t low = 1; low < side; ++low) {
    for (std::size_t high = std::max(low, side / 2); high < side; ++high) {
      const std::uint8_t label = box.labels[(low * side) + high];
      if (label != usual && label != 0)
        slopes.push_back(static_cast<double>(high) / static_cast<double>(low));
    }
  }
  if (slopes.empty()) return std::nullopt;
  std::ranges::sort(slopes);
  return slopes[slopes.size() / 2];
}

double growth_of(Numeration numeration) {
  const auto a = static_cast<double>(numeration.a);
  return (a + std::sqrt((a * a) + (4.0 * numeration.b))) / 2;
}

}  // namespace

Prover::Prover(Position like, std::shared_ptr<const LinearRule> rule, std::vector<Linear> bounds)
    : like_(std::move(like)),
      rule_(std::move(rule)),
      phases_(like_.rules()),
      certificate_{{std::move(bounds)}} {}

bool Prover::covers(const Numbers& state) const {
  return std::ranges::all_of(certificate_.cover.bounds, [&](const Linear& bound) {
    // Each has one number, or the difference of two.
    std::int64_t total = 0;
    for (const auto& [number, factor] : bound.factors)
      total += factor * static_cast<std::int64_t>(state[number]);
    return total <= -bound.constant;
  });
}

std::string Prover::obstacle() const {
  if (!doubt_.empty()) return doubt_;
  return obstacle_.empty() ? "no machine fits its table of numbers below " + grouped_number(last_side_)
                           : obstacle_;
}

std::vector<std::size_t> Prover::sides_for(std::size_t side) const {
  std::vector<std::size_t> sides;
  while (sides.size() < rule_->state.size())
    sides.push_back(static_cast<std::size_t>(std::min<std::uint64_t>(
        side, most_within(certificate_.cover.bounds, sides.size()).value_or(side) + 1)));
  return sides;
}

LabelBox Prover::tabulated(Turn turn, WrittenRules& tables, Search& search) const {
  constexpr std::size_t batch = 4096;
  LabelBox box{sides_for(side_)};
  box.labels.resize(static_cast<std::size_t>(cells_in(box.sides)));
  const Position like(like_.terms(), like_.shared_rules(), turn);
  std::vector<std::vector<Number>> numbers(box.sides.size());
  std::vector<std::size_t> cells;
  std::vector<Number> values;
  const auto ask = [&](double foreseen) {
    std::vector<language::Column> columns;
    for (const std::vector<Number>& own : numbers) columns.push_back({own.data(), SIZE_MAX});
    values.resize(cells.size());
    if (!tables.tables_of(*like.terms()[0], search).values({columns, values, false, foreseen}, like, search))
      throw OutOfBudget("its small states cannot be tabulated");
    for (std::size_t i = 0; i < cells.size(); ++i)
      box.labels[cells[i]] = static_cast<std::uint8_t>(values[i] + 1);
    cells.clear();
    for (std::vector<Number>& own : numbers) own.clear();
  };
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = {static_cast<Number>(box.sides[i] - 1)};
  ask(static_cast<double>(box.labels.size()));
  Numbers state(box.sides.size());
  for (std::size_t cell = 0; cell < box.labels.size(); ++cell) {
    if (covers(state)) {
      cells.push_back(cell);
      for (std::size_t i = 0; i < state.size(); ++i) numbers[i].push_back(static_cast<Number>(state[i]));
    }
    if (cells.size() == batch || (cell + 1 == box.labels.size() && !cells.empty())) ask(0);
    std::size_t last = state.size() - 1;
    for (; last > 0 && state[last] + 1 == box.sides[last]; --last) state[last] = 0;
    ++state[last];
  }
  return box;
}

std::vector<Numeration> Prover::numerations(const LabelBox& box) const {
  if (std::ranges::any_of(rule_->moves, [](const language::LinearMove& move) {
        return move.guard.condition.numeration().has_value();
      }))
    return {own_numeration(*rule_)};
  std::vector<Numeration> likely{{2}, automata::fibonacci, {3}, {2, 1}};
  const auto add = [&](Numeration numeration) {
    if (std::ranges::count(likely, numeration) == 0) likely.push_back(numeration);
  };
  std::set<std::int64_t> factors;
  for (const auto& [guard, target] : rule_->moves) {
    add_factors(guard.condition, factors);
    for (const Linear& number : target) add_factors(automata::is_multiple(number, 2), factors);
  }
  for (const std::int64_t base : {5, 6, 7, 10}) {
    if (factors.contains(base)) add({static_cast<Digit>(base)});
  }
  const std::optional<double> slope = slope_in(box);
  for (Digit a = 2; slope && a <= 10; ++a) {
    for (Digit b = 1; b <= a; ++b) {
      if (std::abs(growth_of({a, b}) - *slope) < 0.06) add({a, b});
    }
  }
  return likely;
}

void Prover::try_numeration(Numeration numeration, std::span<const LabelBox> boxes, Budget& budget) {
  constexpr std::size_t tested_cells = 1500;
  const std::vector<std::uint64_t> places = numeration.places();
  Attempt attempt{static_cast<std::size_t>(std::ranges::upper_bound(places, side_) - places.begin() - 1)};
  const Attempt last = attempts_[{numeration.a, numeration.b}];
  if (attempt.digits < 2 || attempt.digits == last.digits) return;
  automata::Automata reader(numeration, budget);
  for (const LabelBox& box : boxes) {
    std::optional<Automaton> machine = learnt(box, numeration, attempt.digits, budget);
    if (!machine) return;
    machine->variables = rule_->state;
    const std::size_t stride = (box.labels.size() / tested_cells) | 1U;
    for (std::size_t left = box.labels.size(); left >= stride; left -= stride) {
      if (reader.label_at(*machine, state_at(box, left - 1)) != box.labels[left - 1]) return;
    }
    if (!machine->is_well_formed(numeration.radix())) return;
    attempt.machines.push_back(reader.relabelled(std::move(*machine), std::identity()));
  }
  // A guess that one more digit has not changed is worth more work.
  const bool is_steady = attempt.machines == last.machines;
  attempt.was_refuted = is_steady && last.was_refuted;
  try {
    if (!attempt.was_refuted && doubt_.empty()) {
      Checker checker(*rule_, certificate_.cover.bounds, numeration, budget);
      checker.decider.allowance =
          is_steady ? most_work / 4 : std::clamp<std::uint64_t>(work_, 300'000, most_work / 16);
      const std::optional<Numbers> wrong = checker.misjudged(phases_, attempt.machines);
      attempt.was_refuted = wrong.has_value();
      is_proved_ = !wrong;
      if (wrong && std::ranges::max(*wrong) / 16 > side_)
        obstacle_ = "the pattern of its small states breaks at (" + joined_numbers(*wrong, ", ") + ")";
    }
  } catch (const automata::Overgrown& stop) {
    if (is_steady || side_ >= 512) obstacle_ = stop.what();
  }
  if (is_proved_ || is_steady) {
    certificate_.numeration = numeration;
    certificate_.machines = attempt.machines;
    seen_below_ = static_cast<std::size_t>(places[attempt.digits]);
  }
  attempts_[{numeration.a, numeration.b}] = std::move(attempt);
}

void Prover::try_next_size(WrittenRules& tables, Search& search) {
  std::vector<LabelBox> boxes;
  while (boxes.size() < phases_.count()) boxes.push_back(tabulated(boxes.size() + 1, tables, search));
  // What was seen in smaller tables must fit this one too.
  if (!certificate_.machines.empty()) {
    const automata::Automata reader(certificate_.numeration, search.budget());
    for (std::size_t phase = 0; phase < certificate_.machines.size(); ++phase) {
      const LabelBox& box = boxes[phase];
      for (std::size_t cell = 0; cell < box.labels.size() && seen_below_ > 0;
           cell += (box.labels.size() / 5000) | 1U)
        seen_below_ = reader.label_at(certificate_.machines[phase], state_at(box, cell)) == box.labels[cell]
                          ? seen_below_
                          : 0;
    }
    if (seen_below_ == 0) certificate_.machines.clear();
  }
  for (const Numeration numeration : numerations(boxes[0])) {
    if (!is_proved_) try_numeration(numeration, boxes, search.budget());
  }
}

void Prover::advance(std::uint64_t allowed, WrittenRules& tables, Search& search) {
  Budget& budget = search.budget();
  const auto unbounded = std::ranges::count(sides_for(1000), 1000U);
  while (!is_proved_ && !is_exhausted_ && work_ + expected_work_ <= allowed) {
    const std::uint64_t before = budget.work();
    try {
      budget.check();
      if (side_ == 0) {
        try {
          certificate_.cover.measures = measures_within(certificate_.cover.bounds, *rule_, budget);
        } catch (const OutOfTime&) {
          throw;
        } catch (const OutOfBudget& stop) {
          doubt_ = stop.what();
        }
        side_ = unbounded <= 1 ? 64 : unbounded == 2 ? 16 : unbounded <= 4 ? 8 : 4;
      }
      try_next_size(tables, search);
    } catch (const OutOfTime&) {
      throw;
    } catch (const OutOfBudget& stop) {
      if (last_side_ == 0) obstacle_ = stop.what();
      is_exhausted_ = true;
      return;
    }
    work_ += budget.work() - before;
    last_side_ = side_;
    side_ *= unbounded <= 1 ? 4 : 2;
    // Each state of the next table has more moves too.
    expected_work_ = (budget.work() - before) * 4;
    is_exhausted_ =
        cells_in(sides_for(side_)) > most_cells || side_ > 70'000 || (!doubt_.empty() && seen_below_ > 0);
  }
}

Statement starts_like(std::span<const std::uint64_t> numbers) {
  constexpr std::int64_t small = 100;
  Statement starts;
  for (automata::Variable i = 0; i < numbers.size(); ++i) {
    const Linear own = Linear::of(2 * i);
    const auto number = static_cast<std::int64_t>(numbers[i]);
    starts = starts & (number > small ? automata::below(small, own) : automata::equal(own, number));
    for (automata::Variable j = 0; j < i; ++j) {
      const Linear other = Linear::of(2 * j);
      starts =
          starts & (numbers[j] < numbers[i] ? automata::at_most(other, own) : automata::at_most(own, other));
    }
  }
  return starts;
}

std::shared_ptr<Prover> Provers::for_starts(const Position& like, const Statement& starts, Budget& budget) {
  constexpr std::size_t most_kept = 16;
  const Written& written = *like.terms()[0]->written();
  const auto rule =
      std::make_shared<const LinearRule>(LinearRule::of(written.book->rule(), written.states[0], budget));
  std::vector<Linear> bounds = bounds_from(starts, *rule, budget);
  const std::string subject = subject_of(like);
  for (const auto& [own, prover] : kept_) {
    if (own == subject && prover->certificate().cover.bounds == bounds) return prover;
  }
  if (kept_.size() == most_kept) kept_.pop_front();
  return kept_.emplace_back(subject, std::make_shared<Prover>(like, rule, std::move(bounds))).second;
}

std::shared_ptr<Prover> Provers::covering(const Position& like, const Numbers& state) const {
  std::shared_ptr<Prover> found;
  const std::string subject = kept_.empty() ? "" : subject_of(like);
  for (const auto& [own, prover] : kept_) {
    if (own == subject && prover->is_proved() && prover->covers(state)) found = prover;
  }
  return found;
}

}  // namespace nimlab::patterns
