#pragma once

#include <algorithm>
#include <utility>

#include "language/compiled/machine.hpp"
#include "language/compiled/rule_compiler.hpp"

namespace nimlab::language {

/// A compiled rule on its machine. For a state's numbers it lists what `Rule::for_each_option` gives.
class NumberRule : public Machine {
 public:
  explicit NumberRule(CompiledRule compiled)
      : Machine(std::move(compiled.program)), layout_(std::move(compiled.layout)), width_(compiled.width) {
    may_split_ = may_fall_apart() || std::ranges::any_of(program().offers, [&](const Offer& move) {
                   return move.numbers.size() != width_;
                 });
  }

  [[nodiscard]] const StateLayout& layout() const { return layout_; }
  /// How many numbers a state has.
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] bool may_fall_apart() const {
    return std::ranges::any_of(program().offers, &Offer::falls_apart);
  }
  /// Whether some move leaves other than one state.
  [[nodiscard]] bool may_split() const { return may_split_; }

 private:
  StateLayout layout_;
  std::size_t width_;
  bool may_split_ = false;
};

}  // namespace nimlab::language
