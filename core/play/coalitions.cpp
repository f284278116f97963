#include "play/coalitions.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "base/input_error.hpp"

namespace nimlab {
namespace {

std::vector<Coalition> smallest_first(int players) {
  std::vector<Coalition> coalitions;
  for (int size = 1; size <= players; ++size) {
    for (Coalition coalition = 1; coalition < Coalition{1} << static_cast<unsigned>(players); ++coalition) {
      if (std::popcount(coalition) == size) coalitions.push_back(coalition);
    }
  }
  return coalitions;
}

Position played_by(const Position& position, Coalition coalition, Coalition rest) {
  auto rules = std::make_shared<Rules>();
  rules->players = position.rules().players;
  rules->misere = position.rules().misere;
  rules->order = position.rules().order;
  rules->model = Model::coalition;
  rules->sides = {members_of(coalition), members_of(rest)};
  return {position.terms(), std::move(rules), position.turn()};
}

}  // namespace

std::vector<Player> members_of(Coalition coalition) {
  std::vector<Player> members;
  for (; coalition != 0; coalition &= coalition - 1) members.push_back(std::countr_zero(coalition) + 1);
  return members;
}

void CoalitionSearch::advance(Solver& solver, const Position& position, Budget& budget) {
  const int players = position.rules().players;
  if (!position.rules().has_winner()) throw InputError("a game with payoffs has no winner");
  if (players > most_coalition_players)
    throw InputError("coalitions are listed for up to " + std::to_string(most_coalition_players) +
                     " players");
  const Coalition everyone = (Coalition{1} << static_cast<unsigned>(players)) - 1;
  if (settled > everyone || std::ranges::any_of(minimal, [&](Coalition found) { return found > everyone; }))
    throw InputError("this search for coalitions was begun with more players");
  const auto holds_a_winner = [&](Coalition coalition) {
    return std::ranges::any_of(minimal, [&](Coalition winner) { return (winner & ~coalition) == 0; });
  };
  reason.clear();
  resumable = false;
  for (const std::vector<Coalition> all = smallest_first(players); settled < all.size(); ++settled) {
    const Coalition coalition = all[settled];
    const Coalition rest = everyone & ~coalition;
    if (holds_a_winner(coalition) || holds_a_winner(rest)) continue;
    // In a game that must end, either a coalition wins or the rest do; and a smaller rest is settled already.
    if (!solver.must_end(position, budget) || std::popcount(rest) >= std::popcount(coalition)) {
      const Position contest = played_by(position, coalition, rest);
      solver.focus(contest);
      const Verdict verdict = solver.verdict(contest, budget);
      if (!verdict.known()) {
        reason = verdict.reason;
        resumable = verdict.resumable();
        return;
      }
      if (verdict.value != 1) continue;
    }
    minimal.push_back(coalition);
  }
}

}  // namespace nimlab
