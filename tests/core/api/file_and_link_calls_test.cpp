#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "asking.hpp"
#include "base/random.hpp"
#include "contract/json.hpp"
#include "share/link.hpp"
#include "support/json_printing.hpp"

namespace nimlab {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

Json reopened(const Json& state) {
  return ask("open-link", {{"link", ask("link", {{"state", state}})["link"]}})["state"];
}

TEST_CASE("a link gives back its whole state") {
  const Json state = Json::parse(
      R"j({"position": "grim(wheel(6))", "history": ["0"], "seats": ["human"], "more": {"a": 0.12345}})j");
  CHECK(reopened(state) == state);
  CHECK_THAT(ask("link", {{"state", state}})["link"], StartsWith("http://localhost:4173/#v2z"));
}

TEST_CASE("a link takes from its base only where the page is") {
  const auto link_on = [](const std::string& base) -> std::string {
    return ask("link", {{"position", "nim(1)"}, {"base", base}})["link"];
  };
  const std::string fragment = link_on("");
  for (const std::string base :
       {"https://example.org/a#old", " https://example.org/a?token=x/y@z&student=42#old",
        "https://ann:p@ss@example.org/a", "https://example.org/a;jsessionid=1F?x"}) {
    CHECK(link_on(base) == "https://example.org/a" + fragment);
  }
  for (const std::string base :
       {"https://example.org/@ann/", "file:///a;b=c/d;e.html", "a//b@c/index.html"}) {
    CHECK(link_on(base) == base + fragment);
  }
}

TEST_CASE("a link holds a random graph, not its seed") {
  CHECK_THAT(reopened({{"position", "grim(gnp(9, 0.5, seed=3))"}})["position"], StartsWith("grim(\"H"));
}

TEST_CASE("a bad position gets no link") {
  CHECK(ask("link", {{"position", "grim(whel(6))"}})["column"] == 6);
  CHECK(ask("link", Json::object())["status"] == "error");
}

TEST_CASE("a dense graph on 30 vertices, drawn by hand and half played, fits in 2000 characters") {
  Random random(5);
  std::string edges;
  Json state;
  for (int v = 0; v < 30; ++v) {
    const std::string name = "v" + std::to_string(v);
    const auto coordinate = [&] { return static_cast<double>(random.below(3'000'000)) / 3001; };
    state["layout"][0].push_back({name, coordinate(), coordinate()});
    if (v % 2 == 0) state["history"].push_back(name);
    for (int u = 0; u < v; ++u) {
      if (random.chance(0.8)) edges += (edges.empty() ? "v" : ", v") + std::to_string(u) + "-" + name;
    }
  }
  state["position"] = "grim(" + edges + "); order compensation";
  CHECK(ask("link", {{"state", state}})["link"].get<std::string>().size() <= 2000);
  CHECK(reopened(state)["history"] == state["history"]);
}

TEST_CASE("a well-formed link around something else is refused") {
  for (const std::string& content : {std::string("[1]"), std::string("{"), std::string(100'000, '[')}) {
    CHECK_THAT(ask("open-link", {{"link", pack_link(content)}})["reason"], ContainsSubstring("damaged"));
  }
}

TEST_CASE("a text in doubt comes back with no graph, but with the requests that would give one") {
  const std::string text = "3 2\n1 2\n1 3\n";
  const Json doubt = ask("read-graph", {{"text", text}});
  CHECK(doubt["status"] == "error");
  REQUIRE(doubt["readings"].size() == 2);
  CHECK(doubt["readings"][0]["graph"]["notation"] == "1-2, 1-3");
  for (const Json& way : doubt["readings"]) {
    const Json read =
        ask("read-graph", {{"text", text}, {"format", way["format"]}, {"assume", way["assume"]}});
    CHECK(read["graphs"][0] == way["graph"]);
  }
}

TEST_CASE("a file is read in blocks of whole lines") {
  // "Ch\r\nC" in UTF-16.
  const std::string bytes = "//5DAGgADQAKAEMA";
  CHECK(ask("read-lines", {{"base64", bytes}}).dump() == R"({"text":"Ch\r\n","mark":2,"end":10})");
  CHECK(ask("read-lines", {{"base64", bytes}, {"last", true}})["text"] == "Ch\r\nC");
  CHECK_THAT(ask("read-lines", {{"base64", "a!bc"}})["reason"], ContainsSubstring("must be base64"));
}

TEST_CASE("pasted text comes back as notation, with its reading and the others") {
  const Json read = ask("read-graph", {{"text", "1 2 7\n2 3 7\n2 1 7\n3 4 1\n"}});
  CHECK(read["reading"] == "edge list, 4 vertices, 3 edges, weights ignored");
  CHECK(read["graphs"][0]["notation"] == "1-2, 2-3, 3-4");
  CHECK_THAT(read["graphs"][0]["notes"][0], ContainsSubstring("1 repeated edge counts once"));
  CHECK(ask("read-graph", {{"text", "1 2 7\n2 3 7\n"}})["alternatives"][0]["format"] == "adjacency");
  CHECK(ask("read-graph", {{"text", "a b"}, {"material", "arcs"}})["graphs"][0]["notation"] == "a>b");
}

TEST_CASE("a file's bytes are decoded before an error's place is counted") {
  // "Ch\r\nC!" in UTF-16.
  const Json refused = ask("read-graph", {{"base64", "//5DAGgADQAKAEMAIQA="}});
  CHECK(refused["line"] == 2);
  CHECK(refused["column"] == 2);
}

TEST_CASE("the graph that is exported is the one still in play") {
  const Json request{{"position", "grim(path(4))"}, {"history", Json::array({"0"})}, {"format", "edges"}};
  CHECK(ask("write-graph", request)["text"] == "# nimlab edge list\n# nimlab_game: grim\n1 2\n2 3\n");
  CHECK(ask("write-graph",
            {{"position", "nim(1) + grim(path(4))"}, {"term", 1}, {"format", "graph6"}})["text"] == "Ch\n");
  CHECK(ask("write-graph", {{"position", "nim(1)"}, {"format", "dot"}})["status"] == "error");
}

}  // namespace
}  // namespace nimlab
