#include "study/quotient.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

study::QuotientAccount account_of(const std::string& game, std::optional<Count> last_heap = std::nullopt) {
  Solver solver;
  const Budget slice(600);
  return study::quotient_of(game, last_heap, {solver, 600, slice});
}

/// "order/P portion@heap" for each stage, and then the period if there is one.
std::string stages_of(const std::string& game, std::optional<Count> last_heap = std::nullopt) {
  const study::QuotientAccount account = account_of(game, last_heap);
  std::vector<std::string> words;
  for (const auto [heap, order, wins] : account.stages)
    words.push_back(std::to_string(order) + "/" + std::to_string(wins) + "@" + std::to_string(heap));
  if (account.period)
    words.push_back(std::to_string(account.period->period) + " from " +
                    std::to_string(account.period->preperiod));
  return joined(words, " ");
}

TEST_CASE("the quotients and their periods are the known ones") {
  CHECK(stages_of("0.123") == "2/1@1 6/2@3 12/3@8 20/5@9 5 from 5");
  CHECK(stages_of("0.77") == "2/1@1 6/2@2 12/3@5 18/6@9 24/8@12 32/9@25 40/9@27 12 from 71");
  CHECK(stages_of("0.75").ends_with("8/2@5 2 from 8"));
  CHECK(stages_of("0.34").ends_with("12/3@10 8 from 7"));
  CHECK(stages_of("0.15").ends_with("42/12@30 10 from 66"));
  CHECK(stages_of("0.31").ends_with("6/2@2 2 from 3"));
  CHECK(stages_of("nim", 20) == "2/1@1 6/2@2 10/2@4 18/2@8 34/2@16");
  CHECK(stages_of("0.07", 31).ends_with("6/2@4 12/3@10 24/5@14 144/23@25 176/28@27 360/65@30 520/89@31"));
  CHECK(stages_of("0.26", 14).ends_with("8/2@9 12/3@11 18/4@13"));
}

TEST_CASE("a quotient that keeps growing is reported as far as it was verified") {
  const study::QuotientAccount account = account_of("0.3122");
  CHECK(account.order == 52);
  CHECK(account.values.size() == 7);
  CHECK_FALSE(account.period);
  CHECK(account.reason.starts_with("at heap 7"));
}

TEST_CASE(
    "a presentation names its generators, and a rule gets the same one, with a period if its form shows an "
    "octal game") {
  const study::QuotientAccount nim = account_of("nim(3)");
  CHECK(nim.relations == std::vector<std::string>{"a^2 = 1", "b^3 = b"});
  CHECK(nim.previous_wins == std::vector<std::string>{"a", "b^2"});
  CHECK(nim.values == std::vector<std::string>{"1", "a", "b", "ab"});

  const std::string pins = "game(n -> parts(a, n - k - a) for k in 1..min(n, 2), a in 0..(n - k)/2";
  CHECK(account_of(pins + " @ 200)").period.value().period == 12);
  const study::QuotientAccount rule = account_of(pins + " where n*n > 0 @ 200)");
  CHECK(rule.relations == account_of("kayles").relations);
  CHECK(rule.values.size() == 201);
  CHECK_FALSE(rule.period);
  CHECK(rule.reason.empty());
  for (const char* bad :
       {"0.8", "token(a>b, b>a @ a)", "kayles(3); players 3", "game(n -> 5 - n where n < 5 @ 3)", ""})
    CHECK_THROWS_AS(account_of(bad), InputError);
}

TEST_CASE("random octal games' quotients agree with plain search, however soon they give up") {
  Random random(1);
  int answered = 0;
  int declined = 0;
  for (int round = 0; round < 60; ++round) {
    std::string code = random.chance(0.15) ? "4." : "0.";
    for (std::uint64_t digits = random.between(2, 3); digits > 0; --digits)
      code += std::to_string(random.below(8));
    Solver fast(std::uint64_t{1} << 28U, {.quotient_order = round % 3 == 0 ? 8U : 200U});
    fast.use_only({"quotient"});
    Solver plain;
    plain.use_only({"minimax"});
    Budget budget(600);
    for (int i = 0; i < 12; ++i) {
      std::vector<Count> heaps(random.between(1, 4));
      for (Count& heap : heaps) heap = random.between(1, 24 / heaps.size());
      const Position position = read_position("octal(" + code + ", " + joined_numbers(heaps) + "); misere");
      CAPTURE(position.text());
      const Verdict verdict = fast.verdict(position, budget);
      ++(verdict.known() ? answered : declined);
      if (!verdict.known()) continue;
      REQUIRE(verdict.winner == plain.verdict(position, budget).winner);
      const std::vector<TermMove> wins = fast.named_moves(position, 100, budget);
      if (!position.is_over()) REQUIRE(wins.empty() == (verdict.winner == 2));
      for (const TermMove& move : wins)
        REQUIRE(plain.verdict(position.after(position.read_move(position.move_text(move))), budget).winner ==
                1);
    }
  }
  CHECK(answered > 450);
  CHECK(declined > 10);
}

TEST_CASE("a proved period holds far beyond the heaps that proved it") {
  Random random(2);
  for (const std::string game : {"octal(0.123, ", "octal(0.31, ", "subtraction({1,4,5}, ", "octal(0.75, "}) {
    Solver fast;
    fast.use_only({"quotient"});
    Solver plain;
    plain.use_only({game == "octal(0.75, " ? "misere-sums" : "minimax"});
    Budget budget(600);
    REQUIRE(fast.verdict(read_position(game + "10^18); misere"), budget).known());
    for (int i = 0; i < 20; ++i) {
      const Position position = read_position(game + std::to_string(random.between(25, 45)) + "," +
                                              std::to_string(random.between(1, 12)) + "); misere");
      CAPTURE(position.text());
      REQUIRE(fast.verdict(position, budget, Effort::cheap).winner == plain.verdict(position, budget).winner);
    }
  }
}

TEST_CASE("a quotient serves one game however it is spelt, and no other sum or rules") {
  const auto by_quotient = [](const std::string& text) {
    return verdict_by({"quotient"}, read_position(text));
  };
  for (const char* text :
       {"kayles(5) + octal(0.770, 7) + nim(0)", "grim(path(7)) + octal(0.6, 9) + grim(a-b, c-d, d-e)",
        "grim(cycle(12))", "subtraction({1,2}, 8) + octal(0.33, 7)", "node-kayles(path(9)) + octal(0.137, 4)",
        "cram(1,10) + octal(0.07, 4)", "game(n -> n - 1 where n > 0; parts(1, n - 2) where n > 2 @ 7, 8)"}) {
    CAPTURE(text);
    const std::string position = std::string(text) + "; misere";
    CHECK(by_quotient(position).winner == plain_verdict(read_position(position)).winner);
  }
  for (const char* text :
       {"kayles(5) + nim(2); misere", "kayles(5) + octal(0.07, 4); misere", "kayles(5); misere; players 3",
        "kayles(5)", "kayles(5); misere; order compensation", "grim(cycle(5)) + grim(path(3)); misere",
        "grim(star(5)); misere", "game(n -> 9 - n where n < 3 @ 2); misere",
        "game(n -> n - 1 where sqrt(n)^2 > 0 @ 10^18); misere"}) {
    CAPTURE(text);
    CHECK_FALSE(by_quotient(text).known());
  }
}

TEST_CASE("huge heaps of Kayles get a winning move, in slices of any length") {
  const Position position = read_position("kayles(10^18, 77) + octal(0.77, 999999999999); misere");
  Solver solver;
  Analysis analysis(position, {.moves = true});
  for (int slices = 0; analysis.resumable() && slices < 100'000; ++slices) {
    Budget slice = shortest_slice();
    analysis.advance(solver, slice);
  }
  REQUIRE(analysis.verdict().winner == 1);
  REQUIRE_FALSE(analysis.lacks_moves());
  CHECK(solve(position.after(analysis.moves().at(0).move).text()).winner == 1);
}

}  // namespace
}  // namespace nimlab::testing
