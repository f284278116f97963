// Keyboards and typesetters have many forms of one character. Notation and the language read them alike.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimlab {

inline constexpr std::string_view times_sign = "×";

struct Character {
  /// The ASCII character that it is a form of, as `，` is of a comma and `₂` of 2; or 0.
  char plain = 0;
  /// In bytes. 0 past the end of the text.
  std::size_t size = 0;
  /// Whether it can be part of a bare name in another script, as `é` can and `∪` cannot.
  bool is_foreign_letter = false;
};

Character character_at(std::string_view text, std::size_t at);

/// The end of the line, if a comment starts at `at` with `#`; else `at`.
std::size_t past_comment(std::string_view text, std::size_t at);

/// Where `spelling` ends if it stands at `at`, in any form and case; else `at`. It is given in lower case.
std::size_t past_spelling(std::string_view text, std::size_t at, std::string_view spelling);

/// The digits of a superscript such as `¹²`. Moves `at` past them.
std::string take_superscript(std::string_view text, std::size_t& at);

}  // namespace nimlab
