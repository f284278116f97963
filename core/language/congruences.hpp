// `mod` is both the remainder and the mark of a congruence. Here the two are told apart.
#pragma once

#include "language/expression.hpp"
#include "language/scanner.hpp"
#include "syntax/rewording.hpp"

namespace nimlab::language {

/// `left ≡ right (mod modulus)`, given the comparison of the two with `==` or `!=`.
Expression congruence(Expression comparison, Expression modulus);

/// Whether it says `a mod m`, with no brackets round it. `%` is never more than a remainder.
bool is_bare_remainder(const Expression& expression, const Scanner& text);

/// Makes a congruence of `n = 1 mod 3`, and spells that out in `clear`. Throws InputError for an equation
/// that may mean something else, such as `n = k mod 3`. With `spellings` it does neither, and notes there how
/// each reading is written.
void read_equation(Expression& equation, const Scanner& text, Rewording& clear, Spellings* spellings);

}  // namespace nimlab::language
