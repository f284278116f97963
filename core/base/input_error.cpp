#include "base/input_error.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab {
namespace {

std::size_t characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return !is_continuation(c); }));
}

/// The line on which a span begins, and the part of the span that lies on it.
struct Line {
  std::string_view before, marked, after;
};

Line line_of(Span span, std::string_view text) {
  const std::size_t begin = std::min(span.begin, text.size());
  const std::size_t start = text.substr(0, begin).rfind('\n') + 1;
  const std::size_t stop = std::min(text.find_first_of("\r\n", begin), text.size());
  const std::size_t end = std::clamp(span.end, begin, stop);
  return {text.substr(start, begin - start), text.substr(begin, end - begin), text.substr(end, stop - end)};
}

constexpr std::size_t shown_bytes = 48;

std::string head(std::string_view text) {
  if (text.size() <= shown_bytes) return std::string(text);
  std::size_t end = shown_bytes;
  while (end > 0 && is_continuation(text[end])) --end;
  return std::string(text.substr(0, end)) + "...";
}

std::string tail(std::string_view text) {
  if (text.size() <= shown_bytes) return std::string(text);
  std::size_t begin = text.size() - shown_bytes;
  while (begin < text.size() && is_continuation(text[begin])) ++begin;
  return "..." + std::string(text.substr(begin));
}

}  // namespace

InputError InputError::question(const std::string& reason, Span span) {
  InputError error(reason, span);
  error.is_question_ = true;
  return error;
}

InputError InputError::retold(const std::string& reason, Span span) const {
  return is_question_ ? question(reason, span) : InputError(reason, span);
}

Place place_of(Span span, std::string_view text) {
  const Line line = line_of(span, text);
  return {.line = 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, span.begin), '\n')),
          .column = 1 + characters(line.before),
          .length = std::max<std::size_t>(1, characters(line.marked))};
}

std::string underline(Span span, std::string_view text) {
  const Line line = line_of(span, text);
  const std::string before = tail(line.before);
  const std::string marked = head(line.marked);
  std::string shown = before + marked + head(line.after);
  // Tabs would shift the carets, and escape codes would command the terminal.
  std::ranges::replace_if(shown, [](char c) { return c >= 0 && c < ' '; }, ' ');
  return shown + '\n' + std::string(characters(before), ' ') +
         std::string(std::max<std::size_t>(1, characters(marked)), '^');
}

}  // namespace nimlab
