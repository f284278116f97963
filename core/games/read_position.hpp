#pragma once

#include <string_view>

#include <vector>
#include "games/catalogue.hpp"
#include "games/position.hpp"
#include "graph/named_graph.hpp"
#include "rules/places.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// Reads notation, with `file_graph` for `G`. Throws InputError, with a span of the text.
Position read_position(std::string_view text, const NamedGraph* file_graph = nullptr,
                       const Catalogue& catalogue = Catalogue::built_in());
Position read_position(const PositionTree& tree, const NamedGraph* file_graph = nullptr,
                       const Catalogue& catalogue = Catalogue::built_in());

/// For one of many positions. It does not play a user's rule to see whether that can repeat a state, which
/// takes milliseconds. Under rules that allow no endless play, its verdict then has `Cause::loops`.
Position read_case(const PositionTree& tree);

/// The vertices of a position that is one token on a digraph; else none.
std::vector<Station> stations_of(const Position& position);

}  // namespace nimlab
