#include "syntax/lexer.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab {

bool Lexer::take(std::initializer_list<std::string_view> forms) {
  const std::size_t begin = at_;
  return std::ranges::any_of(
      forms, [&](std::string_view form) { return (at_ = past_spelling(text_, begin, form)) > begin; });
}

Character Lexer::here() const {
  return at_ < text_.size() && is_ascii(text_[at_]) ? Character{text_[at_], 1} : character_at(text_, at_);
}

char Lexer::take_mark() {
  const Character mark = here();
  if (is_digit(mark.plain) || is_letter(mark.plain)) return 0;
  // An edge between numbers is the commonest thing in a long text.
  const bool is_lone_dash = mark.plain == '-' && at_ + 1 < text_.size() && is_digit(text_[at_ + 1]);
  if (is_lone_dash || std::string_view(",(){}[];+>@=*").find(mark.plain) != std::string_view::npos) {
    at_ += mark.size;
    return mark.plain;
  }
  if (take({"->", "→"})) return '>';
  if (take({"--", "<->", "-", "↔"})) return '-';
  if (take({"...", "..", "…"})) return '.';
  return 0;
}

char Lexer::take_quote() {
  if (take({"'", "‘", "’"})) return '\'';
  if (take({"\"", "“", "”", "„"})) return '"';
  return 0;
}

std::string Lexer::word() {
  const std::size_t begin = at_;
  while (at_ < text_.size() && (is_digit(text_[at_]) || is_letter(text_[at_]))) ++at_;
  std::string word(text_.substr(begin, at_ - begin));
  for (;;) {
    const auto [c, size, is_foreign_letter] = here();
    const bool is_number = !word.empty() && is_digit(word[0]);
    const bool in_number = word.empty() ? c == '.' : is_number && (c == '.' || c == '^');
    if (is_foreign_letter) {
      word += text_.substr(at_, size);
    } else if (is_letter(c) || is_digit(c) || c == '_' ||
               (in_number && is_digit(character_at(text_, at_ + size).plain))) {
      word += c;
    } else if (c != 0) {
      return word;
    } else if (text_.substr(at_).starts_with(times_sign)) {
      // Between numbers it gives rows and columns. Anywhere else it is a word of its own.
      if (word.empty() || !is_digit(word.back()) || !is_digit(character_at(text_, at_ + size).plain))
        return word;
      word += 'x';
    } else {
      const std::string exponent = is_number ? take_superscript(text_, at_) : "";
      return exponent.empty() ? word : word + '^' + exponent;
    }
    at_ += size;
  }
}

std::string Lexer::quoted(char quote, std::size_t begin) {
  // Between straight single quotes a curly one is an apostrophe.
  const bool strict = text_[begin] == '\'';
  std::string content;
  while (at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r') {
    if (quote == '"' && take({"\"", "”", "“"})) return content;
    if (quote == '\'' && take({"''"})) {
      content += '\'';
      continue;
    }
    if (quote == '\'' && (take({"'"}) || (!strict && take({"’"})))) return content;
    content += text_[at_++];
  }
  throw InputError("this quote is never closed", {begin, at_});
}

Token Lexer::next() {
  for (Character gap = here(); is_space(gap.plain) || (gap.plain == '#' && gap.size == 1); gap = here())
    at_ = std::max(at_ + gap.size, past_comment(text_, at_));
  const std::size_t begin = at_;
  const auto token = [&](Token::Kind kind, std::string text) {
    return Token{kind, std::move(text), {begin, at_}};
  };
  if (at_ == text_.size()) return token(Token::Kind::end, "");
  if (const char mark = take_mark(); mark != 0) return token(Token::Kind::mark, std::string(1, mark));
  if (std::string text = word(); !text.empty()) return token(Token::Kind::word, std::move(text));
  if (const char quote = take_quote(); quote != 0) {
    return token(quote == '"' ? Token::Kind::string : Token::Kind::name, quoted(quote, begin));
  }
  if (take({times_sign})) return token(Token::Kind::word, "x");
  const Character stray = here();
  at_ += stray.size;
  return token(Token::Kind::stray,
               stray.plain != 0 ? std::string(1, stray.plain) : std::string(text_.substr(begin, stray.size)));
}

}  // namespace nimlab
