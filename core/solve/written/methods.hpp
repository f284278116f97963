#pragma once

#include <memory>

#include "solve/search/method.hpp"

namespace nimlab {

class WrittenRules;

std::unique_ptr<Method> make_rule_method(WrittenRules& rules);

}  // namespace nimlab
