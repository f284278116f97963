// Definitions as they stand in a text, before their bodies are read: `let NAME(PARAMETERS) = BODY;`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/scanner.hpp"

namespace nimlab::language {

struct DefinitionText {
  std::string name;
  /// None for a value.
  std::vector<std::string> parameters;
  /// From `let` to `;`.
  Span span;
  Span body_span;
};

/// Steps over all that come next. Throws InputError.
std::vector<DefinitionText> take_definitions(Scanner& text);

/// Puts before a text those of the definitions that open `source` which it needs, and does not make itself.
/// They keep their lines, for the sake of errors. Throws InputError for the source.
std::string with_definitions(std::string_view source, const std::string& text);

/// On one line, without comments, and with only the definitions that the rest needs.
std::string compact_text(std::string_view text);

/// A game holds its definitions, as in `game(let k = 3; …)`, so that any games can be added. This moves those
/// of a printed position to its front, unless a name would then mean something else.
std::string with_definitions_first(std::string position);

}  // namespace nimlab::language
