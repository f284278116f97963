#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "consulting.hpp"
#include "explain/mirror_strategy.hpp"
#include "explain/two_moves.hpp"
#include "game/subgraph.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

std::optional<MirrorStrategy> mirror_of(const std::string& text) {
  Budget budget(600);
  return mirror_strategy(read_position(text), budget);
}

/// Whether answering with the partner is legal after every sequence of first moves.
bool always_answers(const Position& start, const std::vector<Edge>& pairs) {
  for (std::vector<Position> open{start}; !open.empty();) {
    const Position position = open.back();
    open.pop_back();
    for (const TermMove& move : position.moves(100)) {
      Count partner = move.move[0];
      for (const Edge pair : pairs) {
        if (pair.from == move.move[0]) partner = pair.to;
        if (pair.to == move.move[0]) partner = pair.from;
      }
      const Position after = position.after(move);
      if (!std::ranges::binary_search(only_subgraph(after)->vertices(), partner)) return false;
      open.push_back(after.after({0, {partner}}));
    }
  }
  return true;
}

}  // namespace

TEST_CASE("a mirror is found on a graph, or one move away") {
  CHECK(mirror_of("grim(grid(20,20))").value().pairs.size() == 200);
  CHECK(mirror_of("grim(wheel(7))").value().opening.value().move == Move{0});
  CHECK_FALSE(mirror_of("grim(path(4))"));
  CHECK_FALSE(mirror_of("grim(cycle(6)); misere"));
  CHECK_FALSE(mirror_of("grim(cycle(6)); order compensation"));
}

TEST_CASE("the mirror strategy can be played out, and names the true winner") {
  Random random(14);
  int direct = 0;
  int after_opening = 0;
  for (int round = 0; round < 500; ++round) {
    const std::string text = "grim(" + random_edges(4 + (round % 4), 0.45, random) + ")";
    const auto strategy = mirror_of(text);
    if (!strategy) continue;
    INFO(text);
    Position position = read_position(text);
    CHECK(mover_wins(position) == strategy->opening.has_value());
    ++(strategy->opening ? after_opening : direct);
    if (strategy->opening) position = position.after(*strategy->opening);
    CHECK(always_answers(position, strategy->pairs));
    for (const TermMove& move : strategy->sample)
      position = position.after(position.read_move(position.move_text(move)));
    CHECK(position.is_over());
  }
  CHECK(direct > 5);
  CHECK(after_opening > 20);
}

TEST_CASE("under compensation an opening wins exactly when it has no reply") {
  Random random(15);
  int unanswered = 0;
  for (int round = 0; round < 120; ++round) {
    const std::string game = round % 2 == 0 ? random_term("grim", random) : any_term(random);
    const Position position = read_position(game + "; order compensation");
    if (position.is_over()) continue;
    INFO(game);
    const std::vector<Opening> openings = two_moves(position, Consulting().evidence).value();
    CHECK(openings.size() == position.count_moves(1000));
    for (const Opening& opening : openings) {
      const Position after = position.after(opening.move);
      CHECK(plain_verdict(after).winner == (opening.reply ? 2 : 1));
      unanswered += opening.reply ? 0 : 1;
      if (!opening.reply) continue;
      const Position left(after.after(*opening.reply).terms());
      CHECK((left.is_over() || mover_wins(left)));
    }
  }
  CHECK(unanswered > 10);
}

TEST_CASE("the two-move argument is for the first turn of normal play") {
  for (const std::string rule : {"misere", "turn 2"})
    CHECK_FALSE(
        two_moves(read_position("grim(path(5)); order compensation; " + rule), Consulting().evidence));
}
