#include "api/solution.hpp"

#include "api/session.hpp"
#include "api/shortage.hpp"

namespace nimlab {

Json payoffs_json(const std::vector<std::int64_t>& millionths) {
  constexpr std::int64_t million = 1'000'000;
  Json json = Json::array();
  for (const std::int64_t amount : millionths) {
    json.push_back(amount % million == 0 ? Json(amount / million)
                                         : Json(static_cast<double>(amount) / million));
  }
  return json;
}

void add_verdict(Json& json, const Verdict& verdict, std::optional<Nimber> nimber) {
  json["outcome"] = outcome_text(verdict.outcome);
  json["winner"] = verdict.winner == 0 ? Json() : Json(verdict.winner);
  json["nimber"] = nimber_json(nimber);
  if (!verdict.winners.empty()) json["winners"] = verdict.winners;
  if (verdict.propp_class != 0) json["class"] = std::string(1, verdict.propp_class);
  if (!verdict.chances.empty()) json["chances"] = verdict.chances;
  if (!verdict.ranking.empty()) json["ranking"] = verdict.ranking;
  if (!verdict.payoffs.empty()) json["payoffs"] = payoffs_json(verdict.payoffs);
  if (!verdict.path.empty()) json["path"] = verdict.path;
}

Json solution_json(const Analysis& analysis) {
  const Position& position = analysis.position();
  const Verdict& verdict = analysis.verdict();
  Json json;
  json["position"] = position.text();
  json["status"] = verdict.known() ? "solved" : "unknown";
  add_verdict(json, verdict, analysis.nimber());
  json["incomplete"] = Json::array();
  if (analysis.lacks_nimber()) json["incomplete"].push_back("nimber");
  if (analysis.lacks_moves()) json["incomplete"].push_back("moves");
  json["method"] = verdict.known() ? Json(verdict.method) : Json();
  if (!verdict.known()) json["reason"] = verdict.reason;
  if (const auto command = native_command(analysis)) json["command"] = *command;
  if (!analysis.wanted().moves) return json;
  Json moves = Json::array();
  for (const MoveAnalysis& option : analysis.moves()) {
    Json move;
    move["move"] = position.move_text(option.move);
    move["position"] = position.after(option.move).text();
    add_verdict(move, option.verdict, option.nimber);
    moves.push_back(std::move(move));
  }
  json["moves"] = std::move(moves);
  return json;
}

Json solve_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  Wanted wanted{.nimber = flag_field(request, "nimber", true), .moves = flag_field(request, "moves", false)};
  if (const auto share = request.find("share"); share != request.end()) {
    wanted.share = share->at(0).get<std::size_t>();
    wanted.shares = share->at(1).get<std::size_t>();
    if (wanted.share >= wanted.shares || wanted.shares > 1024)
      throw InputError("share is [i, n], with i below n");
  }
  Budget budget = session.budget(request);
  if (!flag_field(request, "sliced", false))
    return solution_json(analyse(session.solver(), position, budget, wanted));

  Analysis& analysis = session.analysis(position, wanted);
  analysis.advance(session.solver(), budget);
  Json json = solution_json(analysis);
  json["resumable"] = analysis.resumable();
  if (analysis.resumable() && budget.progress() >= 0) json["progress"] = budget.progress();
  return json;
}

}  // namespace nimlab
