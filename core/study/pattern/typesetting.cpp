#include "study/pattern/typesetting.hpp"

#include <algorithm>
#include <array>

#include "formats/latex.hpp"

namespace nimlab::study {
namespace {

std::string symbols_latex(std::string text) {
  constexpr auto commands = std::to_array<std::pair<std::string_view, std::string_view>>({{"mod", "\\bmod "},
                                                                                          {"min", "\\min"},
                                                                                          {"max", "\\max"},
                                                                                          {"⌊", "\\lfloor "},
                                                                                          {"⌋", "\\rfloor "},
                                                                                          {"φ", "\\varphi "},
                                                                                          {"√", "\\surd "},
                                                                                          {"·", "\\cdot "},
                                                                                          {"≤", "\\leq "},
                                                                                          {"≥", "\\geq "},
                                                                                          {"≠", "\\neq "}});
  for (const auto& [symbol, command] : commands) {
    for (std::size_t at = 0; (at = text.find(symbol, at)) != std::string::npos; at += command.size())
      text.replace(at, symbol.size(), command);
  }
  return text;
}

}  // namespace

std::vector<Run> runs_of(std::string_view marked, std::span<const std::string> variables) {
  std::vector<Run> runs;
  const auto add = [&](std::string_view text, Face face) {
    if (runs.empty() || runs.back().face != face) runs.push_back({"", face});
    runs.back().text += text;
  };
  bool is_maths = false;
  for (std::size_t length = 0; !marked.empty(); marked.remove_prefix(length)) {
    std::string_view name;
    for (const std::string& variable : variables) {
      if (marked.starts_with(variable) && variable.size() > name.size()) name = variable;
    }
    const bool is_function = std::ranges::any_of(std::array{"mod ", "min(", "max("},
                                                 [&](const char* own) { return marked.starts_with(own); });
    length = !is_maths ? 1 : is_function ? 3 : std::max<std::size_t>(name.size(), 1);
    if (marked[0] == '$') {
      is_maths = !is_maths;
    } else {
      add(marked.substr(0, length), !is_maths                     ? Face::prose
                                    : is_function || name.empty() ? Face::symbols
                                                                  : Face::variable);
    }
  }
  return runs;
}

std::string plain_text(std::span<const Run> runs) {
  std::string text;
  for (const Run& run : runs) text += run.text;
  return text;
}

std::string runs_latex(std::span<const Run> runs) {
  std::string latex;
  bool is_maths = false;
  for (const auto& [text, face] : runs) {
    if (is_maths != (face != Face::prose)) latex += '$';
    is_maths = face != Face::prose;
    if (face == Face::symbols) {
      latex += symbols_latex(text);
    } else {
      const bool is_letter = is_maths && text.size() == 1 && text != "_";
      latex += is_letter  ? text
               : is_maths ? "\\mbox{\\textit{" + formats::latex_text(text) + "}}"
                          : formats::latex_text(text);
    }
  }
  return is_maths ? latex + '$' : latex;
}

}  // namespace nimlab::study
