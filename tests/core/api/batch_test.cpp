#include "batch/batch.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <string>

#include "api/recorded_batch.hpp"
#include "base/random.hpp"
#include "support/json_printing.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("someone who is waiting hears the winner while the nimber is still being looked for") {
  std::atomic<bool> cancelled = false;
  std::string early;
  const auto hear = [&](std::string_view line) {
    early += line;
    cancelled = true;
  };
  Recorded run({.seconds = 600, .cancel = &cancelled, .meanwhile = hear});
  run.batch.solve_position("nim(1,2)");
  CHECK(early.empty());
  run.batch.solve_position("chomp(2x1000)");
  CHECK(early == "chomp(2x1000): Player 1 wins (working on the rest; Ctrl-C stops)\n");
  CHECK(run.answers.ends_with("chomp(2x1000): Player 1 wins; out of reach: nimber (formula)\n"));
}

TEST_CASE("the sample files give their answers and refusals") {
  const auto [name, least] = GENERATE(std::pair("/inputs.jsonl", 18), std::pair("/misread.jsonl", 17));
  const std::size_t step = GENERATE(1U, 4096U);
  std::ifstream file(NIMLAB_TEST_DATA + std::string(name));
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const Json sample = Json::parse(line);
    CAPTURE(line);
    Recorded run;
    run.batch.solve_graphs(sample["position"], bytes_of(sample["text"], step));
    CAPTURE(run.answers);
    if (sample.contains("refuse") || (sample.contains("or_refuse") && run.batch.had_errors())) {
      CHECK(run.batch.had_errors());
      CHECK(run.each("status").dump() == R"(["error"])");
      continue;
    }
    CHECK_FALSE(run.batch.had_errors());
    if (sample.contains("winners")) CHECK(run.each("winner") == sample["winners"]);
    if (!sample.contains("nimbers")) continue;
    Json nimbers;
    for (const Json& nimber : sample["nimbers"]) nimbers.push_back(nimber.dump());
    CHECK(run.each("nimber") == nimbers);
    CHECK(run.messages.empty());
  }
  CHECK(count >= least);
}

TEST_CASE("a file in doubt gets no verdict, but its cause and the flags for each reading") {
  Recorded run;
  run.batch.solve_graphs("grim(G)", bytes_of("Ana Bo\nBo Cy\nCy ANA\n"));
  CHECK(run.each("status").dump() == R"(["error"])");
  CHECK(run.each("readings")[0][1]["flags"] == "--assume distinct-names");
  CHECK_THAT(run.messages,
             StartsWith("line 3, column 4:\nCy ANA\n   ^^^ \"Ana\" and \"ANA\" differ only in case"));
  CHECK_THAT(run.messages,
             ContainsSubstring("--assume same-names\n      names that look alike are one vertex: edge "
                               "list, 3 vertices, 3 edges\n"));
  Recorded told({.format = ReportFormat::json, .assumptions = {"same-names"}});
  told.batch.solve_graphs("grim(G)", bytes_of("Ana Bo\nBo Cy\nCy ANA\n"));
  CHECK(told.each("position").dump() == R"~(["grim(Ana-Bo, Ana-Cy, Bo-Cy)"])~");
}

TEST_CASE("a loop in a stream stops only its own graph") {
  const std::string codes = "Bg\n&@_\nBg\n";
  Recorded run;
  run.batch.solve_graphs("node-kayles(G)", bytes_of(codes));
  CHECK(run.each("line").dump() == "[null,2,null]");
  CHECK_THAT(run.messages, ContainsSubstring("--assume no-loops"));
  Recorded told({.format = ReportFormat::json, .assumptions = {"no-loops"}});
  told.batch.solve_graphs("node-kayles(G)", bytes_of(codes));
  CHECK(told.each("nimber").dump() == R"(["2","1","2"])");
}

TEST_CASE("a rule that cannot change what was meant is a note, in the answer too") {
  const auto [position, text, note] = GENERATE(table<std::string, std::string, std::string>({
      {"grim(G)", "a b\nb c\nb a\n", R"(1 repeated edge counts once ("b" to "a"))"},
      {"token(G @ a)", "a b\na b\nb a\nb b\n", R"(1 repeated edge counts once ("a" to "b"))"},
      {"grim(G)", "&AO", "arcs count as edges, as the game has no directions"},
      {"grim(G)", "0 1 0\n0 0 1\n0 0 0", "arcs count as edges, as the game has no directions"},
      {"token(G @ 0)", "A_", "each undirected edge counts as an arc both ways"},
      {"token(G @ a) + grim(G)", "a-b", "each undirected edge counts as an arc both ways"},
  }));
  Recorded run;
  run.batch.solve_graphs(position, bytes_of(text));
  CHECK(run.each("notes")[0] == Json::array({note}));
  CHECK(run.messages == "note: " + note + "\n");
}

TEST_CASE("an input with nothing to solve is an error") {
  const std::string text = GENERATE("", "\n \n", "# nothing\n", "\xEF\xBB\xBF", "\xFF\xFE");
  Recorded positions;
  positions.batch.solve_lines(bytes_of(text));
  CHECK(positions.batch.had_errors());
  CHECK(positions.messages == "there is no position in the input\n");
  Recorded graphs({.format = ReportFormat::json, .input_format = GENERATE("", "graph6")});
  graphs.batch.solve_graphs("grim(G)", bytes_of(text));
  CHECK(graphs.batch.had_errors());
  CHECK(graphs.messages == "there is no graph in the input\n");
}

TEST_CASE("every graph of a stream gets its answer or its error, in order") {
  Recorded run;
  run.batch.solve_graphs("grim(G)", bytes_of("Bg\r\n\r\nC!\r\nDh\r\nC\\\r\n", GENERATE(1U, 5U, 4096U)));
  CHECK(run.each("status").dump() == R"(["solved","error","error","solved"])");
  CHECK(run.each("line").dump() == "[null,3,4,null]");
  CHECK(run.each("column").dump() == "[null,2,1,null]");
  CHECK(run.each("nimber").dump() == R"(["2",null,null,"3"])");
  CHECK_THAT(run.messages, StartsWith("line 3, column 2:\nC!\n ^ "));
}

TEST_CASE("a graph that the position does not fit is an error of its own line") {
  Recorded run;
  run.batch.solve_graphs("token(G @ 1)", bytes_of("&AO\n&@_\n&AO\n"));
  CHECK(run.each("line").dump() == "[null,2,null]");
  CHECK(run.each("winner").dump() == "[2,null,2]");
}

TEST_CASE("a fault in the position is told once, not for each graph") {
  Recorded run;
  run.batch.solve_graphs(GENERATE("grim(G); miser", "grm(G)", "token(G @ 0); players", "nim(3)"),
                         bytes_of("Bg\nBw\n"));
  CHECK(run.each("status").dump() == R"(["error"])");
}

TEST_CASE("every line of positions gets its answer or its error") {
  Recorded run;
  run.batch.solve_lines(bytes_of("\xEF\xBB\xBFnim(3,5,7)\r\n\n# a comment\ngrim(whel(6))\nnim(1,1)"));
  CHECK(run.each("winner").dump() == "[1,null,2]");
  CHECK(run.each("line").dump() == "[null,4,null]");
  CHECK_THAT(
      run.messages,
      ContainsSubstring("grim(whel(6))\n     ^^^^ no graph family \"whel\". Did you mean \"wheel\"?\n"));
}

TEST_CASE("text gives a line for the position, and one for each move") {
  Recorded run({.moves = true});
  run.batch.solve_position("nim(2)");
  CHECK_THAT(run.answers, StartsWith("nim(2): Player 1 wins; nimber 2 ("));
  CHECK_THAT(run.answers, ContainsSubstring("  Player 2 wins; nimber 1\n"));
}

TEST_CASE("CSV has a header, and no cell that a spreadsheet would run") {
  Recorded run({.format = ReportFormat::csv});
  run.batch.solve_lines(bytes_of("nim(3,5)\n=1+1\n"));
  CHECK_THAT(run.answers, StartsWith("position,status,outcome,winner,nimber,class,method,reason,line,column\n"
                                     "\"nim(3,5)\",solved,win,1,6,,"));
  CHECK_THAT(run.answers, ContainsSubstring("\n'=1+1,error,unknown,"));
}

TEST_CASE("out of budget is unknown, and no error") {
  Recorded run({.format = ReportFormat::json, .seconds = 0});
  run.batch.solve_position("grim(gnp(60, 0.3))");
  CHECK(run.each("status").dump() == R"(["unknown"])");
  CHECK(run.batch.had_unknowns());
  CHECK_FALSE(run.batch.had_errors());
}

TEST_CASE("cancelling ends an endless stream") {
  std::atomic<bool> cancel = false;
  int blocks = 0;
  Recorded run({.format = ReportFormat::json, .cancel = &cancel});
  run.batch.solve_graphs("grim(G)", [&](std::span<char> buffer) {
    cancel = ++blocks == 3;
    return std::string_view("Bg\n").copy(buffer.data(), buffer.size());
  });
  CHECK(run.each("nimber").dump() == R"(["2","2"])");
}

/// Runs of small graphs as nauty writes them, broken by lines that need the ordinary way.
std::string mixed_codes(std::size_t run_length, Random& random) {
  std::string text;
  for (const char* odd_line : {"B?\n", "Chh\n", ":Cdv\n", "\n", "PhCGGC@?G?_@?@??_?G?@_?C\n", "Ch"}) {
    for (std::size_t count = 0; count < run_length; ++count) {
      std::string code = count % 2 == 0 ? "C" : "H";
      while (code.size() < (count % 2 == 0 ? 2 : 7)) code += static_cast<char>('@' + random.below(63));
      text += code + (count % 7 == 0 ? "\r\n" : "\n");
    }
    text += odd_line;
  }
  return text;
}

TEST_CASE("a stream of small graphs prints what its graphs print one at a time") {
  Random random(1);
  const std::string codes = mixed_codes(70, random);
  REQUIRE_THAT(codes, ContainsSubstring("\\"));
  std::size_t round = 0;
  for (const char* position :
       {"grim(G)", "grim(G)", "GRIM(g)", "grim(G); order compensation", "grim(G); turn 2",
        "grim(G); players 3", "grim(G); players 3; versus-all; misere", "grim(G); teams {1,3} {2,4}"}) {
    const BatchOptions options{.format = static_cast<ReportFormat>(round++ % 3), .input_format = "graph6"};
    Recorded streamed(options);
    Recorded singly(options);
    streamed.batch.solve_graphs(position, bytes_of(codes, codes.size()));
    singly.batch.solve_graphs(position, bytes_of(codes, 8));
    CAPTURE(position);
    CHECK(streamed.answers == singly.answers);
    CHECK(streamed.messages == singly.messages);
  }
}

TEST_CASE("threads change neither a batch's answers nor their order") {
  Random random(2);
  const auto [position, run_length] =
      GENERATE(std::pair("grim(G)", 3100U), std::pair("grim(G) + nim(2)", 30U));
  const std::string codes = mixed_codes(run_length, random);
  Recorded one({.format = ReportFormat::csv});
  Recorded three({.format = ReportFormat::csv, .threads = 3});
  one.batch.solve_graphs(position, bytes_of(codes, codes.size()));
  three.batch.solve_graphs(position, bytes_of(codes, codes.size()));
  CHECK(one.answers.size() > codes.size());
  CHECK(one.answers == three.answers);
  CHECK(one.messages == three.messages);
}

TEST_CASE("a position too large for one thread's share of the memory gets it all") {
  Recorded run({.format = ReportFormat::json, .threads = 4, .memory = 2 << 20});
  const std::string large = "grim(petersen(11,3)); misere\n";
  run.batch.solve_lines(bytes_of("nim(1)\n" + large + "nim(1,1)\n" + large + large + "nim(2)\n"));
  CHECK(run.each("method") == Json{"formula", "sweep", "formula", "sweep", "sweep", "formula"});
  CHECK_FALSE(run.batch.had_unknowns());
}

}  // namespace
}  // namespace nimlab
