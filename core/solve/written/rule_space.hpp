#pragma once

#include <exception>
#include <optional>
#include <vector>

#include "language/compiled/number_rule.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {

/// The states of a compiled rule that never splits, each as a word with so many bits for each number.
class RuleSpace final : public Space<Word> {
 public:
  /// An option has a number that is negative or too large for its bits.
  struct Outside : std::exception {
    Outside(std::size_t where, language::Number what) : place(where), number(what) {}
    std::size_t place;
    language::Number number;
  };

  /// The bits add up to less than 64.
  RuleSpace(language::NumberRule& rule, std::vector<unsigned> bits);

  [[nodiscard]] const std::vector<unsigned>& bits() const { return bits_; }
  [[nodiscard]] Word largest() const { return (Word{1} << (shifts_[0] + bits_[0])) - 1; }
  /// Nothing for a state that is outside.
  [[nodiscard]] std::optional<Word> word_of(std::span<const language::Number> numbers) const;
  /// Whether some moves so far have raised the word and some have not, so that play might go round.
  [[nodiscard]] bool may_go_round() const { return has_risen_ && has_fallen_; }

  /// Throws Outside, or Unsearchable where only the evaluator can tell the options.
  void add_options(Word state, Options<Word> options, Budget& budget) override;
  [[nodiscard]] bool must_end() const override { return false; }

 private:
  void add_block(const language::Block& block, Word state, std::vector<Word>& options) const;

  language::NumberRule& rule_;
  std::vector<unsigned> bits_;
  std::vector<unsigned> shifts_;
  std::vector<language::Number> numbers_;
  bool has_risen_ = false;
  bool has_fallen_ = false;
};

/// Searches such a space, and widens it as the numbers grow.
class RuleBox {
 public:
  explicit RuleBox(language::NumberRule& rule) : rule_(rule), serves_(!rule.may_split()) {}

  /// It does not after it has met a cycle, a state that fits no word, or anything in doubt.
  [[nodiscard]] bool serves() const { return serves_; }
  [[nodiscard]] bool may_go_round() const { return tables_ && tables_->space.may_go_round(); }

  /// Each gives nothing if it does not serve, or if it takes more than that effort.
  std::optional<Nimber> nimber(std::span<const language::Number> state, Effort effort, Search& search);
  std::optional<Verdict> verdict(std::span<const language::Number> state, const Position& position,
                                 Effort effort, Search& search);

 private:
  std::optional<Value> value(std::span<const language::Number> state,
                             const std::shared_ptr<const Rules>& rules, Turn turn, Effort effort,
                             Search& search);
  /// Starts afresh with room for these numbers. False if no word has it.
  bool widen(std::span<const language::Number> numbers);

  language::NumberRule& rule_;
  bool serves_;
  /// A search has run out of time. A glance then only looks at the table, so that it can go on.
  bool is_paused_ = false;
  std::optional<SearchedSpace<RuleSpace, Word>> tables_;
};

}  // namespace nimlab
