// Values of the language as text, with the numbers and names of their graphs' vertices.
#pragma once

#include <span>
#include <string>

#include "language/datum.hpp"

namespace nimlab {

/// For the name of a move. A graph keeps the form in which it was written.
std::string state_text(const language::Datum& state);
/// Text that a CodeParser reads as these states, which are played as a sum.
std::string states_text(std::span<const language::Datum> states);

/// Text that reads back as this value in a study. A graph is graph6 where that says all about it.
std::string value_text(const language::Datum& value);
/// GRAPH in the notation.
std::string graph_notation(const language::Datum& graph);

}  // namespace nimlab
