#include "play/simulation.hpp"

#include "base/input_error.hpp"
#include "rules/scoring.hpp"

namespace nimlab {
namespace {

void count_ending(const Position& end, Tally& tally) {
  const std::vector<double> gains = gains_at_end(end.rules(), end.turn(), end.place());
  for (std::size_t seat = 0; seat < gains.size(); ++seat) {
    if (end.rules().has_winner()) {
      tally.wins[seat] += static_cast<std::uint64_t>(gains[seat]);
    } else {
      tally.payoffs[seat] += gains[seat];
    }
  }
}

/// Returns false if the time ran out first.
bool play_one(Solver& solver, Opponent& opponent, Position position, std::span<const Level> seats,
              Random random, Budget& budget, Tally& tally) {
  bool guessed = false;
  const auto may_go_on = [&](std::uint64_t made) {
    return made < longest_loopy_game || (made < longest_game && !solver.can_loop(position, budget));
  };
  std::uint64_t made = 0;
  for (; !position.is_over() && may_go_on(made); ++made) {
    if (budget.expired()) return false;
    const Choice choice =
        opponent.choose(position, seats[static_cast<std::size_t>(position.mover() - 1)], random, budget);
    if (choice.resumable) return false;
    guessed = guessed || !choice.sure;
    position = position.after(choice.move);
  }
  ++tally.games;
  if (guessed) ++tally.guessed;
  if (position.is_over()) {
    count_ending(position, tally);
  } else {
    ++tally.unfinished;
    tally.move_limit = made < longest_game ? longest_loopy_game : longest_game;
  }
  return true;
}

}  // namespace

Tally simulate(Solver& solver, const Position& start, std::span<const Level> seats, std::uint64_t games,
               std::uint64_t seed, Budget& budget) {
  const auto players = static_cast<std::size_t>(start.rules().players);
  if (seats.size() != players) {
    throw InputError("there are " + std::to_string(players) + " players, so give " + std::to_string(players) +
                     " seats, not " + std::to_string(seats.size()));
  }
  Tally tally;
  tally.wins.resize(players);
  if (!start.rules().has_winner()) tally.payoffs.resize(players);
  Opponent opponent(solver, manner_among(seats));
  while (tally.games < games && !budget.expired() &&
         play_one(solver, opponent, start, seats, Random(seed + tally.games), budget, tally)) {
  }
  return tally;
}

}  // namespace nimlab
