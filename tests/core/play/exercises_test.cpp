#include "play/exercises.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "game/catalogue.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

namespace {

std::vector<std::string> sheet(const std::string& model, std::uint64_t seed) {
  Solver solver;
  Budget budget(600);
  std::vector<std::string> texts;
  for (const Position& position : exercises_like(read_position(model), 6, seed, solver, budget))
    texts.push_back(position.text());
  return texts;
}

}  // namespace

TEST_CASE("every game gives a sheet of different exercises, and a seed gives the same sheet") {
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    CAPTURE(kind.keyword);
    const std::vector<std::string> texts = sheet(std::string(kind.example), 1);
    CHECK(std::set(texts.begin(), texts.end()).size() == 6);
    for (const std::string& text : texts) CHECK(read_position(text).terms()[0]->keyword() == kind.keyword);
    CHECK(sheet(std::string(kind.example), 1) == texts);
  }
  CHECK(sheet("nim(3,5,7)", 1) != sheet("nim(3,5,7)", 2));
}

TEST_CASE("exercises keep the model's sum and rules, and are not all won by the first player") {
  std::set<Player> winners;
  for (const std::uint64_t seed : {1U, 2U, 3U}) {
    for (const std::string& text : sheet("nim(2,3) + kayles(2); misere; turn 4", seed)) {
      CHECK((text.find(" + kayles(") != std::string::npos && text.ends_with("; misere")));
      winners.insert(solve(text).winner);
    }
  }
  CHECK(winners == std::set{1, 2});
}
