#include "formats/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/budget.hpp"
#include "base/input_error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace nimlab {
namespace {

using namespace std::string_view_literals;

constexpr std::uint32_t replacement = 0xFFFD;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

struct Units {
  std::size_t bytes = 1;
  bool big_endian = false;
};

/// Without a mark, the zero bytes of a first character in ASCII tell.
Units units_of(std::string_view start) {
  if (start.size() < 2) return {};
  if (start.starts_with("\0\0"sv)) return {.bytes = 4, .big_endian = true};
  if (start.starts_with("\xFE\xFF") || start[0] == '\0') return {.bytes = 2, .big_endian = true};
  if (!start.starts_with("\xFF\xFE") && start[1] != '\0') return {};
  return {.bytes = start.substr(2).starts_with("\0\0"sv) ? 4U : 2U, .big_endian = false};
}

std::string from_wide(std::string_view bytes, Units units) {
  const auto unit_at = [&](std::size_t at) {
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < units.bytes && at + units.bytes <= bytes.size(); ++i) {
      unit = (unit << 8U) | byte_at(bytes, at + (units.big_endian ? i : units.bytes - 1 - i));
    }
    return unit;
  };
  std::string text;
  for (std::size_t at = 0; at + units.bytes <= bytes.size(); at += units.bytes) {
    std::uint32_t code_point = unit_at(at);
    if (code_point >> 10U == 0x36 && unit_at(at + units.bytes) >> 10U == 0x37) {
      at += units.bytes;
      code_point = 0x10000 + ((code_point & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
    }
    append_utf8(text, code_point);
  }
  return text;
}

/// The length of the character that the text opens with, or 0 if it is not well-formed UTF-8.
std::size_t character_length(std::string_view text) {
  const std::uint32_t lead = byte_at(text, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (text.size() < length || !std::ranges::all_of(text.substr(1, length - 1), is_continuation)) return 0;
  const std::uint32_t second = byte_at(text, 1);
  const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
  const bool no_character = (lead == 0xED && second >= 0xA0) || (lead == 0xF4 && second >= 0x90);
  return overlong || no_character ? 0 : length;
}

std::uint32_t from_windows_1252(std::uint32_t byte) {
  constexpr std::u16string_view from_0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(from_0x80.size() == 32);
  return byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> plain_forms{{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\x1A", ""},
    {byte_order_mark, ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u3000", " "},
    {"“", "\""},
    {"”", "\""},
    {"‘", "'"},
    {"’", "'"},
    {"−", "-"},
}};

}  // namespace

bool is_wide(std::string_view start) { return units_of(start).bytes > 1; }

void append_utf8(std::string& text, std::uint32_t code_point) {
  if (code_point > 0x10FFFF || code_point >> 11U == 0x1B) code_point = replacement;
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned more = 1U + (code_point >= 0x800 ? 1U : 0U) + (code_point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> more) | (code_point >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80U | ((code_point >> (6 * more)) & 0x3FU));
}

std::string utf8_of(std::string_view bytes) {
  std::string text;
  if (is_wide(bytes)) {
    text = from_wide(bytes, units_of(bytes));
  } else {
    text.reserve(bytes.size());
    while (!bytes.empty()) {
      std::size_t length = character_length(bytes);
      if (length == 0) append_utf8(text, from_windows_1252(byte_at(bytes, 0)));
      while (length > 0 && length < bytes.size() && byte_at(bytes, length) < 0x80) ++length;
      text.append(bytes.substr(0, length));
      bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

std::string plain_text(std::string_view bytes) {
  if (bytes.size() > limits::input_bytes) {
    throw InputError("the input is larger than the limit of " + bytes_text(limits::input_bytes));
  }
  if (bytes.starts_with("\x1F\x8B")) throw InputError("this file is compressed with gzip: unpack it first");
  if (bytes.starts_with("PK\x03\x04")) {
    throw InputError("this is a zip archive or a workbook: unpack it, or save the sheet as CSV");
  }
  std::string text = utf8_of(bytes);
  if (text.find('\0') != std::string::npos) throw InputError("this file is not text");
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool usual = byte_at(text, at) >= ' ' && byte_at(text, at) < 0xC0;
    const auto form = usual ? plain_forms.end() : std::ranges::find_if(plain_forms, [&](const auto& pair) {
      return std::string_view(text).substr(at).starts_with(pair.first);
    });
    if (form == plain_forms.end()) {
      text[kept++] = text[at++];
    } else {
      for (const char c : form->second) text[kept++] = c;
      at += form->first.size();
    }
  }
  text.resize(kept);
  return text;
}

std::optional<std::uint32_t> hexadecimal(std::string_view text, std::size_t count) {
  if (text.size() < count || count == 0 || count > 8) return std::nullopt;
  std::uint32_t value = 0;
  for (const char c : lower(text.substr(0, count))) {
    const std::size_t digit = "0123456789abcdef"sv.find(c);
    if (digit == std::string_view::npos) return std::nullopt;
    value = (16 * value) + static_cast<std::uint32_t>(digit);
  }
  return value;
}

std::string from_base64(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t bits = 0;
  unsigned count = 0;
  for (const char c : text.substr(0, text.find('='))) {
    const std::size_t digit = digits.find(c);
    if (digit == std::string_view::npos) throw InputError("the file's bytes are not base64");
    bits = (bits << 6U) | digit;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>((bits >> count) & 0xFFU);
  }
  return bytes;
}

}  // namespace nimlab
