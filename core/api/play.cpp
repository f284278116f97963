// The calls that play: the computer's move, the judgement of a move, and many games at once.
#include "api/session.hpp"
#include "api/solution.hpp"
#include "play/review.hpp"
#include "play/simulation.hpp"

namespace nimlab {
namespace {

std::uint64_t whole_field(const Json& request, const char* name, double fallback) {
  return static_cast<std::uint64_t>(number_field(request, name, fallback, 0, 0x1p53));
}

Json verdict_json(const Verdict& verdict) {
  Json json;
  add_verdict(json, verdict);
  return json;
}

}  // namespace

Json choose_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  const Level level = level_named(text_field(request, "level", "perfect"));
  if (position.is_over()) throw InputError("the game is over, so there is no move to choose");
  Random random(whole_field(request, "seed", 0));
  Budget budget = session.budget(request);
  const Choice choice = Opponent(session.solver()).choose(position, level, random, budget);
  Json json;
  json["move"] = position.move_text(choice.move);
  json["sure"] = choice.sure;
  if (!choice.sure) json["reason"] = choice.reason;
  json["resumable"] = choice.resumable;
  return json;
}

Json judge_call(Session& session, const Json& request) {
  const Line line = session.line(request);
  if (line.moves.empty()) throw InputError("there is no move to judge: the history is empty");
  const Position& position = line.positions[line.moves.size() - 1];
  Budget budget = session.budget(request);
  const Judgement judgement = judge(session.solver(), position, line.moves.back(), budget);
  Json json;
  json["mover"] = position.mover();
  json["move"] = position.move_text(line.moves.back());
  json["before"] = verdict_json(judgement.before);
  json["after"] = verdict_json(judgement.after);
  json["effect"] = effect_text(judgement.effect);
  if (judgement.better) json["better"] = position.move_text(*judgement.better);
  json["prospects"] = Json::array();
  for (const Outlook& prospect : judgement.prospects) {
    Json entry = verdict_json(prospect.verdict);
    entry["moves"] = prospect.moves;
    entry["example"] = position.move_text(prospect.example);
    entry["taken"] = prospect.verdict.same_result(judgement.after);
    json["prospects"].push_back(std::move(entry));
  }
  json["resumable"] = judgement.resumable;
  return json;
}

Json simulate_call(Session& session, const Json& request) {
  const Position start = session.line(request).current();
  std::vector<Level> seats;
  for (const std::string& name : texts_field(request, "seats")) seats.push_back(level_named(name));
  Budget budget = session.budget(request);
  const Tally tally = simulate(session.solver(), start, seats, whole_field(request, "games", 1),
                               whole_field(request, "seed", 0), budget);
  Json json;
  json["games"] = tally.games;
  json["wins"] = tally.wins;
  json["payoffs"] = tally.payoffs;
  json["unfinished"] = tally.unfinished;
  json["guessed"] = tally.guessed;
  return json;
}

}  // namespace nimlab
