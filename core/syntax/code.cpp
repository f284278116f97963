#include "syntax/code.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "syntax/characters.hpp"

namespace nimlab {
namespace {

/// The place of the quote that closes one at `at`; or `at`, if none opens there.
std::size_t end_of_quote(std::string_view text, std::size_t at) {
  if (text[at] != '\'' && text[at] != '"') return at;
  const std::size_t end = text.find(text[at], at + 1);
  return end == std::string_view::npos ? at : end;
}

}  // namespace

std::size_t find_in_code(std::string_view text, std::size_t from, std::string_view marks) {
  std::size_t depth = 0;
  for (std::size_t at = from; at < text.size(); at = end_of_quote(text, at) + 1) {
    const char c = character_at(text, at).plain;
    if (depth == 0 && marks.find(c) != std::string_view::npos) return at;
    if (c == '(' || c == '[') ++depth;
    if ((c == ')' || c == ']') && depth-- == 0) return at;
  }
  return text.size();
}

std::string code_on_one_line(std::string_view code) {
  std::string line;
  for (std::size_t at = 0, end = 0; at < code.size(); at = end) {
    const Character character = character_at(code, at);
    end = end_of_quote(code, at) + character.size;
    if (is_space(character.plain)) {
      if (!line.empty() && line.back() != ' ') line += ' ';
    } else if (character.plain != 0 && character.size > 1) {
      line += character.plain;
    } else {
      line += text_at(code, {at, end});
    }
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

}  // namespace nimlab
