#include <catch2/catch_test_macros.hpp>
#include <string>

#include "api/calls.hpp"
#include "contract/json.hpp"
#include "rules/alliance_presets.hpp"
#include "support/json_printing.hpp"

namespace nimlab {
namespace {

Json answer_to(std::string_view call, const Json& request) {
  Session session;
  return Json::parse(answer_call(session, call, request.dump()));
}

Json seated(const std::string& position, int players, const std::vector<std::string>& earlier = {}) {
  return answer_to("describe",
                   {{"position", position}, {"rules", {{"players", players}, {"earlier", earlier}}}});
}

TEST_CASE("an alliance preset stays that preset for any number of players") {
  for (int from = 3; from <= 6; ++from) {
    for (const auto& [title, matrix] : alliance_presets(from)) {
      const Json chosen = answer_to(
          "describe", {{"position", "nim(2,3)"}, {"rules", {{"players", from}, {"alliance", matrix}}}});
      for (int to = 2; to <= 7; ++to) {
        CAPTURE(title, from, to);
        const Json after = seated(chosen["position"], to);
        const AllianceMatrix wanted = preset_matrix(title, to);
        CHECK(after["rules"]["alliance"] == Json(wanted));
        CHECK(after.contains("sideEffects") == (preset_title(wanted) != title));
      }
    }
  }
}

TEST_CASE("other players keep all of the rules that they can, and the rest is said") {
  const auto check = [](const std::string& before, int players, const std::string& after,
                        const std::string& words) {
    const Json answer = seated("nim(2,3); " + before, players);
    CHECK(answer["position"] == answer_to("describe", {{"position", "nim(2,3); " + after}})["position"]);
    CHECK(answer.value("sideEffects", "") == words);
  };
  check("players 3; coalition {2,3}", 5, "players 5; coalition {2,3}", "");
  check("players 5; coalition {2,5}", 4, "players 4; coalition {2}", "The coalition is now {2}.");
  check("players 5; coalition {5}", 3, "players 3; coalition {3}", "The coalition is now {3}.");
  check("players 3; random 2; misere", 4, "players 4; random 2; misere", "");
  check("players 4; random 4", 3, "players 3; random 3", "The random player is now Player 3.");
  check("teams {1,2} {3}", 4, "teams {1,2} {3,4}", "The teams are now {1,2} and {3,4}.");
  check("teams {1,2} {3,4}", 2, "teams {1} {2}", "The teams are now {1} and {2}.");
  check("players 3; versus-all", 4, "players 4; versus-all", "");
  check("order compensation", 3, "players 3", "The players now move in rotation.");
  check("alliance [0,2,1],[1,0,2],[0,1,2]", 4, "alliance [0,2,1,3],[1,0,3,2],[0,2,3,1],[0,1,2,3]",
        "The others rank the new players last.");
}

TEST_CASE("earlier rules come back with their players, unless a choice has been made since") {
  const std::vector<std::string> earlier{"; players 5; coalition {2,5}"};
  const Json back = seated("nim(2,3); players 4; coalition {2}", 5, earlier);
  CHECK(back["position"] == "nim(2,3); players 5; coalition {2,5}");
  CHECK(back["sideEffects"] == "These are the rules that you had for 5 players.");
  CHECK(seated("nim(2,3); players 4; coalition {1}", 5, earlier)["position"] ==
        "nim(2,3); players 5; coalition {1}");
}

TEST_CASE("each of two parallel edges keeps its own weight through an edit") {
  const auto keeping = [](const std::vector<int>& kept) {
    Json drawing =
        Json::parse(R"j({"names": ["a", "b", "c"], "edges": [[0, 1], [1, 2], [0, 1]], "marked": [0]})j");
    drawing["kept"] = kept;
    return answer_to("describe",
                     {{"position", "graph-nim(a-b=2, a-b=7, b-c=3 @ a)"}, {"edit", {{"drawing", drawing}}}});
  };
  CHECK(keeping({1, 2})["position"] == "graph-nim(a-b=7, b-c=3, a-b=1 @ a)");
  CHECK(keeping({0, 2})["position"] == "graph-nim(a-b=2, b-c=3, a-b=1 @ a)");
  CHECK(keeping({3})["status"] == "error");
}

}  // namespace
}  // namespace nimlab
