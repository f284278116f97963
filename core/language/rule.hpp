// A game's rule, `pattern -> move; move`: what each state may become. docs/own-games.md teaches it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/visitor.hpp"
#include "language/expression.hpp"

namespace nimlab::language {

/// A name, or a tuple of patterns.
struct Pattern {
  Span span;
  std::vector<Pattern> parts;
  std::string name;
};

/// Words with values between them, as in `'cross cell {i}'`.
struct Phrase {
  /// One more than the values; or none, if there is no such phrase.
  std::vector<std::string> texts;
  std::vector<Expression> values;

  [[nodiscard]] bool empty() const { return texts.empty(); }
  /// `show` gives the text of each value.
  [[nodiscard]] std::string filled(const std::function<std::string(const Expression&)>& show) const;
};

/// Gives one move for each choice of its variables.
struct Clause {
  Expression option;
  Ranges ranges;
  Phrase words;
  /// In the text.
  std::size_t end = 0;
};

struct Option {
  /// The states that are left: one, unless the rule says `parts`.
  std::span<const Datum> parts;
  /// The values of the clause's variables.
  std::span<const Datum> chosen;
  const Clause& clause;
};

/// Bad input that shows only in play. Its span is of the rule's text.
class RuleFault : public InputError {
 public:
  explicit RuleFault(const InputError& error) : InputError(error) {}
};

/// The most numbers, vertices and edges in one state.
inline constexpr std::size_t largest_state = 2000;
/// The most steps for listing the moves of one state: under a second.
inline constexpr std::uint64_t most_listing_steps = 20'000'000;

/// For one evaluation. Nested ranges each hold a list that long.
inline constexpr double most_items_in_play = 100'000;

struct Rule {
  Pattern pattern;
  std::vector<Clause> clauses;
  /// A state that meets it has no move.
  std::optional<Expression> until;
  Phrase name;
  Phrase says;
  /// The mark of each number on a board, from 0. An empty one is no mark.
  std::vector<std::string> cells;
  std::shared_ptr<const Definitions> definitions;

  /// Returns false if the visitor stopped it. A fault in the rule throws RuleFault, which names the state.
  /// Passing `steps`, or any other limit, throws OutOfBudget.
  bool for_each_option(const Datum& state, Budget& steps, Visitor<Option> visit) const;

  /// What a clause says of the move that has these values. Throws as that does.
  [[nodiscard]] std::string words_for(const Datum& state, const Clause& clause,
                                      std::span<const Datum> chosen) const;

  /// Whether it says `parts` anywhere.
  [[nodiscard]] bool may_split() const;

  /// The states that a value of `expression` stands for. Throws InputError unless each fits the pattern.
  [[nodiscard]] std::span<const Datum> states_in(const Datum& value, Span expression) const;
};

/// Cut short, for a message.
std::string state_words(const Datum& state);

}  // namespace nimlab::language
