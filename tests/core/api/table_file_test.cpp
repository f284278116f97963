// Saving the pair search's tables, and going on from them.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <iterator>
#include <utility>

#include "api/recorded_batch.hpp"
#include "support/solving.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;

/// A file, and every version of it that was saved.
struct SavedTable {
  std::vector<std::string> versions;

  TableStore store(double seconds_between_saves = 600) {
    const auto replace = [this](const auto& write) {
      std::string bytes;
      write([&](std::string_view more) { bytes += more; });
      versions.push_back(bytes);
    };
    // Reads that stop anywhere, as a pipe's may.
    return {"run.table", versions.empty() ? std::nullopt : std::optional(bytes_of(versions.back(), 1001)),
            replace, seconds_between_saves};
  }
};

std::string frozen_table(const std::string& name) {
  std::ifstream file(NIMLAB_TEST_DATA "/tables/" + name, std::ios::binary);
  REQUIRE(file);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// What the command says of a file that it must neither use nor touch.
std::string refusal_of_table(const std::string& bytes, const std::string& position,
                             std::uint64_t memory = 1U << 26U) {
  SavedTable file{{bytes}};
  Recorded run({.memory = memory});
  run.batch.solve_with_table(position, file.store());
  REQUIRE(run.batch.had_errors());
  REQUIRE(run.answers.empty());
  REQUIRE(file.versions.size() == 1);
  return run.messages;
}

TEST_CASE("solvers that each have a moment, and hand on only the file, find the nimber") {
  const auto [text, nimber] = GENERATE(std::pair("cram(3,9)", 1U), std::pair("node-kayles(queens(8))", 3U),
                                       std::pair("node-kayles(grid(3,12))", 5U));
  const Position position = read_position(text);
  std::string file;
  NimberAnswer answer;
  int solvers = 0;
  do {
    Solver solver;
    solver.use_only({"pair-search"});
    if (!file.empty()) read_tables(bytes_of(std::exchange(file, {})), text, solver.pair_tables());
    Budget budget = testing::shortest_slice();
    answer = solver.nimber(position.terms(), budget);
    write_tables(solver.pair_tables(), text, [&](std::string_view bytes) { file += bytes; });
  } while (answer.resumable() && ++solvers < 2000);
  CHECK(answer.nimber == nimber);
  CHECK(solvers > 3);
}

TEST_CASE("a long run saves on its way, and any of those saves gives the same answer") {
  SavedTable file;
  Recorded run;
  run.batch.solve_with_table("cram(3,9)", file.store(0));
  CHECK(run.each("nimber") == Json{"1"});
  CHECK(run.messages.empty());
  REQUIRE(file.versions.size() > 4);
  for (const std::size_t version : {std::size_t{0}, file.versions.size() / 2, file.versions.size() - 1}) {
    SavedTable earlier{{file.versions[version]}};
    Recorded again;
    again.batch.solve_with_table("cram(3, 9)", earlier.store());
    CHECK(again.each("nimber") == Json{"1"});
  }
}

TEST_CASE("tables of every version hold the whole search, and serve the options rightly") {
  const auto [name, text, nimber] =
      GENERATE(std::tuple("cram-1.table", "cram(3,7)", 1U), std::tuple("cram-2.table", "cram(3,7)", 1U),
               std::tuple("queens-1.table", "node-kayles(queens(7))", 2U),
               std::tuple("grid-1.table", "node-kayles(grid(3,7))", 2U));
  const Position position = read_position(text);
  Solver solver;
  solver.use_only({"pair-search"});
  read_tables(bytes_of(frozen_table(name)), position.text(), solver.pair_tables());
  const auto& tables = solver.pair_tables().all();
  REQUIRE(tables.size() == 1);
  const std::uint64_t entries = tables.begin()->second->count();
  Budget budget(600);
  // With nothing added, the keys must mean what they meant.
  CHECK(solver.nimber(position.terms(), budget).nimber == nimber);
  CHECK(tables.size() == 1);
  CHECK(tables.begin()->second->count() == entries);
  for (const TermMove& move : position.moves(3)) {
    const Position option = position.after(move);
    CHECK(solver.nimber(option.terms(), budget).nimber == testing::nimber_by({"mex"}, option));
  }
}

TEST_CASE("a table of version 1 serves a position that is now written otherwise") {
  SavedTable file{{frozen_table("names-1.table")}};
  Recorded run;
  run.batch.solve_with_table("cram(3,7) + node-kayles('p1'-'p2')", file.store());
  CHECK(run.each("nimber") == Json{"0"});
}

TEST_CASE("a table of another position, a later version or too great a size is refused and left alone") {
  const std::string table = frozen_table("cram-1.table");
  CHECK_THAT(refusal_of_table(table, "cram(3,8)"), ContainsSubstring("another position, \"cram(3,7)\""));
  CHECK_THAT(refusal_of_table(table, "cram(3,7); misere"), ContainsSubstring("another position"));
  CHECK_THAT(refusal_of_table(table, "cram(3,7)", 4000), ContainsSubstring("larger --memory"));
  std::string later = table;
  later[12] = 3;
  CHECK_THAT(refusal_of_table(later, "cram(3,7)"), ContainsSubstring("version 3"));
  for (const char* other : {"", "a thesis\n", "{\"format\": \"nimlab-census-shard\"}"})
    CHECK_THAT(refusal_of_table(other, "cram(3,7)"), ContainsSubstring("run.table: it is not a table"));
}

TEST_CASE("a table that is cut short, changed or lengthened anywhere is refused") {
  const std::string table = frozen_table("grid-1.table");
  for (std::size_t at = 16; at < table.size(); at += at < 40 ? 1 : 37) {
    CAPTURE(at);
    CHECK_THAT(refusal_of_table(table.substr(0, at), "node-kayles(grid(3,7))"),
               ContainsSubstring("cut short"));
    std::string changed = table;
    changed[at] = static_cast<char>(changed[at] ^ 4);
    CHECK_THAT(refusal_of_table(changed, "node-kayles(grid(3,7))"),
               ContainsSubstring("damaged") || ContainsSubstring("cut short"));
  }
  CHECK_THAT(refusal_of_table(table + '\n', "node-kayles(grid(3,7))"), ContainsSubstring("damaged"));
}

TEST_CASE("a run that leaves nothing in its table says so") {
  SavedTable file;
  Recorded run;
  run.batch.solve_with_table("nim(3,5)", file.store());
  CHECK(run.each("nimber") == Json{"6"});
  CHECK_THAT(run.messages, ContainsSubstring("run.table is empty"));
}

}  // namespace
}  // namespace nimlab
