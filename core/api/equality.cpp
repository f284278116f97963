// The call "equal": whether two games can stand for each other in every sum.
#include "api/equality.hpp"

#include <new>

#include "api/shortage.hpp"
#include "explain/equivalence.hpp"
#include "games/read_position.hpp"

namespace nimlab {
namespace {

Json game_json(const Position& game, std::optional<Nimber> nimber) {
  Json json;
  json["position"] = game.text();
  json["nimber"] = nimber_json(nimber);
  return json;
}

Json sum_json(const Position& sum, bool previous_wins) {
  Json json;
  json["position"] = sum.text();
  json["winner"] = previous_wins ? 2 : 1;
  return json;
}

Json witness_json(const Witness& witness) {
  Json json;
  json["position"] = witness.game.text();
  json["a"] = sum_json(witness.sums[0], witness.previous_win == 0);
  json["b"] = sum_json(witness.sums[1], witness.previous_win == 1);
  return json;
}

Comparison compare_within_memory(const Position& a, const Position& b, Solver& solver, Budget& budget) {
  try {
    return compare(a, b, solver, budget);
  } catch (const std::bad_alloc&) {
    solver.forget();
    return {.sum = sum_of(a, b), .reason = std::string(out_of_memory)};
  }
}

}  // namespace

Json equal_call(Session& session, const Json& request) {
  std::vector<Position> games;
  for (const char* name : {"a", "b"}) {
    const std::string& text = text_field(request, name);
    try {
      games.push_back(read_position(text));
      check_comparable(games.back());
    } catch (const InputError& error) {
      Json json = refusal(error, text);
      json["game"] = name;
      return json;
    }
  }
  Budget budget = session.budget(request);
  const Comparison comparison = compare_within_memory(games[0], games[1], session.solver(), budget);

  Json json;
  json["status"] = comparison.equal ? "solved" : "unknown";
  json["equal"] = comparison.equal ? Json(*comparison.equal) : Json();
  json["a"] = game_json(games[0], comparison.nimbers[0]);
  json["b"] = game_json(games[1], comparison.nimbers[1]);
  json["sum"] = sum_json(comparison.sum, comparison.equal == true);
  json["witness"] = comparison.witness ? witness_json(*comparison.witness) : Json();
  if (!comparison.equal) {
    json["sum"]["winner"] = nullptr;
    json["reason"] = comparison.reason;
  }
  if (flag_field(request, "sliced", false)) json["resumable"] = comparison.resumable;
  return json;
}

}  // namespace nimlab
