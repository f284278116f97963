// A space is what a search goes through: compact keys, and the keys of their options. It knows nothing of who
// wins. A new way to make positions small is a new space, and needs no search of its own.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "base/tables/key_table.hpp"
#include "base/visitor.hpp"
#include "game/box.hpp"

namespace nimlab {

/// The question is left to a method that can take more.
struct Unsearchable : std::exception {};

template <class Key>
struct Options {
  /// Empty at first. The search takes what the space leaves in it.
  std::vector<Key>& keys;
  /// Hands some over at once, and says whether the rest are needless. Not for a space that merges moves.
  Visitor<std::span<const Key>> offer;

  /// Offers the keys so far, if they are enough to be worth a look.
  [[nodiscard]] bool are_enough() const {
    constexpr std::size_t least_offered = 16;
    if (keys.size() < least_offered) return false;
    const bool is_settled = offer(keys);
    keys.clear();
    return is_settled;
  }
};

template <class Key>
class Space {
 public:
  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  /// Adds the key after each move.
  virtual void add_options(Key state, Options<Key> options, Budget& budget) = 0;
  /// Adds states that have a move to this one, as many as it can tell. False if it never can.
  virtual bool add_predecessors(Key /*state*/, std::vector<Key>& /*keys*/, Budget& /*budget*/) {
    return false;
  }
  /// Nothing if play must end. Otherwise the search throws Unsearchable at a cycle, and at longer play.
  [[nodiscard]] virtual std::optional<std::uint64_t> longest_play() const { return std::nullopt; }
  /// Sees the line of play just before that, if the search holds all of it. It may throw what says more.
  virtual void note_endless(std::span<const Key> /*line*/, Budget& /*budget*/) {}
  /// For a space in which one key stands for several moves: how many, for each key that was just added.
  [[nodiscard]] virtual std::span<const std::uint64_t> merged_moves() const { return {}; }
  /// Whether a move may leave several states, or none, which are then played as a sum. Such a space has
  /// words, and serves only for nimbers. It adds a key for each, and its `merged_moves` number the moves that
  /// those belong to, from 0.
  [[nodiscard]] virtual bool splits() const { return false; }
  /// May put those of a state's options that are to be searched in a better order.
  virtual void order(Key /*state*/, std::span<Key> /*options*/) const {}
  /// Grows with the cost of a search from there, so that the lightest options go first. 0 if it cannot tell.
  [[nodiscard]] virtual std::uint32_t weight(Key /*state*/) { return 0; }
};

/// The key of a sequence of numbers.
struct WideKey {
  Word low = 0;
  Word high = 0;
  friend bool operator==(const WideKey&, const WideKey&) = default;
};

/// A short sequence is its own key, at seven bits to a byte. A longer one is given a number.
class SequenceKeys {
 public:
  explicit SequenceKeys(Memory& memory) : long_ones_(memory) {}

  /// Throws OutOfBudget for more than about a thousand numbers.
  WideKey key_of(std::span<const std::uint32_t> numbers) {
    if (numbers.size() <= room / 8) {
      std::array<Word, 2> words{};
      std::uint32_t all = 0;
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        all |= numbers[i] + 1;
        (i < 8 ? words[0] : words[1]) |= Word{numbers[i] + 1} << (8 * (i % 8));
      }
      if (all < 128) return {words[0], words[1]};
    }
    __extension__ unsigned __int128 bytes = 0;
    unsigned bits = 0;
    // From the last number to the first. Each is raised by 1, so that no byte is 0.
    for (std::size_t i = numbers.size(); i-- > 0 && bits <= room;) {
      Word code = 0;
      unsigned length = 0;
      Word rest = Word{numbers[i]} + 1;
      for (; rest >= 128; rest /= 128, length += 8) code |= (128 + (rest % 128)) << length;
      bytes = (bytes << (length + 8)) | code | (rest << length);
      bits += length + 8;
    }
    return bits <= room ? WideKey{static_cast<Word>(bytes), static_cast<Word>(bytes >> 64U)}
                        : numbered(numbers);
  }

  void read(WideKey key, std::vector<std::uint32_t>& numbers);

 private:
  static constexpr unsigned room = 120;
  static constexpr Word is_numbered = Word{1} << 63U;

  WideKey numbered(std::span<const std::uint32_t> numbers);

  KeyTable long_ones_;
  std::vector<Word> packed_;
};

}  // namespace nimlab
