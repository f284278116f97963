// The capability of games whose state is a few numbers, so that it fits in one machine word.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace nimlab {

using Word = std::uint64_t;

/// A state within a box of numbers.
struct Point {
  std::span<const Word> numbers;
  /// What one more in each number adds to the word.
  std::span<const Word> strides;
  Word word = 0;

  [[nodiscard]] Word word_of(std::span<const Word> others) const {
    Word sum = 0;
    for (std::size_t i = 0; i < others.size(); ++i) sum += others[i] * strides[i];
    return sum;
  }
};

/// Two boxes of one context and one width are of the same game. Play must end.
struct Box {
  /// Of the present state. States that play alike should have the same.
  std::vector<Word> numbers;
  /// The most that each number is in any follower.
  std::vector<Word> most;
  /// Appends the word of the state after each move, once for each.
  std::function<void(const Point& state, std::vector<Word>& options)> add_options;

  /// For a game that packs its own state.
  template <class AddOptions>
  static Box of_word(Word state, Word most, const AddOptions& add) {
    return {
        {state}, {most}, [add](const Point& point, std::vector<Word>& options) { add(point.word, options); }};
  }
};

}  // namespace nimlab
