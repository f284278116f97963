// Compiled rules, held to the evaluator move by move, and their search to plain search.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <functional>

#include "base/text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/compiled/number_rule.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Texts from a small grammar, in which a capital after $ stands for another draw: $N a number, $T a truth,
/// $L a list of numbers, $I a place in the list p, $V a vertex of the graph G, $G a graph. $X is a new
/// variable, which $x is from then on.
class RuleWriter {
 public:
  explicit RuleWriter(Random& random) : random_(random) {}

  std::string filled(std::string_view form, int depth) {
    const std::size_t outer = variables_;
    std::string text;
    for (std::size_t at = 0; at < form.size(); ++at) {
      if (form[at] != '$') {
        text += form[at];
      } else if (const char kind = form[++at]; kind == 'X') {
        text += "x" + std::to_string(variables_ + 1);
      } else if (kind == ':') {
        ++variables_;
        text += ':';
      } else if (kind == 'x') {
        text += variables_ == 0 ? "k" : "x" + std::to_string(random_.between(1, variables_));
      } else {
        text += filled(draw(kind, depth), depth - 1);
      }
    }
    variables_ = outer;
    return text;
  }

 private:
  std::string_view draw(char kind, int depth) {
    const auto pick = [&](std::initializer_list<std::string_view> forms) {
      return std::data(forms)[random_.below(forms.size())];
    };
    const bool is_leaf = depth <= 0 || random_.chance(0.2);
    if (kind == 'I') return pick({"i", "i", "1", "-1", "(n mod 3 + 1)", "($x mod 3 + 1)", "(i + 1)"});
    if (kind == 'V') return pick({"v", "v", "v", "0", "(n mod 4)"});
    if (kind == 'G') return is_leaf ? "G" : pick({"G", "(G - $V)", "(G - neighbours(G, $V))"});
    if (kind == 'T') {
      if (is_leaf) return pick({"$N < $N", "$N >= $N", "$N != $N", "odd($N)", "prime($N)"});
      return pick({"($T and $T)", "($T or $T)", "(not $T)", "($T implies $T)", "($T iff $T)", "$N in $L",
                   "$N in $N..$N", "any($X in $L$: $T)", "all($X in $L$: $T)", "any($X in 1..$N$: $T)",
                   "all($X in $N..5 by 2$: $T)", "all($X in 1..3$: $T)", "p = reverse(p)",
                   "(n, k) != ($N, $N)"});
    }
    if (kind == 'L') {
      if (is_leaf) return pick({"p", "p", "[2, 3, 5]", "[1..3]", "V(G)", "[1, 3, ..., 7]"});
      return pick({"[$N, $N]", "($L + $L)", "($L - $L)", "sort(p)", "reverse($L)", "replace(p, $I, $N)",
                   "remove(p, 2)", "p[1..i]", "filter($X in $L$: $T)", "each($X in $L$: $N)",
                   "neighbours($G, $V)", "V($G)"});
    }
    if (is_leaf) return pick({"n", "k", "k", "i", "$x", "$x", "1", "2", "0", "(-2)", "p[$I]"});
    return pick({"($N + $N)",
                 "($N - $N)",
                 "($N * $N)",
                 "floor($N / $N)",
                 "($N mod 3)",
                 "(7 mod $N)",
                 "(2^$N)",
                 "floor(sqrt($N))",
                 "abs($N)",
                 "min($N, $L)",
                 "max($L)",
                 "sum($L)",
                 "xor($L)",
                 "gcd($L)",
                 "len($L)",
                 "(if $T then $N else $N)",
                 "count($X in $L$: $T)",
                 "count($X in 0..$N$: $T)",
                 "degree($G, $V)",
                 "edges($G)",
                 "vertices($G)",
                 "max(degrees($G))"});
  }

  Random& random_;
  std::size_t variables_ = 0;
};

std::string random_rule(Random& random) {
  RuleWriter writer(random);
  // The last range goes in blocks when it is long, and an inner one is written out when it is short.
  const char* ranges = random.chance(0.5) ? " for i in 1..3, v in V(G), k in 0..n"
                                          : " for v in [n mod 4], k in 1..n by 5, i in [1, 3]";
  constexpr std::array graphs{"G", "G - v", "$G", "G - filter($X in E(G)$: x1[1] = v)"};
  std::string rule = "(n, p, G) -> (" + writer.filled("$N, ", 2);
  rule += writer.filled(random.chance(0.5) ? "replace(p, $I, $N), " : "if $T then sort(p) else p, ", 2);
  rule += writer.filled(graphs.at(random.below(graphs.size())), 2) + ")" + ranges;
  return rule + writer.filled(" where $T", 3);
}

TEST_CASE("a compiled rule lists the evaluator's options, or is in doubt where that finds a fault") {
  Random random(1);
  int compared = 0;
  int faults = 0;
  int doubts = 0;
  std::size_t moves = 0;
  for (int round = 0; round < 1500; ++round) {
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

    std::vector<Numbers> listed;
    Numbers state;
    REQUIRE(machine.layout().numbers_of(written.states[0], state));
    std::uint64_t work = 0;
    const language::Listed end = machine.list(state, round % 2 == 0, work, [&](const language::Block& block) {
      for (std::size_t move = 0; move < block.moves; ++move) {
        Numbers& option = listed.emplace_back(state);
        for (const std::size_t place : block.changed) option[place] = block.columns[place][move];
      }
      return true;
    });
    std::vector<Numbers> expected;
    try {
      written.book->for_each_option(written.states[0], nullptr, [&](const language::Option& option) {
        return machine.layout().numbers_of(option.parts[0], expected.emplace_back());
      });
    } catch (const InputError&) {
      REQUIRE(end == language::Listed::in_doubt);
      ++faults;
      continue;
    } catch (const OutOfBudget&) {
      continue;
    }
    if (end == language::Listed::in_doubt) {
      ++doubts;
      continue;
    }
    REQUIRE(listed == expected);
    ++compared;
    moves += listed.size();
  }
  CHECK(compared > 500);
  CHECK(moves > 10'000);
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
      {"G -> G - v for v in V(G) where odd(degree(G, v))", graph},
      {"G -> G - e for e in E(G); G - v for v in V(G) where degree(G, v) > 2", graph},
  }));
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    const std::string rules = round == 0 ? "" : round == 1 ? "; players 3; random 2" : random_rules(random);
    Solver solver(1U << 26U, {.cheap_rule_steps = random.below(2) * 20'000, .dense_rule_cells = 0});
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
