#include "explain/equivalence.hpp"

#include <utility>
#include <vector>

#include "base/input_error.hpp"
#include "base/limits.hpp"
#include "game/families/heap_game.hpp"

namespace nimlab {
namespace {

/// Either game would do as H, since a game beside its copy is P. The smaller pile is simpler, if it is known.
Witness witness_for(const std::array<Position, 2>& games, const Comparison& comparison) {
  const auto& [first, second] = comparison.nimbers;
  const std::size_t side = second && (!first || *second < *first) ? 1 : 0;
  const std::optional<Nimber> size = side == 0 ? first : second;
  const Position game = size && *size <= limits::pile_size
                            ? Position({nim_heap(*size)})
                            : Position((side == 0 ? games[0] : games[1]).terms());
  return {game, {sum_of(games[0], game), sum_of(games[1], game)}, side};
}

const char* obstacle(const Position& position, Course course) {
  const Rules& rules = position.rules();
  if (!rules.has_winner()) return "a game with payoffs has no last-mover rule, and forms no sums";
  if (rules.model == Model::random) return "with a random player, a sum has chances and no sure winner";
  if (rules.players > 2) return "with more than two players, even a game beside its copy need not be P";
  if (!rules.is_two_sided()) return "under this alliance matrix the players do not each try to win";
  if (!position.alternates()) return "in this order the players do not simply take turns";
  if (course == Course::loops) return "play can reach a cycle here, so it may never end";
  return nullptr;
}

}  // namespace

void check_comparable(const Position& position, Solver& solver, Budget& budget) {
  if (const char* reason = obstacle(position, solver.course(position, budget))) {
    throw InputError(
        std::string("the equivalence theorem is for finite games in which two players take turns, and ") +
        reason);
  }
}

Position sum_of(const Position& a, const Position& b) {
  std::vector<GamePtr> terms = a.terms();
  terms.insert(terms.end(), b.terms().begin(), b.terms().end());
  return {std::move(terms), std::make_shared<const Rules>(Rules{.misere = a.rules().misere})};
}

Comparison compare(const Position& a, const Position& b, Solver& solver, Budget& budget) {
  if (a.rules().misere) return compare_in_misere_play(a, b, solver, budget);
  Comparison comparison{sum_of(a, b)};
  solver.focus(comparison.sum);
  // The winner of the sum comes first, as it can be known when the nimbers cannot.
  const Verdict verdict = solver.verdict(comparison.sum, budget);
  if (!verdict.known()) {
    comparison.reason = verdict.reason;
    comparison.resumable = verdict.resumable();
    return comparison;
  }
  // Of a large game whose rule a user wrote, only the search can show that it loops.
  check_comparable(a, solver, budget);
  check_comparable(b, solver, budget);
  const bool equal = verdict.winner == 2;
  comparison.equal = equal;
  const auto nimber_of = [&](const Position& game) {
    const NimberAnswer answer =
        solver.nimber(game.terms(), budget, comparison.resumable ? Effort::cheap : Effort::full);
    comparison.resumable = comparison.resumable || answer.resumable();
    return answer.nimber;
  };
  auto& [first, second] = comparison.nimbers;
  first = nimber_of(a);
  second = equal && first ? first : nimber_of(b);
  if (equal) {
    first = second;
  } else {
    comparison.witness = witness_for({a, b}, comparison);
  }
  return comparison;
}

}  // namespace nimlab
