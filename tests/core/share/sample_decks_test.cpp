// Reads the claims out of each slide's answer, and holds them to the solver.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "share/deck.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

/// The text after `opener`, up to the first of `closers`.
std::optional<std::string> quoted_after(const std::string& text, const std::string& opener,
                                        const char* closers) {
  const std::size_t at = text.find(opener);
  if (at == std::string::npos) return std::nullopt;
  const std::string rest = text.substr(at + opener.size());
  return rest.substr(0, rest.find_first_of(closers));
}

std::vector<std::string> winning_moves(const Position& position) {
  std::vector<std::string> moves;
  for (const TermMove& move : position.moves(1000)) {
    if (solve(position.after(move).text()).favours(position.mover()))
      moves.push_back(lower(position.move_words(move)));
  }
  return moves;
}

std::string losing_vertices(const std::string& position) {
  const GamePtr game = read_position(position).terms()[0];
  const std::size_t token = position.find('@') + 2;
  std::vector<std::string> losing;
  for (const std::string& name : game->given_graph()->given.names) {
    if (solve(std::string(position).replace(token, 1, name)).winner == 2) losing.push_back(name);
  }
  return joined(losing, ", ");
}

}  // namespace

TEST_CASE("what the sample decks claim is true") {
  REQUIRE(sample_decks().size() == 7);
  std::map<std::string, int> checked;
  for (const std::string_view text : sample_decks()) {
    CHECK(deck_text(read_deck(text)) == text);
    for (const Slide& slide : read_deck(text).slides) {
      CAPTURE(slide.title, slide.answer);
      const auto check = [&](const std::string& opener, const char* closers, const auto& truth) {
        const auto claim = quoted_after(slide.answer, opener, closers);
        if (!claim) return;
        ++checked[opener];
        CHECK(*claim == truth());
      };
      const Verdict verdict = solve(slide.position);
      REQUIRE(verdict.known());
      CHECK(slide.answer.starts_with(
          verdict.winner == 0 ? "It is a draw" : "Player " + std::to_string(verdict.winner) + " wins"));
      CHECK(slide.note.find(slide.answer.substr(0, 13) + ".") == std::string::npos);
      check("∗", " ,.", [&] { return std::to_string(nimber(slide.position).value_or(999)); });
      const auto winning = [&] { return winning_moves(read_position(slide.position)); };
      check("The only winning move is to ", ".", [&] { return joined(winning(), " or "); });
      if (const auto move = quoted_after(slide.answer, "One winning move is to ", "."))
        CHECK(std::ranges::count(winning(), *move) == 1);
      check("{", "}", [&] { return losing_vertices(slide.position); });
      check("` is ", " ,.",
            [&] { return solve(quoted_after(slide.answer, "`", "`").value_or("")).winner == 1 ? "N" : "P"; });
    }
  }
  CHECK(checked.size() == 4);
}

TEST_CASE("what students see of the sample decks gives no verdict, and names no screen that they lack") {
  for (const std::string_view text : sample_decks()) {
    for (const Slide& slide : read_deck(text).slides) {
      CAPTURE(slide.title);
      for (const char* word :
           {"wins", "loss", "fails", "works", "counterexample", "equivalent", "mirror", " is "})
        CHECK((slide.title.ends_with('?') || lower(slide.title).find(word) == std::string::npos));
      for (const char* screen : {" Lab ", " Lab.", " Lab,", "Under Write", "Write screen", "Simulator"})
        CHECK(slide.note.find(screen) == std::string::npos);
    }
  }
}

TEST_CASE("the side remarks of the sample decks are true") {
  for (int pile = 0; pile <= 5; ++pile)
    CHECK(nimber("subtraction({1,2}, " + std::to_string(pile) + ")") == pile % 3);
  CHECK(nimber("chomp(2,2)") == 2);
  CHECK(solve("grim(K(1,1,2)); order compensation; turn 3").winner == 2);
  CHECK(solve("grim(wheel(6) without 0); order compensation; turn 2").winner == 1);
  CHECK(solve("nim(0); players 3; misere; turn 2").winner == 2);
  CHECK(solve("nim(1,4); players 3; misere; turn 2").winner == 2);
  CHECK(solve("grim(wheel(7) without 0,1); order compensation; turn 3").winner == 2);
  CHECK(read_deck(sample_decks()[3]).slides.back().position == "grim(K(2,2,2)); order compensation");
}
