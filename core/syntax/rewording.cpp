#include "syntax/rewording.hpp"

#include <algorithm>
#include <utility>

namespace nimlab {

void Rewording::replace(Span span, std::string text) {
  const auto place = [](const Change& change) { return std::pair(change.span.begin, change.span.end); };
  changes_.insert(std::ranges::upper_bound(changes_, std::pair(span.begin, span.end), {}, place),
                  {span, std::move(text)});
}

void Rewording::wrap(Span span, std::string opener, std::string closer) {
  replace({span.begin, span.begin}, std::move(opener));
  replace({span.end, span.end}, std::move(closer));
}

void Rewording::add(const Rewording& other, std::size_t offset) {
  for (const auto& [span, text] : other.changes_) replace({span.begin + offset, span.end + offset}, text);
}

std::string Rewording::applied(std::string_view text, Span part) const {
  std::string result;
  std::size_t done = part.begin;
  for (const auto& [span, wording] : changes_) {
    if (span.begin < done || span.end > part.end) continue;
    result.append(text_at(text, {done, span.begin})).append(wording);
    done = span.end;
  }
  return result.append(text_at(text, {done, part.end}));
}

}  // namespace nimlab
