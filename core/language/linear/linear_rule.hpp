// A rule whose moves are linear statements about the numbers of its state.
#pragma once

#include <vector>

#include "language/linear/translator.hpp"
#include "language/rule.hpp"

namespace nimlab::language {

/// One move for each way to meet its guard.
struct LinearMove {
  Guard guard;
  /// The numbers of the state that it leaves.
  std::vector<Linear> target;
};

/// The numbers of a state are the variables 0, 2, 4 and so on. That leaves room after each for its next
/// value.
struct LinearRule {
  static constexpr std::size_t most_numbers = 6;

  std::vector<Variable> state;
  std::vector<LinearMove> moves;

  /// For states of the sample's shape, whose numbers are 0 or more. Throws NotLinear.
  static LinearRule of(const Rule& rule, const Datum& sample, Budget& budget);

  [[nodiscard]] std::vector<Linear> numbers() const;
  /// Throws OutOfBudget.
  [[nodiscard]] bool has_move(std::span<const std::uint64_t> from, std::span<const std::uint64_t> to,
                              Budget& budget) const;
};

/// Adds those of a state, in order. False unless it is made of numbers from 0 up.
bool add_numbers(const Datum& state, std::vector<std::uint64_t>& numbers);
/// A state of the sample's shape, which takes its numbers from the front of these.
Datum with_numbers(const Datum& sample, std::span<const std::uint64_t>& numbers);

}  // namespace nimlab::language
