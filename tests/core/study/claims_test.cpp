#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "study/papers.hpp"
#include "studying.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

namespace {

study::Report check(const std::string& claim, const Conditions& conditions = {}) {
  return report_of({.kind = "claim", .text = claim}, {}, conditions);
}

std::string verdict(const std::string& claim) { return column(check(claim), "verdict"); }
std::string fault(const std::string& claim) { return fault_of({.kind = "claim", .text = claim}); }

}  // namespace

TEST_CASE("each fact holds, and its negation fails") {
  const std::string fact = GENERATE(
      "1 + 2 * 3 = 7", "10 - 3 - 2 = 5", "floor(-7 / 2) = -4 and -7 mod 2 = 1", "2 ≤ 3 and 3 ≥ 3 and 2 ≠ 3",
      "1 = 2 implies 1 = 3 implies 1 = 4", "1 = 1 or 1 = 2 and 1 = 3", "not 1 = 2 and 1 = 1",
      "1 = 2 if and only if 3 = 4", "(if 1 < 2 then 3 else 1 / 0) = 3",
      "[1, 3..5, 8..12 by 4] = [1,3,4,5,8,12]", "[4,5,6][1] = 4 and [4,5,6][-1] = 6", "5 in 1..9 by 2",
      "xor(5, 10, 7) = 8 and mex([0,1,1,3]) = 2",
      "sum(1..10) = 55 and min(3, [2,9]) = 2 and max(3, [2,9]) = 9 and abs(-3) = 3",
      "columns(3,5,7) = [3,2,2]", "lists(2, 1..3) = [[1,1],[1,2],[1,3],[2,2],[2,3],[3,3]]",
      "replace(repeat(2, 3), -1, 7) = [2,2,7]", "count(x in 1..9: odd(x)) = 5",
      "each(x in 1..3: sum(each(x in 1..x: x))) = [1,3,6]", "all(x in 1..3: any(y in 1..3: x + y = 4))",
      "nimber(nim(5,10,7)) = 8", "winner(nim(1,1); players 3) = 2",
      "len(options(nim(2,1))) = 3 and len(followers(nim(2,1))) = 6 and over(nim())",
      "not N(token(a>b, b>a @ a)) and not P(token(a>b, b>a @ a))",
      "connectivity(petersen) = 3 and edges(petersen) = 15 and degrees(grim(a-b, c)) = [0,1,1]",
      "each(n in 1..7: len(graphs(n))) = [1,2,4,11,34,156,1044]", "len(connected(7)) = 853",
      "each(n in 7..11: len(trees(n))) = [11,23,47,106,235]");
  CAPTURE(fact);
  CHECK(verdict(fact) == "holds");
  CHECK(verdict("not (" + fact + ")") == "fails");
}

TEST_CASE("a claim is about the position that was written") {
  CHECK(column(check("for n in 2..10 on nim(2^n - 1): even(nimber)"), "counterexample") == "n = 2");
  CHECK(verdict(
            "1000000000000000000 mod nimber(moore(k=9,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18)) < 0") ==
        "fails");
}

TEST_CASE("a position that is never good is refused, even if nothing looks at it") {
  CHECK_THAT(fault("for n in 1..3 on nim(whel(n)): n>0"), StartsWith("whel(n): a pile must be"));
  CHECK_THAT(fault("for n in 1..3 where n > 5 on nim(n); misre: N"), StartsWith("misre: no rule"));
  CHECK_THAT(fault("for n in 1..3: n > 0 or P(grim(whel(n)))"), StartsWith("whel: no graph family"));
  CHECK_THAT(fault("for n in 1..3 where n > 0 or P(nimm(n)): n > 0"), StartsWith("nimm: no game"));
  CHECK_THAT(fault("for n in 1..3: all(k in n..0: P(wythoff(k)))"), ContainsSubstring("exactly two piles"));
  CHECK_THAT(fault("on nim(2): N or P(grim(whel(max(nimber, 4))))"), StartsWith("whel: no graph family"));
  CHECK_THAT(fault("1 = 1 or all(H in options(nim(2)): P(H + nimm(1)))"), StartsWith("nimm: no game"));
}

TEST_CASE("nothing holds on a case that is no position") {
  CHECK(fault("for n in 2..5 on grim(cycle(n)): n > 0") ==
        "cycle(n): cycle needs a size of at least 3, not 2 (when n = 2)");
  CHECK_THAT(check("for m in 0..2 on game(n -> n where n > 0 @ m); players 3: winner > 0").notes[0],
             ContainsSubstring("play can repeat a state"));
  CHECK(check("for n in 2..5 where n > 2 on grim(cycle(n)): n > 0").notes[0] == "Holds on 3 cases.");
  CHECK(verdict("for n in 0..4: n < 3 or P(grim(cycle(n)))") == "holds");
  CHECK(verdict("all(k in 100..101: not over(chomp(k, 100)))") == "holds");
}

TEST_CASE("plain finds a nimber without taking a sum apart") {
  CHECK(verdict("for a, b in 0..5 on kayles(a) + nim(b): plain(nimber) = nimber") == "holds");
  // Two equal terms would cancel at once.
  const std::string twins = "nimber(nim(1e9) + nim(1e9))";
  CHECK(verdict(twins + " = 0") == "holds");
  CHECK(verdict("plain(" + twins + ") = 0") == "open");
}

TEST_CASE("a chain of equivalences is not read as their parity") {
  CHECK_THAT(fault("1 = 2 iff 1 = 2 iff 1 = 1"), ContainsSubstring("do not chain"));
  CHECK_THAT(fault("odd(2) = odd(2) = odd(1)"), ContainsSubstring("do not chain"));
  CHECK(verdict("(1 = 2 iff 1 = 2) iff 1 = 1") == "holds");
}

TEST_CASE("a bound variable disturbs no other") {
  CHECK(verdict("on nim(count(x in 1..5: odd(x))): all(y in 7..8: nimber = 3 and y > 6)") == "holds");
  CHECK(verdict("for a, b in each(x in 1..2: 3 * x), c in a..a: c = a") == "holds");
}

TEST_CASE("the counterexample is the smallest, however the work is cut") {
  const std::string claim = "for m, n in 1..9: m * n != 8 or m = 4";
  for (const std::uint64_t size : {1U, 7U, 100U}) {
    const study::Report report = check(claim, {.chunk_size = size});
    CHECK(column(report, "counterexample") == "m = 2, n = 4");
    CHECK(column(report, "fails") == "3");
    CHECK(report.status == study::Status::refuted);
  }
}

TEST_CASE("cases that are left out or out of budget never count as holding") {
  CHECK(check("for n in 1..10 where odd(n): n < 10").notes[0] == "Holds on 5 cases.");
  CHECK(verdict("for n in 1..10 where n > 10: 1 = 1") == "open");
  CHECK(verdict("for n in 5..1: 1 = 1") == "open");

  const study::Report report =
      check("for n in [3, 60] on grim(gnp(n, 0.5)): N or P", {.patience = 0.3, .memory = 1 << 20});
  CHECK(column(report, "verdict") == "open");
  CHECK(column(report, "holds") == "1");
  CHECK(column(report, "unknown") == "1");
  CHECK(report.status == study::Status::incomplete);
}

TEST_CASE("a check that is stopped is unfinished") {
  const auto study = study::make_study({.kind = "claim", .text = "for n in 1..9 on nim(n): N"});
  Solver solver;
  study::Tally tally;
  CHECK(study->run({0, 9}, {solver, 60, Budget(0)}, tally) == 1);
  const std::atomic<bool> stop = true;
  CHECK(study->run({1, 8}, {solver, 60, Budget(60), &stop}, tally) == 0);
  CHECK(study->report(tally, {}).notes[0] == "Holds on 1 case so far.");
  CHECK(study->report(tally, {}).status == study::Status::incomplete);
}

TEST_CASE("a bad claim is refused at its place") {
  CHECK(fault("for n in 1..3 on nim(n): winer = 1") ==
        R"(winer: no variable or function "winer". Did you mean "winner"?)");
  CHECK_THAT(fault("for n in 1..3: n + 1"), StartsWith("n + 1: a condition is needed here"));
  CHECK_THAT(fault("for n in 1..3: 2n = 2"), StartsWith("2n: this is no whole number"));
  CHECK(fault("for n in 0..3: 6 / n > 0") == "6 / n: the divisor must be positive (when n = 0)");
  CHECK_THAT(fault("for n in 1..3 on grim(whel(n)): N"), StartsWith("whel: no graph family"));
  CHECK_THAT(fault("winner = 1"), StartsWith("winner: of what?"));
  CHECK_THAT(fault("on nim(max(1, nimber)): N"), StartsWith("nimber: of what?"));
  CHECK_THAT(fault("P(nim(1); players 3)"), ContainsSubstring("two sides"));
  CHECK_THAT(fault("for n in 1..winner(nim(1)): 1 = 1"), ContainsSubstring("nothing can be solved here"));
  CHECK_THAT(fault("for G in graphs(9): N(G)"), ContainsSubstring("1 to 8 vertices"));
  CHECK_THAT(fault("1000000000000 * 1000000000000 = 0"), ContainsSubstring("too large"));
  CHECK_THAT(fault("for n in 1..1000000000000: n > 0"), ContainsSubstring("2,000,000 items"));
  CHECK_THAT(fault("for a, b in 1..501: a > 0"), ContainsSubstring("250,000 cases"));
  CHECK_THAT(fault(std::string(200, '(')), ContainsSubstring("nests too deep"));
  CHECK_THAT(fault(std::string(20'001, '1')), ContainsSubstring("20,000 characters"));
}

TEST_CASE("the checker finds what is false in the papers, and nothing else") {
  const study::Report report = report_of({.kind = "papers"});
  std::string not_holding;
  for (const study::Row& row : report.data.rows) {
    if (row[1] != "holds") not_holding += row[0] + " " + row[1] + " at " + row[6] + "\n";
  }
  CHECK(not_holding == "grim-3.13 fails at grim(K(2,2,2)); order compensation\n");
  CHECK(report.status == study::Status::complete);
  for (const study::PaperClaim& statement : study::published_statements()) {
    CAPTURE(statement.name);
    CHECK_FALSE((statement.source.empty() || statement.title.empty() || statement.says.empty()));
  }
}

TEST_CASE("Observation 3.4 holds with a caveat, and needs it") {
  const study::Report report = report_of({.kind = "papers", .text = "grim-3.4"});
  CHECK(column(report, "verdict") == "holds");
  CHECK(report.layout[0].rows[0][1] == "holds, with a caveat");
  const std::string bare = "for G in graphs(1..6) where P(G) on G; order compensation; turn 2: winner = 2";
  CHECK(column(report_of({.kind = "claim", .text = bare}), "position") ==
        "grim(\"@\"); order compensation; turn 2");
}

TEST_CASE("a claim about several positions shows the one that fails") {
  const auto blamed = [](const std::string& claim) {
    return column(report_of({.kind = "claim", .text = "for n in 2..3 " + claim}), "position");
  };
  CHECK(blamed(": N(nim(n)) and N(nim(n, n))") == "nim(2,2)");
  CHECK(blamed(": N(nim(n, n)) and N(nim(n))") == "nim(2,2)");
  CHECK(blamed(": N(nim(n)) implies N(nim(n, n))") == "nim(2,2)");
  CHECK(blamed("on nim(n): N and N(nim(n, n))") == "nim(2,2)");
  CHECK(blamed(": all(k in 1..3: N(nim(n, k)))") == "nim(2,2)");
  CHECK(blamed("on nim(n): all(H in options: N(H))") == "nim(2)");
  CHECK(report_of({.kind = "claim", .text = "nimber(nim(2)) = nimber(kayles(4))"}).notes[0] ==
        "Fails on 1 of 1 case. In nim(2), the nimber is 2. In kayles(4), the nimber is 1.");
}
