// Maths as people type it is read as they mean it, or asked about.
#include <array>
#include <boost/rational.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/random.hpp"
#include "studying.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;
using TextPair = std::pair<std::string, std::string>;

/// The value, or the fault.
std::string reading_of(const std::string& text) {
  const study::Request request{.kind = "eval", .text = text};
  const std::string fault = fault_of(request);
  return fault == "accepted" ? column(report_of(request), "value") : fault;
}

std::string numbers_where(const std::string& condition) {
  return reading_of("filter(n in -3..7: " + condition + ")");
}

TEST_CASE("a congruence is one") {
  for (const char* condition :
       {"n = 1 mod 3", "n == 4 mod 3", "n = -2 mod 3", "n ≡ 1 mod 3", "n ≡ 1 (mod 3)", "n = 1(mod 3)",
        "n + 2 = 0 mod 3", "1 = n (mod 3)", "n ≡ 2*n - 1 mod 1 + 2", "not n != 1 mod 3", "not n ≢ 1 (mod 3)",
        "n - 1 ≡ n*0 (MOD 3)", "n ＝ １ mod ３"}) {
    CAPTURE(condition);
    CHECK(numbers_where(condition) == "[-2,1,4,7]");
  }
  CHECK(
      column(report_of({.kind = "claim", .text = "for n in 0.. on subtraction({1,2}, n): P iff n = 0 mod 3"}),
             "proof") == "all sizes");
}

TEST_CASE("an equation with a remainder stays one") {
  const auto [condition, numbers] = GENERATE(
      TextPair("n = (4 mod 3)", "[1]"), TextPair("n = 4 % 3", "[1]"), TextPair("n mod 6 = 4 mod 3", "[1,7]"),
      TextPair("2 = n mod 5", "[-3,2,7]"), TextPair("nimber(nim(abs(n))) = 4 mod 3", "[-1,1]"),
      TextPair("winner(nim(abs(n))) = n mod 5", "[1,6]"), TextPair("n = n mod 2 + 2", "[2,3]"));
  CHECK(numbers_where(condition) == numbers);
  CHECK(column(report_of({.kind = "table", .positions = {"nim(k)"}, .text = "k = 7 mod 4"}), "nimber") ==
        "3");
}

TEST_CASE("what can be read in two ways is asked about, with the way to write each") {
  const auto [condition, one, other] = GENERATE(table<std::string, std::string, std::string>(
      {{"n = n*n mod 3", "n = n*n (mod 3)", "n = (n*n mod 3)"},
       {"n != 2*n + 1 mod 3", "n != 2*n + 1 (mod 3)", "n != 2*n + (1 mod 3)"},
       {"n = 0 mod 2 + 1", "n = 0 (mod 2 + 1)", "n = (0 mod 2) + 1"},
       {"n + 1 mod 3 = 0", "(n + 1) mod 3 = 0", "n + (1 mod 3) = 0"},
       {"2 < n/2", "2 < floor(n/2)", "2*2 < n"},
       {"n/2 = 1", "floor(n/2) = 1", "n = 2"},
       {"3 <= 2/3*n", "3 <= floor(2/3)*n", "3*3 <= 2*n"},
       {"1 <= n - (n + 1)/2", "1 <= n - floor((n + 1)/2)", "2 <= 2*n - (n + 1)"},
       {"n > 1 and 2 >= sqrt(n)", "2 >= floor(sqrt(n))", "2*2 >= n"},
       {"odd(n/2*3)", "floor(n/2)*3", "floor(n*3/2)"}}));
  CAPTURE(condition);
  CHECK_THAT(numbers_where(condition),
             ContainsSubstring("write " + one) && ContainsSubstring("write " + other));
  CHECK_THAT(numbers_where("n ≡ 1"), ContainsSubstring("a modulus"));
}

TEST_CASE("division stays where rounding does no harm") {
  CHECK(numbers_where("2 <= n/2") == "[4,5,6,7]");
  CHECK(numbers_where("n/2 < 1 and n/2 >= 0") == "[0,1]");
  CHECK(numbers_where("even(n) and n/2 = 3") == "[6]");
  CHECK(numbers_where("n*(n + 1)/2 = 3") == "[-3,2]");
  CHECK(numbers_where("n >= 0 and sqrt(n)^2 = n") == "[0,1,4]");
  CHECK(reading_of("[7/2, 7 - 7/2, 2*7/3, len(1..7/2), floor(7/2)*2]") == "[3,4,4,3,6]");
  CHECK_THAT(reading_of("floor(2/3*9)"), ContainsSubstring("floor(2*9/3)"));
  CHECK_THAT(reading_of("len(1..9^(1/2))"), ContainsSubstring("no whole number"));
}

using Rational = boost::rational<std::int64_t>;

std::pair<std::string, Rational> random_fraction(Random& random, int depth) {
  const auto number = static_cast<std::int64_t>(random.between(1, 6));
  if (depth == 0) return {std::to_string(number), number};
  const auto [left, a] = random_fraction(random, depth - 1);
  const auto [right, b] = random_fraction(random, static_cast<int>(random.below(2)) * (depth - 1));
  const std::array<std::pair<std::string, Rational>, 7> choices{
      {{left + " + " + right, a + b},
       {left + " - " + right, a - b},
       {left + '*' + right, a * b},
       {left + '/' + std::to_string(number), a / number},
       {left + '/' + std::to_string(number), a / number},
       {"min(" + left + ", " + right + ')', std::min(a, b)},
       {"abs(" + left + ')', abs(a)}}};
  const auto& [text, value] = choices.at(random.below(choices.size()));
  return {'(' + text + ')', value};
}

TEST_CASE("a comparison that is answered has the truth that it has on paper, and so has the exact spelling") {
  Random random(5);
  int answered = 0;
  int respelt = 0;
  for (int round = 0; round < 1500; ++round) {
    const auto [left, a] = random_fraction(random, round % 3);
    const auto [right, b] = random_fraction(random, 1 + (round % 2));
    const std::array<std::pair<std::string, bool>, 6> comparisons{{{" < ", a < b},
                                                                   {" <= ", a <= b},
                                                                   {" > ", a > b},
                                                                   {" >= ", a >= b},
                                                                   {" = ", a == b},
                                                                   {" != ", a != b}}};
    const auto& [sign, holds] = comparisons.at(random.below(comparisons.size()));
    const std::string text = std::string(left).append(sign).append(right);
    CAPTURE(text);
    std::string reading = reading_of(text);
    if (reading.find("rounding changes") != std::string::npos) {
      const std::string_view offer = "exact value, write ";
      if (reading.find(offer) == std::string::npos) continue;
      reading = reading_of(reading.substr(reading.find(offer) + offer.size()));
      ++respelt;
    } else {
      answered += text.find('/') != std::string::npos ? 1 : 0;
    }
    REQUIRE(reading == (holds ? "true" : "false"));
  }
  CHECK(answered > 150);
  CHECK(respelt > 150);
}

TEST_CASE("a compiled rule asks just where plain search does") {
  const auto rule = [](const std::string& move) { return read_position("game(n -> " + move + " @ 40)"); };
  for (const char* move :
       {"k for k in 0..n - 1 where even(n) and k = n/2 or k = n - 1",
        "if odd(n) then n - 1 else 2*(n/2) - 2 where n > 0", "3*(k/3) for k in 0..n - 1 where k = 0 mod 3"}) {
    CAPTURE(move);
    CHECK(nimber_by({"sums", "rule-table"}, rule(move)) == plain_nimber(rule(move)));
  }
  for (const char* move : {"k for k in 0..n - 1 where k < n/2", "n - k for k in 1..n where k >= sqrt(n)",
                           "2*(k/2) for k in 0..n - 1"}) {
    CAPTURE(move);
    CHECK_THROWS_WITH(nimber_by({"sums", "rule-table"}, rule(move)), ContainsSubstring("rounding changes"));
  }
}

TEST_CASE("a table never passes over a cell that is in doubt") {
  CHECK_THAT(
      fault_of(
          {.kind = "table", .positions = {"game(n -> k for k in 0..n where k < n/2 @ n)"}, .text = "n=0..5"}),
      ContainsSubstring("2*k < n"));
}

TEST_CASE("a rule with a table's variables prints so that it reads back") {
  const study::Report report = report_of(
      {.kind = "table",
       .positions = {"game(n -> n - k for k in 1..n where m = 1 mod 3 and k < 4 or k = m mod 2 + 1 or "
                     "2 = k - m mod 4 + 0 @ 9)"},
       .text = "m in 3..7"});
  std::string expected;
  for (const int m : {3, 4, 5, 6, 7}) {
    const std::string set = std::string(m % 3 == 1 ? "1..3," : "") + std::to_string((m % 2) + 1) + ',' +
                            std::to_string(2 + (m % 4));
    expected += ' ' + std::to_string(nimber("subtraction({" + set + "}, 9)").value_or(99));
  }
  CHECK(' ' + column(report, "nimber") == expected);
  for (const study::Row& row : report.data.rows)
    CHECK(std::to_string(nimber(row.at(3)).value_or(99)) == row.at(2));
}

TEST_CASE("signs are read as they are meant") {
  const auto [text, value] = GENERATE(table<std::string, std::string>(
      {{"[2×3², -2², (1 + 1)¹⁰, 2⋅3, 8÷2, max（1，2）＋３]", "[18,-4,1024,6,4,5]"},
       {"[1, 3, ..., 9, 20, 30, …, 50]", "[1,3,5,7,9,20,30,40,50]"},
       {"[[3, ..., 5], [9, 6, ..., 0], [1, 3..5]]", "[[3,4,5],[9,6,3,0],[1,3,4,5]]"},
       {"each(n in 2..3: nimber(nim(2×n, n², 2² + n)))", "[6,8]"},
       {"each(n in 2..3: [vertices(grid(2×n)), len(V(grid(2×n))), vertices(path(2×n)), "
        "len(options(chomp(2×n)))])",
        "[[4,4,4,3],[6,6,6,5]]"},
       {"each(n in 1..3: nimber(*n + *))", "[0,3,2]"},
       {"each(n in 0..2: len(options(subtraction({1, 3, ..., 2*n + 1}, 9))))", "[1,2,3]"},
       {"each(n₁ in 1..2: nimber(nim(n₁)))", "[1,2]"}}));
  CHECK(reading_of(text) == value);
}

TEST_CASE("a graph keeps its vertices wherever it goes") {
  const auto [text, value] = GENERATE(table<std::string, std::string>(
      {{"path(4) - 0", "graph(path(4) without 0)"},
       {"[winning(grim((path(4) - 0))), winning(grim(renumbered(path(4) - 0)))]", "[[2],[1]]"},
       {"each(H in components(path(6) - 2): winning(H + nim(0)))", "[[1/0,1/1],[1/4]]"},
       {"each(H in [graph(a-b-c-d) - 0]: [winning(geography(H @ c)), winning(geography(H @ 2))])",
        "[[[c>b,c>d],[c>b,c>d]]]"},
       {"each(H in [graph(1-2-3)]: [outcome(geography(H @ '1')), outcome(geography(renumbered(H) @ 1))])",
        "[[P,N]]"},
       {"each(n in 1..3: E(graph(0-1, (n - 1)-n)))", "[[(0,1)],[(0,1),(1,2)],[(0,1),(2,3)]]"},
       {"each(n in 1..3: nimber(game(G -> G - e for e in E(G) @ graph(0-1, 0-n))))", "[1,0,0]"},
       {"each(n in 1..2: nimber(game(G -> G - e for e in E(G) @ graph(0-1, 0-'n'))))", "[0,0]"},
       {"each(n in 2..3: nimber(game(G -> G - e for e in E(G) @ graph(path(n + 1) without n))))", "[1,0]"},
       {"[degree(graph(1-2-3), place(1)), degree(graph(1-2-3), 0)]", "[2,1]"}}));
  CHECK(reading_of(text) == value);
}

TEST_CASE("a number that is one vertex's name and another's place is asked about") {
  const std::string text =
      GENERATE("graph(1-2-3) - 1", "degree(graph(1-2-3), 2)", "graph(1-2-3) + (0, 2)",
               "each(H in [graph(1-2-3)]: N(geography(H @ 1)))",
               "N(game((G, t) -> (G - t, w) for w in neighbours(G, t) @ (graph(1-2-3), 1)))");
  CHECK_THAT(reading_of(text), ContainsSubstring("the name of one vertex and the place of another"));
  CHECK_THAT(reading_of("N(game(n -> n - edges(graph(0-n)) where n > 0 @ 3))"),
             ContainsSubstring("write 'n'"));
}

TEST_CASE("an endless claim that fails gives no count of cases") {
  const auto summary = [](const char* claim) {
    return column(report_of({.kind = "claim", .text = claim}), "summary");
  };
  CHECK(summary("for n in 0.. on subtraction({1,2}, n): N")
            .starts_with("Fails. The smallest counterexample is n = 0."));
  CHECK(summary("for n in 0.. on nim(n, 2): N").starts_with("Fails. The smallest counterexample is n = 2."));
  CHECK(summary("for n in 0..5 on subtraction({1,2}, n): N").starts_with("Fails on 2 of 6 cases."));
}

}  // namespace
}  // namespace nimlab::testing
