#include "solve/written/rule_space.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace nimlab {

using language::Number;

namespace {

constexpr std::size_t most_options = 1'000'000;

}  // namespace

RuleSpace::RuleSpace(language::NumberRule& rule, Backwards backwards, std::vector<unsigned> bits)
    : rule_(rule), backwards_(std::move(backwards)), bits_(std::move(bits)), shifts_(bits_.size()), numbers_(bits_.size()), corner_(bits_.size()) {
  std::exclusive_scan(bits_.rbegin(), bits_.rend(), shifts_.rbegin(), 0U);
}

std::optional<Word> RuleSpace::word_of(std::span<const Number> numbers) const {
  Word word = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (static_cast<Word>(numbers[i]) >> bits_[i] != 0) return std::nullopt;
    word |= static_cast<Word>(numbers[i]) << shifts_[i];
  }
  return word;
}

bool RuleSpace::reach(std::span<const Number> numbers, bool doubling) {
  bool has_moved = false;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] <= corner_[i]) continue;
    const auto most = static_cast<Number>((Word{1} << bits_[i]) - 1);
    corner_[i] = std::max(numbers[i], doubling ? corner_[i] + std::min(corner_[i], most - corner_[i]) : 0);
    has_moved = true;
  }
  return has_moved;
}

void RuleSpace::read(Word state) {
  for (std::size_t i = 0; i < numbers_.size(); ++i)
    numbers_[i] = static_cast<Number>((state >> shifts_[i]) & ((Word{1} << bits_[i]) - 1));
}

void RuleSpace::add_column(std::size_t place, std::span<const Number> numbers, std::span<Word> words) const {
  const unsigned shift = shifts_[place];
  Word all = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    all |= static_cast<Word>(numbers[i]);
    words[i] |= static_cast<Word>(numbers[i]) << shift;
  }
  if (all >> bits_[place] != 0) throw Outside(place, static_cast<Number>(all));
}

void RuleSpace::add_words(std::span<const language::Column> numbers, std::size_t count, std::vector<Word>& words) const {
  Word shared = 0;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    if (numbers[place].mask == 0) add_column(place, {numbers[place].values, 1}, {&shared, 1});
  }
  words.resize(words.size() + count, shared);
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    if (numbers[place].mask != 0) add_column(place, {numbers[place].values, count}, std::span(words).last(count));
  }
}

void RuleSpace::add_block(const language::Block& block, Word state, std::vector<Word>& options) const {
  for (const std::size_t place : block.changed) {
    const language::Column column = block.columns[place];
    const Word number = column.mask == 0 ? static_cast<Word>(column[0]) : 0;
    if (number >> bits_[place] != 0) throw Outside(place, column[0]);
    state ^= (number ^ static_cast<Word>(numbers_[place])) << shifts_[place];
  }
  if (!block.varies) return options.push_back(state);
  options.resize(options.size() + block.moves, state);
  const std::span<Word> added = std::span(options).last(block.moves);
  for (const std::size_t place : block.changed) {
    if (block.columns[place].mask != 0) add_column(place, {block.columns[place].values, block.moves}, added);
  }
}

void RuleSpace::add_options(Word state, Options<Word> options, Budget& budget) {
  read(state);
  std::vector<Word>& keys = options.keys;
  const std::size_t first = keys.size();
  std::size_t unasked = first;
  std::uint64_t work = 0;
  bool has_enough = false;
  const language::Listed listed = rule_.list(numbers_, false, work, [&](const language::Block& block) {
    add_block(block, state, keys);
    if (keys.size() - unasked < 32) return true;
    has_enough = options.hold_enough(std::exchange(unasked, keys.size()));
    return !has_enough && keys.size() - first < most_options;
  });
  budget.charge(work / 16);
  if (listed != language::Listed::all && !has_enough) throw Unsearchable();

  const std::span<Word> added = std::span(keys).subspan(first);
  if (added.empty()) return;
  Word least = added[0];
  Word most = added[0];
  for (const Word option : added) {
    least = std::min(least, option);
    most = std::max(most, option);
  }
  has_fallen_ = has_fallen_ || least <= state;
  has_risen_ = has_risen_ || most >= state;
  // The longest steps down go first, which keeps the search shallow.
  if (most < state && added.front() > added.back()) std::ranges::reverse(added);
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
  machine->list(inputs_, false, work, [&](const language::Block& block) {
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
  std::erase_if(keys, [&](Word key) { return key <= state; });
  has_fallen_ = has_fallen_ || !keys.empty();
  return true;
}

}  // namespace nimlab
