// What the games make of a file's graph, which comes with its loops, repeated edges, directions and weights.
#pragma once

#include <string>
#include <vector>

#include "formats/doubt.hpp"
#include "game/view.hpp"
#include "graph/named_graph.hpp"

namespace nimlab {

struct PlayedGraph {
  /// Only in a multigraph or a multidigraph is anything repeated.
  NamedGraph graph;
  /// The rules that made it other than it was written. None can have changed what was meant.
  std::vector<std::string> notes;
};

/// Throws formats::Doubt if a game on edges would have to guess: at a loop, or at a matrix that is only
/// partly symmetric.
void check_fit_for_edges(const NamedGraph& written);

/// Carries out the answers to those doubts.
void apply_assumptions(const formats::Assumptions& assumed, NamedGraph& graph);

/// Whether a game on arcs gives a direction to pairs that were written with no sign of one.
bool has_unmarked_arcs(const NamedGraph& written);

/// Without its weights, if the file names its game: they then cannot be numbers of edges.
NamedGraph without_game_weights(NamedGraph written);

/// One for each edge, and 1 where none is written. Throws InputError for one that is no whole number.
std::vector<std::uint64_t> weights_of(const NamedGraph& written);

/// For a game on edges, with the check above. For a multigraph it throws InputError where the file leaves
/// open how many edges join two vertices.
PlayedGraph as_played(const NamedGraph& written, Material material);

}  // namespace nimlab
