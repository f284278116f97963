// What every game must give the page, and what edits of each kind of view do.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <numeric>
#include <set>

#include "game/families/heap_game.hpp"
#include "game/position_edit.hpp"
#include "rules/rules_words.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string after_edit(const std::string& position, const Edit& edit) {
  return read_position(edited_text(read_position(position), PositionEdit{edit}, std::nullopt)).text();
}

std::string after_rules(const std::string& position, const RulesEdit& rules) {
  return read_position(edited_text(read_position(position), rules)).text();
}

std::string first_move_words(const std::string& text, const char* move) {
  const Position position = read_position(text);
  return position.move_words(position.read_move(move));
}

void check_target(const Game& game, const Move& move) {
  const View view = game.view();
  const Target target = game.target(move);
  if (view.rows) {
    REQUIRE(game.move_taking(target.stretches) == move);
    if (const auto mirror = game.mirror_gesture(move))
      REQUIRE(game.after(game.move_taking(mirror->stretches).value())->summary() ==
              game.after(move)->summary());
  }
  if (view.grid) REQUIRE_FALSE(target.squares.empty());
  for (const Square square : target.squares)
    REQUIRE((square.row < view.grid->rows && square.column < view.grid->columns));
  if (!view.graph) return;
  REQUIRE_FALSE(target.vertices.empty());
  std::vector<Vertex> removed;
  std::ranges::merge(view.graph->removed, target.removes, std::back_inserter(removed));
  REQUIRE(game.after(move)->view().graph->removed == removed);
}

TEST_CASE("every game has a view and rules in words, and each of its moves has a place on that view") {
  Random random(11);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    int checked = 0;
    for (int i = 0; i < 12; ++i) {
      const GamePtr game = read_position(random_term(kind.keyword, random)).terms()[0];
      CAPTURE(game->text());
      const View view = game->view();
      REQUIRE((view.rows || view.grid || view.graph));
      REQUIRE(game->rules_words().ends_with('.'));
      game->for_each_move([&](const Move& move) {
        CAPTURE(game->move_text(move));
        REQUIRE(game->move_words(move).size() > 8);
        check_target(*game, move);
        return ++checked > 0;
      });
    }
    CHECK(checked >= 12);
  }
}

TEST_CASE("an edit that gives back the view changes no move") {
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    const Position example = read_position(kind.example);
    const View view = example.terms()[0]->view();
    Edit edit;
    if (view.rows) {
      edit.sizes = view.rows->sizes;
    } else if (view.grid) {
      edit.shape = {view.grid->rows, view.grid->columns};
    } else {
      std::vector<std::size_t> kept(view.graph->edges.size());
      std::iota(kept.begin(), kept.end(), 0);
      edit.drawing = {view.graph->names, view.graph->edges, view.graph->marked, kept};
    }
    const Position again = read_position(after_edit(kind.example, edit));
    CAPTURE(again.text());
    CHECK(again.moves(1000) == example.moves(1000));
  }
}

TEST_CASE("moves and rules read as words") {
  CHECK(first_move_words("nim(3,5) + kayles(7)", "1/2:5>1") == "Take 4 from pile 2, leaving 1, in game 1");
  CHECK(first_move_words("kayles(7)", "1:7>2+3") == "Knock down pins 3 to 4 of pile 1");
  CHECK(first_move_words("moore(k=2, 3,4,6)", "1:3>0,3:6>5") == "Take 3 from pile 1 and 1 from pile 3");
  CHECK(first_move_words("grundy(7)", "1:7>2+5") == "Split pile 1 into 2 and 5");
  const auto rule = [](const char* text) { return read_position(text).terms()[0]->rules_words(); };
  CHECK(rule("subtraction({1,3..7,9,10}, 5)") == "Take 1, 3 to 7, 9 or 10 counters from one pile.");
  CHECK(rule("kayles(3)") == "Knock down 1 or 2 neighbouring pins anywhere in a row.");
  CHECK(rule("octal(0.107, 3)") ==
        "Knock down 1 pin as a whole row; or 3 neighbouring pins anywhere in a row.");
  const Rules rules = read_position("nim(1); teams {1,3} {2}; misere; order 3,(1,2,3)").rules();
  CHECK(goal_words(rules) ==
        "One team is Players 1 and 3, and the other is Player 2. The team that moves last loses (misère "
        "play).");
  CHECK(order_words(rules) == "The players move in the order 3, and then 1, 2, 3 again and again.");
}

TEST_CASE("pieces that no move takes are no move") {
  const GamePtr game = read_position("subtraction({1,3}, 5, 2)").terms()[0];
  for (const std::vector<Stretch>& taken : std::vector<std::vector<Stretch>>{{},
                                                                             {{0, 3, 5}},
                                                                             {{0, 5, 5}},
                                                                             {{0, 1, 2}},
                                                                             {{0, 5, 6}},
                                                                             {{2, 0, 1}},
                                                                             {{0, 4, 5}, {1, 1, 2}},
                                                                             {{0, 4, 3}}})
    CHECK_FALSE(game->move_taking(taken));
  CHECK_FALSE(
      read_position("moore(k=2, 5, 2)").terms()[0]->move_taking(std::vector<Stretch>{{0, 4, 5}, {0, 3, 5}}));
}

TEST_CASE("edits keep the rest of the position") {
  CHECK(after_edit("subtraction({1,2}, 5); misere", {.setting = Setting{"set", "2, 5"}}) ==
        "subtraction({2,5}, 5); misere");
  CHECK(after_edit("wythoff(a=2, 3,4)", {.setting = Setting{"s", "3"}}) == "wythoff(s=3, t=2, 3,4)");
  CHECK(after_edit("wythoff(3,4)", {.square = Square{1, 7}}) == "wythoff(7,1)");
  CHECK(after_edit("chomp(2x3)", {.square = Square{1, 1}}) == "chomp(3,1)");
  CHECK(after_edit("chomp(3,1)", {.square = Square{2, 1}}) == "chomp(3,2,2)");
  CHECK(after_edit("cram(2,3 without 1)", {.square = Square{1, 0}}) == "cram(2,3 without 1,3)");
  CHECK(after_edit("cram(2,3 without 1)", {.square = Square{0, 1}}) == "cram(2,3)");
  CHECK(after_edit("grim(a-b) + nim(1)", {.family = FamilyChoice{"grid", {2, 3}}}) ==
        "grim(grid(2,3)) + nim(1)");
  CHECK(after_edit("grim()", {.drawing = Drawing{{"path"}}}) == "grim('path')");
  CHECK(after_edit("token(a>b @ a)", {.graph = "z>b, b>c"}) == "token(z>b, b>c @ z)");
}

TEST_CASE("what is typed into an edit stays one value") {
  CHECK_THROWS_AS(after_edit("moore(k=2, 3)", {.setting = Setting{"k", "2, 9"}}), InputError);
  CHECK_THROWS_AS(after_edit("octal(0.7, 3)", {.setting = Setting{"code", "0.7) + nim(3"}}), InputError);
  CHECK_THROWS_AS(after_rules("nim(3)", {.order_text = "(1,2); misere"}), InputError);
  CHECK(after_edit("grim()", {.drawing = Drawing{{"a'); misere", "b"}, {{0, 1}}}}) ==
        "grim('a''); misere'-b)");
  CHECK_THROWS_AS(after_edit("grim()", {.drawing = Drawing{{"a"}, {{0, 1}}}}), InputError);
  CHECK_THROWS_AS(after_edit("nim(3)", {.square = Square{}}), InputError);
}

TEST_CASE("an edit of the rules keeps what still fits") {
  CHECK(after_rules("nim(3); teams {1} {2}; misere; turn 2", {.players = 4}) ==
        "nim(3); misere; teams {1,3} {2,4}; turn 2");
  CHECK(after_rules("nim(3); versus-all", {.players = 3}) == "nim(3); players 3; versus-all");
  CHECK(after_rules("nim(3); order (2,1,3)", {.model = Model::teams}) ==
        "nim(3); order (2,1,3); teams {1,3} {2}");
  CHECK(after_rules("nim(3); teams {1,3} {2}", {.side = std::vector{3}}) == "nim(3); teams {3} {1,2}");
  CHECK(after_rules("nim(3)", {.model = Model::alliance, .allied = true}) == "nim(3); alliance [1,0],[1,0]");
  CHECK(after_rules("nim(3); misere", {.order_text = "1,(2,1,3)"}) == "nim(3); order 1,(2,1,3); misere");
  CHECK(after_rules("nim(3); order compensation", {.order = OrderName::rotation}) == "nim(3)");
}

TEST_CASE("owners and payoffs follow the drawing") {
  const std::string staked = after_rules("token(a>b, a>c @ a)", {.model = Model::payoffs});
  CHECK(staked == "token(a>b, a>c @ a); owners a=1; payoffs b=(1,0), c=(0,1)");
  CHECK(after_rules(staked, {.stake = Stake{.vertex = "b", .payoffs = std::vector{0.5, -2.0}}}) ==
        "token(a>b, a>c @ a); owners a=1; payoffs b=(0.5,-2), c=(0,1)");
  CHECK(after_edit(staked, {.drawing = Drawing{{"a", "b", "c"}, {{0, 1}, {1, 2}}, {0}}}) ==
        "token(a>b, b>c @ a); owners a=1, b=2; payoffs c=(0,1)");
  CHECK(after_edit(staked, {.graph = "x>y"}) == "token(x>y @ x)");
}

/// Take up to `most`, under one keyword whatever that is.
class TakeSome final : public HeapRule {
 public:
  explicit TakeSome(Count most) : most_(most) {}
  [[nodiscard]] std::string_view keyword() const override { return "nim"; }
  [[nodiscard]] std::string words() const override { return "Take some."; }
  [[nodiscard]] std::string definition() const override { return std::to_string(most_); }
  [[nodiscard]] std::vector<Run> options(Count heap) const override {
    return heap == 0 ? std::vector<Run>{} : std::vector{Run::leave(heap - std::min(heap, most_), heap - 1)};
  }

 private:
  Count most_;
};

TEST_CASE("a position can bring its own game, which never meets the tables of another by that name") {
  Solver solver;
  Budget budget(600);
  for (const Count most : {2U, 3U, 4U, 5U}) {
    const auto read = [most](const Term& term) {
      return std::make_shared<HeapGame>(std::make_shared<TakeSome>(most), read_only_piles(term.call));
    };
    const Catalogue catalogue = Catalogue::built_in().with({.keyword = "nim", .read = read});
    CHECK(catalogue.kinds().size() == Catalogue::built_in().kinds().size());
    CHECK(solver.nimber(read_position("nim(17)", nullptr, catalogue).terms(), budget).nimber ==
          17 % (most + 1));
    CHECK(solver.verdict(read_position("nim(17); misere", nullptr, catalogue), budget).winner ==
          (most == 3 ? 2 : 1));
  }
  CHECK(solver.nimber(read_position("nim(17)").terms(), budget).nimber == 17);
}

}  // namespace
}  // namespace nimlab::testing
