// Sentences with mathematics in them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimlab::study {

enum class Face : std::uint8_t { prose, variable, symbols };

/// A stretch of a sentence that is set in one face.
struct Run {
  std::string text;
  Face face = Face::prose;
};

/// Marks mathematics for `runs_of`. No name has the mark in it.
inline std::string maths(const std::string& text) { return '$' + text + '$'; }

std::vector<Run> runs_of(std::string_view marked, std::span<const std::string> variables);
std::string plain_text(std::span<const Run> runs);
/// It needs no package.
std::string runs_latex(std::span<const Run> runs);

}  // namespace nimlab::study
