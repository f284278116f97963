#pragma once

#include <array>
#include <exception>
#include <functional>
#include <optional>
#include <vector>

#include "graph/bit_graph.hpp"
#include "language/compiled/number_rule.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {

/// The states of a compiled rule, within a box that is counted off into words.
class RuleSpace final : public Space<Word> {
 public:
  /// An option has a number that is negative or too large for its side.
  struct Outside : std::exception {
    Outside(std::size_t where, language::Number what) : place(where), number(what) {}
    std::size_t place;
    language::Number number;
  };

  /// Null if the rule cannot be run backwards.
  using Backwards = std::function<language::Machine*(Budget&)>;

  /// Each number is less than its side, and the sides multiply to at most 2^63.
  RuleSpace(language::NumberRule& rule, Backwards backwards, std::vector<Word> sides);

  [[nodiscard]] const std::vector<Word>& sides() const { return sides_; }
  [[nodiscard]] Word largest() const { return (strides_[0] * sides_[0]) - 1; }
  /// The first side may grow, as no word changes with it.
  void lengthen(Word side) { sides_[0] = side; }
  /// Nothing for a state that is outside.
  [[nodiscard]] std::optional<Word> word_of(std::span<const language::Number> numbers) const;
  /// Appends the words of so many states. Throws Outside.
  void add_words(std::span<const language::Column> numbers, std::size_t count,
                 std::vector<Word>& words) const;
  /// Predecessors are given up to a corner. This moves it out to a state that is inside, and with `doubling`
  /// further. False if it was there already.
  bool reach(std::span<const language::Number> numbers, bool doubling);
  /// Whether some moves so far have raised the word and some have not, so that play might go round.
  [[nodiscard]] bool may_go_round() const { return has_risen_ && has_fallen_; }

  /// Throws Outside, or Unsearchable where only the evaluator can tell the options.
  void add_options(Word state, Options<Word> options, Budget& budget) override;
  bool add_predecessors(Word state, std::vector<Word>& keys, Budget& budget) override;
  void order(Word state, std::span<Word> options) const override;
  [[nodiscard]] bool splits() const override { return splits_; }
  [[nodiscard]] std::span<const std::uint64_t> merged_moves() const override { return moves_; }
  [[nodiscard]] std::optional<std::uint64_t> longest_play() const override;

  /// Watching for `may_go_round` takes a pass over the options, and a search for nimbers has no need of it.
  bool notes_directions = true;

 private:
  /// What a move leaves that leaves no state.
  static constexpr Word nothing = ~Word{0};

  void read(Word state);
  void note_directions(Word state, std::span<const Word> options);
  void add_parts(const language::Block& block, Word state, std::vector<Word>& parts);
  /// With a `start`, the words need hold nothing yet.
  void add_column(std::size_t place, std::span<const language::Number> numbers, std::span<Word> words,
                  std::optional<Word> start = {}) const;
  /// Of the states that its moves leave, one each. They last until the next block.
  std::span<const Word> words_of(const language::Block& block, Word state);

  language::NumberRule& rule_;
  Backwards backwards_;
  std::vector<Word> sides_;
  std::vector<Word> strides_;
  std::vector<language::Number> numbers_;
  std::vector<language::Number> corner_;
  std::vector<language::Number> inputs_;
  bool splits_;
  /// For a graph that falls apart: which bits of a word are joined.
  BitGraph links_;
  std::vector<std::uint64_t> moves_;
  std::vector<Word> states_;
  std::vector<Word> words_;
  std::uint64_t listed_moves_ = 0;
  bool has_risen_ = false;
  bool has_fallen_ = false;
};

}  // namespace nimlab
