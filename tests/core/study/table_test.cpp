#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "studying.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

namespace {

study::Request table(const std::string& position, const std::string& ranges) {
  return {.kind = "table", .positions = {position}, .text = ranges};
}

std::string last_note(const std::string& position, const std::string& ranges,
                      const std::string& compare = "") {
  return report_of(table(position, ranges), {.compare = compare}).notes.back();
}

}  // namespace

TEST_CASE("a table gives published values in every format") {
  CHECK(column(report_of(table("octal(0.137, n)", "n=0..15")), "nimber") ==
        "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5");
  CHECK(report_text(report_of(table("kayles(n)", "n in 3..5")), "b-file") == "3 3\n4 1\n5 4\n");
  const study::Report grid = report_of(table("nim(a, b); misere", "a, b in 1..2"));
  CHECK_THAT(report_text(grid, "csv"),
             StartsWith("a,b,winner,nimber,position\n1,1,1,,\"nim(1,1); misere\"\n"));
  CHECK(report_text(grid, "text") ==
        "winner of nim(a, b); misere\na \\ b  1  2\n    1  1  1\n    2  1  2\n\n");
  CHECK_THAT(report_text(grid, "latex"),
             ContainsSubstring("\\hline\n1 & 1 & 1 \\\\\n2 & 1 & 2 \\\\\n\\end{tabular}"));
  CHECK_THROWS_AS(report_text(grid, "b-file"), InputError);
}

TEST_CASE("arithmetic in a position has the usual precedence") {
  CHECK(column(report_of(table("nim(2^n - 1)", "n=1..4")), "nimber") == "1 3 7 15");
  CHECK(column(report_of(table("nim(2*n^2)", "n=1..4")), "nimber") == "2 8 18 32");
  CHECK(column(report_of(table("nim(10^3 + n)", "n=1..2")), "nimber") == "1001 1002");
  CHECK(column(report_of(table("chomp(m x n) + chomp(m x (n + 1))", "m=1, n=1..2")), "nimber") == "1 3");
  CHECK(fault_of(table("nim(6 / n)", "n=0..2")) == "6 / n: the divisor must be positive (when n = 0)");
}

TEST_CASE("where some cell has no nimber, every cell shows its winner") {
  for (const std::string ranges : {"n=2..4", "n in [4, 3, 2]"}) {
    const study::Report report = report_of(table("nim(3,4,5); players n", ranges));
    CHECK(report.layout[0].columns[1] == "winner of nim(3,4,5); players n");
    for (std::size_t i = 0; i < 3; ++i) {
      const study::Row& row = report.data.rows[i];
      CHECK(report.layout[0].rows[i] == study::Row{row[0], row[1]});
      CHECK(row[2] == (row[0] == "2" ? "2" : ""));
    }
  }
  // Three counters: the third mover wins.
  CHECK(report_text(report_of(table("nim(1,1,1); players n", "n=2..4")), "b-file") == "2 1\n3 3\n4 3\n");
  CHECK_THAT(report_text(report_of(table("nim(repeat(1, k)); players n", "k=2..3, n=2..3")), "latex"),
             ContainsSubstring("2 & 2 & 2 \\\\\n3 & 1 & 3 \\\\"));
  CHECK(last_note("nim(1,1); players n", "n=2..9") == "Period 1 from n = 2 on: only observed, up to n = 9.");
  CHECK(report_of(table("token(0>1, 2-3 @ n)", "n=1..2")).layout[0].rows[1][1] == "draw");
}

TEST_CASE("a table that checked nothing is not complete") {
  CHECK(report_of(table("nim(n)", "n in 1..3 where n > 5")).status == study::Status::incomplete);
  CHECK(report_of(table("grim(cycle(n))", "n in 1..5 where n < 3")).status == study::Status::bad_input);
  CHECK_THAT(fault_of(table("grim(cycle(n))", "n in 1..2")), StartsWith("cycle(n): cycle needs"));
  study::Request apart = table("nim(n - 2)", "n in 0..3");
  apart.positions.emplace_back("nim(1 - n)");
  CHECK(report_of(apart).status == study::Status::incomplete);
  CHECK(report_of(table("nim(n)", "n=1..3"), {.compare = "50 1\n51 2"}).status == study::Status::incomplete);
}

TEST_CASE("a table is accepted if a single cell is a position") {
  CHECK(column(report_of(table("nim(n - 777, 777 - n)", "n in 1..1000 where n = 777")), "nimber") == "0");
}

TEST_CASE("numbers are compared past an empty cell, and from a negative start") {
  const study::Request holed = table("nim(abs(n - 2) - 1)", "n=0..4");
  CHECK(report_of(holed, {.compare = "1 0 7 0 1"}).status == study::Status::complete);
  CHECK(report_of(holed, {.compare = "1 0 7 0 9"}).status == study::Status::refuted);
  CHECK(last_note("nim(n + 2)", "n=-2..1", "0 1 2 4") ==
        "The first difference is at n = 1: the table has 3, and your numbers have 4.");
  CHECK(report_of(table("nim(n)", "n=1e18-1..1e18"), {.compare = "999999999999999999, 999999999999999999"})
            .status == study::Status::refuted);
}

TEST_CASE("users' text stays text in LaTeX") {
  CHECK_THAT(report_text(report_of(table("grim('a_%\\'-b) + subtraction({1}, n)", "n=1")), "latex"),
             ContainsSubstring(R"(grim({}'{}a\_\%\textbackslash{}{}'{}-{}b) + subtraction(\{1\}, n))"));
}

TEST_CASE("two sets of rules stand side by side") {
  study::Request request = table("grim(K(n))", "n in 4..7");
  request.positions.emplace_back("grim(K(n)); order compensation");
  const study::Report report = report_of(request);
  CHECK(column(report, "winner") == "1 2 1 2");
  CHECK(column(report, "versus_winner") == "2 1 2 1");
  CHECK(report.notes[0] == "The winner differs in 4 of 4 cells.");
}

TEST_CASE("a cell holds whatever the rules call for") {
  CHECK(column(report_of(table("nim(1,1,n); random 1", "n=2")), "winner") == "1/4 3/4");
  CHECK(column(report_of(table("nim(n,2); players 3; versus-all", "n in 0..1")), "winner") == "1 none");
  CHECK(column(report_of(table("nim(n); teams {1,3} {2}", "n in 1..9 where n < 2")), "winner") == "{1,3}");
}

TEST_CASE("a period is called proved only when it is") {
  CHECK(last_note("octal(0.137, n)", "n=0..20") == "Period 34 from n = 52 on: proved.");
  CHECK(last_note("kayles(n)", "n=100..110") == "Period 12 from n = 71 on: proved.");
  CHECK(last_note("subtraction({1..3}, n); misere", "n=0..20") == "Period 4 from n = 0 on: proved.");
  CHECK(last_note("grim(K(n))", "n=1..12") == "Period 2 from n = 1 on: only observed, up to n = 12.");
  CHECK(last_note("grundy(n)", "n=0..40") == "No period shows up to n = 40.");
  // These look periodic until the pile reaches 100.
  CHECK_THAT(last_note("subtraction({1,100}, n); misere", "n=0..50"), ContainsSubstring("only observed"));
  CHECK(last_note("subtraction({1,100}, n)", "n=0..50") == "Period 101 from n = 0 on: proved.");
  // The variable is not the size of a lone pile.
  CHECK_THAT(last_note("subtraction({1,3}, 2*n)", "n=0..30"), ContainsSubstring("only observed"));
  CHECK_THAT(last_note("subtraction({n}, 7)", "n=1..30"), ContainsSubstring("only observed"));
}

TEST_CASE("a table without nimbers says when they would prove a period") {
  const auto note_of_winners = [](const std::string& position, const std::string& show = "") {
    study::Request request = table(position, "n=0..200");
    request.winners_only = true;
    request.show = show;
    return report_of(request).notes.back();
  };
  CHECK(note_of_winners("kayles(n)") ==
        "Period 1 from n = 1 on: only observed, up to n = 200. A table of the nimbers proves period 12 from "
        "n = 71 on.");
  CHECK_THAT(note_of_winners("octal(0.137, n)", "outcome"), EndsWith("proves period 34 from n = 52 on."));
  CHECK(note_of_winners("subtraction({1..3}, n)") == "Period 4 from n = 0 on: proved.");
  // An expression need not repeat as the winners do, and nimbers say nothing of misère play.
  CHECK_THAT(note_of_winners("subtraction({1..3}, n)", "n / 500"), ContainsSubstring("only observed"));
  CHECK_THAT(note_of_winners("kayles(n); misere"), EndsWith("up to n = 200."));
}

TEST_CASE("a quotient's LaTeX sets its powers as mathematics, and its positions as text") {
  const auto latex = [](const std::string& game) {
    return report_text(report_of({.kind = "quotient", .text = game}), "latex");
  };
  CHECK_THAT(latex("0.123"), ContainsSubstring("Relations: $a^{2} = 1$, $b^{4} = b^{2}$, $b^{2}c = c$"));
  CHECK_THAT(latex("0.77"), ContainsSubstring("& $ab^{2}$ &") && !ContainsSubstring("textasciicircum"));
  CHECK_THAT(latex("token('x^2'>b @ 'x^2')"),
             ContainsSubstring("$a$ = ") && ContainsSubstring("x\\textasciicircum{}2"));
}

TEST_CASE("pasted numbers are held against the sequence") {
  const auto compare = [](const std::string& text) { return last_note("kayles(n)", "n=0..9", text); };
  CHECK(compare("0, 1, 2, 3, 1, ...") == "Your numbers agree with the table, in 5 places.");
  CHECK(compare("# A002186\r\n8 1\r\n9 4\r\n10 2\r\n") ==
        "Your numbers agree with the table, in 2 places; it does not reach 1 other.");
  CHECK(compare("0 1 2 3 2") ==
        "The first difference is at n = 4: the table has 1, and your numbers have 2.");
  CHECK_THAT(compare("1 2 3 1 4 3"), ContainsSubstring("They agree if yours start at n = 1."));
  CHECK(compare("50 1\n51 2\n") == "None of your numbers falls on a value of the table.");
  CHECK(fault_of(table("kayles(n)", "n=0..9"), {.compare = "0, 1, x"}) == R"(x: "x" is no whole number)");
  CHECK(compare("[0.0, 1.0, 2., 3.00]") == "Your numbers agree with the table, in 4 places.");
  CHECK(fault_of(table("kayles(n)", "n=0..9"), {.compare = "0, 1.2"}) == R"(1.2: "1.2" is no whole number)");
}

TEST_CASE("cells that are no position are left empty, but a mistake is refused") {
  const study::Report report = report_of(table("grim(cycle(n))", "n=2..4"));
  CHECK(column(report, "winner") == " 2 2");
  CHECK_THAT(report.notes[0], StartsWith("Left empty, as no position: 1 cell. In grim(cycle(2)), "));
  const study::Report loops = report_of(table("game(n -> n where n > 0 @ m); players 3", "m=0..2"));
  CHECK_THAT(loops.notes[0], StartsWith("Left empty, as no position: 2 cells."));
  CHECK_THAT(fault_of(table("grim(cicle(n))", "n=2..4")), StartsWith("cicle: no graph family"));
  CHECK_THAT(fault_of(table("nim(n, m)", "n=2..4")), StartsWith("m: "));
  CHECK(fault_of(table("nim(n)", "n=4..2")) == "n=4..2: these ranges are empty");
}

TEST_CASE("a cell out of budget is unknown") {
  const study::Report report =
      report_of(table("grim(gnp(n, 0.5))", "n=60"), {}, {.patience = 0.2, .memory = 1 << 20});
  CHECK(column(report, "winner") == "?");
  CHECK(report.sequence.empty());
  CHECK(report.status == study::Status::incomplete);
}

TEST_CASE("a grid's columns are in order whatever a condition leaves out") {
  CHECK(report_of(table("nim(m, n)", "m, n in 1..11 where m + n > 10")).across ==
        study::Row{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"});
  CHECK(report_of(table("nim(m, n)", "m in 1..2, n in [4, 3, 2]")).across == study::Row{"4", "3", "2"});
}

TEST_CASE("of two positions, each gets its own period, under its name") {
  study::Request request = table("subtraction({1}, n)", "n in 0..20");
  request.positions.emplace_back("subtraction({1,2}, n)");
  const study::Report report = report_of(request);
  CHECK(report.notes.at(1) == "subtraction({1}, n): Period 2 from n = 0 on: proved.");
  CHECK(report.notes.at(2) == "subtraction({1,2}, n): Period 3 from n = 0 on: proved.");
}

TEST_CASE("every export of a stopped study says that it is partial") {
  const study::Report report = report_of(table("nim(n)", "n in 1..2"));
  for (const char* format : {"csv", "latex", "b-file", "text"})
    CHECK_THAT(partial_report_text(report, format), ContainsSubstring("partial"));
}
