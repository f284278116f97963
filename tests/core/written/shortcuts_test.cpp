// What a compiled rule carries from one state to the next, or works out once: sifted loops, remembered calls
// of the evaluator, and graphs that the rule names or adds edges to.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "game/rulebook/rulebook.hpp"
#include "listing.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

/// One machine for all the states of a rule.
class Compared {
 public:
  explicit Compared(const std::string& text)
      : position_(read_position(text)),
        machine(compile_rule(written().book->rule(), start(), budget_).value()) {}

  [[nodiscard]] const language::Datum& start() const { return written().states[0]; }

  /// Requires that both list the same, or that neither can. Nothing at a fault.
  std::optional<std::vector<language::Datum>> options(const language::Datum& state) {
    CAPTURE(state.text());
    const auto listed = compiled_options(machine, state);
    std::vector<language::Datum> found;
    try {
      written().book->for_each_option(state, nullptr, [&](const language::Option& option) {
        found.push_back(option.parts[0]);
        return true;
      });
    } catch (const InputError&) {
      REQUIRE_FALSE(listed);
      return std::nullopt;
    }
    std::vector<Numbers> expected;
    for (const language::Datum& option : found)
      REQUIRE(machine.layout().numbers_of(option, expected.emplace_back()));
    REQUIRE(listed == expected);
    return found;
  }

 private:
  [[nodiscard]] const Written& written() const { return *position_.terms()[0]->written(); }

  Position position_;
  Budget budget_{600};

 public:
  language::NumberRule machine;
};

TEST_CASE("a loop that is sifted lists the evaluator's options, whatever the order of the states") {
  const auto [ranges, call_outs, has_faults] = GENERATE(table<std::string, std::size_t, bool>({
      {"k in 1..n where prime(k)", 2, false},
      {"k in 0..n where odd(k) and k mod 3 > 0 and k + 2 < n and k != 7", 2, false},
      {"j in 1..2, k in 5..n/j where sum(digits(k)) = 7 and k > j", 4, false},
      {"k in 1..n where k > 5000", 2, false},
      {"k in 1..n where 7 mod abs(k - 600) != 1", 2, true},
      {"k in 1..min(n, 17) where odd(k)", 2, false},
      {"k in 1..min(n, 16) where odd(k)", 0, false},
      // Sifting either of these would hide its fault.
      {"k in 1..n where 7 mod abs(n - k - 600) != 1 and k < 0", 0, true},
      {"k in 1..n, j in 1..n mod 2 + (5 mod abs(k - 600)) where k < 9", 0, true},
  }));
  CAPTURE(ranges);
  Compared rule("game(n -> n - k for " + ranges + " @ 0)");
  REQUIRE(rule.machine.program().call_outs.size() == call_outs);
  Random random(1);
  int faults = 0;
  for (std::uint64_t most = 1; most < 1500; most += 1 + (most / 8))
    faults += rule.options(language::Datum::whole(static_cast<std::int64_t>(random.below(most)))) ? 0 : 1;
  CHECK((faults > 0) == has_faults);
}

TEST_CASE("what the evaluator gave is used again only for the same numbers") {
  // More numbers than there are slots for them.
  Compared rule(
      "let f(a, b) = if a < 10 then a + b else f(a/10, b + 1); "
      "game(n -> n + f(k, n mod 3) + f(64*k, 0) for k in n..n + 5000 @ 0)");
  REQUIRE(rule.machine.program().call_outs.size() == 2);
  for (const std::int64_t pile : {0, 3, 1, 4096, 2}) REQUIRE(rule.options(language::Datum::whole(pile)));
}

TEST_CASE("rules that name a graph, or add edges to one, need no evaluator and agree with it") {
  const std::string game = GENERATE(
      as<std::string>(), "game(G -> G + e for e in E(complement(G)) where degree(G, e[1]) < 3 @ B)",
      "game(G -> G + (u, v) for u in V(G), v in V(G) where u < v and not ((u, v) in E(G)) @ B)",
      "game(G -> (G - v) + each(w in V(G) - [v, min(V(G))]: (w, min(V(G)))) for v in V(G) - [min(V(G))] @ B)",
      "game(G -> G - e for e in E(G) where degree(G, e[1]) < degree(B, e[2]) + 1 @ B)",
      "game(c -> replace(c, v + 1, k) for v in V(B), k in 1..2 where c[v + 1] = 0 and "
      "all(w in neighbours(B, v): c[w + 1] != k) @ repeat(0, 5))",
      "game((n, v) -> (n - 1, w) for w in neighbours(B - place(4), v) where n > 0 @ (6, 0))");
  Random random(2);
  for (int round = 0; round < 6; ++round) {
    const std::string text = "let B = graph(0-1-2-3-4, " + random_edges(5, 0.2, random) + "); " + game;
    CAPTURE(text);
    Compared rule(text);
    REQUIRE(rule.machine.program().call_outs.empty());
    for (auto options = rule.options(rule.start()); !options.value().empty();)
      options = rule.options(options.value()[random.below(options.value().size())]);
    REQUIRE(agrees("rule-table", text + (round == 0 ? "" : random_rules(random))));
  }
}

TEST_CASE("edges are added by flags up to 11 vertices, and by the evaluator past that") {
  for (const int vertices : {11, 12}) {
    const Position position =
        read_position("game(G -> G + (0, v) for v in 1..4 where degree(G, v) = 0 @ complement(K(" +
                      std::to_string(vertices) + ")))");
    const Written& written = *position.terms()[0]->written();
    Budget budget(600);
    CHECK(compile_rule(written.book->rule(), written.states[0], budget).has_value() == (vertices == 11));
    CHECK(nimber_by({"rule-table"}, position) == plain_nimber(position));
  }
}

}  // namespace
}  // namespace nimlab::testing
