#pragma once

#include <exception>
#include <optional>
#include <vector>
#include <functional>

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

  /// Null if the rule cannot be run backwards.
  using Backwards = std::function<language::Machine*(Budget&)>;

  /// The bits add up to less than 64.
  RuleSpace(language::NumberRule& rule, Backwards backwards, std::vector<unsigned> bits);

  [[nodiscard]] const std::vector<unsigned>& bits() const { return bits_; }
  [[nodiscard]] Word largest() const { return (Word{1} << (shifts_[0] + bits_[0])) - 1; }
  /// Nothing for a state that is outside.
  [[nodiscard]] std::optional<Word> word_of(std::span<const language::Number> numbers) const;
  /// Appends the words of so many states. Throws Outside.
  void add_words(std::span<const language::Column> numbers, std::size_t count, std::vector<Word>& words) const;
  /// Predecessors are given up to a corner. This moves it out to a state that is inside, and with `doubling`
  /// further. False if it was there already.
  bool reach(std::span<const language::Number> numbers, bool doubling);
  /// The largest word whose first number is within the corner.
  [[nodiscard]] Word largest_reached() const { return ((static_cast<Word>(corner_[0]) + 1) << shifts_[0]) - 1; }
  /// Whether some moves so far have raised the word and some have not, so that play might go round.
  [[nodiscard]] bool may_go_round() const { return has_risen_ && has_fallen_; }

  /// Throws Outside, or Unsearchable where only the evaluator can tell the options.
  void add_options(Word state, Options<Word> options, Budget& budget) override;
  bool add_predecessors(Word state, std::vector<Word>& keys, Budget& budget) override;
  [[nodiscard]] bool must_end() const override { return false; }

 private:
  void read(Word state);
  void add_column(std::size_t place, std::span<const language::Number> numbers, std::span<Word> words) const;
  void add_block(const language::Block& block, Word state, std::vector<Word>& options) const;

  language::NumberRule& rule_;
  Backwards backwards_;
  std::vector<unsigned> bits_;
  std::vector<unsigned> shifts_;
  std::vector<language::Number> numbers_;
  std::vector<language::Number> corner_;
  std::vector<language::Number> inputs_;
  bool has_risen_ = false;
  bool has_fallen_ = false;
};

}  // namespace nimlab
