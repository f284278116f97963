// Checks a guess at who wins a game of linear moves, for all sizes at once. Beside core/automata and the
// translation of the rule, this is all that a theorem rests on. docs/proofs.md has the argument.
#pragma once

#include <optional>
#include <vector>

#include "language/linear/linear_rule.hpp"
#include "rules/rules.hpp"

namespace nimlab::patterns {

using automata::Automaton;
using automata::Linear;
using automata::Statement;
using language::LinearRule;
using Numbers = std::vector<std::uint64_t>;

/// A quantity that is 0 or more in every state. Here, as in a Cover, the variable i is a state's number i.
struct Measure {
  Linear linear;
  /// It is the largest of the state's numbers instead.
  bool is_largest = false;
};

/// The states that a theorem is about, and why play from them ends.
struct Cover {
  /// The states in which none of these is above 0.
  std::vector<Linear> bounds;
  /// Each move lowers one of these, and raises none before it.
  std::vector<Measure> measures;

  /// That these numbers are 0 or more, and such a state.
  [[nodiscard]] Statement holds(std::span<const Linear> numbers) const;
};

struct Certificate {
  Cover cover;
  automata::Numeration numeration;
  /// One for each phase. They read the rule's variables, and their label is 1 more than the state's value.
  std::vector<Automaton> machines;
};

/// The turns that must be told apart. Where the players differ only in their place in the round, one machine
/// serves all.
class Phases {
 public:
  /// Throws OutOfBudget unless the rules have few plain values, and few phases.
  explicit Phases(const Rules& rules);

  [[nodiscard]] std::size_t count() const { return is_round_ ? 1 : rules_.order.phases(); }
  /// Whose machine serves this turn. Phase p is that of turn p + 1.
  [[nodiscard]] std::size_t of(Turn turn) const { return is_round_ ? 0 : rules_.order.phase(turn); }
  /// What a label of that machine means at this turn.
  [[nodiscard]] Value value(automata::Label label, Turn turn) const;
  /// The labels that a machine may give.
  [[nodiscard]] std::vector<automata::Label> labels() const;
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  Rules rules_;
  bool is_round_;
};

/// A move that breaks a cover.
struct Breach {
  std::vector<Linear> from;
  std::vector<Linear> to;
};

/// Its functions throw OutOfBudget. It keeps the moves' automata from one guess to the next.
class Checker {
 public:
  Checker(const LinearRule& rule, std::vector<Linear> bounds, automata::Numeration numeration,
          Budget& budget);

  /// A move from a covered state to one that is not.
  std::optional<Breach> exit();
  /// A move that the measures do not show to come nearer to the end.
  std::optional<Breach> stall(std::span<const Measure> measures);
  /// A covered state whose label is not what best play among the labels of its options gives.
  std::optional<Numbers> misjudged(const Phases& phases, std::span<const Automaton> machines);
  /// What one move leaves of this state, with the label that is wanted.
  std::optional<Numbers> option(const Numbers& state, const Automaton& machine, automata::Label wanted);

  automata::Decider decider;

 private:
  /// Over the state, and the next value of each number that the move changes.
  const Automaton& arrow(std::size_t move);
  const Automaton& guard(std::size_t move);
  /// The machine, as it reads the state that this move leaves.
  [[nodiscard]] Automaton after(std::size_t move, Automaton machine) const;
  Automaton leading_to(const Automaton& states);
  std::optional<Breach> breach(const std::function<Statement(std::span<const Linear> target)>& is_right);

  const LinearRule& rule_;
  Automaton covered_;
  Cover cover_;
  std::vector<std::optional<Automaton>> guards_;
  std::vector<std::optional<Automaton>> arrows_;
  std::optional<Automaton> can_move_;
};

/// Why the certificate is no proof; nothing if it is one.
std::optional<std::string> flaw_in(const Certificate& certificate, const LinearRule& rule, const Rules& rules,
                                   Budget& budget);

}  // namespace nimlab::patterns
