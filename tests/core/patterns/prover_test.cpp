// Theorems for all sizes, held to plain search and to a table made apart from nimlab; and a checker that can
// refuse.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "analysis/analysis.hpp"
#include "base/text.hpp"
#include "contract/proof_file.hpp"
#include "game/rulebook/one_rule.hpp"
#include "solve/patterns/prover.hpp"
#include "study/language/evaluator.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Found : study::Theorem {
  std::optional<study::Proof> proof;
};

Found theorem(const std::string& position, const std::string& ranges) {
  Solver solver;
  Budget budget(600);
  Found found;
  static_cast<study::Theorem&>(found) = study::theorem_of(position, ranges, solver, budget, found.proof);
  return found;
}

std::string flaw(const study::Proof& proof) {
  Budget budget(600);
  return flaw_in(proof, budget).value_or("none");
}

TEST_CASE("known theorems are found, said in their formulas, and checked again from their files") {
  const auto [position, ranges, when] = GENERATE(table<std::string, std::string, std::string>({
      {"game(n -> n - k for k in 1..n/2 @ n)", "n in 0..", "ones(n + 1) = 1"},
      {"game((a, b) -> (i, x - i) for x in [a, b], i in 1..x - 1 @ (a, b))", "a, b in 1..",
       "odd(a) and odd(b)"},
      {"chomp(a, b)", "a in 1.., b in 0..a", "a = b + 1"},
      {"nim(a, b, c)", "a, b, c in 0..", "xor(a, b, c) = 0"},
      {"wythoff(a, b)", "a, b in 0..", "min(a, b) = golden(abs(a - b))"},
      {"wythoff(t=2, a, b)", "a, b in 0..", "even(a - b) and min(a, b) = beatty(floor(abs(a - b)/2), 2)"},
      {"let g(n) = game(x -> x - k for k in 1..min(x, 2) @ n); g(a) + g(2*b + 1)", "a, b in 0..",
       "(a + b) mod 3 = 1"},
      {"fibonacci(n)", "n in 0..", "n = least_fibonacci(n)"},
  }));
  const Found found = theorem(position, ranges);
  CAPTURE(position, found.grounds);
  REQUIRE(found.status == study::Evidence::proved);
  CHECK(found.cases.at(1).when == when);
  CHECK(flaw(read_proof(proof_text(found.proof.value()))) == "none");
}

TEST_CASE("a game with a period enters as a machine, whose formula agrees with plain search") {
  const auto [position, ranges, small] = GENERATE(table<std::string, std::string, std::string>({
      {"octal(0.137, n)", "n in 0..", "n in 0..25"},
      {"kayles(n); misere", "n in 0..", "n in 0..21"},
      {"grim(K(m, n))", "m, n in 1..", "m, n in 1..5"},
  }));
  const Found found = theorem(position, ranges);
  CAPTURE(position, found.grounds);
  REQUIRE(found.status == study::Evidence::proved);
  CHECK_FALSE(found.proof);
  Solver solver;
  Budget budget(600);
  const std::string check =
      "all(" + small + ": plain(P(" + position + ")) iff (" + found.cases.at(1).when.value() + "))";
  CHECK(study::Evaluator(budget, {}, &solver).value(study::parse_expression(check, {})).text() == "true");
  // Sizes that make no cycle are not passed over.
  CHECK(theorem("node-kayles(cycle(n))", "n in 0..").status == study::Evidence::none);
}

TEST_CASE("a theorem's mathematics is set apart from its words") {
  const Found found = theorem("wythoff(a, pile_2)", "a, pile_2 in 0..");
  CHECK_THAT(theorem_latex(found, "wythoff(a, pile_2)", "a, pile_2 in 0.."),
             ContainsSubstring(R"(only if $\min(a, \mbox{\textit{pile\_2}}) = \lfloor \varphi |a - )"));
  CHECK_THAT(runs_latex(theorem("game(a -> a - k for k in 1..a/2 @ a)", "a in 0..").typeset),
             ContainsSubstring("$a + 1$ is a power of 2"));
}

TEST_CASE("games near 10^18 have the winners of the reference table, and a move that keeps a win") {
  const auto rows = table_rows("all-sizes.tsv");
  REQUIRE(rows.size() == 270);
  Solver solver;
  int moves = 0;
  for (std::size_t i = 0; i < rows.size(); i += 9) {
    const Position position = read_position("game(" + rows[i][1] + " @ " + rows[i][5] + "); " + rows[i][3]);
    CAPTURE(position.text());
    Budget budget(600);
    const Verdict verdict = solver.verdict(position, budget);
    REQUIRE(std::to_string(verdict.winner) == rows[i][6]);
    for (const TermMove& move : solver.named_moves(position, 1, budget)) {
      REQUIRE(solver.verdict(position.after(position.read_move(position.move_text(move))), budget).winner ==
              verdict.winner);
      ++moves;
    }
  }
  CHECK(moves > 20);
}

TEST_CASE("a search that gets lost in a long game does not spoil the proof") {
  const char* const rule = "game((n, most) -> (n - k, 2*k) for k in 1..min(n, most) @ (10^18 + 2, 1))";
  CHECK(solve(std::string(rule) + "; players 3; misere").winner == 3);
}

TEST_CASE("a proof that is not found adds little to the work of a search, and one that is found ends it") {
  const auto work_for = [](const std::string& text, bool may_prove) {
    Solver solver;
    if (!may_prove) solver.switch_off({"pattern"});
    Budget budget(600);
    REQUIRE(solver.verdict(read_position(text), budget).known());
    return static_cast<double>(budget.work());
  };
  const std::string rooks = "game((a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b";
  const std::string hard =
      rooks +
      "; (a - k, b - 2*k) for k in 1..min(a, b/2); (a - k, b - k) for k in 1..min(a, b) @ (1500, 1600))";
  CHECK(work_for(hard, true) < 1.1 * work_for(hard, false));
  const std::string easy = rooks + " @ (4000, 4000))";
  CHECK(work_for(easy, true) < 0.7 * work_for(easy, false));
}

TEST_CASE("a nimber that has no theorem does not hold up a winner") {
  const auto work_for = [](const char* text, bool may_prove, bool to_winner) {
    Solver solver;
    if (!may_prove) solver.switch_off({"pattern"});
    Budget budget(600);
    Analysis analysis(read_position(text), {});
    to_winner ? analysis.advance_to_winner(solver, budget) : analysis.advance(solver, budget);
    REQUIRE(analysis.verdict().winner == 1);
    return budget.work();
  };
  for (const char* text : {"fibonacci(832039)", "wythoff(10^9, 10^8)", "moore(k=2, 1000,2000,3000,4001)"})
    CHECK(work_for(text, true, false) < 11 * work_for(text, false, false) / 10);
  const char* const half = "game(n -> n - k for k in 1..n/2 @ 10^18)";
  CHECK(work_for(half, true, false) < work_for(half, true, true) + (patterns::Prover::most_work / 10));
}

TEST_CASE("a move that the rule does not have is refused, however large the pile") {
  const Position position = read_position("game(n -> n - k for k in 1..n/2 where odd(k) @ 10^18)");
  CHECK(
      position.after(position.read_move("1:1000000000000000000>500000000000000001")).terms()[0]->summary() ==
      "500000000000000001");
  CHECK_THROWS_WITH(position.read_move("1:1000000000000000000>500000000000000002"),
                    ContainsSubstring("is not a legal move"));
}

TEST_CASE("a game's rule has the game's own options, alone and in a sum") {
  const char* const sum =
      "subtraction({1,3..4}, 6) + game((a, b) -> (b, a - k) as 'for {k}' for k in 1..a until a = b @ (2, 3))";
  for (const char* text : {"nim(2,3)", "wythoff(s=2, t=2, 4, 7)", "moore(k=2, 1,2,3)", "end-nim(0,2,3,1)",
                           "staircase(1,2,3)", "fibonacci(7)", "chomp(4,2,2)", sum}) {
    CAPTURE(text);
    const Position position = read_position(text);
    const OneRule one = OneRule::of(position.terms()).value();
    const Position ruled({one.game});
    REQUIRE(ruled.count_moves(999) == position.count_moves(999));
    for (const TermMove& move : ruled.moves(999)) {
      const Position after = ruled.after(move);
      const TermMove own = one.move_to(position.terms(), OneRule::of(after.terms()).value().numbers);
      REQUIRE(plain_nimber(position.after(position.read_move(position.move_text(own)))) ==
              plain_nimber(after));
    }
  }
}

TEST_CASE("whatever is proved of a random rule, under any rules, agrees with plain search") {
  Random random(1);
  const auto pick = [&](std::initializer_list<const char*> texts) {
    return std::string(std::data(texts)[random.below(texts.size())]);
  };
  int proved = 0;
  int nimbers = 0;
  constexpr int rounds = 2000;
  for (int round = 0; round < rounds; ++round) {
    const bool is_pair = round % 4 == 0;
    std::vector<std::string> moves;
    while (moves.size() < 2) {
      const std::string left =
          is_pair ? pick({"(n - k, m)", "(n, m - k)", "(n - k, m - k)", "(m, n - k)", "(n - k, k mod 2)"})
                  : pick({"n - k", "n - k", "n - 2*k", "(n - k)/2"});
      const std::string fits = is_pair
                                   ? (left.find("m - k") == std::string::npos ? "k <= n" : "k <= min(n, m)")
                               : left == "n - 2*k" ? "2*k <= n"
                                                   : "k <= n";
      moves.push_back(left + " for k in " + pick({"1..2", "[1, 4]", "[3]", "2..5 by 3", "1..n/3", "2..n"}) +
                      " where " + fits +
                      pick({"", "", " and odd(n + k)", " and n != 5", " and (n mod 3 > 0 or k > 1)"}));
    }
    const std::string rules =
        pick({"", "", "; misere", "; players 3", "; order compensation", "; teams {1,3} {2}",
              "; players 3; versus-all", "; alliance [0,2,1],[0,1,2],[1,0,2]"});
    const auto text = [&](std::uint64_t n, std::uint64_t m) {
      const std::string start =
          is_pair ? "(" + std::to_string(n) + ", " + std::to_string(m) + ")" : std::to_string(n);
      return "game(" + std::string(is_pair ? "(n, m)" : "n") + " -> " + joined(moves, "; ") + " @ " + start +
             ")" + rules;
    };
    CAPTURE(text(0, 0));
    Solver solver(std::uint64_t{64} << 20U, {.search_work_for_pattern = 0});
    Budget budget(600);
    const std::shared_ptr<const patterns::Prover> prover =
        solver.prove(read_position(text(0, 0)), true, 60'000, budget);
    if (!prover->is_proved()) continue;
    ++proved;
    solver.use_only({"pattern"});
    for (int sample = 0; sample < 3; ++sample) {
      const Position position = read_position(text(random.below(is_pair ? 9 : 60), random.below(9)) +
                                              (sample == 2 ? "; turn 3" : ""));
      REQUIRE(solver.verdict(position, budget).same_result(plain_verdict(position)));
      if (is_pair || !rules.empty() || round % 3 != 0 || moves[0].find("n/3") != std::string::npos ||
          joined(moves, "").find("..n") != std::string::npos)
        continue;
      const std::optional<Nimber> found = solver.nimber(position.terms(), budget).nimber;
      REQUIRE((!found || found == plain_nimber(position)));
      nimbers += found ? 1 : 0;
    }
  }
  CHECK(proved > rounds / 2);
  CHECK(nimbers > 0);
}

TEST_CASE("a machine with one entry changed is refused, unless that changes no winner") {
  const auto [position, ranges] = GENERATE(table<std::string, std::string>(
      {{"subtraction({1,3,4}, n); players 3", "n in 0.."}, {"chomp(a, b); misere", "a in 1.., b in 0..a"}}));
  const study::Proof right = theorem(position, ranges).proof.value();
  const automata::Automaton& machine = right.certificate.machines[0];
  Budget budget(600);
  const automata::Automata reader(right.certificate.numeration, budget);
  int refused = 0;
  const auto require_judged = [&](const automata::Automaton& changed) {
    study::Proof wrong = right;
    wrong.certificate.machines[0] = changed;
    for (study::WinningCase& each : wrong.cases) each.when.reset();
    if (flaw(wrong) != "none") {
      ++refused;
      return;
    }
    for (std::uint64_t at = 0; at < 1024; ++at) {
      const patterns::Numbers state =
          machine.layers.size() == 1 ? patterns::Numbers{at} : patterns::Numbers{at / 32, at % 32};
      if (reader.label_at(machine, state) != 0)
        REQUIRE(reader.label_at(changed, state) == reader.label_at(machine, state));
    }
  };
  for (std::size_t layer = 0; layer < machine.layers.size(); ++layer) {
    for (std::size_t entry = 0; entry < machine.layers[layer].size(); ++entry) {
      automata::Automaton changed = machine;
      changed.layers[layer][entry] = changed.layers[layer][entry] == 0 ? 1 : changed.layers[layer][entry] - 1;
      require_judged(changed);
    }
  }
  for (std::size_t state = 0; state < machine.labels.size(); ++state) {
    automata::Automaton changed = machine;
    changed.labels[state] = changed.labels[state] == 2 ? 3 : 2;
    require_judged(changed);
  }
  CHECK(refused > 10);
}

TEST_CASE("a proof must show that play ends, cover its ranges, and have the right formula") {
  const study::Proof right = theorem("game(n -> n - 1 where n > 0 @ n)", "n in 0..").proof.value();
  study::Proof wrong = right;
  wrong.position = "game(n -> n - 1 where n > 0 and n != 1000; n + 1 where n = 1000 @ n)";
  CHECK_THAT(flaw(wrong),
             ContainsSubstring("does not show that play ends, at the move from (1000) to (1001)"));
  CHECK(theorem(wrong.position, wrong.ranges).status != study::Evidence::proved);
  wrong.position = "game(n -> n - 1 @ n)";
  CHECK_THAT(flaw(wrong), ContainsSubstring("from (0) to (-1) leaves"));
  wrong = right;
  wrong.certificate.cover.bounds = {automata::Linear::of(0) - automata::Linear(50)};
  CHECK_THAT(flaw(wrong), ContainsSubstring("does not cover"));
  wrong = right;
  wrong.cases[1].when = "even(n) and n != 10^12";
  CHECK_THAT(flaw(wrong), ContainsSubstring("wrong at (1000000000000)"));
}

TEST_CASE("a rule with one exception near 10^12, or one that may fail there, is not proved") {
  const Found odd_one = theorem("game(n -> n - 1 where n > 0; n - 2 where n = 10^12 + 2 @ n)", "n in 0..");
  CHECK(odd_one.status == study::Evidence::observed);
  CHECK_THAT(odd_one.grounds, ContainsSubstring("breaks at (1000000000002)"));
  CHECK_FALSE(odd_one.proof);
  CHECK(theorem("game(n -> n - 1 where n > 0 and 1 mod (10^12 - n) < 5 @ n)", "n in 0..").status ==
        study::Evidence::none);
  CHECK(theorem("game(n -> n - 1 where n > 0 @ min(n, 10^12 + 1))", "n in 0..").cases.at(1).when !=
        "even(n)");
  CHECK(theorem("moore(k=k, 1, 1)", "k in 1..").status == study::Evidence::none);
}

}  // namespace
}  // namespace nimlab::testing
