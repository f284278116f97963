// Writing a graph for other programs. Names stay names, whatever characters they hold.
#pragma once

#include <string>
#include <string_view>

#include "graph/named_graph.hpp"

namespace nimlab::formats {

/// The comment that opens a written edge list, so that reading it back needs no guess.
inline constexpr std::string_view edge_list_mark = "# nimlab edge list";
inline constexpr std::string_view arc_list_mark = "# nimlab edge list, directed";

/// The name under which a file holds the keyword of its game.
inline constexpr std::string_view game_attribute = "nimlab_game";

struct GraphFile {
  std::string text;
  std::string_view extension;
};

/// `format` is graph6, sparse6, edges, dot or graphml. The first two hold only the edges of a simple graph.
/// Throws InputError for another, and for a digraph in a format that has no directions.
GraphFile write_graph(const NamedGraph& graph, std::string_view format);

/// One cell of CSV: quoted if need be, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string csv_cell(std::string_view text);

}  // namespace nimlab::formats
