#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimlab {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
/// Whether a byte of UTF-8 continues a character rather than starting one.
constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// Lower case, for ASCII letters only.
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
std::string lower(std::string_view text);
/// With its first letter in upper case, if that is an ASCII one.
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);

/// Whether a text is nothing but decimal digits, and has some.
bool is_numeral(std::string_view text);

/// The value of a text that is nothing but decimal digits, if it fits.
std::optional<std::uint64_t> whole_number(std::string_view text);

/// "1,204".
std::string grouped_number(std::uint64_t number);

/// Rounded to at most `places` decimals, without trailing zeros.
std::string decimal_text(double value, int places);

/// In double quotes, and cut short if long: for showing users' text in a message.
std::string in_quotes(std::string_view text);

/// ` Did you mean "wheel"?` when one of `known` is close to `typed`, else nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

std::string joined(std::span<const std::string> items, std::string_view separator);

/// "a", "a and b", "a, b and c"; or with another last word, such as "or".
std::string listed(std::span<const std::string> items, std::string_view last_word = "and");

template <class Numbers>
std::string joined_numbers(const Numbers& numbers, std::string_view separator = ",") {
  std::string text;
  for (const auto number : numbers) {
    if (!text.empty()) text += separator;
    text += std::to_string(number);
  }
  return text;
}

/// Appends a number to a table key, in a short form that shows where it ends.
inline void append_number(std::string& key, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) key.push_back(static_cast<char>((number & 0x7FU) | 0x80U));
  key.push_back(static_cast<char>(number));
}

}  // namespace nimlab
