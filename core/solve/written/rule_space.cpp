#include "solve/written/rule_space.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "base/limits.hpp"

namespace nimlab {

using language::Number;

namespace {

constexpr std::size_t most_options = 1'000'000;
constexpr std::size_t least_offered = 32;

bool is_negative(Word word) { return static_cast<Number>(word) < 0; }

}  // namespace

RuleSpace::RuleSpace(language::NumberRule& rule, Backwards backwards, std::vector<Word> sides)
    : rule_(rule),
      backwards_(std::move(backwards)),
      sides_(std::move(sides)),
      strides_(sides_.size()),
      numbers_(sides_.size()),
      corner_(sides_.size()),
      splits_(rule.may_split()) {
  std::exclusive_scan(sides_.rbegin(), sides_.rend(), strides_.rbegin(), Word{1}, std::multiplies{});
  if (!rule.may_fall_apart()) return;
  std::array<Word, 64> links{};
  for (const auto& [a, b] : rule.layout().links()) {
    links.at(static_cast<std::size_t>(std::countr_zero(strides_[a]))) |= strides_[b];
    links.at(static_cast<std::size_t>(std::countr_zero(strides_[b]))) |= strides_[a];
  }
  links_ = BitGraph(links);
}

std::optional<Word> RuleSpace::word_of(std::span<const Number> numbers) const {
  Word word = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (static_cast<Word>(numbers[i]) >= sides_[i]) return std::nullopt;
    word += static_cast<Word>(numbers[i]) * strides_[i];
  }
  return word;
}

bool RuleSpace::reach(std::span<const Number> numbers, bool doubling) {
  bool has_moved = false;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] <= corner_[i]) continue;
    const auto most = static_cast<Number>(sides_[i] - 1);
    corner_[i] = std::max(numbers[i], doubling ? corner_[i] + std::min(corner_[i], most - corner_[i]) : 0);
    has_moved = true;
  }
  return has_moved;
}

void RuleSpace::read(Word state) {
  for (std::size_t i = numbers_.size(); i-- > 0;) {
    const Word side = sides_[i];
    // A board has dozens of numbers, and a division takes as long as a move.
    const Word rest = (side & (side - 1)) == 0 ? state >> std::countr_zero(side) : state / side;
    numbers_[i] = static_cast<Number>(std::exchange(state, rest) - (rest * side));
  }
}

void RuleSpace::add_column(std::size_t place, std::span<const Number> numbers, std::span<Word> words,
                           std::optional<Word> start) const {
  const Word stride = strides_[place];
  const Word most = sides_[place] - 1;
  Word signs = 0;
  const auto add = [&](const auto& scaled) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const auto number = static_cast<Word>(numbers[i]);
      signs |= number | (most - number);
      words[i] = (start ? *start : words[i]) + scaled(number);
    }
  };
  // Vectors shift, but do not multiply.
  if ((stride & (stride - 1)) == 0) {
    add([shift = std::countr_zero(stride)](Word number) { return number << shift; });
  } else {
    add([stride](Word number) { return number * stride; });
  }
  if (is_negative(signs))
    throw Outside(place, std::ranges::max(numbers, {}, [](Number n) { return static_cast<Word>(n); }));
}

void RuleSpace::add_words(std::span<const language::Column> numbers, std::size_t count,
                          std::vector<Word>& words) const {
  Word shared = 0;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    if (numbers[place].mask == 0) add_column(place, {numbers[place].values, 1}, {&shared, 1});
  }
  words.resize(words.size() + count, shared);
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    if (numbers[place].mask != 0)
      add_column(place, {numbers[place].values, count}, std::span(words).last(count));
  }
}

std::span<const Word> RuleSpace::words_of(const language::Block& block, Word state) {
  for (const std::size_t place : block.changed) {
    const language::Column column = block.columns[place];
    // One number is its own word. If it is outside, no table knows it, and that shows when it is listed.
    if (numbers_.size() == 1 && column.mask != 0 && !splits_)
      return {reinterpret_cast<const Word*>(column.values), block.moves};
    const Word number = column.mask == 0 ? static_cast<Word>(column[0]) : 0;
    if (number >= sides_[place]) throw Outside(place, column[0]);
    state += (number - static_cast<Word>(numbers_[place])) * strides_[place];
  }
  if (words_.size() < block.moves) words_.resize(block.moves);
  const std::span<Word> words = std::span(words_).first(block.moves);
  std::optional start(state);
  for (std::size_t i = 0; block.varies && i < block.changed.size(); ++i) {
    const language::Column column = block.columns[block.changed[i]];
    if (column.mask != 0)
      add_column(block.changed[i], {column.values, block.moves}, words, std::exchange(start, std::nullopt));
  }
  if (start) words[0] = state;
  if (start && block.varies) std::ranges::fill(words, state);
  return words;
}

void RuleSpace::add_parts(const language::Block& block, Word state, std::vector<Word>& parts) {
  const std::size_t width = numbers_.size();
  states_.clear();
  if (block.columns.size() == width) std::ranges::copy(words_of(block, state), std::back_inserter(states_));
  for (std::size_t column = 0; block.columns.size() != width && column < block.columns.size();
       column += width)
    add_words(block.columns.subspan(column, width), block.moves, states_);
  const auto moves = static_cast<std::ptrdiff_t>(block.moves);
  const std::uint64_t first_move = std::exchange(listed_moves_, listed_moves_ + block.moves);
  if (states_.empty()) states_.assign(block.moves, block.falls_apart ? 0 : nothing);
  if (!block.falls_apart) {
    parts.insert(parts.end(), states_.begin(), states_.end());
    for (; moves_.size() < parts.size(); std::iota(moves_.end() - moves, moves_.end(), first_move))
      moves_.resize(moves_.size() + block.moves);
    return;
  }
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (states_[i] == 0) parts.push_back(nothing);
    for (Word left = states_[i]; left != 0;) parts.push_back(links_.take_component(left));
    moves_.resize(parts.size(), first_move + (i % block.moves));
  }
}

void RuleSpace::add_options(Word state, Options<Word> options, Budget& budget) {
  moves_.clear();
  listed_moves_ = 0;
  if (splits_ && state == nothing) return;
  if (state > largest()) throw Outside(0, static_cast<Number>(state));
  read(state);
  std::vector<Word>& keys = options.keys;
  std::uint64_t work = 0;
  bool has_enough = false;
  const auto offer = [&](std::span<const Word> words) {
    if (notes_directions) note_directions(state, words);
    listed_moves_ += words.size();
    has_enough = options.offer(words);
  };
  const language::Listed listed = rule_.list(numbers_, work, [&](const language::Block& block) {
    if (splits_) {
      add_parts(block, state, keys);
    } else if (const std::span<const Word> words = words_of(block, state);
               words.size() >= least_offered / 2) {
      offer(words);
    } else {
      for (const Word word : words) keys.push_back(word);
      if (keys.size() < least_offered) return true;
      offer(keys);
      keys.clear();
    }
    return !has_enough && listed_moves_ < most_options;
  });
  budget.charge(work / 16);
  if (listed != language::Listed::all && !has_enough) throw Unsearchable();
  if (notes_directions) note_directions(state, keys);
}

/// Where the states are few enough for an array, play may well pass through most of them.
std::optional<std::uint64_t> RuleSpace::longest_play() const {
  return largest() < 2 * limits::longest_compiled_play ? limits::longest_compiled_play : limits::longest_play;
}

void RuleSpace::note_directions(Word state, std::span<const Word> options) {
  Word rises = 0;
  Word falls = 0;
  for (const Word option : options) {
    rises |= state - option - 1;
    falls |= option - state - 1;
  }
  has_risen_ = has_risen_ || is_negative(rises);
  has_fallen_ = has_fallen_ || is_negative(falls);
}

/// Of each kind of move the longest steps go first, which keeps the search shallow.
void RuleSpace::order(Word state, std::span<Word> options) const {
  const auto turns = [state](Word before, Word after) { return (before < state) != (after < before); };
  for (auto first = options.begin(); first != options.end();) {
    const auto end = std::min(std::adjacent_find(first, options.end(), turns), options.end() - 1) + 1;
    std::reverse(std::exchange(first, end), end);
  }
}

bool RuleSpace::add_predecessors(Word state, std::vector<Word>& keys, Budget& budget) {
  language::Machine* machine = backwards_(budget);
  if (machine == nullptr) return false;
  read(state);
  inputs_ = numbers_;
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    if (numbers_[i] > corner_[i]) return true;
    inputs_.push_back(corner_[i] - numbers_[i]);
  }
  std::uint64_t work = 0;
  machine->list(inputs_, work, [&](const language::Block& block) {
    const std::size_t first = keys.size();
    try {
      add_words(block.columns, block.moves, keys);
    } catch (const Outside&) {
      keys.resize(first);
      return false;
    }
    return keys.size() < most_options;
  });
  budget.charge(work / 16);
  // Whoever asks how to win counts on moves that lower the word, unless others have been listed.
  Word rises = 0;
  for (const Word key : keys) rises |= key - state - 1;
  if (is_negative(rises)) std::erase_if(keys, [&](Word key) { return key <= state; });
  has_fallen_ = has_fallen_ || !keys.empty();
  return true;
}

}  // namespace nimlab
