// What releases up to 0.2 stored keeps its meaning. tests/data/version-1 holds texts that are read otherwise
// today, each with the answers that 0.2 gave. Those files are frozen.
#include <catch2/catch_test_macros.hpp>
#include <fstream>

#include "../study/studying.hpp"
#include "asking.hpp"
#include "game/reading/migration.hpp"
#include "share/deck.hpp"
#include "support/random_positions.hpp"
#include "support/solving.hpp"

namespace nimlab::testing {
namespace {

std::vector<Json> frozen_lines(const std::string& name) {
  std::ifstream file(NIMLAB_TEST_DATA "/version-1/" + name);
  std::vector<Json> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(Json::parse(line));
  REQUIRE(lines.size() >= 10);
  return lines;
}

Json opened(const Json& fragment) { return ask("open-link", {{"link", "#" + fragment.get<std::string>()}}); }

void check_answers(const std::string& position, const Json& stored) {
  CAPTURE(position);
  const Json answer = ask("solve", {{"position", position}, {"moves", true}});
  REQUIRE(answer["status"] == "solved");
  CHECK(answer["winner"] == stored["winner"]);
  CHECK(answer["nimber"] == stored["nimber"]);
  CHECK(answer["moves"].size() == stored["moves"].size());
  for (const Json& move : stored["moves"]) {
    const Json after = ask("solve", {{"position", position}, {"history", Json::array({move[0]})}});
    CHECK(after["winner"] == move[1]);
    CHECK(ask("solve", {{"position", after["position"]}})["winner"] == move[1]);
  }
}

TEST_CASE("links, decks and stored games of version 1 are the games that they were") {
  for (const Json& stored : frozen_lines("positions.jsonl")) {
    const std::string typed = stored["typed"];
    CAPTURE(typed);
    check_answers(opened(stored["fragment"])["state"]["position"], stored);
    check_answers(read_deck("nimlab deck 1\n## One\nposition: " + typed).slides.at(0).position, stored);
    const Json games{{"games", Json::array({{{"state", {{"position", typed}}}}})}};
    check_answers(ask("migrate", {{"stored", games}})["stored"]["games"][0]["state"]["position"], stored);
    check_answers(opened(typed)["readings"]["earlier"], stored);
  }
}

TEST_CASE("links to studies of version 1 find what they found") {
  for (const Json& stored : frozen_lines("studies.jsonl")) {
    const Json view = opened(stored["fragment"])["state"]["view"];
    const Json& form = view["form"];
    const std::string found = stored["found"];
    CAPTURE(form);
    if (view["study"] == "claim") {
      CHECK(column(report_of({.kind = "claim", .text = form["claim"]}), "holds") == found);
    } else if (view["study"] == "eval") {
      CHECK(column(report_of({.kind = "eval", .text = form["expression"]}), "value") == found);
    } else {
      const study::Request table{.kind = "table",
                                 .positions = {form["position"].get<std::string>()},
                                 .text = form["ranges"],
                                 .filter = form["filter"],
                                 .show = form["expression"]};
      CHECK(column(report_of(table), "shown") == found);
    }
  }
}

TEST_CASE("every place where the page keeps notation is migrated, and nothing else") {
  const auto stored = [](const std::string& position, const std::string& claim) {
    const Json deck{{"title", "grim(K5-e)"}, {"slides", Json::array({{{"position", position}}})}};
    const Json sheet{{"model", position}, {"positions", Json::array({position})}};
    return Json{{"nimlab", {{"position", position}, {"view", {{"deck", deck}}}, {"more", {{"deck", deck}}}}},
                {"desk",
                 {{"sheet", sheet},
                  {"equal", {{"a", position}, {"b", "nim(1"}}},
                  {"forms",
                   {{"census", {{"positions", position + "\n\n" + position}}},
                    {"quotient", {{"game", position}}},
                    {"table", {{"filter", claim}}}}},
                  {"typedForms", {{"claim", Json::array({{{"claim", "for n in 1..3: " + claim}}})}}}}}};
  };
  CHECK(ask("migrate", {{"stored", stored("grim(K5-e)", "n = 0 mod 3")}})["stored"] ==
        stored("grim('K5'-e)", "n = (0 mod 3)"));
}

TEST_CASE("a typed link with two readings gives both, and the page writes no such link") {
  const auto readings = [](const std::string& condition) {
    const Json both = opened("game(n -> n - k for k in 1..n where " + condition + " @ 9)")["readings"];
    const auto inside = [](const std::string& text) { return text.substr(36, text.size() - 41); };
    return inside(both["earlier"]) + " | " + inside(both["meant"]);
  };
  CHECK(readings("k = 1 mod 3") == "k = (1 mod 3) | k = 1 (mod 3)");
  CHECK(readings("k < n/2") == "k < floor(n/2) | 2*k < n");
  CHECK(opened("grim(petersen - 0)")["readings"]["meant"] == "grim(petersen without 0)");
  CHECK(opened("grim(Old Town-Quay)")["readings"]["meant"] == "grim('Old Town'-Quay)");
  for (const char* plain :
       {"nim(3,5,7)", "K2,3", "*3", "game(n -> n - k² for k in 1..n/2 @ 9)", "chomp(2×3)"})
    CHECK_FALSE(opened(plain).contains("readings"));
  CHECK_FALSE(ask("describe", {{"position", "edge-geography(a>b, b>a, a>b @ a)"}}).contains("typed"));
  CHECK(ask("describe", {{"position", "edge-geography(a>b, b>a @ a)"}}).contains("typed"));
}

TEST_CASE("a position with one reading is stored as it was") {
  Random random(19);
  for (const GameKind& kind : Catalogue::built_in().kinds()) {
    for (int i = 0; i < 10; ++i) {
      const std::string text = read_position(random_term(kind.keyword, random) + random_rules(random)).text();
      if (kind.keyword != "edge-geography") CHECK(migrated_position(text) == text);
    }
  }
}

}  // namespace
}  // namespace nimlab::testing
