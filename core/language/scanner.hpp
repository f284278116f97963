#pragma once

#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "syntax/characters.hpp"

namespace nimlab::language {

/// A place in the text of a claim or a rule. It is not cut into tokens first, because positions have a
/// grammar of their own.
class Scanner {
 public:
  static constexpr std::size_t longest_text = 20'000;

  explicit Scanner(std::string_view text, std::size_t longest = longest_text);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t at() const { return at_; }
  void move_to(std::size_t at) { at_ = at; }

  /// The place of the first character from `from` on that is neither a space nor in a comment.
  [[nodiscard]] std::size_t past_spaces(std::size_t from) const;
  /// The letters, digits and underscores that stand at `from`.
  [[nodiscard]] std::string_view word_at(std::size_t from) const;
  /// In its plain form; 0 if it has none, and past the end.
  [[nodiscard]] char char_at(std::size_t at) const { return character_at(text_, at).plain; }
  [[nodiscard]] std::size_t past_character(std::size_t at) const { return at + character_at(text_, at).size; }
  /// Whether a bracket opens there, other than that of `(mod 3)`.
  [[nodiscard]] bool opens_arguments(std::size_t at) const;
  /// Skips spaces, and gives the place of what comes next.
  std::size_t start() { return at_ = past_spaces(at_); }

  /// Steps over the next word or mark if it is one of the spellings, which stand between bars.
  bool take(std::string_view spellings);
  /// Steps over the name of a new variable or definition. Throws InputError.
  std::string new_name();
  /// Steps over a `let` that opens a definition, as opposed to a variable of that name.
  bool take_let();
  void expect(std::string_view spelling);
  void expect_end();
  /// Throws InputError for what comes next.
  [[noreturn]] void refuse(const std::string& expected);

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace nimlab::language
