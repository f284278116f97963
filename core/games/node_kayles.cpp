// Node Kayles: a move deletes a vertex and its neighbours.
#include <algorithm>

#include "games/graph_game.hpp"

namespace nimlab {
namespace {

class NodeKayles final : public GraphGame {
 public:
  using GraphGame::GraphGame;

  [[nodiscard]] Play play() const override { return Play::node_kayles; }

  [[nodiscard]] std::vector<Vertex> deleted_by(const Move& move) const override {
    std::vector<Vertex> deleted{static_cast<Vertex>(move[0])};
    for (const Vertex neighbour : whole_graph().neighbours(deleted[0])) {
      if (remains(neighbour)) deleted.push_back(neighbour);
    }
    std::ranges::sort(deleted);
    return deleted;
  }

 private:
  [[nodiscard]] GamePtr on(std::vector<Vertex> kept) const override {
    return std::make_shared<NodeKayles>(ground(), std::move(kept));
  }
};

}  // namespace

GamePtr read_node_kayles(const Term& term) {
  GraphStart start = read_graph_start("node-kayles", term);
  return std::make_shared<NodeKayles>(start.ground, std::move(start.vertices));
}

}  // namespace nimlab
