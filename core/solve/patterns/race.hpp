// Lets the prover and its rivals take turns, so that a proof that fails costs them at most about a tenth.
#pragma once

#include <algorithm>

#include "base/budget.hpp"
#include "base/finally.hpp"

namespace nimlab::patterns {

/// For one question. It goes on where OutOfTime stopped it.
class Race {
 public:
  /// The rivals first get `head_start` work, and will need at least about `least_needed` in all. The prover
  /// gets at most `allowance`.
  Race(std::uint64_t head_start, double least_needed, std::uint64_t allowance)
      : next_turn_(head_start),
        credit_(static_cast<std::uint64_t>(std::min(least_needed, 1e15))),
        allowance_(allowance) {}

  /// Both give an optional answer.
  template <class Prove, class Rivals>
  auto run(const Prove& prove, const Rivals& rivals, Budget& budget) {
    decltype(rivals()) found;
    const auto ask_rivals = [&] {
      const Finally count([&, before = budget.work()] { spent_ += budget.work() - before; });
      found = rivals();
      // One that was stopped must not seem to have declined.
      if (!found) budget.check();
    };
    const auto ask_prover = [&](std::uint64_t work) {
      const Finally count(
          [&, before = budget.work()] { allowance_ -= std::min(allowance_, budget.work() - before); });
      return allowance_ == 0 || budget.within(std::min(work, allowance_), [&] { found = prove(); });
    };
    for (;;) {
      if (spent_ >= next_turn_) {
        // Each turn is twice the last, and may start afresh.
        const std::uint64_t theirs = std::max(spent_, credit_);
        if (ask_prover(theirs / 32)) return found ? found : rivals();
        next_turn_ = (2 * theirs) + least_turn;
      }
      try {
        if (!budget.within(next_turn_ - spent_, ask_rivals)) continue;
      } catch (const OutOfTime&) {
        throw;
      } catch (const OutOfBudget&) {
        ask_prover(allowance_);
        if (!found) throw;
      }
      if (!found) ask_prover(allowance_);
      return found;
    }
  }

 private:
  static constexpr std::uint64_t least_turn = 4096;

  std::uint64_t spent_ = 0;
  std::uint64_t next_turn_;
  std::uint64_t credit_;
  std::uint64_t allowance_;
};

}  // namespace nimlab::patterns
