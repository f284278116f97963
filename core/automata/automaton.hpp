// Finite automata that read the digits of several numbers, the highest first, and give them a label.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "automata/numeration.hpp"
#include "base/budget.hpp"

namespace nimlab::automata {

/// It stands for a whole number from 0 up.
using Variable = std::uint32_t;
using State = std::uint32_t;
/// For a condition, 1 if it holds and 0 if not.
using Label = std::uint32_t;

/// It reads one digit of each variable in turn, so its states lie in a layer for each. It starts in state 0
/// of the first layer, where leading zeros leave it.
struct Automaton {
  /// In increasing order.
  std::vector<Variable> variables;
  /// For each state, where each digit leads in the next layer. After the last layer comes the first.
  std::vector<std::vector<State>> layers;
  /// Of the states of the first layer. With no variables there is just one.
  std::vector<Label> labels{0};

  [[nodiscard]] bool is_never() const;
  /// Whether its parts fit together, as those of a file may not.
  [[nodiscard]] bool is_well_formed(Digit radix) const;

  friend bool operator==(const Automaton&, const Automaton&) = default;
};

/// An automaton has taken more work than was allowed for it.
class Overgrown : public OutOfBudget {
 public:
  Overgrown() : OutOfBudget("its automata grow too large") {}
};

/// The operations in one numeration. Each result is minimal. They throw OutOfTime and Overgrown.
class Automata {
 public:
  using Key = std::uint64_t;
  using Step = std::function<Key(std::size_t layer, Key state, Digit digit)>;

  Automata(Numeration numeration, Budget& budget)
      : numeration(numeration), places_(numeration.places()), budget_(&budget) {}

  /// Of all that can be reached from the start, whose states are named by keys.
  Automaton explored(std::vector<Variable> variables, Key start, const Step& step,
                     const std::function<Label(Key)>& label);
  /// Over the variables of both.
  Automaton combined(const Automaton& a, const Automaton& b, const std::function<Label(Label, Label)>& label);
  Automaton relabelled(Automaton automaton, const std::function<Label(Label)>& label);
  /// Holds where some value of the variable gives a label other than 0.
  Automaton for_some(Variable variable, const Automaton& automaton);
  /// Holds for the digits that make a number.
  Automaton any_number(Variable variable);
  Automaton just(Variable variable, std::uint64_t number);

  /// For a number for each of its variables.
  [[nodiscard]] Label label_at(const Automaton& automaton, std::span<const std::uint64_t> numbers) const;
  /// Among the fewest digits, the first numbers whose label is not 0. Those past 2^64 are given as that
  /// less 1.
  [[nodiscard]] std::optional<std::vector<std::uint64_t>> witness(const Automaton& automaton) const;
  /// How many choices of numbers below 2^64 have a label other than 0; at most 2^63.
  [[nodiscard]] std::uint64_t count(const Automaton& automaton) const;

  Numeration numeration;
  /// How many more transitions may be made.
  std::uint64_t allowance = UINT64_MAX;

 private:
  void pay(std::uint64_t work);
  [[nodiscard]] Automaton minimal(const Automaton& automaton);

  std::vector<std::uint64_t> places_;
  Budget* budget_;
};

}  // namespace nimlab::automata
