// Nimbers have two places among the methods: before those that take a game whole, and after them.
#pragma once

#include "solve/search/method.hpp"

namespace nimlab {

std::unique_ptr<Method> make_sum_method();
std::unique_ptr<Method> make_lone_part_method();

}  // namespace nimlab
