// Plain search, which serves any game and is the definition of truth.
#pragma once

#include "solve/search/method.hpp"

namespace nimlab {

std::unique_ptr<Method> make_mex_method();
/// Unless `for_any_game`, it leaves those that must end to faster methods.
std::unique_ptr<Method> make_retrograde_method(bool for_any_game = false);
std::unique_ptr<Method> make_minimax_method();

}  // namespace nimlab
