#include "analysis/analysis.hpp"

#include <algorithm>

#include "analysis/possible_wins.hpp"
#include "base/limits.hpp"

namespace nimlab {
namespace {

/// Each listed move comes with the position that it leads to, and trying a move costs about that length.
constexpr std::size_t most_listed_bytes = std::size_t{64} << 20U;

/// P is 0, so half of all nimbers need no search.
bool is_previous_win(const Position& position, const Verdict& verdict) {
  return verdict.value != nobody && verdict.value != position.rules().value_for(position.mover());
}

double share_of(std::size_t part, std::size_t all) {
  return static_cast<double>(part) / static_cast<double>(all);
}

}  // namespace

template <class Ask>
auto Analysis::unless_faulty(const Ask& ask) {
  std::invoke_result_t<Ask> answer;
  try {
    answer = ask();
  } catch (const InputError& error) {
    if (!verdict_.known()) throw;
    if (!fault_) fault_ = error;
    answer.cause = Cause::size;
    answer.reason = error.what();
  }
  return answer;
}

void Analysis::advance(Solver& solver, Budget& budget) { take_steps(solver, budget, Stage::done); }

void Analysis::advance_to_winner(Solver& solver, Budget& budget) {
  take_steps(solver, budget, Stage::winner);
}

void Analysis::take_steps(Solver& solver, Budget& budget, Stage last) {
  solver.focus(position_);
  try {
    if (stage_ == Stage::winner && find_winner(solver, budget)) stage_ = Stage::nimber;
    if (last == Stage::winner) return;
    if (stage_ == Stage::nimber && find_nimber(solver, budget) && find_genus(solver, budget)) {
      if (wanted_.moves && options_.empty()) list_moves(solver, budget);
      stage_ = wanted_.moves ? Stage::move_winners : Stage::done;
    }
    if (stage_ == Stage::move_winners &&
        (is_crowded() ? find_winning_moves(solver, budget) : find_move_winners(solver, budget))) {
      stage_ = Stage::move_nimbers;
      next_ = 0;
    }
    if (stage_ == Stage::move_nimbers && find_move_nimbers(solver, budget)) stage_ = Stage::done;
  } catch (const OutOfTime&) {
    // Listing the moves of a user's rule took the time. That step is taken again.
    return;
  }
}

bool Analysis::find_winner(Solver& solver, Budget& budget) {
  verdict_ = solver.verdict(position_, budget);
  if (verdict_.resumable()) return false;
  const std::size_t most_listed = solver.most_listed_moves();
  if (wanted_.moves && position_.count_moves(most_listed + 1, &budget) <= most_listed) {
    list_moves(solver, budget);
    look_up_move_winners(solver, budget);
  }
  return true;
}

bool Analysis::find_nimber(Solver& solver, Budget& budget) {
  if (!lacks_nimber() || !verdict_.known()) return true;
  if (is_previous_win(position_, verdict_)) {
    nimber_ = 0;
    return true;
  }
  infinite_ = verdict_.outcome == Outcome::draw;
  if (infinite_) return true;
  const NimberAnswer answer =
      unless_faulty([&] { return solver.nimber(position_.terms(), budget, Effort::full, Need::extra); });
  nimber_ = answer.nimber;
  infinite_ = !answer.nimber && !answer.cause;
  return !answer.resumable();
}

bool Analysis::find_genus(Solver& solver, Budget& budget) {
  if (wanted_.genus == GenusEffort::none || !has_genus() || !verdict_.known()) return true;
  character_ = misere::Glance(position_).character();
  if (!lacks_genus()) return true;
  try {
    const misere::Form form = solver.misere_form(position_, budget);
    character_ = character_of(solver.misere_forms(), form);
  } catch (const OutOfBudget& shortage) {
    return shortage.cause() != Cause::time;
  } catch (const InputError& error) {
    fault_ = error;
  }
  return true;
}

void Analysis::list_moves(Solver& solver, Budget& budget) {
  const std::size_t affordable = std::max<std::size_t>(1, most_listed_bytes / position_.text().size());
  const std::size_t most_listed = solver.most_listed_moves();
  std::vector<TermMove> moves = position_.moves(most_listed + 1, &budget);
  const bool is_too_many = moves.size() > std::min(most_listed, affordable);
  if (is_too_many) {
    PossibleWins possible = possible_wins(position_, verdict_, nimber_, 4 * affordable, solver, budget);
    fell_short_ = moves.size() <= most_listed;
    winners_wanted_ = std::min(limits::listed_moves, affordable);
    is_cut_ = !possible.holds_all;
    moves = std::move(possible.moves);
  }
  for (std::size_t i = wanted_.share; i < moves.size(); i += wanted_.shares) {
    if (is_too_many) {
      candidates_.push_back(std::move(moves[i]));
    } else {
      options_.push_back({std::move(moves[i]), {}, {}});
    }
  }
}

/// The search for the winner often leaves the moves in its tables, and they should not wait for the nimber.
void Analysis::look_up_move_winners(Solver& solver, Budget& budget) {
  for (MoveAnalysis& option : options_) {
    option.verdict =
        unless_faulty([&] { return solver.verdict(position_.after(option.move), budget, Effort::cheap); });
    if (!option.verdict.known()) return;
  }
}

bool Analysis::settle(MoveAnalysis& option, double progress, Solver& solver, Budget& budget) {
  if (!option.verdict.known()) {
    budget.report(progress);
    // What was out of reach for the position is seldom within reach for a move.
    option.verdict = unless_faulty([&] {
      return solver.verdict(position_.after(option.move), budget,
                            verdict_.known() ? Effort::full : Effort::cheap);
    });
  }
  if (option.verdict.resumable()) return false;
  fell_short_ = fell_short_ || !option.verdict.known();
  return true;
}

bool Analysis::find_move_winners(Solver& solver, Budget& budget) {
  for (; next_ < options_.size(); ++next_) {
    if (!settle(options_[next_], share_of(next_, options_.size()), solver, budget)) return false;
  }
  return true;
}

bool Analysis::find_winning_moves(Solver& solver, Budget& budget) {
  for (; next_ < candidates_.size() && options_.size() != winners_wanted_; ++next_) {
    MoveAnalysis option{candidates_[next_], {}, {}};
    if (!settle(option, share_of(next_, candidates_.size()), solver, budget)) return false;
    if (option.verdict.favours(position_.mover())) options_.push_back(std::move(option));
  }
  is_cut_ = is_cut_ || next_ < candidates_.size();
  candidates_ = {};
  return true;
}

bool Analysis::find_move_nimbers(Solver& solver, Budget& budget) {
  if (!wanted_.nimber || !position_.rules().has_nimbers(position_.turn() + 1)) return true;
  for (; next_ < options_.size(); ++next_) {
    MoveAnalysis& option = options_[next_];
    if (!is_listed(option) || !option.verdict.known()) continue;
    const Position after = position_.after(option.move);
    if (is_previous_win(after, option.verdict)) {
      option.nimber = 0;
      continue;
    }
    const NimberAnswer answer = unless_faulty([&] {
      return solver.nimber(after.terms(), budget, lacks_nimber() ? Effort::cheap : Effort::full, Need::extra);
    });
    if (answer.resumable()) return false;
    option.nimber = answer.nimber;
    fell_short_ = fell_short_ || (answer.cause && !lacks_nimber());
  }
  return true;
}

bool Analysis::is_listed(const MoveAnalysis& option) const {
  return !wanted_.winning || option.verdict.favours(position_.mover());
}

std::vector<MoveAnalysis> Analysis::moves() const {
  std::vector<MoveAnalysis> listed;
  for (const MoveAnalysis& option : options_) {
    if (is_listed(option)) listed.push_back(option);
  }
  return listed;
}

bool Analysis::lacks_moves() const {
  if (!wanted_.moves) return false;
  if (stage_ < Stage::move_winners && !is_crowded() && !options_.empty()) {
    // Only the moves' nimbers wait for the position's.
    return !std::ranges::all_of(options_, [](const MoveAnalysis& option) { return option.verdict.known(); });
  }
  const bool missed_the_win =
      is_crowded() && options_.empty() && wanted_.shares == 1 && verdict_.favours(position_.mover());
  return resumable() || fell_short_ || missed_the_win;
}

Analysis analyse(Solver& solver, const Position& position, Budget& budget, Wanted wanted) {
  Analysis analysis(position, wanted);
  analysis.advance(solver, budget);
  return analysis;
}

}  // namespace nimlab
