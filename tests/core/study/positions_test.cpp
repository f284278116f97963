#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "game/catalogue.hpp"
#include "game/reading/read_position.hpp"
#include "study/language/evaluator.hpp"
#include "studying.hpp"
#include "support/random_positions.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

namespace {

study::Request failing_on(const std::string& position) {
  return {.kind = "claim",
          .text = "for n in 4, k in 2, x in 3, p in [[3,3]], G in trees(2) on " + position + ": 1 = 2"};
}

}  // namespace

TEST_CASE("variables go into positions as people write them") {
  const auto [typed, meant] = GENERATE(Catch::Generators::table<std::string, std::string>({
      {"grim(path(n-2)) + nim(2*n+1, (n+1)*2, p)", "grim(path(2)) + nim(9,10,3,3)"},
      {"nim(2^n - 1, 2*n^2, 10^3 + n, n^k^x, 1e3*n, -n + 5, 2*3, 1e18)",
       "nim(15,32,1004,65536,4000,1,6,1e18)"},
      {"nim(n mod x, 7 mod n, n − 1, 2·n, if n > 3 then 1 else 2, p[1] + 1)", "nim(1,3,3,8,1,4)"},
      {"moore(k=k, n, 5); players k+1", "moore(k=2,4,5); players 3"},
      {"subtraction({1..k, n+1..2*n}, n) + octal(0.137, n)", "subtraction({1..2,5..8},4) + octal(0.137,4)"},
      {"grim(K(repeat(2, k), n)) + K_{k,n} + K(n)", "grim(K(2,2,4)) + K_({2,4}) + K(4)"},
      {"nim(repeat(1, 0), n, repeat(1, 0))", "nim(4)"},
      {"chomp(2xn) + chomp(nx2) + chomp(kxn) + chomp(2x3)",
       "chomp(2 x 4) + chomp(4 x 2) + chomp(2 x 4) + chomp(2x3)"},
      {"chomp(2×n+1) + chomp(x×x) + cram(2x(n+1))", "chomp(2 x 5) + chomp(3 x 3) + cram(2x,5)"},
      {"grim('n'-'k', né-a) + end-nim(n)", "grim('n'-'k',né-a) + end-nim(4)"},
      {"grim(0-1, k-n, 1-n, (n-1)-(n+1))", "grim(0-1,2-4,1-4,3-5)"},
      {"grim(c, 4-1)", "grim(c,4-1)"},
      {"grim(0-(k-n))", "grim(0- -2)"},
      {"grim(path n-1) + grim(cycle(5) without n-1, 0)", "grim(path,3) + grim(cycle(5) without 3,0)"},
      {"token(0>k, k->n, n-5 @ n-k)", "token(0>2,2>4,4-5 @ 2)"},
      {"nim n + 1 + nim 3 + kayles k", "nim(5) + nim(3) + kayles(2)"},
      {"nim(n); order 1,k,(k,1); turn (n+1)*2", "nim(4); order 1,2,(2,1); turn 10"},
      {"nim(n); teams {1,x} {k,n}", "nim(4); teams {1,3} {2,4}"},
      {"token(a>b @ a); owners a=k; payoffs b=(-n, 0.5)", "token(a>b @ a); owners a=2; payoffs b=(-4,0.5)"},
      {"grim('a:b'-'c)', 'it''s')", "grim('a:b'-'c)','it''s')"},
      {"G + nim(n) + node-kayles(G)", R"(grim("A_") + nim(4) + node-kayles("A_"))"},
      {"options(nim(1) + G)[1] + trees(2)[1]", R"(nim(0) + grim("A_") + grim("A_"))"},
  }));
  CHECK(column(report_of(failing_on(typed)), "position") == meant);
}

TEST_CASE("a variable may have the name of a family, a game or a rule") {
  const std::string claim =
      "for K, path, end, misere in 3 on K(K) + path(path) + end-nim(end, misere); misere: 1 = 2";
  CHECK(column(report_of({.kind = "claim", .text = claim}), "position") ==
        "K(3) + path(3) + end-nim(3,3); misere");
  CHECK_THAT(fault_of({.kind = "claim", .text = "for mod in 1..2: 1 = 1"}),
             ContainsSubstring("has a meaning already"));
  CHECK_THAT(fault_of({.kind = "table", .positions = {"nim(1)"}, .text = "versus_winner = 1"}),
             ContainsSubstring("has a meaning already"));
}

TEST_CASE("what could be read in two ways, or in none, is refused at its place") {
  const auto [typed, fault] = GENERATE(Catch::Generators::table<std::string, std::string>({
      {"nim(2(n+1))", "(n+1): write * for a product"},
      {"nim((n+1)(n+2))", "(n+1): write * for a product"},
      {"nim((n+1)n)", "(n+1): write * for a product"},
      {"nim(2n)", "2n: a pile must be a whole number"},
      {"chomp(3 x 2)", "x: this could be the variable or a times sign"},
      {"grim(0-2*n)", "*: expected"},
      {"grim(path(5) without 3-1)", "3-1: "},
      {"nim(k - n)", "k - n: a pile must be a whole number, 0 or more, not \"-2\""},
      {"nim(n + m)", "m: no variable or function"},
      {"nim(odd(n))", "odd(n): a condition has no place"},
      {"n", "n: a game or a graph is needed"},
      {"subtraction({1..p}, 5)", "p: a number to take must be"},
      {"octal(0.n, 5)", ".: expected"},
  }));
  CAPTURE(typed);
  CHECK_THAT(fault_of(failing_on(typed)), StartsWith(fault));
}

TEST_CASE(
    "a position without variables means what it does anywhere, and so does the text that a case shows") {
  Random random(11);
  Budget budget(600);
  int checked = 0;
  for (int round = 0; round < 40; ++round) {
    for (const GameKind& kind : Catalogue::built_in().kinds()) {
      const std::string text =
          random_term(kind.keyword, random) + " + " + std::string(kind.example) + random_rules(random);
      CAPTURE(text);
      const study::Instance found = study::Evaluator(budget, {}).instance(study::parse_template(text, {}));
      CHECK(found.position.text() == read_position(text).text());
      CHECK(read_position(found.text).text() == found.position.text());
      ++checked;
    }
  }
  CHECK(checked >= 600);
}
