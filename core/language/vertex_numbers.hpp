// In the language a vertex is its place among the names, from 0. Where the names are numbers too, a number
// that is written out may mean either, unless it says `place(1)`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "language/expression.hpp"

namespace nimlab::language {

/// The vertex that has this number as its name, if another has it as its place.
std::optional<Vertex> namesake(const GraphValue& graph, std::int64_t number);

/// The numbers that it writes out, alone or in tuples, lists and `parts`, and that have a namesake.
std::vector<const Expression*> doubtful_vertices(const Expression& expression, const GraphValue& graph);

/// Throws InputError for the first of those.
void ask_about_vertices(const Expression& expression, const GraphValue& graph);

}  // namespace nimlab::language
