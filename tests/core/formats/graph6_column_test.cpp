#include <catch2/catch_test_macros.hpp>
#include <string>

#include "base/input_error.hpp"
#include "formats/shown.hpp"

namespace nimlab::formats {
namespace {

constexpr std::string_view petersen = "IheA@GUAo";

TEST_CASE("a row of a table gives the graph whose code it holds") {
  const std::string code(petersen);
  for (const std::string& row : {"petersen-5-2\t" + code + "\t0\n", "a name, \"" + code + "\", 0",
                                 code + "  0", "name;code\nP;" + code}) {
    CAPTURE(row);
    const Reading reading = read_file(row);
    CHECK(reading.format == "graph6-column");
    CHECK(shown(reading) == shown(read_file(code)));
  }
}

TEST_CASE("short codes count only under their heading") {
  CHECK(shown(read_file("graph6\tnimber\nA_\t1\nCh\t0\n")) == "0-1 | 0-1 1-2 2-3");
  CHECK(read_file("A_\t1\nCh\t0\n").format == "edges");
  CHECK(read_file("Isabellao Ann\nAnn Bo\n").format == "edges");
}

TEST_CASE("a row whose code is damaged or missing is refused") {
  CHECK_THROWS_AS(read_file("n,graph6\n4,Ch\n4,C\n"), InputError);
  CHECK_THROWS_AS(read_file("n,graph6\n4,Ch\n4\n"), InputError);
}

}  // namespace
}  // namespace nimlab::formats
