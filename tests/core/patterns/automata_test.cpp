// Automata for statements, held to the evaluator.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/random.hpp"
#include "study/pattern/questions.hpp"

namespace nimlab::testing {
namespace {

using automata::Numeration;

std::string random_text(Random& random, char kind, int depth) {
  const auto pick = [&](std::initializer_list<const char*> forms) {
    return std::data(forms)[random.below(forms.size())];
  };
  const std::string_view form =
      kind == 'T'
          ? (depth <= 0
                 ? pick({"N < N", "N = N", "N != N", "N >= N", "odd(N)"})
                 : pick({"(T and T)", "(T or T)", "(not T)", "(T iff T)", "(T implies T)", "N in N..N",
                         "N in 1..9 by 3", "N <= N", "any(k in N..N: k + k = N)", "all(k in 0..b: k != N)",
                         "sort([a, N, 3]) = [N, 3, b]", "count(k in [a, b]: k > N) = 1"}))
      : depth <= 0 ? pick({"a", "b", "a", "b", "1", "3", "(-2)", "250"})
                   : pick({"(N + N)", "(N - N)", "(3*N)", "floor(N/2)", "(N mod 3)", "(N mod 14)", "abs(N)",
                           "min(N, N)", "max([N, 4])", "(if T then N else N)", "replace([a, b], 1, N)[-2]"});
  std::string text;
  for (const char c : form)
    text += c == 'N' || c == 'T' ? random_text(random, c, depth - 1) : std::string(1, c);
  return text;
}

/// On small numbers, and on some of up to so many digits.
void require_same(const std::string& text, Numeration numeration, Random& random, std::uint64_t most) {
  CAPTURE(text, numeration.name());
  Budget budget(600);
  const study::Expression condition = study::parse_expression(text, {"a", "b"});
  study::Questions questions({}, budget);
  questions.add_ranges(study::parse_ranges("a, b in 0.."));
  automata::Decider decider(numeration, budget);
  const automata::Automaton holds = questions.where(questions.truth(condition), decider);
  for (std::uint64_t round = 0; round < 80; ++round) {
    const patterns::Numbers at{round < 49 ? round / 7 : random.below(most),
                               round < 49 ? round % 7 : random.below(most)};
    const std::vector values{study::Datum::whole(static_cast<std::int64_t>(at[0])),
                             study::Datum::whole(static_cast<std::int64_t>(at[1]))};
    CAPTURE(at);
    REQUIRE((decider.label_at(holds, at) != 0) == study::Evaluator(budget, values).truth(condition));
  }
}

TEST_CASE("a linear condition's automaton holds just where the condition does, in any numeration") {
  const Numeration numeration =
      GENERATE(Numeration{2}, Numeration{3}, automata::fibonacci, Numeration{2, 1}, Numeration{3, 2});
  Random random(numeration.a + (10 * numeration.b));
  for (int round = 0; round < (numeration.b == 0 ? 40 : 12); ++round)
    require_same(random_text(random, 'T', numeration.b == 0 ? 2 : 1), numeration, random, 300);
  require_same("a + 1000000000007 < 3*b or a = 2*b + 1", numeration, random, 1'000'000'000'000);
}

TEST_CASE("so do those of the functions of digits") {
  Random random(1);
  for (const char* text :
       {"xor(a, b, 5) < b", "ones(a + 1) = 1 or odd(ones(b))", "even(last_zeros(abs(a - b)))"})
    require_same(text, {2}, random, 1000);
  require_same("last_zeros(a, 3) = 1", {3}, random, 1000);
  for (const char* text : {"golden(a) < b + 1", "golden(a) = a + b", "least_fibonacci(a) > b",
                           "odd(golden(a) + least_fibonacci(b))"})
    require_same(text, automata::fibonacci, random, 1'000'000'000'000);
  for (const automata::Digit step : {2U, 3U, 5U}) {
    const std::string value = "beatty(a, " + std::to_string(step) + ")";
    require_same(value + " < b or odd(" + value + ")", {step, 1}, random, 1'000'000'000'000);
  }
}

}  // namespace
}  // namespace nimlab::testing
