#pragma once

#include <span>

#include "language/compiled/program.hpp"

namespace nimlab {

/// States of one written rule, all of one shape, which compiled code asks about at once.
struct ManyStates {
  /// A column for each of their numbers.
  std::span<const language::Column> numbers;
  /// One for each state: its nimber, or its `Value`.
  std::span<language::Number> results;
  bool are_nimbers = false;
  /// If not 0, nothing is asked yet: about so many states will follow, with numbers up to those of the first.
  double foreseen = 0;
};

}  // namespace nimlab
