// The calls "gallery" and "try-rule".
#include <algorithm>
#include <set>

#include "api/answers.hpp"
#include "contract/solution.hpp"
#include "game/reading/read_position.hpp"
#include "game/reading/value_text.hpp"
#include "game/rulebook/gallery.hpp"
#include "game/rulebook/rulebook.hpp"
#include "rules/rules_edit.hpp"
#include "rules/rules_words.hpp"

namespace nimlab {
namespace {

using language::Datum;

constexpr std::size_t most_tried = 24;
constexpr std::int64_t tried_side = 10;

/// A rule is tried on every key that is typed, so each value gets only a moment.
contract::Valued valued(std::string text, const Position& position, Solver& solver, const Budget& whole) {
  constexpr std::uint64_t most_work = 100'000;
  contract::Valued found{{}, std::move(text)};
  if (whole.expired()) return found;
  try {
    Budget budget = Budget::of_work(most_work);
    const Analysis analysis = analyse(solver, position, budget);
    static_cast<contract::Verdict&>(found) = told(analysis.verdict(), analysis.nimber());
  } catch (const std::runtime_error&) {
    // Play from the start need not reach this state, so its faults and limits are not the game's.
    return found;
  }
  return found;
}

std::vector<Datum> states_reached(const Written& written, const Budget& whole) {
  std::vector<Datum> states;
  std::set<std::string> seen;
  const auto add = [&](std::span<const Datum> parts) {
    for (const Datum& part : parts) {
      if (states.size() < most_tried && seen.insert(state_text(part)).second) states.push_back(part);
    }
    return states.size() < most_tried && !whole.expired();
  };
  add(written.states);
  try {
    for (std::size_t next = 0; next < states.size() && add({}); ++next)
      written.book->for_each_option(Datum(states[next]), nullptr,
                                    [&](const language::Option& option) { return add(option.parts); });
  } catch (const OutOfBudget&) {
    return states;
  }
  return states;
}

std::vector<Datum> states_to_try(const Written& written, const Budget& whole, contract::Trial& trial) {
  const auto is_number = [](const Datum& state) { return state.kind == Datum::Kind::number; };
  const Datum first = written.states.empty() ? Datum::truth(false) : written.states[0];
  std::vector<Datum> states;
  if (is_number(first)) {
    for (std::int64_t number = 0; number < 4 * tried_side; ++number) states.push_back(Datum::whole(number));
  } else if (first.kind == Datum::Kind::tuple && first.items->size() == 2 &&
             std::ranges::all_of(*first.items, is_number)) {
    trial.side = tried_side;
    for (std::int64_t cell = 0; cell < tried_side * tried_side; ++cell)
      states.push_back(Datum::list({Datum::whole(cell / tried_side), Datum::whole(cell % tried_side)},
                                   Datum::Kind::tuple));
  } else {
    states = states_reached(written, whole);
  }
  return states;
}

/// As the board would have it. Owners and payoffs are for one graph, so they do not pass to another game.
Position trial_start(const GamePtr& game, const contract::TrialRequest& request) {
  const Rules rules = rules_in(request.rules.value_or(""));
  if (rules == Rules{} || rules.goes_by_places()) return Position({game});
  try {
    return read_position(position_text(game->text(), rules, 1));
  } catch (const InputError& error) {
    // Its place lies in a text that nobody has seen.
    throw InputError(error.what());
  }
}

contract::Trial trial_of(Session& session, const contract::TrialRequest& request) {
  const GamePtr game = written_game(request);
  const Position position = trial_start(game, request);
  Budget budget = session.budget(request);
  const Analysis analysis = analyse(session.solver(), position, budget);
  if (analysis.fault()) throw InputError(*analysis.fault());
  contract::Trial trial{.position = position.text(),
                        .mover = position.mover(),
                        .verdict = told(analysis.verdict(), analysis.nimber())};
  if (!position.has_nimber())
    trial.rules = goal_words(position.rules()) + " " + order_words(position.rules());
  if (!analysis.verdict().known()) trial.reason = analysis.verdict().reason;
  const Budget whole = session.budget(request);
  std::vector<TermMove> moves = position.moves(most_tried + 1);
  trial.all_options = moves.size() <= most_tried;
  moves.resize(std::min(moves.size(), most_tried));
  for (const TermMove& move : moves)
    trial.options.push_back(valued(position.move_words(move), position.after(move), session.solver(), whole));
  const Written& written = *game->written();
  for (const Datum& state : states_to_try(written, whole, trial))
    trial.states.push_back(valued(state_text(state),
                                  Position({written_game({written.book, {state}})}, position.shared_rules()),
                                  session.solver(), whole));
  return trial;
}

}  // namespace

contract::Gallery gallery_call(Session& /*session*/, const contract::Nothing& /*request*/) {
  contract::Gallery all;
  for (const auto& [title, words, rule, start] : gallery())
    all.games.push_back({{std::string(rule), std::string(start)}, std::string(title), std::string(words)});
  return all;
}

contract::Trial try_rule_call(Session& session, const contract::TrialRequest& request) {
  try {
    return trial_of(session, request);
  } catch (const InputError& error) {
    const std::size_t offset = error.span().begin > request.rule.size() ? request.rule.size() + 1 : 0;
    const std::string& text = offset > 0 ? request.start : request.rule;
    Refused refused(InputError(error.what(), {error.span().begin - offset, error.span().end - offset}), text);
    refused.refusal.text = text;
    throw std::move(refused);
  }
}

}  // namespace nimlab
