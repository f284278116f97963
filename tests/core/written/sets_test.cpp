// Rules whose state holds a set, which is compiled to a flag for each item.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/text.hpp"
#include "game/rulebook/rulebook.hpp"
#include "language/compiled/number_rule.hpp"
#include "listing.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::optional<language::CompiledRule> compiled_rule(const Position& position) {
  const Written& written = *position.terms()[0]->written();
  Budget budget(600);
  return compile_rule(written.book->rule(), written.states[0], budget);
}

/// Its state is two lists and a number. Some rules keep the lists in order and free of repeats, and some do
/// not.
std::string random_set_game(Random& random) {
  constexpr std::array changes{"s",
                               "s - [x]",
                               "s - [x, x + t]",
                               "s - divisors(x + 1)",
                               "filter(y in s: (y + x) mod 3 > 0)",
                               "filter(y in s: x mod y > 0)",
                               "remove(s, 1 + (x mod 3))",
                               "if odd(t) then s - [x] else s - s[[1]]",
                               "sort(s + [x])",
                               "sort(s - [x] + [x + 1])",
                               "s + [x]",
                               "reverse(s)",
                               "u"};
  constexpr std::array others{"u", "u", "sort(u + [x])", "u - [x]", "s"};
  constexpr std::array ranges{"s", "s", "1..9", "filter(y in s: y > t)", "u", "0..t"};
  constexpr std::array conditions{"x > 1",
                                  "not (x in s)",
                                  "not (x in u)",
                                  "not (x in s or x in u)",
                                  "not (x in s) or t > 1",
                                  "all(y in s: abs(x - y) > 0)",
                                  "not (x + 1 in s) and x < 10",
                                  "max(count(y in s: y = x), t - 2) = 0",
                                  "len(s) > 2 and s[2] != x and sum(s) > len(digits(x))"};
  const auto any_of = [&](const auto& texts) { return std::string(texts.at(random.below(texts.size()))); };
  std::string rule = "(s, u, t) -> ";
  for (std::uint64_t clauses = 1 + random.below(2); clauses-- > 0;) {
    rule += "(" + any_of(changes);
    rule += ", " + any_of(others);
    rule += ", (t + x) mod 4) for x in " + any_of(ranges);
    rule += " where " + any_of(conditions) + (clauses > 0 ? "; " : "");
  }
  std::vector<Count> items;
  for (Count item = 0; item < 11; ++item) {
    if (random.chance(item == 0 ? 0.1 : 0.7)) items.push_back(random.chance(0.03) ? 5 : item);
  }
  return "game(" + rule + " @ ([" + joined_numbers(items) + "], [" + (random.chance(0.5) ? "" : "2, 7") +
         "], 1))";
}

TEST_CASE("a rule with sets lists the evaluator's options all through a game") {
  Random random(1);
  int with_sets = 0;
  int compared = 0;
  int faults = 0;
  for (int round = 0; round < 600; ++round) {
    const std::string text = random_set_game(random);
    CAPTURE(text);
    if (refusal_of(text) != "accepted") continue;
    const Position position = read_position(text);
    std::optional<language::CompiledRule> compiled = compiled_rule(position);
    if (!compiled || compiled->layout.sets.empty()) continue;
    ++with_sets;
    language::NumberRule machine(std::move(*compiled));
    const Written& written = *position.terms()[0]->written();
    language::Datum state = written.states[0];
    for (int move = 0; move < 8; ++move) {
      CAPTURE(state.text());
      const auto listed = compiled_options(machine, state);
      std::vector<language::Datum> options;
      try {
        written.book->for_each_option(state, nullptr, [&](const language::Option& option) {
          options.push_back(option.parts[0]);
          return true;
        });
      } catch (const InputError&) {
        REQUIRE_FALSE(listed);
        ++faults;
        break;
      }
      // A doubt is no wrong answer, and `compared` shows that they are few.
      if (!listed || options.empty()) break;
      std::vector<Numbers> expected;
      for (const language::Datum& option : options)
        REQUIRE(machine.layout().numbers_of(option, expected.emplace_back()));
      REQUIRE(*listed == expected);
      ++compared;
      state = options[random.below(options.size())];
    }
  }
  CHECK(with_sets > 100);
  CHECK(compared > 400);
  CHECK(faults > 3);
}

TEST_CASE("games on sets agree with plain search, with flags and with too few items for them") {
  // Each has as many items as stands for #.
  const std::string game = GENERATE(
      as<std::string>(), "s -> filter(y in s: x mod y != 0) for x in s @ 1..#",
      "s -> s - divisors(x) for x in s @ 1..#",
      "s -> remove(s, i) for i in 1..len(s) where i = 1 or s[i - 1] < s[i] @ each(k in 1..#: (5*k) mod 11)",
      "s -> sort(s + [x]) for x in 1..# where all(y in s: abs(x - y) > 1) @ []",
      "s -> filter(q in s: q[1] < p[1] or q[2] < p[2]) for p in s @ each(k in 1..#: (k mod 3, floor(k/3)))",
      "s -> filter(t in s: not any(e in t: e in u)) for u in s @ each(k in 1..#: [k, k + 1, 2*k + 2])");
  const int items = GENERATE(7, 8, 9);
  std::string text = "game(" + game + ")";
  text.replace(text.find('#'), 1, std::to_string(items));
  CAPTURE(text);
  const std::optional<language::CompiledRule> compiled = compiled_rule(read_position(text));
  REQUIRE((compiled && !compiled->layout.sets.empty()) == (items >= 8));
  if (!compiled) return;
  Random random(items);
  for (const std::string& rules :
       {std::string(), std::string("; players 3; random 2"), random_rules(random)}) {
    Solver solver(1U << 26U);
    // One table serves the whole game.
    for (Position position = read_position(text + rules); !position.is_over();) {
      CAPTURE(position.text());
      Budget budget(600);
      const Analysis analysis = analyse(solver, position, budget, {});
      REQUIRE(analysis.verdict().same_result(plain_verdict(position)));
      if (position.has_nimber()) REQUIRE(analysis.nimber() == plain_nimber(position));
      const std::vector<TermMove> moves = position.moves(100);
      position = position.after(moves[random.below(moves.size())]);
    }
  }
}

}  // namespace
}  // namespace nimlab::testing
