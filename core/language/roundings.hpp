// `/` and `sqrt` round down. In `k <= n/2` that does no harm, but `k < n/2` and `2/3*n` would not mean what
// they do on paper. Such a call must come out whole, or it asks which is meant.
#pragma once

#include <string_view>

#include "language/expression.hpp"
#include "syntax/rewording.hpp"

namespace nimlab::language {

/// Looks at the operands of this one call, if it is a comparison, a product or `floor`. With `spellings`, it
/// also notes there how each reading is written.
void guard_roundings(Expression& call, std::string_view text, Spellings* spellings);

}  // namespace nimlab::language
