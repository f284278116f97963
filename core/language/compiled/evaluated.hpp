// Parts of a rule that compiled code leaves to the evaluator, such as `sum(digits(n))`. Only they are slow.
#pragma once

#include <span>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

/// Of a number or a condition.
Register evaluate_scalar(ProgramBuilder& program, const Expression& expression, Datum::Kind kind,
                         std::span<const Symbol> variables, const StateLayout& layout);
/// Opens a loop over a list of numbers, and returns its variable.
Register open_evaluated_loop(ProgramBuilder& program, const Expression& range,
                             std::span<const Symbol> variables, const StateLayout& layout);

}  // namespace nimlab::language
