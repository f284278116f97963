// The reference tables, made by an independent plain minimax.
#include <catch2/catch_test_macros.hpp>

#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;

TEST_CASE("every connected graph on 2 to 7 vertices has the reference values") {
  const auto rows = table_rows("small-graphs.tsv");
  REQUIRE(rows.size() == 995);
  const std::vector<std::string> rules{"misere", "order compensation", "order compensation; misere",
                                       "players 3", "players 3; misere"};
  for (const auto& row : rows) {
    const std::string graph = "(\"" + row[0] + "\")";
    CAPTURE(graph);
    REQUIRE(nimber("grim" + graph) == std::stoull(row[1]));
    for (std::size_t i = 0; i < rules.size(); ++i) {
      CAPTURE(rules[i]);
      REQUIRE(solve("grim" + graph + "; " + rules[i]).winner == std::stoi(row[2 + i]));
    }
    REQUIRE(nimber("node-kayles" + graph) == std::stoull(row[7]));
    REQUIRE(nimber("arc-kayles" + graph) == std::stoull(row[8]));
  }
}

TEST_CASE("multi-player Nim has the reference winners, by the fast methods and by plain search") {
  const auto rows = table_rows("multiplayer-nim.tsv");
  REQUIRE(rows.size() == 209);
  const std::vector<std::string> rules{"misere",
                                       "players 3; misere",
                                       "players 4; misere",
                                       "players 5; misere",
                                       "players 6; misere",
                                       "players 3",
                                       "players 4",
                                       "misere; alliance [0,2,1],[0,1,2],[1,0,2]"};
  for (std::size_t i = 0; i < rules.size(); ++i) {
    Solver plain;
    plain.use_only({"minimax"});
    Budget budget(600);
    for (const auto& row : rows) {
      const std::string position = "nim(" + row[0] + "); " + rules[i];
      CAPTURE(position);
      REQUIRE(solve(position).winner == std::stoi(row[1 + i]));
      REQUIRE(plain.verdict(read_position(position), budget).winner == std::stoi(row[1 + i]));
    }
  }
}
