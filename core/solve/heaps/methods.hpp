// The methods that tabulate single heaps, paths, and the squares of a piece that slides.
#pragma once

#include "solve/search/method.hpp"

namespace nimlab {

std::unique_ptr<Method> make_heap_method();
std::unique_ptr<Method> make_path_method();
std::unique_ptr<Method> make_pile_period_method();
std::unique_ptr<Method> make_wythoff_table_method();

}  // namespace nimlab
