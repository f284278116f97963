// Where a claim over endless ranges starts to repeat. Its *unknowns* are the numbers that have no upper end:
// a variable, or an item of a list.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "study/language/evaluator.hpp"

namespace nimlab::study {

/// Why no finite check proves a claim.
class OutOfScope : public std::runtime_error {
 public:
  /// `span` is of the part of the claim that `predicate` speaks of.
  OutOfScope(Span span, const std::string& predicate) : std::runtime_error(predicate), span_(span) {}
  [[nodiscard]] Span span() const { return span_; }

 private:
  Span span_;
};

/// A constant, plus a multiple of each unknown.
struct Affine {
  std::int64_t constant = 0;
  std::vector<std::int64_t> factors;

  /// This, plus a multiple of another. Throws OutOfScope unless that leaves room for the sums of a box.
  [[nodiscard]] Affine plus(const Affine& other, std::int64_t multiple, Span span) const;
};

/// Lowering an unknown by its period leaves the truth of the claim as it was, provided that the unknown stays
/// at or above its start, and that no comparison changes its sign.
struct Regularity {
  std::vector<std::int64_t> starts;
  std::vector<std::int64_t> periods;
  /// None has a negative factor.
  std::vector<Affine> comparisons;

  /// For each unknown that the form involves.
  void require(const Affine& form, std::int64_t start, std::int64_t period, Span span);
};

/// What is known of the value of an expression, as the unknowns are lowered in that way.
struct Symbol {
  enum class Kind : std::uint8_t {
    fixed,      ///< It is `value`.
    steady,     ///< It does not change.
    linear,     ///< It is `form`.
    congruent,  ///< It changes by a multiple of the period, and only with the unknowns that `form` involves.
    list,       ///< It has `items`, of which some change.
  };

  Kind kind = Kind::steady;
  Datum value;
  Affine form;
  std::vector<Symbol> items;
  bool is_sorted = false;

  static Symbol of(Datum value) { return {Kind::fixed, std::move(value)}; }
  [[nodiscard]] bool changes() const { return kind > Kind::steady; }
};

}  // namespace nimlab::study
