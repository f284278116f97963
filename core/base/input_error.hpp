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
  [[nodiscard]] Span span() const { return span_; }

 private:
  Span span_;
};

Place place_of(Span span, std::string_view text);

/// Two lines: the text around the span, and carets under the span.
std::string underline(Span span, std::string_view text);

}  // namespace nimlab
