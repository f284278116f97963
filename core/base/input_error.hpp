#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nimlab {

/// A stretch of the text being read, in bytes.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A span as people count it: from 1, in characters.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
  std::size_t length = 1;
};

/// Bad input: the cause, the way out, and where.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& reason, Span span = {}) : std::runtime_error(reason), span_(span) {}
  /// For a text that can be read in two ways. The reason says how to write each.
  static InputError question(const std::string& reason, Span span);

  [[nodiscard]] Span span() const { return span_; }
  /// A study may pass over a case that is no position, but never over one that is in doubt.
  [[nodiscard]] bool is_question() const { return is_question_; }
  /// The same fault, in other words or in another text.
  [[nodiscard]] InputError retold(const std::string& reason, Span span) const;

 private:
  Span span_;
  bool is_question_ = false;
};

inline std::string_view text_at(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

Place place_of(Span span, std::string_view text);

/// Two lines: the text around the span, and carets under the span.
std::string underline(Span span, std::string_view text);

}  // namespace nimlab
