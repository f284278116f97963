// The calls that study a position under the models for many players.
#include "api/answers.hpp"
#include "contract/solution.hpp"
#include "play/coalitions.hpp"
#include "play/unsafe_piles.hpp"

namespace nimlab {

contract::Models models_call(Session& session, const contract::Line& request) {
  const Position position = session.line(request).current();
  return {.minim = minim_case(position),
          .alliances = alliance_presets(position.rules().players),
          .has_unsafe_piles = has_unsafe_piles(position)};
}

contract::Coalitions coalitions_call(Session& session, const contract::CoalitionsRequest& request) {
  const Position position = session.line(request).current();
  CoalitionSearch search{.minimal = request.cursor.found, .settled = request.cursor.settled};
  Budget budget = session.budget(request);
  search.advance(session.solver(), position, budget);
  contract::Coalitions found{
      {}, unless_empty(search.reason), search.resumable, {search.settled, search.minimal}};
  for (const Coalition coalition : search.minimal) found.minimal.push_back(members_of(coalition));
  return found;
}

contract::UnsafePiles unsafe_call(Session& session, const contract::Search& request) {
  const Position position = session.line(request).current();
  Budget budget = session.budget(request);
  const std::optional<UnsafePiles> unsafe = unsafe_piles(session.solver(), position, budget);
  if (!unsafe)
    throw InputError("unsafe positions are listed for one pile of a subtraction game, between two teams");
  contract::UnsafePiles found{
      .largest = unsafe->largest, .reason = unless_empty(unsafe->reason), .resumable = unsafe->resumable};
  for (const UnsafePiles::Row& row : unsafe->rows) found.rows.push_back({row.mover, row.sizes});
  if (unsafe->period) found.period = {unsafe->period->start, unsafe->period->length};
  return found;
}

}  // namespace nimlab
