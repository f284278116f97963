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

/// For states of the sample's shape. Nothing unless every move keeps that shape, and the rule uses only what
/// the compiler knows.
std::optional<CompiledRule> compile_rule(const Rule& rule, const Datum& sample, Budget& budget);

}  // namespace nimlab::language
