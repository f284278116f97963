// Games that users write, held to published values, to built-in games and to plain search.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <map>

#include "base/text.hpp"
#include "game/position_edit.hpp"
#include "game/rulebook/gallery.hpp"
#include "game/rulebook/game_text.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string game(std::string_view rule, const std::string& start) {
  return "game(" + std::string(rule) + " @ " + start + ")";
}
/// The rule of a game in the gallery.
std::string known(std::string_view title) {
  const std::vector<std::string> texts = gallery();
  return *read_position(*std::ranges::find(texts, title, title_of)).terms()[0]->context();
}

std::string fault_in_play(const std::string& text) {
  try {
    return solve(text).known() ? "solved" : "unknown";
  } catch (const InputError& error) {
    return text.substr(error.span().begin, error.span().end - error.span().begin) + ": " + error.what();
  }
}

TEST_CASE("the reference games have their values") {
  const auto rows = table_rows("own-games.tsv");
  REQUIRE(rows.size() == 50);
  for (const auto& row : rows) {
    CAPTURE(row[1]);
    CHECK(std::to_string(solve(row[1]).winner) == row[3]);
    if (!row[2].empty()) CHECK(nimber(row[1]) == whole_number(row[2]));
  }
  std::vector<int> lost;
  for (int pile = 0; pile < 60; ++pile) {
    if (nimber(game(known("Subtract a square"), std::to_string(pile))) == 0) lost.push_back(pile);
  }
  CHECK(joined_numbers(lost) == "0,2,5,7,10,12,15,17,20,22,34,39,44,52,57");
  std::vector<Nimber> with_pass;
  for (int pile = 0; pile < 7; ++pile)
    with_pass.push_back(
        nimber(game(known("Nim with a pass"), "([" + std::to_string(pile) + "], 1)")).value());
  CHECK(joined_numbers(with_pass) == "0,2,1,4,3,6,5");
}

TEST_CASE("built-in games agree with their rules, in every way to play") {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    const std::string a = std::to_string(random.between(1, 6));
    const std::string both = a + "," + std::to_string(random.between(1, 4));
    const std::string edges = random_edges(5, 0.5, random);
    const std::string graph = "graph(" + edges + ")";
    const std::map<std::string, std::string> pairs{
        {"nim(" + both + ")", game("n -> k for k in 0..n - 1", both)},
        {"subtraction({1,3,4}, " + both + ")", game("n -> n - k for k in [1, 3, 4] where k <= n", both)},
        {"kayles(" + a + ")", game("n -> parts(j, n - k - j) for k in 1..2, j in 0..n - k", a)},
        {"lasker(" + a + ")", game("n -> k for k in 0..n - 1; parts(k, n - k) for k in 1..n/2", a)},
        {"grundy(" + both + ")", game(known("Grundy's game"), both)},
        {"wythoff(" + both + ")", game(known("Wythoff's game"), "(" + both + ")")},
        {"fibonacci(1" + a + ")", game(known("Fibonacci Nim"), "(1" + a + ", 1" + a + " - 1)")},
        {"staircase(" + both + ")",
         game("p -> replace(p, 1, k) for k in 0..p[1] - 1; [p[1] + k, p[2] - k] for k in 1..p[2]",
              "[" + both + "]")},
        {"grim(" + edges + ")", game(known("Grim"), graph)},
        {"node-kayles(" + edges + ")", game(known("Node Kayles"), graph)},
        {"arc-kayles(" + edges + ")", game("G -> G - [e[1], e[2]] for e in E(G)", graph)}};
    for (const auto& [built_in, written] : pairs) {
      const std::string rules = random_rules(random, false);
      CAPTURE(written, rules);
      REQUIRE(nimber(written) == nimber(built_in));
      REQUIRE(solve(written + rules).same_result(solve(built_in + rules)));
    }
  }
}

TEST_CASE("each game of the gallery agrees with plain search, and its text reads back in play") {
  Random random(2);
  REQUIRE(gallery().size() >= 26);
  for (const std::string& text : gallery()) {
    Position position = read_position(text);
    CAPTURE(text);
    REQUIRE(read_position(laid_out(position.text())).text() == position.text());
    REQUIRE_FALSE(position.terms()[0]->title().empty());
    REQUIRE_THAT(position.terms()[0]->rules_words(),
                 !ContainsSubstring("->") && !ContainsSubstring("of its own"));
    REQUIRE_FALSE(position.is_over());
    for (int made = 0; made < 6 && !position.is_over(); ++made) {
      const TermMove move = position.random_move(random);
      REQUIRE(position.read_move(position.move_text(move)) == move);
      position = position.after(move);
      const Position reread = read_position(position.text());
      REQUIRE(reread.text() == position.text());
      REQUIRE(reread.moves(1000) == position.moves(1000));
      if (made > 0) REQUIRE(solve(position.text()).same_result(plain_verdict(position)));
    }
  }
}

std::string random_arithmetic(Random& random, int depth) {
  const auto pick = [&](std::initializer_list<const char*> texts) {
    return std::string(std::data(texts)[random.below(texts.size())]);
  };
  if (depth == 0 || random.chance(0.2)) return pick({"a", "b", "k", "k", "1", "2", "3", "-2"});
  const std::string left = random_arithmetic(random, depth - 1);
  const std::string right = random_arithmetic(random, depth - 1);
  const std::uint64_t form = random.below(6);
  if (form == 0) return pick({"min", "max", "gcd", "xor"}) + "(" + left + ", " + right + ")";
  if (form == 1) return pick({"abs(", "sqrt(7 + ", "2^abs("}) + left + ")";
  if (form == 2)
    return "(if " + left + pick({" < ", " >= ", " = ", " != "}) + right +
           pick({"", " or odd(k)", " and not even(a)"}) + " then k else 0)";
  return "(" + left + pick({" + ", " - ", " * ", " / ", " mod "}) + right + ")";
}

TEST_CASE("a compiled rule has the nimbers and the faults of the evaluator, in a box of any size") {
  Random random(3);
  std::map<std::string, int> outcomes;
  for (int round = 0; round < 250; ++round) {
    std::string rule = "(a, b) -> (a - k, (" + random_arithmetic(random, 2) + ") mod 5) for k in 1..a where ";
    rule += random_arithmetic(random, 2) + " > 0; parts((a/2, b), (a/3, j)) for j in [0, b] where a > 3";
    const Position position = read_position(game(rule, "(" + std::to_string(random.between(0, 14)) + ", 2)"));
    const auto by = [&](const std::string& method, std::uint64_t cells) -> std::string {
      Solver solver(std::uint64_t{64} << 20U, {.cheap_rule_steps = random.below(2) * 20'000,
                                               .held_moves = cells == 400 ? 2U : 1000U,
                                               .packed_cells = cells});
      solver.use_only({method});
      Budget budget(600);
      try {
        const auto found = solver.nimber(position.terms(), budget).nimber;
        return found ? std::to_string(*found) : "none";
      } catch (const InputError&) {
        return "none";
      }
    };
    CAPTURE(position.text());
    const std::string truth = by("mex", 0);
    for (const std::uint64_t cells : {0U, 400U, 1U << 20U}) REQUIRE(by("rule-table", cells) == truth);
    ++outcomes[truth];
  }
  CHECK(outcomes["none"] > 10);
  CHECK(outcomes["none"] < 150);
  CHECK(outcomes.size() > 6);
}

TEST_CASE("a rule that repeats a state is a token on its digraph") {
  Random random(4);
  int draws = 0;
  for (int round = 0; round < 60; ++round) {
    std::string rule = "n -> n where n < 0";
    std::string arcs = "'0'";
    for (int arc = 0; arc < 8; ++arc) {
      const std::string from = std::to_string(random.below(5));
      const std::string to = std::to_string(random.below(6));
      rule.append("; ").append(to).append(" where n = ").append(from);
      arcs.append(", ").append(from).append(">").append(to);
    }
    const std::string written = game(rule, round % 3 == 0 ? "0, 0" : "0") + " + nim(1)";
    const std::string token = "token(" + arcs + (round % 3 == 0 ? " @ 0, 0)" : " @ 0)") + " + nim(1)";
    const std::string rules = round % 2 == 0 ? "" : random_rules(random, true);
    CAPTURE(written, rules);
    REQUIRE(solve(written + rules).same_result(solve(token + rules)));
    if (round % 3 != 0) REQUIRE(nimber(written) == nimber(token));
    draws += solve(written).outcome == Outcome::draw ? 1 : 0;
  }
  CHECK(draws > 10);
}

TEST_CASE("a cycle too far off for a glance is still found, and two copies of it do not cancel") {
  const std::string far = game("n -> max(n - 1, 0)", "15000");
  Solver solver;
  Budget budget(600);
  REQUIRE(solver.course(read_position(far), budget) == Course::open);
  CHECK(solve(far).outcome == Outcome::draw);
  CHECK_FALSE(solver.verdict(read_position(far + " + " + far), budget, Effort::cheap).known());
  CHECK(solve(far + "; players 3").cause == Cause::loops);
}

TEST_CASE("a rule that grows for ever is unknown, with the reason") {
  CHECK_THAT(solve(game("n -> 2*n", "1")).reason, ContainsSubstring("numbers stay below 2^63"));
  CHECK_THAT(solve(game("p -> p + p", "[1]") + "; misere").reason, ContainsSubstring("grows out of reach"));
  CHECK_THAT(solve(game("p -> [p]", "1")).reason, ContainsSubstring("nest 8 deep"));
  CHECK_THAT(solve(game("n -> parts(n, 1) where n > 1", "3")).reason, ContainsSubstring("grow for ever"));
  Solver solver(std::uint64_t{4} << 20U);
  Budget budget(600);
  CHECK(solver.verdict(read_position(game("n -> n + 1", "0")), budget).cause == Cause::memory);
}

TEST_CASE("the budget pays for the steps of a rule, and slices get further") {
  const auto work_of = [](const std::string& text) {
    Solver solver;
    Budget budget(600);
    REQUIRE(solver.verdict(read_position(text), budget).known());
    return budget.work();
  };
  CHECK(work_of(game("n -> n - 1 where n > 0 and all(j in 1..9000: j > 0)", "3") + "; misere") > 3 * 9000);
  for (const char* rule :
       {"n -> n - k for k in 1..n/2", "n -> n - k for k in 1..n/2 where len(digits(k)) > 0"}) {
    const Position position =
        read_position(game(rule, std::string_view(rule).ends_with('2') ? "3000" : "300"));
    Solver solver;
    NimberAnswer answer;
    int slices = 0;
    for (; !answer.nimber && slices < 20'000; ++slices) {
      Budget slice = shortest_slice();
      answer = solver.nimber(position.terms(), slice);
    }
    CHECK(slices > 3);
    CHECK(answer.nimber == position.terms()[0]->pile_sizes()[0] / 2);
  }
}

TEST_CASE("a fault has its place, and the state that caused it") {
  CHECK(
      fault_in_play("nim(1) + " + game("n -> n - k for k in 1..2 where n > 2 and 6/(n - 2 - k) > 0", "5")) ==
      "6/(n - 2 - k): the divisor must be positive (at the state 4, with k = 2)");
  CHECK_THAT(fault_in_play(game("(a, b) -> a", "(1, 2)")),
             ContainsSubstring("a: the rule is for states like (_, _)"));
  CHECK_THAT(fault_in_play(game("n -> n > 1", "3")), ContainsSubstring("this gives a condition"));
  CHECK_THAT(refusal_of("game(n -> n - j for k in 1..n @ 3)"), ContainsSubstring("1:15 no variable"));
  CHECK_THAT(refusal_of("game(n -> n - 1)"), ContainsSubstring("say where play starts"));
  CHECK_THAT(refusal_of("game(n -> nimber(nim(n)) @ 1)"),
             ContainsSubstring("no variable or function \"nimber\""));
  CHECK_THAT(solve("game(n -> n @ 1); players 3").reason, ContainsSubstring("play can repeat a state"));
  CHECK(fault_in_play(game("n -> n - 2 where 6/(n mod 2) > 0 and n > 1", "7")) == "solved");
}

TEST_CASE("a rule that is changed never meets the old one's tables") {
  Solver solver;
  Budget budget(600);
  for (const Count most : {2U, 3U, 4U, 2U}) {
    const std::string text = game("n -> n - k for k in 1.." + std::to_string(most) + " where k <= n", "17");
    CHECK(solver.nimber(read_position(text).terms(), budget).nimber == 17 % (most + 1));
  }
}

TEST_CASE("each choice of the variables is a move, with its own text, words and place") {
  const auto moves_of = [](const std::string& text) {
    const Position position = read_position(text);
    std::vector<std::string> moves;
    for (const TermMove& move : position.moves(4))
      moves.push_back(position.move_text(move) + " " + position.move_words(move));
    return joined(moves, "; ");
  };
  CHECK(moves_of(game(known("Take a digit"), "44")) ==
        "1:44>40 Take 4 from pile 1, leaving 40; 1:44>40#2 Take 4 from pile 1, leaving 40 (way 2)");
  CHECK(moves_of(game(known("Grundy's game"), "2, 3")) == "2:3>1+2 Split pile 2 into 1 and 2");
  CHECK(moves_of(game(known("Small Nim"), "[1, 1]")) ==
        "1:[1,1]>[0,1] Take 1 from pile 1, leaving 0; 1:[1,1]>[0,1]#2 Take 1 from pile 2, leaving 0");
  CHECK(moves_of(game(known("Empty and divide"), "(1, 2)")) == "1:(1,2)>(1,1) Go from (1, 2) to (1, 1)");
  CHECK(moves_of(game("G -> G - e for e in E(G)", "graph(a-b, b-c)")) ==
        "a-b Take the edge a to b; b-c Take the edge b to c");
  CHECK(moves_of(
            game("G -> G + (u, v) for u, v in V(G) where u < v and not ((u, v) in E(G))", "graph(a-b, b-c)"))
            .ends_with(" Add the edge a to c"));
  const Position two_at_once = read_position(game("G -> G - u - v for u, v in V(G) where u < v", "K(3)"));
  for (const TermMove& move : two_at_once.moves(3))
    CHECK(two_at_once.read_move(two_at_once.move_text(move)) == move);
  const auto edited = [](const std::string& text, const Edit& edit) {
    return edited_text(read_position(text), PositionEdit{edit}, std::nullopt);
  };
  CHECK(edited(game("p -> p", "[1, 2]"), {.sizes = std::vector<Count>{3, 4, 5}}) ==
        game("p -> p", "[3, 4, 5]"));
  CHECK(edited(game("G -> G", "K(2)"), {.graph = "x-y"}) == game("G -> G", "graph(x-y)"));
}

}  // namespace
}  // namespace nimlab::testing
