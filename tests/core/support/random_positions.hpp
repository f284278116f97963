// Seeded notation for property tests.
#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"

namespace nimlab::testing {

/// A small term of the game with this keyword. Tokens may reach cycles only if `loops`.
std::string random_term(std::string_view keyword, Random& random, bool loops = false);

/// Edges, with every vertex from 0 to `vertices` - 1 named.
std::string random_edges(int vertices, double density, Random& random);

/// Clauses that start with "; ", or nothing: any order, ending, turn and model with plain values.
/// With `two_sided`, only rules that allow endless play.
std::string random_rules(Random& random, bool two_sided = false);

}  // namespace nimlab::testing
