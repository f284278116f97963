// The calls that play: the computer's move, the judgement of a move, and many games at once.
#include "api/answers.hpp"
#include "api/views.hpp"
#include "contract/solution.hpp"

namespace nimlab {
namespace {

std::vector<Level> levels_named(const std::vector<std::string>& names) {
  std::vector<Level> seats;
  seats.reserve(names.size());
  for (const std::string& name : names) seats.push_back(level_named(name));
  return seats;
}

}  // namespace

contract::Choice choose_call(Session& session, const contract::ChooseRequest& request) {
  const Position position = session.line(request).current();
  const Level level = level_named(request.level);
  if (position.is_over()) throw InputError("the game is over, so there is no move to choose");
  Random random(request.seed);
  Budget budget = session.budget(request);
  const Manner manner = request.seats ? manner_among(levels_named(*request.seats)) : Manner::stubborn;
  const Choice choice = Opponent(session.solver(), manner).choose(position, level, random, budget);
  return {position.move_text(choice.move), position.move_words(choice.move), choice.sure, choice.resumable};
}

contract::Judgement judge_call(Session& session, const contract::Search& request) {
  const Line line = session.line(request);
  if (line.moves.empty()) throw InputError("there is no move to judge: the history is empty");
  const Position& position = line.positions[line.moves.size() - 1];
  Budget budget = session.budget(request);
  const Judgement found = judge(session.solver(), position, line.moves.back(), budget);
  contract::Judgement judgement{.mover = position.mover(),
                                .move = move_view(position, line.moves.back()),
                                .before = told(found.before),
                                .after = told(found.after),
                                .effect = found.effect,
                                .resumable = found.resumable};
  if (found.better) judgement.better = move_view(position, *found.better);
  for (const auto& [verdict, moves, example] : found.prospects)
    judgement.prospects.push_back(
        {told(verdict), moves, move_view(position, example), verdict.same_result(found.after)});
  return judgement;
}

Tally simulate_call(Session& session, const contract::SimulateRequest& request) {
  const Position start = session.line(request).current();
  Budget budget = session.budget(request);
  return simulate(session.solver(), start, levels_named(request.seats), request.games, request.seed, budget);
}

}  // namespace nimlab
