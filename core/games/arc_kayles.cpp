// Arc Kayles: a move deletes both ends of an edge. Cram is this game on a grid, where a move lays a domino.
#include <algorithm>
#include <array>
#include <iterator>

#include "base/text.hpp"
#include "game/families/graph_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

constexpr DeletionRule edge_deletion{.pick = DeletionRule::Pick::edge};

class Cram final : public GraphGame {
 public:
  using GraphGame::GraphGame;

  [[nodiscard]] std::string text() const override {
    return "cram(" + joined_numbers(arena().sizes) + absences_text() + ")";
  }

  [[nodiscard]] View view() const override {
    View view = GraphGame::view();
    view.grid = {.surface = Surface::tiles, .rows = arena().sizes[0], .columns = arena().sizes[1]};
    for (const Vertex v : view.graph->removed) view.grid->occupied.push_back(square_of(v));
    return view;
  }

  [[nodiscard]] std::string move_words(const Move& move) const override {
    const Square first = square_of(move[0]);
    return std::string("Lay a domino ") + (first.row == square_of(move[1]).row ? "across" : "down") +
           " from row " + std::to_string(first.row + 1) + ", column " + std::to_string(first.column + 1);
  }

  [[nodiscard]] Target target(const Move& move) const override {
    Target target = GraphGame::target(move);
    target.squares = {square_of(move[0]), square_of(move[1])};
    return target;
  }

  /// Pressing a square blocks it, or frees it.
  [[nodiscard]] std::string edited(const Edit& edit) const override {
    if (edit.shape)
      return "cram(" + std::to_string(edit.shape->row) + "," + std::to_string(edit.shape->column) + ")";
    const Sizes& sizes = arena().sizes;
    if (!edit.square || edit.square->row >= sizes[0] || edit.square->column >= sizes[1]) refuse_edit();
    const std::array pressed{static_cast<Vertex>((edit.square->row * sizes[1]) + edit.square->column)};
    std::vector<Vertex> free;
    std::ranges::set_symmetric_difference(subgraph()->vertices(), pressed, std::back_inserter(free));
    return with(subgraph()->on(std::move(free)))->text();
  }

  [[nodiscard]] GamePtr random_instance(Random& random) const override { return random_follower(random); }

 private:
  [[nodiscard]] Square square_of(Count v) const { return {v / arena().sizes[1], v % arena().sizes[1]}; }
  [[nodiscard]] GamePtr with(Subgraph left) const override {
    return std::make_shared<Cram>(naming(), std::move(left));
  }
};

}  // namespace

GamePtr read_arc_kayles(const Term& term) {
  return read_graph_game("arc-kayles", "Delete both ends of an edge.", edge_deletion, term);
}

GamePtr read_cram(const Term& term) {
  const Arguments arguments(term.call, {"without"});
  const Sizes sizes = read_sizes(arguments.plain());
  if (sizes.size() != 2 || sizes[0] == 0 || sizes[1] == 0) {
    throw InputError("cram takes its rows and columns, at least one of each, as in cram(4,5)",
                     term.call.span);
  }
  const auto arena = family_arena(*find_family("grid"), sizes, term.call.span);
  return std::make_shared<Cram>(std::make_shared<const GraphGame::Naming>(GraphGame::Naming{
                                    "cram", "Lay a domino on two free squares that share a side.", arena}),
                                starting_subgraph(edge_deletion, *arena, arguments.section("without")));
}

}  // namespace nimlab
