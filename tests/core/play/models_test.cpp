#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "play/coalitions.hpp"
#include "play/minim_case.hpp"
#include "play/unsafe_piles.hpp"
#include "rules/alliance_presets.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

std::set<Coalition> minimal_coalitions(const std::string& text) {
  Solver solver;
  Budget budget(600);
  CoalitionSearch search;
  search.advance(solver, read_position(text), budget);
  CHECK(search.reason.empty());
  return {search.minimal.begin(), search.minimal.end()};
}

UnsafePiles unsafe_in(const std::string& text) {
  Solver solver;
  Budget budget(600);
  return unsafe_piles(solver, read_position(text), budget).value_or(UnsafePiles{});
}

}  // namespace

TEST_CASE("the minimal winning coalitions are those of the definition") {
  Random random(1);
  for (int i = 0; i < 40; ++i) {
    const auto players = static_cast<unsigned>(random.between(2, 5));
    const std::string text = random_term(i % 2 == 0 ? "nim" : "grim", random) + "; players " +
                             std::to_string(players) + (i % 3 == 0 ? "; misere" : "");
    CAPTURE(text);
    const Coalition everyone = (1U << players) - 1;
    std::set<Coalition> minimal;
    for (Coalition coalition = 1; coalition <= everyone; ++coalition) {
      if (std::ranges::any_of(minimal, [&](Coalition part) { return (part & coalition) == part; })) continue;
      const std::string clause = "; coalition {" + joined_numbers(members_of(coalition)) + "}";
      if (plain_verdict(read_position(text + clause)).value == 1) minimal.insert(coalition);
    }
    REQUIRE(minimal_coalitions(text) == minimal);
  }
}

TEST_CASE("in nim(1,2) any two of three players win, and no one alone") {
  CHECK(minimal_coalitions("nim(1,2); players 3") == std::set<Coalition>{0b011, 0b101, 0b110});
}

TEST_CASE("where play can loop, neither a coalition nor the rest need win") {
  CHECK(minimal_coalitions("token(a>b, b>a @ a)").empty());
}

TEST_CASE("a search for coalitions goes on from where it stopped") {
  const std::string text = "nim(3,4,5,6); players 6";
  Solver solver;
  CoalitionSearch search;
  Budget none(0);
  search.advance(solver, read_position(text), none);
  CHECK(search.resumable);
  Budget ample(600);
  search.advance(solver, read_position(text), ample);
  CHECK(std::set(search.minimal.begin(), search.minimal.end()) == minimal_coalitions(text));
  CHECK_THROWS_AS(search.advance(solver, read_position("nim(1); players 3"), ample), InputError);
  CHECK_THROWS_AS(search.advance(solver, read_position("nim(1); players 13"), ample), InputError);
}

TEST_CASE("teams that alternate have the unsafe piles of two players") {
  const UnsafePiles unsafe = unsafe_in("subtraction({1..3}, 9); misere; teams {1,3} {2,4}");
  REQUIRE(unsafe.rows.size() == 4);
  for (const UnsafePiles::Row& row : unsafe.rows)
    CHECK(row.sizes == std::vector<Count>{1, 5, 9, 13, 17, 21, 25, 29});
  CHECK(unsafe.period.value_or(UnsafePiles::Period{}).length == 4);
}

TEST_CASE("for any seating, the unsafe piles and their period agree with plain search far beyond the list") {
  for (const char* rules : {"teams {1} {2,3}", "misere; teams {1,2} {3,4}", "misere; teams {1,2,4} {3,5}"}) {
    const auto at = [&](Count size, Player mover) {
      return "subtraction({1..2}, " + std::to_string(size) + "); " + rules + "; turn " +
             std::to_string(mover);
    };
    const UnsafePiles unsafe = unsafe_in(at(5, 1));
    const auto [start, length] = unsafe.period.value_or(UnsafePiles::Period{});
    REQUIRE(length > 0);
    for (const UnsafePiles::Row& row : unsafe.rows) {
      for (const Count size : {1U, 2U, 3U, 4U, 7U, 12U, 501U, 502U, 503U}) {
        CAPTURE(at(size, row.mover));
        const Count listed = size < start ? size : start + ((size - start) % length);
        CHECK((std::ranges::count(row.sizes, listed) == 0) ==
              plain_verdict(read_position(at(size, row.mover))).favours(row.mover));
      }
    }
  }
  CHECK(unsafe_in("nim(3,4); teams {1} {2,3}").rows.empty());
}

TEST_CASE("a position of MiNim is put in its case") {
  const auto name = [](const std::string& piles, int players) {
    const auto minim =
        minim_case(read_position("nim(" + piles + "); misere; players " + std::to_string(players)));
    return std::string(minim.value_or(MinimCase{}).name);
  };
  CHECK(name("1,0,5", 4) == "n > N + 1");
  CHECK(name("1,5", 3) == "n = N + 1");
  CHECK(name("1,5,2", 3) == "n = N");
  CHECK(name("1,5,2,2", 3) == "n = 3, N = 4");
  CHECK(name("1,5,2,2,7", 4) == "n < N");
  CHECK(name("1,5", 2).empty());
}

TEST_CASE("every preset is an alliance matrix, and only the first is the standard one") {
  for (int players = 2; players <= 12; ++players) {
    const std::vector<AlliancePreset> presets = alliance_presets(players);
    REQUIRE(presets.size() >= 2);
    for (const AlliancePreset& preset : presets) {
      std::vector<std::string> rows;
      for (const auto& row : preset.matrix) rows.push_back("[" + joined_numbers(row) + "]");
      const Rules rules = read_position("nim(1); alliance " + joined(rows, ",")).rules();
      CHECK(rules.is_standard_rotation() == (preset.title == presets[0].title));
      if (preset.title == "Anyone but Player 1") CHECK(rules.choice(2, players - 1) == 1);
    }
  }
}
