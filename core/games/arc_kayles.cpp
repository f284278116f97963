// Arc Kayles: a move deletes both ends of an edge. Cram is this game on a grid, where a move lays a domino.
#include "base/text.hpp"
#include "games/graph_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

class ArcKayles : public GraphGame {
 public:
  using GraphGame::GraphGame;

  [[nodiscard]] Play play() const override { return Play::arc_kayles; }

  bool for_each_move(Visitor<Move> visit) const override {
    Move move(2);
    for (const Vertex u : vertices()) {
      for (const Vertex v : whole_graph().neighbours(u)) {
        move = {u, v};
        if (u < v && remains(v) && !visit(move)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::vector<Vertex> deleted_by(const Move& move) const override {
    return {static_cast<Vertex>(move[0]), static_cast<Vertex>(move[1])};
  }

 private:
  [[nodiscard]] bool is_legal(const Move& move) const override {
    return move.size() == 2 &&
           whole_graph().adjacent(static_cast<Vertex>(move[0]), static_cast<Vertex>(move[1]));
  }

  [[nodiscard]] GamePtr on(std::vector<Vertex> kept) const override {
    return std::make_shared<ArcKayles>(ground(), std::move(kept));
  }
};

class Cram final : public ArcKayles {
 public:
  using ArcKayles::ArcKayles;

  [[nodiscard]] std::string text() const override {
    return "cram(" + joined_numbers(arena().sizes) + absences_text() + ")";
  }

  [[nodiscard]] Board board() const override {
    Board board = ArcKayles::board();
    board.settings = {{"rows", std::to_string(arena().sizes[0])},
                      {"columns", std::to_string(arena().sizes[1])}};
    return board;
  }

 private:
  [[nodiscard]] GamePtr on(std::vector<Vertex> kept) const override {
    return std::make_shared<Cram>(ground(), std::move(kept));
  }
};

}  // namespace

GamePtr read_arc_kayles(const Term& term) {
  GraphStart start = read_graph_start("arc-kayles", term);
  return std::make_shared<ArcKayles>(start.ground, std::move(start.vertices));
}

GamePtr read_cram(const Term& term) {
  const Arguments arguments(term.call, {"without"});
  const Sizes sizes = read_sizes(arguments.plain());
  if (sizes.size() != 2 || sizes[0] == 0 || sizes[1] == 0) {
    throw InputError("cram takes its rows and columns, at least one of each, as in cram(4,5)",
                     term.call.span);
  }
  GraphStart start = graph_start("cram", family_arena(*find_family("grid"), sizes, term.call.span),
                                 arguments.section("without"));
  return std::make_shared<Cram>(start.ground, std::move(start.vertices));
}

}  // namespace nimlab
