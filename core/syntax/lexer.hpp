#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "syntax/characters.hpp"

namespace nimlab {

struct Token {
  enum class Kind : std::uint8_t { word, name, string, mark, stray, end };

  Kind kind = Kind::end;
  /// A mark is one character: `-` for any dash, `>` for any arrow, `.` for the dots of a range.
  std::string text;
  Span span;

  [[nodiscard]] bool is(char mark) const { return kind == Kind::mark && text[0] == mark; }
};

/// Cuts notation into tokens, and reads the typographic forms of its characters as the plain ones.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}
  /// A character that means nothing in notation is a stray token.
  Token next();
  void move_to(std::size_t at) { at_ = at; }

 private:
  /// Steps over the first of `forms` that stands here.
  bool take(std::initializer_list<std::string_view> forms);
  [[nodiscard]] Character here() const;
  char take_mark();
  char take_quote();
  std::string word();
  std::string quoted(char quote, std::size_t begin);

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace nimlab
