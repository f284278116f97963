// Parts of a rule that compiled code leaves to the evaluator, such as `sum(digits(n))`. Only they are slow.
#pragma once

#include <span>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

using SharedNumbers = std::shared_ptr<std::vector<Number>>;
/// Opens a loop over so many of the numbers, which a helper has just set, and returns its variable.
Register open_loop_over(ProgramBuilder& program, SharedNumbers numbers, Register count);

/// Of a number or a condition.
Register evaluate_scalar(ProgramBuilder& program, const Expression& expression, Datum::Kind kind,
                         std::span<const Symbol> variables, const StateLayout& layout);
/// Opens a loop over a list of numbers, and returns its variable.
Register open_evaluated_loop(ProgramBuilder& program, const Expression& range,
                             std::span<const Symbol> variables, const StateLayout& layout);

}  // namespace nimlab::language
