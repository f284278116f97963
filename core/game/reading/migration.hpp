// Version 1 of the notation read some texts otherwise than people mean them. What was stored in it keeps its
// meaning, by having that reading spelt out. docs/links.md lists the differences.
#pragma once

#include <string>
#include <string_view>

#include "language/migration.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// Two texts for today's notation.
struct TwoReadings {
  /// Means what the text meant in version 1. A text that meant nothing there stays as it is.
  std::string earlier;
  /// What it is likelier to have been typed for. It need not be a position.
  std::string meant;
};

TwoReadings readings_of_position(std::string_view text);
inline std::string migrated_position(std::string_view text) { return readings_of_position(text).earlier; }

/// With quotes round each bare name that holds a sign, or a character that now reads as another. Where the
/// text has expressions, their operators are left alone.
std::string with_names_quoted(std::string_view text, bool has_expressions = false);

/// For a term, or `graph(…)`. It passes over code and slots.
void spell_out_term(const Node& call, Spellings& spellings);

}  // namespace nimlab
