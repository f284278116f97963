#pragma once

#include <string_view>
#include <vector>

#include "syntax/tree.hpp"

namespace nimlab {

/// position := term { "+" term } { ";" rule }. Throws InputError.
PositionTree parse_position(std::string_view text);

/// What could stand between a term's brackets, such as a move on a graph. Throws InputError.
std::vector<Node> parse_values(std::string_view text);

}  // namespace nimlab
