#include "explain/two_moves.hpp"

#include <utility>

#include "base/limits.hpp"

namespace nimlab {
namespace {

bool starts_compensation(const Position& position) {
  const Rules& rules = position.rules();
  return position.turn() == 1 && rules.order == TurnOrder::compensation() && rules.is_two_sided() &&
         !rules.misere;
}

/// Nothing if it is out of reach whether there is a reply.
std::optional<Opening> answered(const Position& start, const TermMove& opening, Evidence evidence) {
  const Position position = start.after(opening);
  const std::vector<TermMove> replies = position.moves(limits::listed_moves);
  for (const TermMove& reply : replies) {
    if (position.after(reply).is_over()) return Opening{opening, reply};
  }
  for (const Effort effort : {Effort::cheap, Effort::full}) {
    bool all_known = replies.size() < limits::listed_moves;
    for (const TermMove& reply : replies) {
      const Verdict verdict = evidence.verdict(position.after(reply), effort);
      if (verdict.favours(2)) return Opening{opening, reply};
      all_known = all_known && verdict.known();
    }
    if (all_known) return Opening{opening, std::nullopt};
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<Opening>> two_moves(const Position& position, Evidence evidence) {
  if (!starts_compensation(position) || !evidence.must_end(position)) return std::nullopt;
  const std::vector<TermMove> moves = position.moves(most_openings_listed + 1);
  if (moves.empty() || moves.size() > most_openings_listed) return std::nullopt;
  std::vector<Opening> openings;
  for (const TermMove& move : moves) {
    std::optional<Opening> opening = answered(position, move, evidence);
    if (!opening) return std::nullopt;
    openings.push_back(std::move(*opening));
  }
  return openings;
}

}  // namespace nimlab
