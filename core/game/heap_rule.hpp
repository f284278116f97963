// The capability of games on heaps that do not affect each other.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/game.hpp"

namespace nimlab {

/// A run of a pile's options, which differ only in one number, from `low` to `high`.
struct Run {
  /// The pile is left with that number.
  static Run leave(Count low, Count high) { return {low, high, 0}; }
  static Run leave(Count size) { return {size, size, 0}; }
  /// The pile is left as two, neither empty, with `total` counters between them; the number is the smaller.
  static Run split(Count total) { return {1, total / 2, total}; }
  static Run split_unequally(Count total) { return {1, total == 0 ? 0 : (total - 1) / 2, total}; }
  static Run take_any(Count pile) { return pile == 0 ? Run{1, 0, 0} : leave(0, pile - 1); }

  Count low;
  Count high;
  /// 0 unless this is a split.
  Count total;

  [[nodiscard]] Count size() const { return high < low ? 0 : high - low + 1; }
};

/// Taking counters from a heap, and perhaps breaking what is left in two.
struct TakeAndBreak {
  /// Digit k says what taking k counters may leave: 1 allows nothing at all, 2 one heap, and 4 two heaps.
  std::vector<std::uint8_t> digits;
  /// Whether the two heaps must differ in size.
  bool unequal_splits = false;
  friend bool operator==(const TakeAndBreak&, const TakeAndBreak&) = default;
};

/// Taking from `low` to `high` counters.
struct TakeRange {
  Count low;
  Count high;
};

/// What may be done to one heap, whatever the other heaps are. A new heap game needs only this.
class HeapRule {
 public:
  HeapRule() = default;
  HeapRule(const HeapRule&) = delete;
  HeapRule& operator=(const HeapRule&) = delete;
  virtual ~HeapRule() = default;

  [[nodiscard]] virtual std::string_view keyword() const = 0;
  [[nodiscard]] virtual std::vector<Run> options(Count heap) const = 0;
  /// What a move is, in a sentence or two.
  [[nodiscard]] virtual std::string words() const = 0;

  /// What stands before the heaps in notation, such as an octal code.
  [[nodiscard]] virtual std::optional<Setting> parameter() const { return std::nullopt; }
  /// For a parameter that is a set: that set with this number put in, or taken out.
  [[nodiscard]] virtual std::optional<Setting> parameter_toggling(Count /*number*/) const {
    return std::nullopt;
  }
  /// For a rule that its keyword and parameter do not settle: whatever does. Tables are kept under it.
  [[nodiscard]] virtual std::string definition() const { return ""; }
  [[nodiscard]] virtual Piece piece() const { return Piece::counter; }

  // A rule that has one of these forms says so, and gets the methods for it.

  [[nodiscard]] virtual std::optional<TakeAndBreak> take_and_break() const { return std::nullopt; }
  /// The numbers that a move may take, if it can do nothing else: in increasing order, with no two ranges
  /// touching. Empty for any other rule.
  [[nodiscard]] virtual std::span<const TakeRange> subtraction_set() const { return {}; }
  /// Whether a move takes any number of counters, and can do nothing else.
  [[nodiscard]] virtual bool takes_any_number() const { return false; }

  [[nodiscard]] bool may_split() const { return !takes_any_number() && subtraction_set().empty(); }

  /// A proved formula, which answers for every heap or for none.
  [[nodiscard]] virtual std::optional<Nimber> nimber(Count /*heap*/) const { return std::nullopt; }
  /// With a formula: the largest size below `heap` that has this nimber, or any size that is not below it.
  [[nodiscard]] virtual Count size_with(Nimber /*nimber*/, Count heap) const { return heap; }
};

}  // namespace nimlab
