#include "syntax/code.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "syntax/characters.hpp"

namespace nimlab {
namespace {

/// The end of the quoted text that opens at `at`, or else of the character there.
std::size_t past_token(std::string_view text, std::size_t at) {
  const std::size_t next = at + character_at(text, at).size;
  const std::string_view opener = text_at(text, {at, next});
  const std::string_view closer = opener == "‘" ? "’" : opener;
  const std::size_t end =
      opener == "'" || opener == "\"" || opener == "‘" ? text.find(closer, next) : std::string_view::npos;
  return end == std::string_view::npos ? next : end + closer.size();
}

}  // namespace

std::size_t find_in_code(std::string_view text, std::size_t from, std::string_view marks) {
  std::size_t depth = 0;
  for (std::size_t at = from; at < text.size(); at = std::max(past_token(text, at), past_comment(text, at))) {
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
    end = std::max(past_token(code, at), past_comment(code, at));
    if (is_space(character.plain) || code[at] == '#') {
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
