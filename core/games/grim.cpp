// Grim: a move deletes a vertex, and with it every vertex left without a neighbour.
// Vertices that are isolated at the start are removed first.

#include "game/families/graph_game.hpp"

namespace nimlab {

GamePtr read_grim(const Term& term) {
  return read_graph_game("grim", "Delete a vertex, then every vertex left isolated.",
                         {.pick = DeletionRule::Pick::joined_vertex}, term);
}

}  // namespace nimlab
