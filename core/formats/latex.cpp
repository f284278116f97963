#include "formats/latex.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "syntax/characters.hpp"

namespace nimlab::formats {
namespace {

// `$` and `"` go by their places in the font, since the usual commands need fonts that a small installation
// lacks. The braces keep the others out of ligatures, and out of the arguments of a line break before them.
// clang-format off
constexpr auto text_commands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\", "\\textbackslash{}"}, {"^", "\\textasciicircum{}"}, {"~", "\\textasciitilde{}"},
    {"<", "\\textless{}"}, {">", "\\textgreater{}"}, {"|", "\\textbar{}"},
    {"$", "{\\char36}"}, {"\"", "{\\ttfamily\\char34}"},
    {"-", "-{}"}, {"`", "{}`{}"}, {"'", "{}'{}"}, {"[", "{[}"}, {"]", "{]}"}, {"*", "{*}"},
    {"…", "\\dots{}"}, {"–", "--{}"}, {"—", "---{}"}, {"’", "'{}"}, {"“", "``{}"}, {"”", "''{}"},
    {"′", "\\ensuremath{'}"}, {"−", "\\ensuremath{-}"}});
// clang-format on

constexpr std::string_view symbols =
    "∗ ⊕ ∞ ∅ → ← × ÷ · ⋅ ≈ ≡ ≠ ≤ ≥ α β γ δ ε ζ η θ ι κ λ μ ν ξ π ρ σ τ υ φ χ ψ ω Γ Δ Θ Λ Ξ Π Σ Φ Ψ Ω";
constexpr std::string_view symbol_commands =
    "ast oplus infty emptyset rightarrow leftarrow times div cdot cdot approx equiv neq leq geq alpha beta "
    "gamma delta "
    "varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega "
    "Gamma "
    "Delta Theta Lambda Xi Pi Sigma Phi Psi Omega";

/// Takes the first character off the text.
std::string_view take_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && is_continuation(text[length])) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

std::uint32_t code_point(std::string_view character) {
  const std::uint32_t lead = static_cast<unsigned char>(character[0]);
  std::uint32_t code =
      character.size() == 1 ? lead : lead & (0x7FU >> std::min<std::size_t>(character.size(), 7));
  for (const char byte : character.substr(1))
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

/// The accented letters that LaTeX builds by itself.
bool is_built_in(std::string_view character) {
  constexpr std::string_view lacking = "Ð Þ ð þ Ą ą Đ đ Ę ę Ħ ħ Į į ĸ Ŀ ŀ ŉ Ŋ ŋ Ŧ ŧ Ų ų ſ";
  const std::uint32_t code = code_point(character);
  const bool is_latin =
      (code >= 0xC0 && code <= 0x17F) || (code >= 0x1CD && code <= 0x1D4) || (code >= 0x218 && code <= 0x21B);
  return is_latin && !is_among(character, lacking);
}

/// Nothing for a character that pdfLaTeX would stop at.
std::optional<std::string> printed(std::string_view character) {
  const auto command =
      std::ranges::find_if(text_commands, [&](const auto& entry) { return entry.first == character; });
  if (command != text_commands.end()) return std::string(command->second);
  const std::uint32_t code = code_point(character);
  if (code <= ' ' || code == 0x7F || code == 0xA0) return " ";
  if (code < 0x7F) return (is_one_of(character[0], "{}&#_%") ? "\\" : "") + std::string(character);
  if (std::size_t place = place_among(character, symbols); place != nowhere) {
    Cursor commands(symbol_commands);
    for (; place > 0; --place, commands.skip_space()) commands.word();
    return "\\ensuremath{{\\" + std::string(commands.word()) + "}}";
  }
  if (character == "≢") return "\\ensuremath{{\\not\\equiv}}";
  std::size_t end = 0;
  if (const std::string digit = take_superscript(character, end); end > 0)
    return "\\textsuperscript{" + digit + '}';
  if (const char plain = character_at(character, 0).plain; plain != 0) return printed({&plain, 1});
  return is_built_in(character) ? std::optional(std::string(character)) : std::nullopt;
}

std::string code_text(std::uint32_t code) {
  std::string digits;
  for (; code > 0 || digits.size() < 4; code >>= 4U) digits.insert(0, 1, "0123456789ABCDEF"[code & 15U]);
  return "[U+" + digits + "]";
}

}  // namespace

std::string latex_text(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const std::optional<std::string> known = printed(character);
    latex += known ? *known
                   : "\\ifdefined\\Umathcode " + std::string(character) + "\\else" +
                         code_text(code_point(character)) + "\\fi{}";
  }
  return latex;
}

double latex_width(std::string_view text) {
  double width = 0;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const char first = character[0];
    if (character.size() > 1) {
      width += printed(character) ? 12 : 52;
    } else if (is_one_of(first, "MWm")) {
      width += 10.5;
    } else {
      width += (first >= 'A' && first <= 'Z') || is_one_of(first, "w+=<>@&%#") ? 8
               : is_digit(first)                                               ? 5
                                                                               : 5.3;
    }
  }
  return width;
}

}  // namespace nimlab::formats
