// Positions as people type them are read as they mean them, or asked about.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("typed forms print as the position that was meant, and that reads back") {
  const auto [typed, printed] = GENERATE(table<std::string, std::string>(
      {{"K2,3", "grim(K(2,3))"},
       {"K₂,₃ + C₅; misere", "grim(K(2,3)) + grim(cycle(5)); misere"},
       {"grim（a－b，c-d）；misere", "grim(a-b, c-d); misere"},
       {"grim(v₁-v2、v₂-ｖ３)", "grim(v1-v2, v2-v3)"},
       {"grim(Zoë-東京, 東京-Ωμ)", "grim('Zoë'-'東京', 'Ωμ'-'東京')"},
       {"grim('a，b'-'K₂')", "grim('K₂'-'a，b')"},
       {"grim(a-b b-c v1-v2 0-1)", "grim(0-1, a-b, b-c, v1-v2)"},
       {"grim(Ann-Bob\nBob-Cy)", "grim(Ann-Bob, Bob-Cy)"},
       {"grim(b-c)", "grim(b-c)"},
       {"grim('K5'-e)", "grim('K5'-e)"},
       {"grim(p1-p2-p3 without p3)", "grim('p1'-'p2')"},
       {"graph-nim('K5'-e=2 @ K5)", "graph-nim('K5'-e=2 @ K5)"},
       {"*3 + * + ∗10²", "nim(3) + nim(1) + nim(100)"},
       {"chomp(2×3) + cram(2 × 3)", "chomp(2x3) + cram(2,3)"},
       {"subtraction({1,3,...,9}, 8)", "subtraction({1,3,5,7,9}, 8)"},
       {"subtraction({2, 4, …, 8, 11}, 8)", "subtraction({2,4,6,8,11}, 8)"},
       {"subtraction({1,2,...,10^9}, 8)", "subtraction({1..1000000000}, 8)"},
       {"subtraction({1,3..9}, 8)", "subtraction({1,3..9}, 8)"},
       {"chomp(4,3,...,1) + K(1,...,3)", "chomp(4,3,2,1) + grim(K(1,2,3))"},
       {"game（n －＞ n － 1 where n ＞ 0 ＠ 3）", "game(n -> n - 1 where n > 0 @ 3)"},
       {"game(n -> k for k in 0..n - 1 where k = 1 mod 3 @ 3)",
        "game(n -> k for k in 0..n - 1 where k = 1 (mod 3) @ 3)"},
       {"game((G, t) -> (G, t) where t < 0 @ (graph(1-2), place(1)))",
        "game((G, t) -> (G, t) where t < 0 @ (graph(1-2), place(1)))"}}));
  CHECK(read_position(typed).text() == printed);
  CHECK(read_position(printed).text() == printed);
}

TEST_CASE("what is hardly meant as a list of vertices is asked about") {
  const auto [typed, advice] = GENERATE(table<std::string, std::string>(
      {{"grim(K_5 - e)", "write 'K_5'"},
       {"grim(co-C6)", "complement(C6)"},
       {"grim(petersen - 0)", "petersen without 0"},
       {"geography(petersen - 0 - 1 @ 2)", "write 'petersen'"},
       {"graph-nim(K3 - e=2 @ e)", "write 'K3'"},
       {"grim(K2,3 - e)", "write 'K2'"},
       {"node-kayles(K3, K2)", "union(K3"},
       {"grim(K3 ∪ K2)", "union(K3, K2)"},
       {"grim(K3□K2)", "product(K3, K2)"},
       {"grim(K3×K2)", "only a space"},
       {"grim(a′-b)", "\"′\" has no meaning"},
       {"node-kayles(Petersen graph)", "A family stands alone"},
       {"grim(Old Town-Quay)", "write 'Old Town'. For two, write Old, Town"},
       {"token(Room 1>Room 2 @ 1)", "write 'Room 1'"},
       {"game(G -> G - e for e in E(G) @ graph(K5 - e))", "write 'K5'"},
       {"subtraction({1,2,4,...,64}, 9)", "have none"},
       {"subtraction({1,3,...,10}, 9)", "do not lead to 10"},
       {"subtraction({1,3,5,...}, 9)", "where the numbers end"},
       {"subtraction({1,3...9}, 9)", "write 3,...,9. For every number, write 3..9"},
       {"nim(1,...,60000) + nim(1,...,60000)", "at most 100,000 numbers"}}));
  CAPTURE(typed);
  CHECK_THAT(refusal_of(typed), ContainsSubstring(advice));
}

TEST_CASE("in edge geography a repeated arc is a second arc") {
  CHECK(nimber("edge-geography(a>b, b>a, a>b @ a)") == 1);
  CHECK(nimber("edge-geography(a>b, b>a @ a)") == 0);
  CHECK(read_position("edge-geography(a>b>a>b @ a)").count_moves(9) == 2);
  CHECK(read_position("geography(a>b, a>b @ a)").count_moves(9) == 1);
}

}  // namespace
}  // namespace nimlab::testing
