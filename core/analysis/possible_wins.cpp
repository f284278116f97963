#include "analysis/possible_wins.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/limits.hpp"
#include "game/candidates.hpp"

namespace nimlab {
namespace {

/// So many are tried however large the position is.
constexpr std::size_t likeliest_moves = 20'000;
/// Every move is tried if that takes no more than a second or so. Making one costs the position's bulk.
constexpr std::size_t most_tried = 250'000;
constexpr std::size_t most_tried_bulk = 20'000'000;

/// A mover who does not may have a winning move, and pass it by.
bool plays_to_win(const Position& position) {
  const Rules& rules = position.rules();
  const Player mover = position.mover();
  return rules.has_plain_values() ? rules.favourite(mover) == rules.value_for(mover)
                                  : mover != rules.random_player;
}

/// Those that a theorem names for each term, or else all its moves. Nothing if they pass the cap.
std::optional<std::vector<TermMove>> all_that_may_win(const Position& position, std::optional<Nimber> nimber,
                                                      std::size_t cap) {
  const bool alone = position.lone_term() != nullptr;
  const bool has_theory = position.alternates() && (nimber || alone);
  std::vector<TermMove> moves;
  for (std::size_t term = 0; term < position.terms().size(); ++term) {
    const Game& game = *position.terms()[term];
    const auto add = [&](const Move& move) {
      moves.push_back({term, move});
      return moves.size() <= cap;
    };
    std::optional<std::vector<Move>> named =
        has_theory ? game.possible_wins(nimber.value_or(game.nimber_by_formula().value_or(0)), alone,
                                        position.rules().misere)
                   : std::nullopt;
    if (!named) {
      if (!game.for_each_move(add)) return std::nullopt;
      continue;
    }
    const std::set<Move> distinct(named->begin(), named->end());
    if (!std::ranges::all_of(distinct, add)) return std::nullopt;
  }
  return moves;
}

}  // namespace

PossibleWins possible_wins(const Position& position, const Verdict& verdict, std::optional<Nimber> nimber,
                           std::size_t cap, Solver& solver, Budget& budget) {
  if (verdict.known() && !verdict.favours(position.mover()) && plays_to_win(position)) return {{}, true};
  if (!nimber) nimber = solver.nimber(position.terms(), budget, Effort::cheap).nimber;
  const std::size_t likely_cap = std::min(cap, likeliest_moves);
  const std::size_t full_cap =
      std::max(likely_cap, std::min({cap, most_tried, most_tried_bulk / position.bulk()}));
  std::optional<std::vector<TermMove>> all = all_that_may_win(position, nimber, full_cap);
  if (all && all->size() <= limits::listed_moves) return {std::move(*all), true};

  // The likeliest come first, so that a win is found even if the time runs out.
  PossibleWins possible{.holds_all = all.has_value()};
  if (verdict.favours(position.mover()))
    possible.moves = solver.named_moves(position, limits::listed_moves, budget);
  if (possible.moves.empty())
    possible.moves = candidate_moves(position, nimber.value_or(0), all ? limits::listed_moves : likely_cap);
  if (!all) return possible;
  std::set<std::pair<std::size_t, Move>> first;
  for (const auto& [term, move] : possible.moves) first.emplace(term, move);
  for (TermMove& move : *all) {
    if (!first.contains({move.term, move.move})) possible.moves.push_back(std::move(move));
  }
  return possible;
}

}  // namespace nimlab
