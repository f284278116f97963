#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "support/solving.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::StartsWith;

namespace {

void check_printed(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [typed, printed] : cases) {
    CAPTURE(typed);
    CHECK(read_position(typed).text() == printed);
    CHECK(read_position(printed).text() == printed);
  }
}

void check_refused(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [typed, message] : cases) {
    CAPTURE(typed.substr(0, 80));
    CHECK_THAT(refusal_of(typed), StartsWith(message));
  }
}

}  // namespace

TEST_CASE("the notation of the manual prints as it is written") {
  for (const char* text : {"nim(3,5,7)",
                           "nim()",
                           "grim()",
                           "chomp(2x3) + subtraction({1,2}, 5)",
                           "grim(wheel(6)); order compensation",
                           "nim(2,3,3,5); players 3; misere",
                           "token(a>b, b>c, c>a, c>d @ a, b)",
                           "subtraction({1,3,4}, 10, 7)",
                           "subtraction({1..5}, 9)",
                           "chomp(4,4,2)",
                           "octal(0.137, 12, 5)",
                           "wythoff(a=2, 4,7)",
                           "wythoff(s=2, t=3, 4,7)",
                           "moore(k=2, 5,8,10)",
                           "cram(4,5)",
                           "cram(2,2 without 0,1,2,3)",
                           "grim(petersen)",
                           "grim(\"Ch\")",
                           R"(grim("C\"))",
                           "grim(wheel(6) without 0,3); turn 3",
                           "nim(4); order 1,3,(2,1,3)",
                           "nim(4); alliance [0,2,1],[0,1,2],[1,0,2]",
                           "nim(4); teams {1,3} {2,4}",
                           "nim(4); players 3; versus-all",
                           "nim(4); players 3; coalition {1,3}",
                           "nim(4); players 3; random 3",
                           "nim(1000000000000000000)",
                           "token(a>b, a>c, b>d @ a); owners a=1, b=2; payoffs c=(1,0), d=(-0.5,3)"}) {
    CHECK(read_position(text).text() == text);
  }
}

TEST_CASE("positions are read as people type them") {
  check_printed({
      {"Nim(3, 5, 7)", "nim(3,5,7)"},
      {"nim 3 5 7", "nim(3,5,7)"},
      {"nim(3 5)", "nim(3,5)"},
      {"nim([3, 5, 7]);", "nim(3,5,7)"},
      {"nim(10^18, 1e9)", "nim(1000000000000000000,1000000000)"},
      {"\uFEFFnim(3,\u00A05)\r\n", "nim(3,5)"},
      {"nim 3 + nim 2; Misère", "nim(3) + nim(2); misere"},
      {"grim(K_{2,3})", "grim(K(2,3))"},
      {"K_{2,3}", "grim(K(2,3))"},
      {"grim(K3,3)", "grim(K(3,3))"},
      {"grim(P_5)", "grim(path(5))"},
      {"P_5", "grim(path(5))"},
      {"grim(C_{12})", "grim(cycle(12))"},
      {"grim wheel 6", "grim(wheel(6))"},
      {"grim(grid(2×3))", "grim(grid(2,3))"},
      {"chomp(2×3)", "chomp(2x3)"},
      {"chomp(2 × 3)", "chomp(2x3)"},
      {"cram(4x5)", "cram(4,5)"},
      {"grim(“Ch”)", "grim(\"Ch\")"},
      {"grim(‘New York’−b, b–c)", "grim('New York'-b, b-c)"},
      {"grim(a--b--c)", "grim(a-b, b-c)"},
      {"token(a->b, b→c @ a)", "token(a>b, b>c @ a)"},
      {"EndNim(1,2) + node_kayles(a-b)", "end-nim(1,2) + node-kayles(a-b)"},
      {"octal(.770, 3)", "octal(0.77, 3)"},
      {"subtraction({3, 1..2, 7}, 9)", "subtraction({1..3,7}, 9)"},
      {"nim(1); order 1,2,2,(1,2); players=2", "nim(1); order compensation"},
  });
}

TEST_CASE("vertex names keep their case and characters, and isolated vertices are not taken for families") {
  check_printed({
      {"grim(b-a, A-a, a-b)", "grim(A-a, a-b)"},
      {"grim(v10-v2, v2-v1)", "grim(v1-v2, v2-v10)"},
      {"grim('it''s'-Zoë, 'O’Neil'-'without')", "grim('O’Neil'-'without', 'Zoë'-'it''s')"},
      {"grim(c, a-b)", "grim(a-b, c)"},
      {"grim(a-b, b-c, c-d without b)", "grim(c-d)"},
      {"node-kayles(a-b, c)", "node-kayles(a-b, c)"},
      {"node-kayles('petersen')", "node-kayles('petersen')"},
      {"node-kayles('G')", "node-kayles('G')"},
      {"node-kayles('K3', z)", "node-kayles('K3', z)"},
      {"token(a-b, c>c, a>b, d @ d)", "token(a>b, b>a, c>c, d @ d)"},
  });
}

TEST_CASE("vertices that are bare numbers give the same graph as when they are quoted") {
  Random random(1);
  const std::vector<std::string> names{"0", "1", "2", "3", "4", "01", "4294967296"};
  for (int round = 0; round < 300; ++round) {
    const std::uint64_t choices = random.between(2, names.size());
    std::string bare;
    std::string quoted;
    for (std::uint64_t edges = random.between(1, 5); edges > 0; --edges) {
      const std::uint64_t from = random.below(choices);
      const std::uint64_t to = (from + random.between(1, choices - 1)) % choices;
      bare.append(" ").append(names[from]).append("-").append(names[to]);
      quoted.append(" '").append(names[from]).append("'-'").append(names[to]).append("'");
    }
    CHECK(read_position("grim(" + bare + ")").text() == read_position("grim(" + quoted + ")").text());
  }
}

TEST_CASE("a seeded graph prints as the graph that it is") {
  for (const char* text :
       {"grim(gnp(9, 0.4, seed=2))", "grim(tree(9, 2))", "token(oriented(9, 0.4, seed=2) @ 0)"}) {
    const Position position = read_position(text);
    CHECK(position.text().find("seed") == std::string::npos);
    CHECK(*read_position(position.text()).terms()[0]->context() == *position.terms()[0]->context());
  }
}

TEST_CASE("bad notation is refused with the place and the cause") {
  check_refused({
      {"", "1:1 expected a game"},
      {"grim(whel(6))", R"(1:6 no graph family "whel". Did you mean "wheel"?)"},
      {"nmi(3)", R"(1:1 no game "nmi". Did you mean "nim"?)"},
      {"nim(3); misre", R"(1:9 no rule "misre". Did you mean "misere"?)"},
      {"nim(3,5", "1:4 this bracket is never closed"},
      {"nim(3,,5)", "1:7 expected a value"},
      {"nim(3,−5)", "1:7 a pile must be a whole number"},
      {"nim(2.5)", "1:5 a pile must be a whole number"},
      {"nim(1,000)", "1:7 a comma or a space starts a new pile"},
      {"nim(1000000000000000001)", "1:5 a pile may be at most 10^18"},
      {"nim(3) nim(4)", "1:8 expected \"+\""},
      {"nim(3); misere + nim(4)", "1:16 rules apply to the whole sum"},
      {"grim(é-b, a>b)", "1:11 this game is played on undirected graphs"},
      {"grim(a-a)", "1:6 this game allows no loops"},
      {"grim(1 2, 2 3)", "1:11 this vertex is listed twice"},
      {"grim(Ch)", "1:6 no graph family \"Ch\""},
      {"grim(\"C!\")", "1:8 "},
      {"grim(G)", "1:6 G stands for the graphs of a file"},
      {"grim(cycle(2))", "1:6 cycle needs a size of at least 3"},
      {"grim(path(3) without 7)", "1:22 the graph has no vertex \"7\""},
      {"token(a>b @ c)", "1:13 the graph has no vertex \"c\""},
      {"octal(0.18, 3)", "1:7 an octal code"},
      {"chomp(2,3)", "1:1 the numbers are row lengths"},
      {"subtraction({0,1}, 3)", "1:14 a number to take must be at least 1"},
      {"moore(3,4)", "1:1 say how many piles"},
      {"wythoff(k=2, 3,4)", "1:9 wythoff takes no \"k\""},
  });
}

TEST_CASE("rules that repeat, disagree or make no sense are refused") {
  check_refused({
      {"nim(1); misere; misère", "1:17 the rule \"misere\" is given twice"},
      {"nim(1); players 3; order compensation", "1:20 this is for 2 players"},
      {"nim(1); order 1,3,(1,2)", "1:19 the repeating part must hold every player"},
      {"nim(1); order 1,2", "1:9 an order ends with its repeating part"},
      {"nim(1); players 1", "1:9 there must be 2 to 60 players"},
      {"nim(1); turn 0", "1:14 the turn must be at least 1"},
      {"nim(1); alliance [0,1],[0,0]", "1:24 a row lists each offset"},
      {"nim(1); teams {1,2} {2,3}", "1:9 Player 2 is in both teams"},
      {"nim(1); teams {1} {3}", "1:9 Player 2 is in neither team"},
      {"nim(1); random 3", "1:16 there is no Player 3"},
      {"nim(1); teams {1} {2}; versus-all", "1:24 teams and versus-all do not go together"},
      {"token(a>b, b>a @ a); players 3", "1:1 a token can reach a cycle"},
      {"nim(1) + token(a>a @ a); random 1", "1:10 a token can reach a cycle"},
      {"nim(1); payoffs a=(1,0)", "1:9 owners and payoffs are for one token"},
      {"token(a>b @ a); payoffs b=(1,0)", "1:17 the vertex \"a\" has no owner"},
      {"token(a>b, a>c @ a); owners a=1; payoffs b=(1,0)", "1:22 the terminal vertex \"c\" has no payoffs"},
  });
  CHECK(refusal_of("token(a>a, b>c @ b); players 3") == "accepted");
}

TEST_CASE("input past a limit is refused") {
  std::string terms = "nim(1)";
  for (std::size_t i = 0; i < limits::terms; ++i) terms += "+nim(1)";
  check_refused({
      {"grim(rooks(500))", "1:6 a graph may have at most 6000000 edges"},
      {"grim(grid(99999,99999))", "1:6 a graph may have at most 2000000 vertices"},
      {"grim(grid(4294967296,4294967296))", "1:6 a graph may have at most"},
      {"grim(cube(10^18))", "1:6 a graph may have at most"},
      {"grim(queens(1400))", "1:6 a graph may have at most"},
      {"chomp(99999999999x2)", "1:1 a bar may have at most"},
      {"chomp(3000000x2) + chomp(3000000x2)", "1:20 a sum may have at most"},
      {"nim" + std::string(100'000, '('), "1:69 this nests too deep: there may be at most 64 levels"},
      {"nim(" + std::string(100'000, '['), "1:68 brackets may nest at most 64 deep"},
      {terms, "1:70001 a sum may have at most 10000 terms"},
  });
}

TEST_CASE("an expression stands wherever a number does") {
  check_printed({
      {"nim(2*3, 2^3 + 1, 5 - 3, 7/2, 2×4)", "nim(6,9,2,3,8)"},
      {"nim(max(2, 7), each(k in 1..3: k^2))", "nim(7,1,4,9)"},
      {"nim(10^18 - 1, 10^18, 10⁶+1)", "nim(999999999999999999,1000000000000000000,1000001)"},
      {"subtraction({1, 2*2, ..., 10}, 3*4) + *(2+3)", "subtraction({1,4,7,10}, 12) + nim(5)"},
      {"grim(path(2*3)); players 1+2", "grim(path(6)); players 3"},
      {"chomp(1+1, 2) + chomp((2*3))", "chomp(2x2) + chomp(6)"},
      {"moore(k=1+1, 3, 4)", "moore(k=2, 3,4)"},
      {"token(if>sum, sum>max @ if)", "token(if>sum, sum>max @ if)"},
  });
  check_refused({
      {"chomp(3*4)", "1:7 this could be two sizes or one"},
      {"grim(grid(3 * 4))", "1:11 this could be two sizes or one"},
      {"nim(7-5-1)", "1:5 a pile must be a whole number"},
      {"subtraction({1-5}, 9)", "1:14 write a range as 1..5"},
      {"nim 3 + 5", "1:9 no game \"5\""},
      {"*3 *4", "1:4 expected"},

      {"token(a>b @ a); owners a=1; payoffs b=(1/2, 1)", "1:40 1/2 is no whole number"},
      {"nim(2 - 3)", "1:5 a pile must be a whole number, 0 or more, not \"-1\""},
      {"nim(2*n)", "1:7 no variable or function \"n\""},
      {"nim(1/0)", "1:5 the divisor must be positive"},
      {"nim(count(k in 1..10^18: prime(k)))", "1:1 working out this position takes too many steps"},
  });
}

TEST_CASE("moves are read in their short forms, and illegal ones are refused") {
  const auto after = [](const std::string& text, const std::string& move) {
    const Position position = read_position(text);
    return position.after(position.read_move(move)).text();
  };
  CHECK(after("nim(3,5,7)", "2:3") == "nim(3,3,7); turn 2");
  CHECK(after("nim(3) + kayles(9)", "2/1:9>6+2") == "nim(3) + kayles(6,2); turn 2");
  CHECK(after("wythoff(4,7)", "1:4>2,2:7>5") == "wythoff(2,5); turn 2");
  CHECK(after("staircase(2,1,5)", "3:5>1") == "staircase(2,5,1); turn 2");
  CHECK(after("chomp(3x4)", "r2c3") == "chomp(4,2,2); turn 2");
  CHECK(after("cram(2,3); turn 7", "4-1") == "cram(2,3 without 1,4); turn 8");
  CHECK(after("token(a>b @ b, a)", "a>b") == "token(a>b @ b, b); turn 2");
  for (const char* move : {"", "2:5", "2:4>3", "4:0", "0:0", "1:1+1", "1:0,2:0", "x", "2/1:0"}) {
    CAPTURE(move);
    CHECK_THROWS_AS(after("nim(3,5,7)", move), InputError);
  }
  CHECK_THROWS_AS(after("chomp(2x2)", "r1c1"), InputError);
  CHECK_THROWS_AS(after("grundy(4)", "1:2+2"), InputError);
  CHECK_THROWS_AS(after("cram(2,2)", "0-3"), InputError);
  CHECK_THROWS_AS(after("nim(1) + nim(1)", "1:0"), InputError);
}
