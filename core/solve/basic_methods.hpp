// The methods that serve any game, and the closed forms. Each is described at the top of its file.
#pragma once

#include <memory>

#include "solve/method.hpp"

namespace nimlab {

std::unique_ptr<Method> make_formula_method();
std::unique_ptr<Method> make_nim_formula_method();
std::unique_ptr<Method> make_labelling_method();
std::unique_ptr<Method> make_pile_period_method();
std::unique_ptr<Method> make_nim_table_method();
std::unique_ptr<Method> make_wythoff_table_method();
std::unique_ptr<Method> make_sum_method();
std::unique_ptr<Method> make_lone_part_method();
std::unique_ptr<Method> make_look_ahead_method();
std::unique_ptr<Method> make_mex_method();
std::unique_ptr<Method> make_retrograde_method();
std::unique_ptr<Method> make_minimax_method();

}  // namespace nimlab
