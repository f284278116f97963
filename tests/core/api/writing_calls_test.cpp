// The calls of the Write screen.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "asking.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;

Json reading_of(const std::string& text, const Json& more = Json::object()) {
  Json request = more;
  request["text"] = text;
  return ask("read-game", request);
}

TEST_CASE("every state of a picture has the value that solving it alone gives") {
  for (const std::string game :
       {"n -> n - k for k in 1..n/2 @ 9", "n -> parts(a, n - a) for a in 1..n/2 where 2*a != n @ 5",
        "n -> n - 3 where n >= 3; n + 1 where n >= 2 and n <= 9 @ 8",
        "n -> n - d for d in divisors(n) where d < n @ 4",
        // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one text on two lines
        "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..min(a, b) "
        "@ (1, 2)",
        "(a, b) -> (a - k*b, b) for k in 1..a/b; (b, a) where b > a @ (1, 2)",
        "p -> sort(replace(p, i, k)) for i in 1..3, k in 0..p[i] - 1 @ [1, 2, 3]"}) {
    for (const std::string rules : {"", "; misere", "; players 3", "; order 2,(1,2)", "; teams {1,2} {3}"}) {
      const std::string position = std::string("game(").append(game).append(")").append(rules);
      const std::size_t axes = reading_of(position)["axes"].size();
      for (const int way : {0, 1, 2}) {
        const bool nimbers = way == 2 && rules.empty();
        const int rows = axes == 1 ? 1 : 4;
        const Json values = ask("picture", {{"position", position},
                                            {"width", 7},
                                            {"firstRow", 0},
                                            {"rows", rows},
                                            {"third", 2},
                                            {"nimbers", nimbers},
                                            {"hasty", way == 1}})["values"];
        REQUIRE(std::ssize(values) == 7 * rows);
        for (int cell = 0; cell < 7 * rows; ++cell) {
          std::vector<int> point{cell % 7, cell / 7, 2};
          point.resize(axes);
          CAPTURE(position, way, point);
          const Json opened = ask("point", {{"position", position}, {"point", point}});
          const Json solved =
              opened.contains("position") ? ask("solve", {{"position", opened["position"]}}) : opened;
          const int value = values[static_cast<std::size_t>(cell)];
          if (solved["status"] != "solved") {
            CHECK(value == -2);
          } else if (nimbers) {
            CHECK((value < 0 ? Json() : Json(std::to_string(value))) == solved["nimber"]);
          } else {
            CHECK((value == -1 ? Json() : Json(value)) ==
                  (solved.contains("winners") ? solved["winners"][0] : solved["winner"]));
          }
        }
      }
    }
  }
}

TEST_CASE("a point tells where its moves lead") {
  const Json point = ask(
      "point", {{"position", "game((a, b) -> (a - 1, b) where a > 0; (b, a) where b < a @ (9, 9)); misere"},
                {"point", {3, 1}}});
  CHECK_THAT(point["position"], ContainsSubstring("@ (3, 1)); misere"));
  CHECK(point["options"] == Json::parse("[[2, 1], [1, 3]]"));
}

TEST_CASE("each let of a number is a slider, and a change of it or of the rules keeps every comment") {
  const std::string text =
      "# One.\nlet k = 3; # 2..8\nlet j = k + 1;\nlet m=-14;\ngame(name='Up to {k} (#)', n -> n - t for t in "
      "1..k where t <= n @ 9) # Two (.\n; misere # Three.\n";
  const Json reading = reading_of(text);
  CHECK(reading["title"] == "Up to 3 (#)");
  REQUIRE(reading["sliders"].size() == 2);
  const Json& slider = reading["sliders"][0];
  CHECK(std::vector<int>{slider["least"], slider["value"], slider["most"]} == std::vector{2, 3, 8});
  CHECK(reading["sliders"][1]["least"] == -100);
  CHECK(reading_of(slider["before"].get<std::string>() + "7" + slider["after"].get<std::string>())["title"] ==
        "Up to 7 (#)");
  const Json changed = reading_of(text, {{"rules", {{"players", 3}, {"misere", false}}}});
  CHECK_THAT(changed["text"],
             ContainsSubstring("@ 9); players 3  # Two (.\n# Three.\n") && ContainsSubstring("# One."));
  CHECK(changed["rules"]["misere"] == false);
}

TEST_CASE("a mistake in a definition is named though the game does not need it") {
  const Json refusal = reading_of("let f(x) = x +* 2;\nnim(3)");
  CHECK(refusal["status"] == "error");
  CHECK(refusal["line"] == 1);
  CHECK_THAT(reading_of("let k = 3;")["reason"], ContainsSubstring("end with a game"));
}

TEST_CASE("the table and the claim that are made of each game of the gallery can be run") {
  int made = 0;
  const Json gallery = ask("gallery", Json::object());
  for (const Json& text : gallery["texts"]) {
    const Json reading = reading_of(text);
    CAPTURE(text);
    REQUIRE(reading.contains("position"));
    if (!reading.contains("sweep")) continue;
    ++made;
    const Json& sweep = reading["sweep"];
    for (const Json& study :
         {Json{{"kind", "table"}, {"positions", {sweep["position"]}}, {"text", sweep["ranges"]}},
          Json{{"kind", "claim"}, {"text", sweep["claim"]}}}) {
      const Json answer = ask("study", {{"study", study}, {"first", 0}, {"count", 2}});
      CAPTURE(study, answer);
      CHECK(answer["done"] == 2);
    }
  }
  CHECK(made >= 25);
}

}  // namespace
}  // namespace nimlab
