#include "solve/heaps/sequences.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <tuple>
#include <vector>

#include "base/text.hpp"
#include "support/graphs.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

constexpr Count huge = 1'000'000'000'000'000'000;

/// The sequence of the game in this term.
struct Heaps {
  explicit Heaps(const std::string& term, std::uint64_t bytes = std::uint64_t{1} << 28U)
      : position(read_position(term)),
        rule(*position.terms()[0]->heaps()->rule),
        memory(bytes),
        sequence(make_heap_sequence(rule, memory)) {}

  std::vector<Nimber> first(Count piles) {
    std::vector<Nimber> nimbers;
    for (Count pile = 0; pile < piles; ++pile) nimbers.push_back(sequence->nimber(pile, budget));
    return nimbers;
  }

  /// The mex of every option, as the game itself lists them.
  [[nodiscard]] std::vector<Nimber> first_by_definition(std::size_t piles) const {
    std::vector<Nimber> table(piles);
    Nimber* nimbers = table.data();
    for (Count pile = 0; pile < piles; ++pile) {
      std::vector<char> marks(4 * piles);
      char* seen = marks.data();
      for (const Run run : rule.options(pile)) {
        for (Count size = run.low; size <= run.high; ++size) {
          seen[nimbers[size] ^ (run.total == 0 ? 0 : nimbers[run.total - size])] = 1;
        }
      }
      while (seen[nimbers[pile]] != 0) ++nimbers[pile];
    }
    return table;
  }

  Position position;
  const HeapRule& rule;
  Memory memory;
  Budget budget{600};
  std::unique_ptr<HeapSequence> sequence;
};

TEST_CASE("heap sequences agree with plain search") {
  Random random(1);
  for (const char* game : {"octal", "kayles", "subtraction", "grundy"}) {
    for (int round = 0; round < 25; ++round) {
      const Position position = read_position(random_term(game, random));
      CAPTURE(position.text());
      CHECK(nimber_by({"heap-sequence"}, position) == plain_nimber(position));
    }
  }
}

TEST_CASE("the sparse-space method and proved periods give what the definition gives") {
  std::vector<std::string> terms{"grundy(0)",       "octal(0.6, 0)",   "octal(0.16, 0)",  "octal(0.56, 0)",
                                 "octal(0.106, 0)", "octal(0.104, 0)", "octal(0.376, 0)", "octal(0.007, 0)",
                                 "octal(4.7, 0)",   "octal(0.0, 0)"};
  Random random(2);
  while (terms.size() < 70) {
    std::string code = random.chance(0.2) ? "4." : "0.";
    for (auto digits = random.between(1, 4); digits > 0; --digits) code += std::to_string(random.below(8));
    terms.push_back("octal(" + code + ", 0)");
  }
  for (std::size_t i = 0; i < terms.size(); ++i) {
    CAPTURE(terms[i]);
    Heaps heaps(terms[i]);
    const std::size_t piles = i < 6 ? 5000 : 1200;
    CHECK((heaps.first(piles) == heaps.first_by_definition(piles)));
  }
}

TEST_CASE("a proved period of a subtraction game holds far beyond its proof") {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    std::string set = std::to_string(random.between(1, 90));
    for (auto more = random.below(4); more > 0; --more) {
      const Count low = random.between(1, 40);
      set += "," + std::to_string(low) + ".." + std::to_string(low + (random.below(3) * random.below(3)));
    }
    CAPTURE(set);
    Heaps heaps("subtraction({" + set + "}, 0)");
    CHECK((heaps.first(2000) == heaps.first_by_definition(2000)));
    CHECK(heaps.sequence->period(huge, heaps.budget).value().proved);
  }
}

TEST_CASE("the published periods of octal games are proved") {
  const std::vector<std::tuple<std::string, Count, Count>> published{
      {"0.77", 71, 12},     {"0.137", 52, 34},       {"0.07", 53, 34},      {"0.45", 498, 20},
      {"0.156", 3479, 349}, {"0.644", 3256, 442},    {"0.165", 5181, 1550}, {"0.356", 7315, 142},
      {"0.127", 46578, 4},  {"0.16", 105351, 149459}};
  for (const auto& [code, preperiod, period] : published) {
    CAPTURE(code);
    Heaps heaps("octal(" + code + ", 0)");
    CHECK(heaps.sequence->period(huge, heaps.budget) == Period{preperiod, period, true});
  }
}

TEST_CASE("the first nimbers of heap games are the published ones") {
  CHECK(joined_numbers(Heaps("kayles(0)").first(16), " ") == "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7");
  CHECK(joined_numbers(Heaps("octal(0.137, 0)").first(16), " ") == "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5");
  CHECK(joined_numbers(Heaps("grundy(0)").first(19), " ") == "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4");
}

TEST_CASE("a period is only observed until the table is long enough to prove it") {
  Heaps kayles("kayles(0)");
  CHECK(kayles.sequence->period(40, kayles.budget) == std::nullopt);
  CHECK(kayles.sequence->period(150, kayles.budget) == Period{71, 12, false});
  CHECK(kayles.sequence->period(170, kayles.budget) == Period{71, 12, true});
}

TEST_CASE("an observed period is never used") {
  // Up to 999 this is the game {1}.
  Heaps heaps("subtraction({1,1000}, 0)");
  CHECK(heaps.sequence->period(900, heaps.budget) == Period{0, 2, false});
  CHECK(heaps.sequence->value_within(1000, 900, heaps.budget) == std::nullopt);
  CHECK(heaps.sequence->nimber(1000, heaps.budget) == 2);

  for (const char* term : {"octal(0.6, 1000000000000000000)", "grundy(1000000000000000000)"}) {
    Solver solver;
    Budget budget(0.02);
    CHECK_FALSE(solver.verdict(read_position(term), budget).known());
  }
}

TEST_CASE("a pile that neither the table nor a proof can reach is refused at once") {
  for (const char* term : {"grundy(1000000000000)", "subtraction({1,1000000000000}, 1000000000000000)"}) {
    Solver solver;
    Budget budget(60);
    const Verdict verdict = solver.verdict(read_position(term), budget);
    CHECK(verdict.reason.starts_with("it needs 7.3 TB"));
    CHECK(budget.work() < 100'000);
  }
}

TEST_CASE("huge piles are answered once a period is proved") {
  // 10^18 is 4 modulo 12 and 1 modulo 7.
  CHECK(nimber("kayles(1000000000000000000)") == nimber("kayles(76)"));
  CHECK(nimber("subtraction({1,3,4}, 1000000000000000000)") == 1);
  CHECK(solve("kayles(5000)").method == "heap-sequence");
  Heaps range("subtraction({1..1000000000000}, 0)");
  CHECK(range.sequence->period(10, range.budget) == Period{0, 1'000'000'000'001, true});
}

TEST_CASE("one range in misère play agrees with plain search, and reaches huge sets") {
  for (int low = 1; low <= 4; ++low) {
    for (int high = low; high <= 6; ++high) {
      for (int pile = low; pile <= 25; ++pile) {
        const Position position =
            read_position("subtraction({" + std::to_string(low) + ".." + std::to_string(high) + "}, " +
                          std::to_string(pile) + "); misere");
        CHECK(verdict_by({"heap-sequence"}, position).winner == plain_verdict(position).winner);
      }
    }
  }
  CHECK(solve("subtraction({1..999999999999}, 5000000000001); misere").winner == 2);
}

TEST_CASE("a sequence goes on after running out of time, and keeps within its memory") {
  Heaps sliced("octal(0.6, 0)");
  int slices = 0;
  std::optional<Nimber> found;
  for (; !found; ++slices) {
    try {
      Budget none(0);
      found = sliced.sequence->nimber(20627, none);
    } catch (const OutOfTime&) {
      continue;
    }
  }
  CHECK(slices > 10);
  CHECK(found == 277);

  Heaps cramped("octal(0.6, 0)", 20'000);
  CHECK_THROWS_AS(cramped.sequence->nimber(20627, cramped.budget), OutOfMemory);
  cramped.memory.set_limit(1'000'000);
  CHECK(cramped.sequence->nimber(20627, cramped.budget) == 277);
}

TEST_CASE("paths and cycles agree with plain search, however they are numbered") {
  Random random(4);
  for (const char* game : {"grim", "node-kayles", "arc-kayles"}) {
    for (const char* name : {"path", "cycle"}) {
      for (Count size = 3; size <= 11; ++size) {
        const Position position = read_position(term_on(game, shuffled(family(name, {size}), random)));
        CAPTURE(game, name, size);
        CHECK(nimber_by({"heap-sequence"}, position) == plain_nimber(position));
      }
    }
  }
}

TEST_CASE("Grim on paths has the published zeros") {
  Memory memory(1'000'000);
  Budget budget(60);
  const auto paths = make_path_sequence({.pick = DeletionRule::Pick::joined_vertex}, memory);
  std::vector<Count> zeros;
  for (Count size = 0; size < 3000; ++size) {
    if (paths->nimber(size, budget) == 0) zeros.push_back(size);
  }
  CHECK(zeros == std::vector<Count>{0, 1, 4, 12, 20, 30, 46, 72, 98, 124, 150, 176, 314, 408});
  CHECK(solve("grim(cycle(409))").winner == 1);
  CHECK(solve("grim(cycle(999))").winner == 2);
}

}  // namespace
}  // namespace nimlab::testing
