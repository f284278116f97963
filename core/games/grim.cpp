// Grim: a move deletes a vertex, and with it every vertex left without a neighbour.
// Vertices that are isolated at the start are removed first.
#include <algorithm>

#include "games/graph_game.hpp"

namespace nimlab {
namespace {

class Grim final : public GraphGame {
 public:
  using GraphGame::GraphGame;

  [[nodiscard]] Play play() const override { return Play::grim; }

  [[nodiscard]] std::vector<Vertex> deleted_by(const Move& move) const override {
    const auto chosen = static_cast<Vertex>(move[0]);
    std::vector<Vertex> deleted{chosen};
    for (const Vertex neighbour : whole_graph().neighbours(chosen)) {
      if (remains(neighbour) && !has_neighbour_besides(neighbour, chosen)) deleted.push_back(neighbour);
    }
    std::ranges::sort(deleted);
    return deleted;
  }

  [[nodiscard]] GamePtr without_isolated() const {
    std::vector<Vertex> kept = vertices();
    std::erase_if(kept, [&](Vertex v) { return !has_neighbour_besides(v, v); });
    return on(std::move(kept));
  }

 private:
  [[nodiscard]] bool has_neighbour_besides(Vertex v, Vertex excluded) const {
    return std::ranges::any_of(whole_graph().neighbours(v),
                               [&](Vertex u) { return u != excluded && remains(u); });
  }

  [[nodiscard]] bool is_implied_absence(Vertex v) const override { return whole_graph().degree(v) == 0; }

  [[nodiscard]] GamePtr on(std::vector<Vertex> kept) const override {
    return std::make_shared<Grim>(ground(), std::move(kept));
  }
};

}  // namespace

GamePtr read_grim(const Term& term) {
  GraphStart start = read_graph_start("grim", term);
  return Grim(start.ground, std::move(start.vertices)).without_isolated();
}

}  // namespace nimlab
