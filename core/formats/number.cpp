#include "formats/number.hpp"

#include <string>

#include "base/text.hpp"
#include "formats/cursor.hpp"

namespace nimlab::formats {

std::optional<Number> number_of(std::string_view text) {
  constexpr std::int64_t most_digits = 18;
  constexpr std::uint64_t largest_exponent = 9999;
  Cursor cursor(text);
  const auto sign = [&] { return !cursor.eat("+") && cursor.eat("-"); };
  std::string digits;
  const auto take_digits = [&] {
    for (; is_digit(cursor.peek()); cursor.advance()) digits += cursor.peek();
  };
  const bool minus = sign();
  take_digits();
  auto point = static_cast<std::int64_t>(digits.size());
  if (cursor.eat(".") || cursor.eat(",")) take_digits();
  if (digits.empty()) return std::nullopt;
  if (cursor.eat("e") || cursor.eat("E")) {
    const bool down = sign();
    const auto exponent = whole_number(cursor.word());
    if (!exponent || *exponent > largest_exponent) return std::nullopt;
    point += static_cast<std::int64_t>(*exponent) * (down ? -1 : 1);
  }
  if (!cursor.done()) return std::nullopt;
  const auto significant = static_cast<std::int64_t>(digits.find_last_not_of('0') + 1);
  if (significant == 0) return Number{.whole = 0};
  Number number{.zero = false, .negative = minus, .whole = std::nullopt};
  if (!minus && significant <= point && point <= most_digits) {
    digits.resize(static_cast<std::size_t>(point), '0');
    number.whole = whole_number(digits);
  }
  return number;
}

}  // namespace nimlab::formats
