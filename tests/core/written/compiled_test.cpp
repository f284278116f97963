// Compiled rules, held to the evaluator move by move, and their search to plain search.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/compiled/number_rule.hpp"
#include "listing.hpp"
#include "rule_writer.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::string random_rule(Random& random) {
  RuleWriter writer(random);
  // The last range goes in blocks when it is long, and an inner one is written out when it is short.
  constexpr std::array ranges{" for i in 1..3, v in V(G), k in 0..n",
                              " for v in [n mod 4], k in 1..n by 5, i in [1, 3]",
                              " for i in 1..len(p), v in V(G), k in divisors(24*n)"};
  constexpr std::array lists{"replace(p, $I, $N), ", "if $T then sort(p) else p, ",
                             "each(x in $L: abs(x)), "};
  constexpr std::array graphs{"G", "G - v", "$G", "G - filter($X in E(G)$: x1[1] = v)"};
  std::string rule = std::string(RuleWriter::definitions) + "(n, p, G) -> (" + writer.filled("$N, ", 2);
  rule += writer.filled(lists.at(random.below(lists.size())), 2);
  rule +=
      writer.filled(graphs.at(random.below(graphs.size())), 2) + ")" + ranges.at(random.below(ranges.size()));
  return rule + writer.filled(" where $T", 3) + (random.chance(0.2) ? " until near(n, p[2] + 9)" : "");
}

TEST_CASE("a compiled rule lists the evaluator's options, or is in doubt where that finds a fault") {
  Random random(1);
  int compared = 0;
  int faults = 0;
  int doubts = 0;
  int varying = 0;
  int helped = 0;
  std::size_t moves = 0;
  for (int round = 0; round < 2500; ++round) {
    const std::string rule = random_rule(random);
    const Numbers piles{random.chance(0.5) ? 2 : 0, static_cast<std::int64_t>(random.below(6)), 1};
    std::string start = "(" + std::to_string(random.below(14)) + ", [" + joined_numbers(piles) + "], ";
    start += random.chance(0.5) ? "wheel(5))" : "path(5) - place(2))";
    const std::string text = "game(" + rule + " @ " + start + ")";
    CAPTURE(text);
    if (refusal_of(text) != "accepted") continue;
    const Position position = read_position(text);
    const Written& written = *position.terms()[0]->written();
    Budget budget(600);
    auto compiled = language::compile_rule(written.book->rule(), written.states[0], budget);
    if (!compiled) continue;
    language::NumberRule machine(std::move(*compiled));

    const auto listed = compiled_options(machine, written.states[0]);
    std::vector<Numbers> expected;
    bool fits = true;
    try {
      written.book->for_each_option(written.states[0], nullptr, [&](const language::Option& option) {
        return fits = machine.layout().numbers_of(option.parts[0], expected.emplace_back());
      });
    } catch (const InputError&) {
      REQUIRE_FALSE(listed);
      ++faults;
      continue;
    } catch (const OutOfBudget&) {
      continue;
    }
    if (!listed) {
      // A list may outgrow its room.
      doubts += fits ? 1 : 0;
      continue;
    }
    REQUIRE(*listed == expected);
    ++compared;
    varying += machine.layout().lengths_vary ? 1 : 0;
    helped += machine.program().call_outs.empty() ? 0 : 1;
    moves += listed->size();
  }
  CHECK(compared > 500);
  CHECK(moves > 10'000);
  CHECK(varying > 50);
  CHECK(helped > 200);
  CHECK(faults > 200);
  CHECK(doubts < 10);
}

TEST_CASE("the search of a compiled rule agrees with plain search, under any rules and as its states grow") {
  using Start = std::function<std::string(Random&)>;
  const auto piles = [](std::size_t count, Count most) {
    return Start([=](Random& random) {
      std::vector<Count> sizes(count);
      for (Count& size : sizes) size = random.below(most + 1);
      return "[" + joined_numbers(sizes) + "]";
    });
  };
  const Start graph = [](Random& random) { return "graph(" + random_edges(5, 0.5, random) + ")"; };
  const Start pile = [](Random& random) { return std::to_string(random.below(90)); };
  const auto [rule, start] = GENERATE_REF(table<std::string, Start>({
      {"n -> n - k for k in 1..n/2", pile},
      {"n -> n - p for p in 2..n where prime(p)", pile},
      {"p -> sort(replace(p, i, k)) for i in 1..len(p), k in 0..p[i] - 1", piles(5, 3)},
      {"p -> replace(replace(p, i, p[i] - 1), i + 1, p[i + 1] + 1) for i in 1..4 where p[i] > 0",
       piles(5, 2)},
      {"p -> replace(p, i, 1) for i in 1..7 where p[i] = 0 and not (i > 1 and p[i - 1] = 1)", piles(7, 0)},
      {"p -> [p[2], p[1] - k] for k in 1..p[1]", piles(2, 9)},
      {"n -> n - d for d in digits(n) where d > 0", pile},
      {"p -> filter(x in replace(p, i, k): x > 0) for i in 1..len(p), k in 0..p[i] - 1", piles(4, 3)},
      {"p -> remove(p, i) for i in 1..len(p); replace(p, 1, p[1] - 2) + [1] where len(p) > 0 and p[1] > 1",
       piles(3, 3)},
      {"G -> G - v for v in V(G) where len(components(G - v)) <= len(components(G))", graph},
      {"G -> G - v for v in V(G) where odd(degree(G, v))", graph},
      {"G -> G - e for e in E(G); G - v for v in V(G) where degree(G, v) > 2", graph},
  }));
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    const std::string rules = round == 0 ? "" : round == 1 ? "; players 3; random 2" : random_rules(random);
    Solver solver(1U << 26U, {.cheap_rule_steps = random.below(2) * 20'000});
    solver.use_only({"rule-table"});
    for (int i = 0; i < 4; ++i) {
      const Position position = read_position("game(" + rule + " @ " + start(random) + ")" + rules);
      CAPTURE(position.text());
      Analysis analysis(position, {});
      for (std::uint64_t work = 100; analysis.resumable(); work += work / 2) {
        Budget budget = Budget::of_work(work);
        analysis.advance(solver, budget);
      }
      REQUIRE(analysis.verdict().same_result(plain_verdict(position)));
      if (position.has_nimber()) REQUIRE(analysis.nimber() == plain_nimber(position));
    }
  }
}

TEST_CASE("the nimbers of a compiled rule that splits are those of plain search") {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const std::string graph = "graph(" + random_edges(5 + (round % 2), 0.45, random) + ")";
    const std::string pair =
        "(" + std::to_string(random.below(12)) + ", " + std::to_string(random.below(3)) + ")";
    for (const std::string& rule :
         {"G -> parts(components(G - v)) for v in V(G) where even(degree(G, v)) @ " + graph,
          "G -> parts(components(G - e)) for e in E(G); G - v for v in V(G) where edges(G) = 2 @ " + graph,
          "G -> parts(components(G - v - neighbours(G, v))) for v in V(G) @ " + graph,
          "(n, t) -> parts((a, t), (n - a - 1, 0)) for a in 0..n - 1; (n, t - 1) where t > 0; parts([]) "
          "where n = 4 @ " +
              pair}) {
      const Position position = read_position("game(" + rule + ")");
      CAPTURE(rule);
      const Written& written = *position.terms()[0]->written();
      Budget budget(600);
      if (!position.is_over()) REQUIRE(compile_rule(written.book->rule(), written.states[0], budget));
      Solver solver(1U << 26U, {.cheap_rule_steps = 0});
      solver.use_only({"rule-table"});
      REQUIRE(solver.nimber(position.terms(), budget).nimber == plain_nimber(position));
    }
  }
}

TEST_CASE("a rule run backwards offers only states that have the move, and all of them if it just takes") {
  constexpr std::int64_t side = 20;
  const auto [rule, is_complete] = GENERATE(table<std::string, bool>({
      {"(a - k, b) for k in 1..a where a + b > 2; (a - k, b - 2*k) for k in 1..min(a, b/2)", true},
      {"(a - k^2, b - j) for k in 1..sqrt(a), j in 0..b by 3 where odd(a + j)", true},
      {"(a - k, b - 1) for k in [1, 3] where k <= a and b > 0", true},
      {"(a - k, b) for k in 1..a/2", false},
      {"(a - k, 2*k) for k in 1..min(a, b)", false},
      {"(b, k) for k in 0..a - 1; (a/2, b) where a > 0", false},
      {"(a - k*b, b) for k in 1..a/max(b, 1) where b > 0", false},
      {"(a - k, b + k) for k in 1..a where k != b", false},
  }));
  CAPTURE(rule);
  const Position position = read_position("game((a, b) -> " + rule + " @ (0, 0))");
  const Written& written = *position.terms()[0]->written();
  Budget budget(600);
  language::NumberRule forwards(compile_rule(written.book->rule(), written.states[0], budget).value());
  language::Machine backwards(compile_predecessors(written.book->rule(), forwards.layout(), budget).value());
  const auto listed = [](language::Machine& machine, const Numbers& inputs) {
    std::set<Numbers> states;
    std::uint64_t work = 0;
    machine.list(inputs, work, [&](const language::Block& block) {
      for (std::size_t i = 0; i < block.moves; ++i) states.insert({block.columns[0][i], block.columns[1][i]});
      return true;
    });
    return states;
  };
  std::size_t moves = 0;
  std::size_t found = 0;
  for (std::int64_t cell = 0; cell < side * side; ++cell) {
    const Numbers state{cell / side, cell % side};
    moves += listed(forwards, state).size();
    for (const Numbers& before :
         listed(backwards, {state[0], state[1], side - 1 - state[0], side - 1 - state[1]})) {
      REQUIRE(listed(forwards, before).contains(state));
      ++found;
    }
  }
  CHECK((found == moves) == is_complete);
}

TEST_CASE("a board that is too small to compile does not keep larger ones from it") {
  Solver solver;
  solver.use_only({"rule-table"});
  Budget budget(600);
  const std::string game = "game(p -> replace(p, i, 1) for i in 1..len(p) where p[i] = 0 @ repeat(0, ";
  CHECK(solver.nimber(read_position(game + "0))").terms(), budget).nimber == 0);
  // Of this method's ways, only the compiled one serves misère play.
  CHECK(solver.verdict(read_position(game + "4)); misere"), budget).winner == 1);
}

TEST_CASE("states of 63 bits are searched as words, and wider ones by the evaluator") {
  for (const int cells : {63, 64}) {
    const std::string rule = "p -> replace(p, i, 1) for i in [1, 2, len(p)] where p[i] = 0";
    const Position position =
        read_position("game(" + rule + " @ repeat(0, " + std::to_string(cells) + ")); misere");
    CHECK(verdict_by({"rule-table"}, position).known() == (cells == 63));
    CHECK(solve(position.text()).winner == 2);
  }
}

}  // namespace
}  // namespace nimlab::testing
