// A test that looks only at a loop's variable, as in `k in 1..n where prime(k)`, comes out the same in every
// state. So each number is tested once, and the loop runs over those that pass.
#pragma once

#include "language/compiled/program_builder.hpp"

namespace nimlab::language {

/// `sieve` offers the numbers that pass, from its first input to its second. Returns the loop's variable.
Register open_sifted_loop(ProgramBuilder& program, Program sieve, Number first, Register last);

}  // namespace nimlab::language
