#include "syntax/characters.hpp"

#include <algorithm>
#include <array>
#include <boost/nowide/utf/utf.hpp>
#include <utility>

#include "base/text.hpp"

namespace nimlab {
namespace {

constexpr std::array<std::pair<std::u32string_view, char>, 5> typographic_forms{
    {{U"\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFEFF", ' '},
     {U"−–—‐‑", '-'},
     {U"∗⋆", '*'},
     {U"÷", '/'},
     {U"、", ','}}};

/// Unicode's blocks of punctuation, arrows and mathematics. The gaps are letters, and what joins letters.
constexpr std::array<std::pair<char32_t, char32_t>, 14> sign_ranges{{{0x80, 0xA9},
                                                                     {0xAB, 0xB4},
                                                                     {0xB6, 0xB9},
                                                                     {0xBB, 0xBF},
                                                                     {0xD7, 0xD7},
                                                                     {0x2000, 0x200B},
                                                                     {0x200E, 0x2BFF},
                                                                     {0x2E00, 0x2E7F},
                                                                     {0x3000, 0x3004},
                                                                     {0x3008, 0x3020},
                                                                     {0xFE10, 0xFE1F},
                                                                     {0xFE30, 0xFE6F},
                                                                     {0xFF00, 0xFF65},
                                                                     {0xFFE0, 0xFFEE}}};

char plain_form(char32_t code) {
  if (code >= U'₀' && code <= U'₉') return static_cast<char>('0' + (code - U'₀'));
  // A full-width quote is left alone, since a quoted name may hold one.
  if (code >= U'！' && code <= U'～' && code != U'＂' && code != U'＇')
    return static_cast<char>('!' + (code - U'！'));
  for (const auto& [forms, plain] : typographic_forms) {
    if (forms.find(code) != std::u32string_view::npos) return plain;
  }
  return 0;
}

}  // namespace

Character character_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return {};
  if (is_ascii(text[at])) return {text[at], 1};
  const char* const begin = &text[at];
  const char* end = begin;
  const char32_t code = boost::nowide::utf::utf_traits<char>::decode(end, std::to_address(text.end()));
  if (!boost::nowide::utf::is_valid_codepoint(code)) return {0, 1, true};
  const char plain = plain_form(code);
  const auto holds_it = [&](const auto& range) { return range.first <= code && code <= range.second; };
  return {plain, static_cast<std::size_t>(end - begin),
          plain == 0 && std::ranges::none_of(sign_ranges, holds_it)};
}

std::size_t past_comment(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] == '#' ? std::min(text.find_first_of("\r\n", at), text.size()) : at;
}

std::size_t past_spelling(std::string_view text, std::size_t at, std::string_view spelling) {
  if (at >= text.size()) return at;
  if (!is_ascii(spelling[0])) return text.substr(at).starts_with(spelling) ? at + spelling.size() : at;
  std::size_t end = at;
  for (const char wanted : spelling) {
    const Character found = character_at(text, end);
    if (lower(found.plain) != wanted) return at;
    end += found.size;
  }
  return end;
}

std::string take_superscript(std::string_view text, std::size_t& at) {
  constexpr std::array<std::string_view, 10> superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string digits;
  while (at < text.size() && !is_ascii(text[at])) {
    const auto found = std::ranges::find(superscripts, text.substr(at, character_at(text, at).size));
    if (found == superscripts.end()) break;
    digits += static_cast<char>('0' + (found - superscripts.begin()));
    at += found->size();
  }
  return digits;
}

}  // namespace nimlab
