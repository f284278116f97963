#include "batch/solver_pool.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>
#include <utility>

#include "base/threads.hpp"
#include "contract/solution.hpp"
#include "game/reading/arena.hpp"
#include "game/rulebook/advice.hpp"

namespace nimlab {
namespace {

std::vector<std::string> notes_of(const Position& position) {
  std::vector<std::string> notes;
  for (const GamePtr& term : position.terms()) {
    const Arena* arena = term->given_graph();
    if (arena == nullptr) continue;
    for (const std::string& note : arena->notes) {
      if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    }
  }
  return notes;
}

void put_wins_first(std::vector<contract::MoveVerdict>& moves, Player mover) {
  std::vector<contract::MoveVerdict> others;
  for (contract::MoveVerdict& move : std::exchange(moves, {})) {
    const bool wins = move.winner == mover || (move.winners && std::ranges::count(*move.winners, mover) > 0);
    (wins ? moves : others).push_back(std::move(move));
  }
  std::ranges::move(others, std::back_inserter(moves));
}

}  // namespace

SolverPool::SolverPool(BatchOptions options) : options_(std::move(options)) { share_memory(1); }

void SolverPool::share_memory(std::size_t shares) {
  if (shares == solvers_.size()) return;
  while (solvers_.size() > shares) solvers_.pop_back();
  while (solvers_.size() < shares) solvers_.emplace_back().switch_off(options_.methods_off);
  for (Solver& solver : solvers_) solver.set_memory_limit(options_.memory / shares);
}

void SolverPool::tell_winner_early(Analysis& analysis, Solver& solver, Budget& budget) const {
  constexpr double moment = 0.3;
  if (std::ranges::count(analysis.position().terms(), Course::open, &Game::course) > 0 &&
      budget.seconds_left() > 2 * moment) {
    Budget glance(moment, budget.threads(), options_.cancel);
    analysis.advance_to_winner(solver, glance);
    const auto advice =
        analysis.verdict().resumable() ? advice_note(analysis.position().text()) : std::nullopt;
    if (advice) options_.meanwhile(*advice + "\nSearching on. Ctrl-C stops.\n");
  }
  analysis.advance_to_winner(solver, budget);
  if (!analysis.verdict().known() || budget.seconds_left() < 2 * moment) return;
  Budget slice(moment, budget.threads(), options_.cancel);
  analysis.advance(solver, slice);
  if (analysis.resumable() && !options_.cancelled()) options_.meanwhile(early_line(solution_of(analysis)));
}

SolverPool::Report SolverPool::report(Solver& solver, const Position& position, int threads,
                                      Checkpoints* checkpoints) const {
  contract::Solution answer;
  bool wants_memory = true;
  try {
    Budget budget(options_.seconds, threads, options_.cancel);
    Analysis analysis(position,
                      {.moves = options_.moves, .winning = options_.winning, .genus = options_.genus});
    if (checkpoints != nullptr) {
      checkpoints->advance(analysis, budget, options_.cancel);
    } else {
      if (options_.meanwhile && solvers_.size() == 1) tell_winner_early(analysis, solver, budget);
      analysis.advance(solver, budget);
    }
    const Verdict& verdict = analysis.verdict();
    wants_memory = verdict.known()
                       ? analysis.lacks_nimber() || analysis.lacks_genus() || analysis.lacks_moves()
                       : verdict.lacked_memory;
    answer = solution_of(analysis);
    if (options_.format == ReportFormat::text && answer.moves)
      put_wins_first(*answer.moves, position.mover());
    if (options_.vertices) add_vertex_values(answer, vertex_values(solver, position, budget));
  } catch (const OutOfBudget& shortage) {
    answer = unknown_solution(position.text(), shortage.what(), shortage.cause());
    wants_memory = false;
  } catch (const std::bad_alloc&) {
    solver.forget();
    answer = unknown_solution(position.text(), out_of_memory, Cause::memory);
  }
  std::vector<std::string> notes = notes_of(position);
  std::ranges::copy(answer.notes.value_or(std::vector<std::string>{}), back_inserter(notes));
  answer.notes = unless_empty(notes);
  return {report_line(answer, options_.format), answer.status == contract::Status::solved, wants_memory,
          std::move(notes)};
}

void SolverPool::solve(std::span<const Position> positions, const Deliver& deliver) {
  Round round{positions, std::vector<std::optional<Report>>(positions.size())};
  while (round.delivered < positions.size()) {
    const bool has_company = options_.threads > 1 && round.started + 1 < positions.size();
    if (round.delivered == round.started && has_company) solve_side_by_side(round, deliver);
    if (round.delivered == positions.size()) return;

    std::optional<Report>& next = round.reports[round.delivered];
    if (!options_.cancelled() && (!next || next->wants_memory)) {
      share_memory(1);
      next = report(solvers_.front(), positions[round.delivered], options_.threads);
    }
    if (!next) return;
    deliver(*next);
    round.started = std::max(round.started, ++round.delivered);
  }
}

std::uint64_t SolverPool::solve_with_table(const Position& position, TableStore store,
                                           const Deliver& deliver) {
  share_memory(1);
  Checkpoints checkpoints(std::move(store), solvers_.front(), position);
  const Report found = report(solvers_.front(), position, options_.threads, &checkpoints);
  // Saving comes first, since output to a terminal or a pipe that has closed ends the process.
  std::uint64_t entries = 0;
  try {
    entries = checkpoints.save();
  } catch (const std::exception&) {
    deliver(found);
    throw;
  }
  deliver(found);
  return entries;
}

void SolverPool::solve_side_by_side(Round& round, const Deliver& deliver) {
  const std::size_t count = round.positions.size();
  const std::size_t threads = std::min(static_cast<std::size_t>(options_.threads), count - round.started);
  share_memory(threads);
  std::mutex mutex;
  bool stop = false;
  on_threads(threads, [&](std::size_t thread) {
    for (std::unique_lock lock(mutex); round.started < count && !stop && !options_.cancelled();) {
      const std::size_t index = round.started++;
      lock.unlock();
      Report found = report(solvers_[thread], round.positions[index], 1);
      lock.lock();
      // If delivering throws, this stays set.
      const bool was_stopped = std::exchange(stop, true) || found.wants_memory;
      round.reports[index] = std::move(found);
      for (; round.delivered < round.started; ++round.delivered) {
        const std::optional<Report>& next = round.reports[round.delivered];
        if (!next || next->wants_memory) break;
        deliver(*next);
      }
      stop = was_stopped;
    }
  });
}

}  // namespace nimlab
