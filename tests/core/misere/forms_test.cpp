// Canonical forms, genera and equality in misère play.
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/text.hpp"
#include "explain/equivalence.hpp"
#include "explain/misere_form.hpp"
#include "explain/separation.hpp"
#include "game/catalogue.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

using misere::Form;

struct Tables {
  Memory memory{std::uint64_t{1} << 28U};
  Budget budget{600};
  misere::GameForms games{memory};
  misere::Forms& forms = games.forms;

  Form of(const std::string& text) { return games.of(read_position(text).terms(), budget); }

  /// Each day's games have any set of the earlier ones as their options.
  std::vector<Form> born_by(int day) {
    if (day == 0) return {0};
    const std::vector<Form> earlier = born_by(day - 1);
    std::set<Form> born;
    for (std::uint32_t set = 0; set >> earlier.size() == 0; ++set) {
      std::vector<Form> options;
      for (std::size_t i = 0; i < earlier.size(); ++i) {
        if ((set >> i & 1U) != 0) options.push_back(earlier[i]);
      }
      born.insert(forms.with_options(options, budget));
    }
    return {born.begin(), born.end()};
  }

  [[nodiscard]] std::string text_of(Form form) const {
    return form == 0 ? "nim(0)" : misere::token_game(forms, form, 5000).value();
  }
};

bool wins_by_search(const std::string& terms) {
  return plain_verdict(read_position(terms + "; misere")).winner == 1;
}

std::string small_game(Random& random) {
  const auto kinds = Catalogue::built_in().kinds();
  return random_term(kinds[random.below(kinds.size())].keyword, random);
}

TEST_CASE("the genera of four heap games are the known ones") {
  const std::vector<std::pair<std::string, std::string>> known{
      {"octal(0.77, ",
       "1 2 3 1 4^146 3 2^20 1^13 4^046 2^20 6^46 4^046 1^13 2^20 7^57 1^13 4^64 3^31 2^20 1^031"},
      {"octal(0.07, ", "0 1 1 2 0 3 1 1 0 3^1431 3 2^0520 2 4^146 0 5^057 2^0520 2 3^1431 3"},
      {"grundy(", "0 0 1 0 2 1 0 2 1 0 2 1 3^1431 2 1 3^1431 2 4^0564 3^1431 0^20"},
      {"octal(0.123, ", "1 0 2 2 1 0^02 0 2^1420 1^20 1 0^02 0 2^1420 1^20 1 0^02 0 2^1420 1^20 1"}};
  for (const auto& [opening, genera] : known) {
    std::vector<std::string> found;
    for (int heap = 1; heap <= 20; ++heap)
      found.push_back(misere::Glance(read_position(opening + std::to_string(heap) + "); misere"))
                          .character()
                          .value()
                          .genus);
    CHECK(joined(found, " ") == genera);
  }
}

TEST_CASE("as many games are born by each day as Conway counted, and Kayles has its known forms") {
  Tables tables;
  std::vector<std::size_t> counts;
  for (int day = 0; day <= 4; ++day) counts.push_back(tables.born_by(day).size());
  CHECK(counts == std::vector<std::size_t>{1, 2, 3, 5, 22});
  std::vector<std::size_t> birthdays;
  std::vector<std::size_t> options;
  std::string tame;
  for (int heap = 1; heap <= 12; ++heap) {
    const Form form = tables.of("kayles(" + std::to_string(heap) + ")");
    birthdays.push_back(tables.forms.birthday(form));
    options.push_back(tables.forms.options(form).size());
    tame += tables.forms.is_tame(form) ? 't' : 'w';
  }
  CHECK(birthdays == std::vector<std::size_t>{1, 2, 3, 1, 5, 3, 7, 5, 9, 10, 11, 12});
  CHECK(options == std::vector<std::size_t>{1, 2, 3, 1, 4, 3, 6, 3, 7, 8, 10, 12});
  CHECK(tame.starts_with("ttttwtwt"));
  CHECK(character_of(tables.forms, tables.of("kayles(5)")).canonical == "{1,2,3,{2,3}}");
}

TEST_CASE("each term of a genus is the one pile that makes its sum P, by plain search") {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    std::string sum = small_game(random);
    Tables tables;
    const Form form = tables.of(sum);
    CAPTURE(sum);
    REQUIRE(tables.forms.nimber(form) == plain_nimber(read_position(sum)));
    for (std::size_t twos = 0; twos < 3; ++twos, sum += " + nim(2)")
      REQUIRE_FALSE(
          wins_by_search(sum + " + nim(" + std::to_string(tables.forms.misere_nimber(form, twos)) + ")"));
  }
}

TEST_CASE("the formula for the genus of Nim is that of its form") {
  Random random(2);
  Tables tables;
  for (int round = 0; round < 60; ++round) {
    std::vector<Count> piles(random.between(2, 4));
    for (Count& pile : piles) pile = random.chance(0.5) ? 1 : random.between(2, 7);
    // Ten single counters change nothing, and put the form out of a glance's reach.
    const misere::Glance glance(
        read_position("nim(1,1,1,1,1,1,1,1,1,1," + joined_numbers(piles) + "); misere"));
    REQUIRE_FALSE(glance.form());
    CHECK(glance.character().value().genus ==
          character_of(tables.forms, tables.of("nim(" + joined_numbers(piles) + ")")).genus);
  }
}

TEST_CASE("any two forms that differ are told apart, as plain search confirms") {
  Tables tables;
  std::vector<Form> forms = tables.born_by(4);
  for (const char* game : {"nim(2,2,2,2)", "kayles(7)", "kayles(10)", "octal(0.123, 11)"})
    forms.push_back(tables.of(game));
  misere::Separation separation(tables.forms, tables.budget);
  int constructed = 0;
  for (const Form a : forms) {
    for (const Form b : forms) {
      if (a == b) continue;
      constructed += separation.piles(a, b) ? 0 : 1;
      const std::string beside = " + " + tables.text_of(separation.game(a, b));
      CAPTURE(tables.text_of(a), tables.text_of(b), beside);
      REQUIRE_FALSE(wins_by_search(tables.text_of(a) + beside));
      REQUIRE(wins_by_search(tables.text_of(b) + beside));
    }
  }
  CHECK(constructed > 20);
}

TEST_CASE("equal games have one winner beside any game, and unequal ones a witness") {
  Random random(3);
  Solver solver;
  Budget budget(600);
  int equal = 0;
  for (int round = 0; round < 150; ++round) {
    const auto heap = [&] {
      return (round % 2 == 0 ? "octal(0.07, " : "grundy(") + std::to_string(random.between(1, 13)) + ")";
    };
    const std::string a = heap();
    const std::string b = round % 3 == 0 ? small_game(random) : heap();
    CAPTURE(a, b);
    const Comparison found =
        compare(read_position(a + "; misere"), read_position(b + "; misere"), solver, budget);
    if (found.equal.value()) {
      ++equal;
      const std::string beside = " + " + small_game(random);
      REQUIRE(wins_by_search(a + beside) == wins_by_search(b + beside));
      continue;
    }
    const Witness witness = found.witness.value();
    REQUIRE(plain_verdict(witness.sums.at(witness.previous_win)).winner == 2);
    REQUIRE(plain_verdict(witness.sums.at(1 - witness.previous_win)).winner == 1);
  }
  CHECK(equal > 15);
}

TEST_CASE("heaps that a quotient cannot tell apart need not be equal, and huge piles may differ") {
  const auto equal = [](const std::string& a, const std::string& b) {
    Solver solver;
    Budget budget = Budget::of_work(3'000'000);
    return compare(read_position(a + "; misere"), read_position(b + "; misere"), solver, budget).equal;
  };
  CHECK(equal("kayles(7)", "kayles(10)") == false);
  CHECK(equal("octal(0.123, 6)", "octal(0.123, 11)") == false);
  CHECK(equal("kayles(10^17)", "kayles(100000000000000012)") == std::nullopt);
  CHECK(equal("nim(10^18, 3)", "nim(10^18, 2)") == false);
  CHECK(equal("nim(10^18, 1, 1)", "nim(10^18)") == true);
  CHECK(equal("game(n -> n - k for k in 1..n @ 5)", "nim(4,1)") == true);
}

TEST_CASE("a small form is drawn down to its piles") {
  const FormPicture picture = form_picture(read_position("kayles(5); misere")).value();
  CHECK(picture.graph.value().names.front() == "G");
  CHECK(picture.graph.value().names.size() == 5);
  CHECK(picture.graph.value().edges.size() == 6);
  CHECK(picture.genera.front() == "4^146");
  CHECK_FALSE(form_picture(read_position("kayles(20); misere")).value().graph);
  CHECK_FALSE(form_picture(read_position("kayles(5)")));
  CHECK_FALSE(form_picture(read_position("token(a>b, b>a, b>c @ a); misere")));
}

TEST_CASE("the search on forms agrees with plain search, whichever parts get a form") {
  Random random(4);
  int answered = 0;
  for (const std::uint64_t size : {0U, 4U, 12U, 100U}) {
    Solver solver(std::uint64_t{1} << 28U, {.least_vertices_for_trial = size, .formed_part_size = size});
    solver.use_only({"misere-sums"});
    Budget budget(600);
    for (int round = 0; round < 80; ++round) {
      const std::array games{"grim(", "node-kayles(", "arc-kayles("};
      const std::string terms = round % 2 == 0
                                    ? small_game(random) + " + " + small_game(random)
                                    : games.at(random.below(3)) + random_edges(11, 0.22, random) + ")";
      CAPTURE(terms, size);
      const Verdict verdict = solver.verdict(read_position(terms + "; misere"), budget);
      if (!verdict.known()) continue;
      ++answered;
      REQUIRE((verdict.winner == 1) == wins_by_search(terms));
    }
  }
  CHECK(answered > 280);
}

TEST_CASE("misère Cram has its known winners, and a long path does not wait for the sweep") {
  std::string winners;
  for (const char* board : {"3,1", "3,2", "3,3", "3,4", "3,5", "3,6", "4,4", "4,5", "4,6", "4,7", "5,5"})
    winners += solve(std::string("cram(") + board + "); misere").winner == 1 ? 'N' : 'P';
  CHECK(winners == "PPNPPNPPPNN");
  Solver solver;
  Budget budget = Budget::of_work(20'000'000);
  CHECK(solver.verdict(read_position("grim(path(36)); misere"), budget).winner ==
        solve("octal(0.6, 36); misere").winner);
}

}  // namespace
}  // namespace nimlab::testing
