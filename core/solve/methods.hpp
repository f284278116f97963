// The methods that serve any game by asking it, or the other methods; and the list of them all.
#pragma once

#include "solve/pairs/tables.hpp"
#include "solve/search/method.hpp"

namespace nimlab {

class WrittenRules;
namespace patterns {
class Provers;
}

std::unique_ptr<Method> make_formula_method();
std::unique_ptr<Method> make_look_ahead_method();

/// Fresh methods, with empty tables, in the order in which they are asked where their costs are equal. The
/// first is "pattern".
std::vector<std::unique_ptr<Method>> make_methods(pairs::Tables& pair_tables, WrittenRules& written_rules,
                                                  patterns::Provers& provers);

}  // namespace nimlab
