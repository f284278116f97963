// What must hold of every game in the registry, alone and in sums, under any rules.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "game/candidates.hpp"
#include "game/catalogue.hpp"
#include "solve/search/shelf.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

template <class Check>
void for_random_positions(std::uint64_t seed, int each, const Check& check) {
  Random random(seed);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < each; ++i) {
      const bool loops = random.chance(0.5);
      std::string text = random_term(kind.keyword, random, loops);
      if (random.chance(0.15))
        text += " + " +
                random_term(
                    Catalogue::built_in().kinds()[random.below(Catalogue::built_in().kinds().size())].keyword,
                    random, loops);
      if (random.chance(0.6)) text += random_rules(random, loops);
      CAPTURE(text);
      check(read_position(text), random);
    }
  }
}

std::multiset<std::string> move_texts(const Position& position) {
  std::multiset<std::string> texts;
  for (const TermMove& move : position.moves(10'000)) texts.insert(position.move_text(move));
  return texts;
}

}  // namespace

TEST_CASE("every game's example reads, prints as written, and has a move") {
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    const Position position = read_position(kind.example);
    CHECK(position.text() == kind.example);
    CHECK(position.terms()[0]->keyword() == kind.keyword);
    CHECK_FALSE(position.is_over());
  }
}

TEST_CASE("random playouts end, and positions and moves read back all the way") {
  for_random_positions(1, 12, [](Position position, Random& random) {
    for (int made = 0; !position.is_over(); ++made) {
      if (made == 20 && position.course() == Course::loops) return;
      REQUIRE(made < 200);
      const Position reread = read_position(position.text());
      REQUIRE(reread.text() == position.text());
      const std::multiset<std::string> texts = move_texts(position);
      REQUIRE(move_texts(reread) == texts);
      const TermMove move = position.random_move(random);
      const std::string text = position.move_text(move);
      REQUIRE(texts.count(text) == 1);
      REQUIRE(position.read_move(text) == move);
      position = position.after(move);
      REQUIRE(read_position(reread.after(reread.read_move(text)).text()).count_moves(10'000) ==
              position.count_moves(10'000));
    }
    CHECK(read_position(position.text()).is_over());
  });
}

TEST_CASE("a random instance is of the same game and settings, and reads back") {
  for_random_positions(7, 10, [](const Position& position, Random& random) {
    const Game& model = *position.terms()[0];
    const GamePtr instance = model.random_instance(random);
    const Position reread = read_position(instance->text());
    CHECK(instance->keyword() == model.keyword());
    if (model.view().rows) CHECK(*instance->context() == *model.context());
    CHECK(move_texts(reread) == move_texts(Position({instance})));
  });
}

TEST_CASE("states with equal contexts and keys have equal options, and a key shows where it ends") {
  // By context, then key: the keys of the options, each as often as a move leads to it.
  std::map<std::string, std::map<std::string, std::multiset<std::string>>> met;
  std::set<std::string> texts;
  int compared = 0;
  for_random_positions(6, 40, [&](const Position& position, Random&) {
    std::vector<GamePtr> open{position.terms()[0]};
    for (std::size_t next = 0; next < std::min<std::size_t>(open.size(), 40); ++next) {
      const GamePtr game = open[next];
      const bool is_new_state = texts.insert(game->text()).second;
      std::multiset<std::string> options;
      game->for_each_move([&](const Move& move) {
        open.push_back(game->after(move));
        REQUIRE(*open.back()->context() == *game->context());
        options.insert(key_of(*open.back()));
        return true;
      });
      const auto [entry, added] = met[*game->context()].emplace(key_of(*game), options);
      CAPTURE(game->text());
      REQUIRE(entry->second == options);
      if (is_new_state && !added) ++compared;
    }
  });
  CHECK(compared >= 500);
  for (const auto& [context, keys] : met) {
    const auto is_start_of = [](const auto& a, const auto& b) { return b.first.starts_with(a.first); };
    CHECK(std::ranges::adjacent_find(keys, is_start_of) == keys.end());
  }
}

TEST_CASE("the solver agrees with plain search on winners, nimbers and every move") {
  for_random_positions(2, 40, [](const Position& position, Random&) {
    Solver solver;
    Solver plain;
    plain.use_only({"minimax", "retrograde"});
    Budget budget(600);
    const Analysis analysis = analyse(solver, position, budget, {.moves = true});
    CAPTURE(analysis.verdict().method);
    REQUIRE(analysis.verdict().same_result(plain.verdict(position, budget)));
    REQUIRE_FALSE(analysis.lacks_nimber());
    REQUIRE_FALSE(analysis.lacks_moves());
    if (position.has_nimber() && position.course() == Course::ends)
      REQUIRE(analysis.nimber() == plain_nimber(position));
    for (const MoveAnalysis& option : analysis.moves()) {
      CAPTURE(position.move_text(option.move), option.verdict.method);
      REQUIRE(option.verdict.same_result(plain.verdict(position.after(option.move), budget)));
    }
  });
}

TEST_CASE("each method, with only plain search behind it, agrees with plain search") {
  const Solver all;
  std::set<std::string_view> answered;
  for_random_positions(3, 16, [&](const Position& position, Random&) {
    const Verdict truth = plain_verdict(position);
    for (const std::string_view method : all.method_names()) {
      CAPTURE(method);
      const Verdict alone = verdict_by({std::string(method), "sums"}, position);
      if (!alone.known()) continue;
      answered.insert(alone.method);
      REQUIRE(alone.same_result(truth));
    }
  });
  for (const char* method : {"formula", "nim-formula", "labelling", "nim-table", "pile-period", "mex"}) {
    CAPTURE(method);
    CHECK(answered.contains(method));
  }
}

TEST_CASE("key moves are legal, and the candidates are all the moves when they fit") {
  for_random_positions(4, 12, [](const Position& position, Random& random) {
    std::multiset<std::string> texts;
    for (const TermMove& move : candidate_moves(position, random.below(8), 10'000))
      texts.insert(position.move_text(move));
    REQUIRE(texts == move_texts(position));
  });
}

TEST_CASE("where a formula says that the mover wins, a key move does") {
  Random random(5);
  int checked = 0;
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < 150; ++i) {
      const std::string term = random_term(kind.keyword, random);
      const Position position = read_position(term + (i % 2 == 0 ? "" : "; misere"));
      const Game& game = *position.terms()[0];
      const bool misere = position.rules().misere;
      const Nimber nimber = game.nimber_by_formula().value_or(0);
      if (game.is_over() || !game.wins_by_formula(misere).value_or(!misere && nimber != 0)) continue;
      // Stealing a strategy names no move.
      if (kind.keyword == "chomp" && game.pile_sizes().size() > 2 && nimber == 0) continue;
      CAPTURE(position.text());
      CHECK_FALSE(game.for_each_key_move(
          nimber, [&](const Move& move) { return plain_verdict(position.after({0, move})).winner != 1; }));
      ++checked;
    }
  }
  CHECK(checked >= 400);
}
