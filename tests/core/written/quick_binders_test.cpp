// A binder over a long interval goes through compiled code, and must give what the evaluator gives.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>

#include "study/language/evaluator.hpp"
#include "support/random_positions.hpp"

namespace nimlab::testing {
namespace {

struct Evaluated {
  /// Or the fault.
  std::string value;
  std::string findings;
  bool was_compiled = false;
  std::uint64_t work = 0;
};

Evaluated evaluated(const std::string& text, bool compiles, const Thresholds& thresholds = {}) {
  const study::Expression expression = study::parse_expression(text, {});
  Solver solver(1U << 26U, thresholds);
  if (!compiles) solver.use_only({"mex", "minimax", "retrograde"});
  Budget budget(600);
  study::Evaluator evaluator(budget, {}, &solver);
  evaluator.least_compiled_items = compiles ? 0 : std::numeric_limits<double>::infinity();
  Evaluated found;
  try {
    found.value = evaluator.value(expression).text();
  } catch (const std::runtime_error& fault) {
    found.value = fault.what();
  }
  found.findings = evaluator.findings.words("");
  for (const auto& [binder, quick] : evaluator.quick_binders)
    found.was_compiled = found.was_compiled || quick;
  found.work = budget.work();
  return found;
}

void require_same(const std::string& text, const Thresholds& thresholds = {}) {
  CAPTURE(text);
  const Evaluated quick = evaluated(text, true, thresholds);
  REQUIRE(quick.was_compiled);
  REQUIRE(quick.value == evaluated(text, false).value);
}

TEST_CASE("arithmetic in a compiled binder has the evaluator's values and faults") {
  for (const char* text :
       {"count(n in -20..9000: n mod 7 = 3 or prime(n))",
        "each(x in 0..3: filter(n in 0..600: xor(n, x) mod 50 = x))", "each(n in 0..40: 100 mod (30 - n))",
        "any(n in 0..40: n = 29 or 100 mod (30 - n) > 90)", "all(n in 1..900: n < 700)",
        "each(n in 0..70: 2^n)", "each(n in 0..30: n > 9 implies odd(n))",
        "count(n in 2^62..2^62 + 30: any(k in 2..9: n mod k = 0))",
        "each(p in [2, [1]]: count(n in 0..20: n > p))"})
    require_same(text);
}

TEST_CASE("compiled questions about a rule agree with plain search, under any rules") {
  const auto [rule, state] = GENERATE(table<std::string, std::string>({
      {"(a, b) -> (a - k, b) for k in 1..a where a + b > 2; (a, b - k) for k in 1..b; (a - k, b - k) for k "
       "in 1..min(a, b)",
       "(x, y)"},
      {"(a, b) -> (a - k, 2*k) for k in 1..min(a, b)", "(y, x + 1)"},
      {"n -> n - k^2 for k in 1..sqrt(n)", "25*x + y"},
      {"n -> n - k for k in 1..n/2", "5*x + y"},
      {"p -> replace(p, i, p[i] - k) for i in 1..3, k in 1..p[i] where k != 2", "[x, y, 1]"},
  }));
  Random random(1);
  for (int round = 0; round < 8; ++round) {
    const std::string position =
        "(game(" + rule + " @ " + state + ")" + (round == 0 ? "" : random_rules(random)) + ")";
    const Thresholds thresholds{.held_moves = 2 + (random.below(2) << 20U),
                                .packed_cells = round % 4 == 3 ? 0U : 1U << 20U};
    require_same("each(x in 0..9: each(y in 0..16: winner" + position + "))", thresholds);
    if (round > 0) continue;
    require_same("each(x in 0..9: each(y in 0..16: nimber" + position + "))", thresholds);
    require_same(
        "each(x in 0..9: filter(y in -3..16: y >= 0 and (P" + position + " or y = 7 and N" + position + ")))",
        thresholds);
  }
}

TEST_CASE("a rule that splits, loops or fails gives the evaluator's answer there too") {
  require_same("filter(m in 0..26: P(game(n -> parts(a, n - a) for a in 1..n/2 where 2*a != n @ m)))");
  require_same(
      "filter(m in 0..20: P(game(n -> parts(a, n - a) for a in 1..n/2 where 2*a != n @ m); misere))");
  require_same("filter(m in 0..20: N(game(n -> n - 3 where n >= 3; n + 1 where n >= 2 and n <= 9 @ m)))");
  require_same("filter(m in -9..20: N(game(n -> n - 2 where n*n > 9 and n > -5 @ m)))");
  require_same("count(m in 0..30: P(game(n -> n - 1 where n > 0 and 6 mod (17 - n) >= 0 @ m)))");
}

TEST_CASE("a compiled quantifier solves nothing past the case that decides it, and names that case") {
  const std::string text = "all(m in 1..10^9: m < 20 or N(game(n -> n - k for k in 1..n/2 @ m)))";
  const Evaluated found = evaluated(text, true);
  CHECK(found.value == "false");
  CHECK(found.findings == " In game(n -> n - k for k in 1..n/2 @ 31), Player 2 wins.");
  CHECK(found.work < 5000);
}

TEST_CASE("where P positions are few, the work does not grow with the moves of the others") {
  const std::string squares = "count(m in 0..40000: P(game(n -> n - k^2 for k in 1..sqrt(n) @ m)))";
  const Evaluated marked = evaluated(squares, true);
  const Evaluated hashed = evaluated(squares, true, {.packed_cells = 0});
  CHECK(marked.value == hashed.value);
  CHECK(4 * marked.work < hashed.work);
}

}  // namespace
}  // namespace nimlab::testing
