// The methods that find structure in a position. Each is described at the top of its file, and in
// docs/methods.md.
#pragma once

#include <memory>

#include "solve/method.hpp"

namespace nimlab {

std::unique_ptr<Method> make_heap_method();
std::unique_ptr<Method> make_path_method();
std::unique_ptr<Method> make_mirror_method();
std::unique_ptr<Method> make_tree_method();
std::unique_ptr<Method> make_twin_method();
std::unique_ptr<Method> make_pair_search_method();

}  // namespace nimlab
