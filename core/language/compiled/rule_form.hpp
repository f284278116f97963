// What kind of game a rule is, where its compiled form shows that for states of every size.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "language/compiled/program.hpp"
#include "language/rule.hpp"

namespace nimlab::language {

/// On numbers from 0 up, with an empty heap as good as none.
struct HeapForm {
  /// Whether it is Nim. If not, the digits are those of an octal game.
  bool takes_any_number = false;
  std::vector<std::uint8_t> digits;

  [[nodiscard]] bool only_subtracts() const {
    return std::ranges::all_of(digits, [](std::uint8_t digit) { return digit == 0 || digit == 3; });
  }
};

std::optional<HeapForm> heap_form(const Rule& rule);

/// For a rule on pairs whose moves take any multiple of one of these steps that leaves neither number below
/// 0. Empty for any other.
std::vector<std::pair<Number, Number>> slide_steps(const Rule& rule);

}  // namespace nimlab::language
