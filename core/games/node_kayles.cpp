// Node Kayles: a move deletes a vertex and its neighbours.

#include "game/families/graph_game.hpp"

namespace nimlab {

GamePtr read_node_kayles(const Term& term) {
  return read_graph_game("node-kayles", "Delete a vertex and its neighbours.",
                         {.pick = DeletionRule::Pick::any_vertex, .with_neighbours = true}, term);
}

}  // namespace nimlab
