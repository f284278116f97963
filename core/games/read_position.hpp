#pragma once

#include <string_view>

#include "games/position.hpp"
#include "graph/named_graph.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// Reads notation, with `file_graph` for `G`. Throws InputError, with a span of the text.
Position read_position(std::string_view text, const NamedGraph* file_graph = nullptr);
Position read_position(const PositionTree& tree, const NamedGraph* file_graph = nullptr);

}  // namespace nimlab
