// Numbers as spreadsheets and NumPy write them: `3`, `3.`, `-0,5`, `3.000000e+00`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace nimlab::formats {

struct Number {
  bool zero = true;
  bool negative = false;
  /// The value, if it is a whole number of at most 18 digits and not negative.
  std::optional<std::uint64_t> whole;
};

std::optional<Number> number_of(std::string_view text);

}  // namespace nimlab::formats
