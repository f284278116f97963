#pragma once

#include <memory>

#include "solve/search/method.hpp"

namespace nimlab {

class WrittenRules;

inline constexpr std::string_view rule_method_name = "rule-table";

std::unique_ptr<Method> make_rule_method(WrittenRules& rules);

}  // namespace nimlab
