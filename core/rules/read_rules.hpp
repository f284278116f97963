#pragma once

#include <span>

#include "rules/rules.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

struct RulesAndTurn {
  Rules rules;
  Turn turn = 1;
};

/// Gives the clauses after ";" their meaning. Throws InputError for any that repeat or disagree.
RulesAndTurn read_rules(std::span<const Node> clauses);

}  // namespace nimlab
