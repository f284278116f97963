#pragma once

#include <string_view>
#include <vector>

#include "game/catalogue.hpp"
#include "game/position.hpp"
#include "graph/named_graph.hpp"
#include "rules/places.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// Reads notation, with `file_graph` for `G`. Throws InputError, with a span of the text.
Position read_position(std::string_view text, const NamedGraph* file_graph = nullptr,
                       const Catalogue& catalogue = Catalogue::built_in());
Position read_position(const PositionTree& tree, const NamedGraph* file_graph = nullptr,
                       const Catalogue& catalogue = Catalogue::built_in());

/// The vertices of a position that is one token on a digraph; else none.
std::vector<Station> stations_of(const Position& position);

}  // namespace nimlab
