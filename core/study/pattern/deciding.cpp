#include "study/pattern/deciding.hpp"

#include <algorithm>

#include "study/pattern/questions.hpp"

namespace nimlab::study {

void decide_by_machines(const Claim& claim, CoveredCases& covered) {
  // Work, and not time, so that every thread and worker comes to the same cases.
  constexpr std::uint64_t proving_work = 25'000'000;
  Budget budget = Budget::of_work(8 * proving_work);
  Solver solver(std::uint64_t{64} << 20U);
  Questions questions(proving_by(solver, proving_work, budget), budget);
  questions.takes_periods = true;
  questions.subject = claim.subject ? &*claim.subject : nullptr;
  try {
    questions.add_ranges(claim.ranges);
    // Nothing holds on what is no position.
    if (claim.subject) questions.results(*claim.subject);
    const Statement holds = questions.truth(claim.body);
    if (const std::optional<patterns::Numbers> smallest = questions.smallest(!holds)) {
      std::vector<Datum> values;
      for (const std::uint64_t number : *smallest)
        values.push_back(Datum::whole(static_cast<std::int64_t>(number)));
      covered.cases = Cases(smallest->size(), std::move(values));
    }
    covered.coverage = {Coverage::Kind::proof, "Automata that read the digits in " +
                                                   questions.decider_for(holds).numeration.name() +
                                                   " have checked all cases at once."};
  } catch (const OutOfBudget& obstacle) {
    covered.coverage.words += std::string(" Nor can machines decide it: ") +
                              (obstacle.cause() == Cause::time ? "that takes too long" : obstacle.what()) +
                              '.';
  }
}

std::optional<Datum> Evaluator::count_at_once(const Expression& binder, double items) {
  constexpr double least_items = 3e6;
  const bool is_nested = binder.calls(language::summed);
  if (solver == nullptr || plain || (is_nested ? items * items : items) < least_items) return std::nullopt;
  constexpr double most_work = 100e6;
  Questions questions(
      proving_by(*solver, static_cast<std::uint64_t>(std::min(is_nested ? items * items : items, most_work)),
                 budget),
      budget);
  questions.takes_periods = true;
  try {
    for (const Datum& value : variables()) questions.scope.push_back(language::Shaped::of(value));
    const Expression* inner = &binder;
    for (; inner->calls(language::summed); inner = &inner->parts[1])
      questions.add_variable(static_cast<std::size_t>(inner->number), inner->parts[0]);
    if (!inner->calls("count")) return std::nullopt;
    questions.add_variable(static_cast<std::size_t>(inner->number), inner->parts[0]);
    const Statement holds = questions.truth(inner->parts[1]);
    automata::Decider decider = questions.decider_for(holds);
    const std::uint64_t count = decider.count(questions.where(holds, decider));
    if (count > language::largest_number)
      throw language::TooLarge(std::string(language::too_large), binder.span);
    return Datum::whole(static_cast<std::int64_t>(count));
  } catch (const OutOfTime&) {
    throw;
  } catch (const OutOfBudget&) {
    return std::nullopt;
  }
}

}  // namespace nimlab::study
