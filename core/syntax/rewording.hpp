#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"

namespace nimlab {

/// Changes to a text, each at a place of the text as it was.
class Rewording {
 public:
  struct Change {
    Span span;
    std::string text;
  };

  void replace(Span span, std::string text);
  void wrap(Span span, std::string opener = "(", std::string closer = ")");
  void add(const Rewording& other, std::size_t offset = 0);

  /// In the order of the text.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
  /// That part of the text, changed. A change within what another replaces is dropped.
  [[nodiscard]] std::string applied(std::string_view text, Span part) const;
  [[nodiscard]] std::string applied(std::string_view text) const { return applied(text, {0, text.size()}); }

 private:
  std::vector<Change> changes_;
};

/// The two ways to spell out a text that version 1 of the notation read otherwise than people mean it.
struct Spellings {
  /// Keeps the reading of version 1.
  Rewording earlier;
  Rewording meant;
};

}  // namespace nimlab
