// Finds the states that a theorem must cover, and a reason why play from them ends. Each guess is mended at a
// move that breaks it.
#pragma once

#include "solve/patterns/checker.hpp"

namespace nimlab::patterns {

/// In what a rule with functions of digits needs, and otherwise in base 2.
automata::Numeration own_numeration(const LinearRule& rule);

/// Bounds that hold in all the starts, and that no move breaks. `starts` is about the rule's variables.
/// Throws OutOfBudget.
std::vector<Linear> bounds_from(const Statement& starts, const LinearRule& rule, Budget& budget);
/// Throws OutOfBudget.
std::vector<Measure> measures_within(const std::vector<Linear>& bounds, const LinearRule& rule,
                                     Budget& budget);
/// The most that a state's number may be.
std::optional<std::uint64_t> most_within(const std::vector<Linear>& bounds, std::size_t number);

}  // namespace nimlab::patterns
