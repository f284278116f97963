// The list of all methods, with those that serve any game by asking it or the other methods.
#pragma once

#include "solve/pairs/tables.hpp"
#include "solve/patterns/methods.hpp"
#include "solve/written/written_rules.hpp"

namespace nimlab {

std::unique_ptr<Method> make_formula_method();
std::unique_ptr<Method> make_look_ahead_method();

/// Fresh methods, with empty tables.
struct Methods {
  Methods(Memory& memory, patterns::Provers& provers);

  // What the solver also reads by itself.
  pairs::Tables pair_tables;
  WrittenRules written_rules;
  patterns::RacingMethod* racer = nullptr;

  /// In the order in which they are asked where their costs are equal.
  std::vector<std::unique_ptr<Method>> all;
};

}  // namespace nimlab
