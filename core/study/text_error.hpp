#pragma once

#include <string>
#include <utility>

#include "base/input_error.hpp"

namespace nimlab::study {

/// A study reads many texts, so its errors carry the one that their span lies in.
class TextError : public InputError {
 public:
  TextError(const InputError& error, std::string text) : InputError(error), text_(std::move(text)) {}
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// Runs `read`, whose errors lie in `text` unless they say otherwise.
template <class Read>
auto reading(const std::string& text, const Read& read) {
  try {
    return read();
  } catch (const TextError&) {
    throw;
  } catch (const InputError& error) {
    throw TextError(error, text);
  }
}

}  // namespace nimlab::study
