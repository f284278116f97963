#pragma once

#include <optional>

#include "language/compiled/program.hpp"
#include "language/compiled/state_layout.hpp"
#include "language/rule.hpp"

namespace nimlab::language {

struct CompiledRule {
  StateLayout layout;
  /// How many numbers a state has.
  std::size_t width = 0;
  Program program;
};

/// For states of the sample's shape. Nothing unless every move keeps that shape, but for the lengths of
/// lists.
std::optional<CompiledRule> compile_rule(const Rule& rule, const Datum& sample, Budget& budget);

/// The same, with each test of a move where the rule has it, for those who read the instructions.
std::optional<CompiledRule> compile_for_reasoning(const Rule& rule, const Datum& sample, Budget& budget);

/// The rule run backwards, for a layout with no graph and fixed lengths. Its inputs are the numbers of a
/// state, and then how much larger each may be. It offers only states with a move to that one. It finds them
/// all where a move takes amounts that its variables alone decide, and their ranges keep it above 0.
std::optional<Program> compile_predecessors(const Rule& rule, const StateLayout& layout, Budget& budget);

}  // namespace nimlab::language
