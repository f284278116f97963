// What a table over one whole number says as a sequence.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/position.hpp"

namespace nimlab::study {

struct Sequence {
  std::string variable;
  std::int64_t first = 0;
  std::vector<std::string> values;
  bool of_nimbers = false;
};

/// `heap` is the position at some size, if the variable is that size and nothing else.
std::string period_sentence(const Sequence& sequence, const std::optional<Position>& heap);

struct Comparison {
  bool agrees = false;
  std::string sentence;
};

/// `text` is a b-file, or numbers that start where the sequence does. Throws TextError.
Comparison compare(const Sequence& sequence, const std::string& text);

}  // namespace nimlab::study
