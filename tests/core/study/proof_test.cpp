// Claims over ranges that have no upper end.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "studying.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

/// "proved", "sampled", or the smallest counterexample.
std::string fate_of(const std::string& claim) {
  const study::Report report = report_of({.kind = "claim", .text = claim});
  if (report.status == study::Status::refuted) return column(report, "counterexample");
  const bool says_proved = lower(column(report, "summary")).find("proved") != std::string::npos;
  REQUIRE(says_proved == !column(report, "proof").empty());
  if (says_proved) return report.status == study::Status::complete ? "proved" : "proved, but incomplete";
  return report.status == study::Status::incomplete ? "sampled" : "holds";
}

std::string any_of_these(Random& random, const std::vector<std::string>& texts) {
  return texts[random.below(texts.size())];
}

std::string drawn_condition(Random& random, int depth) {
  const auto number = [&](std::uint64_t most) { return std::to_string(random.between(1, most)); };
  if (depth > 0) {
    return "(" + drawn_condition(random, depth - 1) +
           any_of_these(random, {" or ", " or ", " implies ", " iff ", " and "}) +
           drawn_condition(random, depth - 1) + ")";
  }
  const std::string sum = any_of_these(random, {"m", "n", "m + n", "2*n + 1", "n + 2*m"});
  return any_of_these(random, {"winner = 1", "winner = 2", "odd(" + sum + ")", "(m*n - n) mod 3 = 0",
                               "(" + sum + ") mod " + number(4) + " != 1", sum + " < " + number(16),
                               sum + " != " + number(16), number(16) + " <= " + sum});
}

TEST_CASE("the box has the smallest counterexample of a far larger range, or neither has one") {
  Random random(1);
  int proved = 0;
  int late = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string game = any_of_these(
        random, {"grim(K(m, n))", "grim(K(1, m, n + 1)); order compensation", "grim(K(m, n)); players 3",
                 "subtraction({1,3,4}, m, n)", "octal(0.31, m + n, 2*n); misere",
                 "subtraction({2,3}, m + n); players 3", "grim(star(n + 1)) + grim(K(m))"});
    const std::string rest =
        " on " + game + ": " + drawn_condition(random, 2) + " or " + drawn_condition(random, 1);
    const std::string lower_end = any_of_these(random, {"1", "m", "max(m, 4)"});
    const std::string endless = fate_of("for m in 1.., n in " + lower_end + ".." + rest);
    CAPTURE(lower_end, rest);
    // A box for these reaches no further, and any counterexample that is lighter lies within.
    const std::string finite = fate_of("for m in 1..22, n in " + lower_end + "..22" + rest);
    if (endless == "proved" || finite != "holds") REQUIRE(endless == (finite == "holds" ? "proved" : finite));
    proved += endless == "proved" ? 1 : 0;
    late += endless.size() > 12 ? 1 : 0;
  }
  CHECK(proved > 10);
  CHECK(late > 3);
}

TEST_CASE("true claims are proved") {
  for (const char* claim :
       {"for m, n in 3.. on grim(K(1,m,n)); order compensation: winner = 2 iff odd(|V|)",
        "for n in 1.. on grim(K(n)): N iff even(n)",
        "for p in lists(3..4, 2..) on grim(K(p)): N iff odd(sum(p))",
        "for p in lists(3, 1..) where all(x in p: x > 1) on K(p): P iff even(|V|)",
        "for k in 1..4, n in 0.. on subtraction({1..k}, n); misere: P iff n mod (k + 1) = 1",
        "for n in 1.. on kayles(n): nimber != 0", "for n in 21.. on kayles(n); misere: N",
        "for n in 40.. on node-kayles(path(n)): P iff n mod 34 in [4,8,20,24,28]",
        "for n in 4.. by 2 on arc-kayles(cycle(n)): nimber < 2", "for n in 0..: even(n^2 + n)",
        "for n in 3.. by 2 on K(n, 4): N"}) {
    CAPTURE(claim);
    CHECK(fate_of(claim) == "proved");
  }
  const study::Report report = report_of({.kind = "claim", .text = "for n in 1.. on kayles(n): N"});
  CHECK_THAT(report.notes.at(0),
             ContainsSubstring("size 71") && ContainsSubstring("period 12") && ContainsSubstring("82 cases"));
}

TEST_CASE("a counterexample is found however far beyond the period's box it lies") {
  CHECK(fate_of("for n in 3.. on grim(K(2,n)): n < 1000") == "n = 1000");
  CHECK(fate_of("for m, n in 3.. on grim(K(1,m,n)); order compensation: n < 1000 or winner = 1") ==
        "m = 3, n = 1001");
  CHECK(fate_of("for m in 3.., n in m.. on grim(K(m,n)): |V| < 60 or P") == "m = 3, n = 58");
  CHECK(fate_of("for m in 3.., n in m.. on grim(K(m,n)): m != 10^9 or P") ==
        "m = 1000000000, n = 1000000001");
  CHECK(fate_of("for p in lists(3, 2..) on grim(K(p)): p[-2] < 300 or N") == "p = [2,300,300]");
  CHECK(fate_of("for p in lists(3, 2..) on grim(K(p)): p != [3,40,41]") == "p = [3,40,41]");
  CHECK(fate_of("for n in 1.. on kayles(n): n mod 997 != 996 or nimber = 0") == "n = 996");
  CHECK(fate_of("for n in 1.. where n > 10^15 on kayles(n): nimber != 8") == "n = 1000000000000005");
  CHECK(fate_of("for n in 1.. on kayles(n): nimber != 6 or n < 60") == "n = 70");
  CHECK(fate_of("for n in 101.. on kayles(n - 100): nimber != 6 or n < 160") == "n = 170");
}

TEST_CASE("machines compare the sizes of games that have periods") {
  CHECK(fate_of("for m, n in 1.. on kayles(m, n): m = n implies P") == "proved");
  CHECK(fate_of("for m, n in 1.. on kayles(m, n): m < n implies N") == "m = 1, n = 4");
  CHECK(fate_of("for n in 1.. on kayles(n): nimber <= n") == "proved");
  CHECK(fate_of("for n in 1.. on kayles(n): floor(n/2) < 10^12 or nimber != 8") == "n = 2000000000001");
}

TEST_CASE("what has no period that can be worked out is only sampled") {
  for (const char* claim :
       {"for n in 3.. by 2 on grim(path(n)): N",
        "for n in 4.. on grim(path(n)); order compensation: winner = 2",
        "for n in 0.. on grundy(n): nimber < 99", "for n in 1.. on kayles(n): n*n < 10^6",
        "for n in 1.. on subtraction({n}, 100): nimber < 2",
        "for n in 1.. on subtraction({1..n}, 10^18): nimber < 1000",
        "for n in 2.. on nim(1); players n: winner = 1", "for n in filter(k in 1..: odd(k)): n < 1000",
        "for n in 1.. on kayles(n) + nim(2); misere: N or P",
        "for n in 1.. on kayles(n) + octal(0.1, n); misere: N or P",
        "for n in 2.. on arc-kayles(K(n, n)): N iff odd(n)", "for n in 1.. on kayles(50 - n): N",
        "for n in -5..: n < 1000 or n > 0", "for n in 1..: 2^n mod 3 != 0"}) {
    CAPTURE(claim);
    CHECK(fate_of(claim) == "sampled");
  }
  CHECK(fate_of("for n in 1.. on nim(n): nimber < 7") == "n = 7");
}

TEST_CASE("a range has no end only after a claim's for") {
  CHECK_THAT(fault_of({.kind = "claim", .text = "all(n in 1..: n > 0)"}),
             ContainsSubstring("1..: this range needs an upper end"));
  CHECK_THAT(fault_of({.kind = "claim", .text = "for m in 1..: all(n in m..: n > 0)"}),
             ContainsSubstring("needs an upper end"));
  CHECK_THAT(fault_of({.kind = "table", .positions = {"nim(n)"}, .text = "n in 1.. by 2"}),
             ContainsSubstring("needs an upper end"));
}

}  // namespace
}  // namespace nimlab::testing
