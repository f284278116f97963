#include "api/lab.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "contract/json.hpp"
#include "support/json_printing.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a program may use every field that the docs list") {
  Lab lab;
  const auto answer = [&](const char* name, const char* request) {
    return Json::parse(lab.call(name, request));
  };
  CHECK(
      answer("solve",
             R"j({"position": "nim(3,5)", "moves": true, "time": 9, "memory": 1e7, "threads": 2})j")["moves"]
          .size() == 8);
  CHECK(answer("equal",
               R"j({"a": "nim(1,2)", "b": "nim(3)", "time": 9, "memory": 1e7, "threads": 2})j")["equal"] ==
        true);
  const Json link = answer("link", R"j({"position": "nim(1)", "base": "https://example.org/"})j");
  CHECK(link.size() == 1);
  CHECK(link["link"].get<std::string>().starts_with("https://example.org/#v2"));
}

TEST_CASE("a program cannot reach what only the page uses") {
  Lab lab;
  CHECK_THAT(lab.call("catalogue", "{}"), ContainsSubstring("The calls are solve, equal and link"));
  CHECK_THAT(lab.call("solve", R"j({"position": "nim(1)", "sliced": true})j"), ContainsSubstring("takes no"));
  CHECK_THAT(lab.call("solve", R"j({"position": "nim(1)", "mooves": true})j"),
             ContainsSubstring("Did you mean"));
}

}  // namespace
}  // namespace nimlab
