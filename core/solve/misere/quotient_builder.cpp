#include "solve/misere/quotient_builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/text.hpp"

namespace nimlab::misere {
namespace {

/// For each size in the sum, a counter that can count all its heaps of that size.
std::vector<Counter> counters_for(const HeapSum& sum) {
  std::vector<Counter> counters;
  for (auto first = sum.begin(); first != sum.end();) {
    const auto count = static_cast<std::size_t>(std::ranges::count(sum, *first));
    // A count that keeps growing may be a sign of a longer period.
    counters.push_back({*first, std::max<std::size_t>(count, 2), count < 8 ? 2U : count < 16 ? 4U : 12U});
    first += static_cast<std::ptrdiff_t>(count);
  }
  return counters;
}

}  // namespace

QuotientBuilder::Guess::Guess(Quotient guessed, Memory& memory)
    : quotient(std::move(guessed)), lease(memory), verifier(quotient, memory) {
  lease.grow(sizeof(Element) * quotient.products.size());
}

QuotientBuilder::QuotientBuilder(HeapFamily family, std::size_t most_order, Memory& memory)
    : family_(std::move(family)),
      most_order_(most_order),
      memory_(memory),
      verified_(std::make_unique<Guess>(Quotient{}, memory)) {}

void QuotientBuilder::extend_to(Count heap, Budget& budget, double most_work) {
  while (!quotient().covers(heap) && obstacle_.empty() && work_ < most_work) {
    const std::uint64_t before = budget.work();
    try {
      step(budget);
    } catch (const OutOfBudget& shortage) {
      if (shortage.cause() != Cause::size) throw;
      obstacle_ = "at heap " + std::to_string(quotient().values.size()) + " " + shortage.what();
      failed_.reset();
    }
    work_ += static_cast<double>(budget.work() - before);
    budget.tick();
  }
}

void QuotientBuilder::step(Budget& budget) {
  const Count heap = quotient().values.size();
  if (failed_) {
    mend(budget);
  } else if (!add_with_old_element(heap, budget)) {
    Quotient guess = quotient();
    guess.values.push_back(0);
    verify(Refinement(guess, {{heap}}, family_, memory_, budget), budget);
  }
  if (quotient().covers(heap)) look_for_period();
}

std::vector<Element> QuotientBuilder::options_of(Count heap, const Quotient& quotient, Budget& budget) const {
  std::vector<bool> met(quotient.order());
  std::vector<Element> options;
  family_.for_each_option(heap, budget, [&](Remains remains) {
    budget.spend(1);
    const Element element = quotient.of_sum(remains);
    if (!met[element]) options.push_back(element);
    met[element] = true;
    return true;
  });
  return options;
}

bool QuotientBuilder::add_with_old_element(Count heap, Budget& budget) {
  const std::vector<Element> options = options_of(heap, quotient(), budget);
  verified_->lease.grow(2 * sizeof(Element));
  Verifier& verifier = verified_->verifier;
  for (const Element element :
       options.empty() ? std::vector<Element>{0} : verifier.likely_elements(options)) {
    if (!options.empty() && verifier.add(heap, element, options, budget)) continue;
    verified_->quotient.values.push_back(element);
    return true;
  }
  return false;
}

void QuotientBuilder::verify(Refinement refinement, Budget& budget) {
  std::optional<Quotient> merged = refinement.merged(most_order_, budget);
  if (!merged) throw OutOfBudget("the guesses at the quotient pass the order " + grouped_number(most_order_));
  auto guess = std::make_unique<Guess>(std::move(*merged), memory_);
  const Quotient& quotient = guess->quotient;
  std::vector<HeapSum> failures;
  for (Count heap = 0; heap < quotient.values.size(); ++heap) {
    const std::vector<Element> options = options_of(heap, quotient, budget);
    if (options.empty()) continue;
    const Element element = quotient.of_heap(heap);
    if (auto failure = guess->verifier.false_loss(heap, element, options))
      failures.push_back(std::move(*failure));
    if (auto failure = guess->verifier.add(heap, element, options, budget))
      failures.push_back(std::move(*failure));
  }
  if (!failures.empty()) {
    failure_ = std::ranges::min(failures);
    failed_ = std::move(guess);
    return;
  }
  stages_.push_back({quotient.values.size() - 1, quotient.order(),
                     static_cast<std::size_t>(std::ranges::count(quotient.is_previous_win, 1))});
  verified_ = std::move(guess);
  failed_.reset();
}

void QuotientBuilder::mend(Budget& budget) {
  constexpr std::size_t most_sizes = 16;
  const Quotient& guess = failed_->quotient;
  const bool is_previous_win = guess.is_previous_win[guess.of_sum(failure_)] == 0;
  const std::vector<Counter> all = counters_for(failure_);
  // With a counter for each of its sizes the sum is the least of its class, and so is judged rightly.
  for (std::size_t size = 1; size <= all.size() && all.size() <= most_sizes; ++size) {
    for (std::uint32_t set = 1; set >> all.size() == 0; ++set) {
      if (std::cmp_not_equal(std::popcount(set), size)) continue;
      std::vector<Counter> counters;
      for (std::size_t i = 0; i < all.size(); ++i) {
        if ((set >> i & 1U) != 0) counters.push_back(all[i]);
      }
      Refinement refinement(guess, counters, family_, memory_, budget);
      if (refinement.is_previous_win(failure_) == is_previous_win)
        return verify(std::move(refinement), budget);
    }
  }
  throw OutOfBudget("the next guess at the quotient is too large");
}

void QuotientBuilder::look_for_period() {
  const std::vector<Element>& values = quotient().values;
  // Looking costs more than adding a heap does, so among many heaps it waits for a few more.
  if (!family_.most_taken || values.size() % (1 + (std::bit_floor(values.size()) / 256)) != 0) return;
  const auto heaps_to_prove = [&](const Period& period) {
    return (2 * std::max<Count>(period.preperiod, 1)) + (2 * period.period) +
           std::max<Count>(*family_.most_taken, 1);
  };
  verified_->quotient.period =
      proved_period(std::vector<std::uint32_t>(values.begin(), values.end()), heaps_to_prove);
}

}  // namespace nimlab::misere
