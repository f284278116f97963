#pragma once

#include "solve/patterns/prover.hpp"

namespace nimlab::patterns {

inline constexpr std::string_view method_name = "pattern";

/// For games of linear moves whose numbers are too large to search.
std::unique_ptr<Method> make_method(Provers& provers, WrittenRules& tables);

}  // namespace nimlab::patterns
