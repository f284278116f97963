// The calls "solve" and "analyse".
#include <new>

#include "api/answers.hpp"
#include "api/views.hpp"
#include "base/limits.hpp"
#include "contract/solution.hpp"

namespace nimlab {

contract::Solution solve_call(Session& session, const contract::SolveRequest& request) {
  try {
    const Position position = session.line(request).current();
    Budget budget = session.budget(request);
    const Wanted wanted{.nimber = request.nimber,
                        .moves = request.moves || request.winning,
                        .winning = request.winning,
                        .genus = genus_effort(request)};
    contract::Solution solution = solution_of(analyse(session.solver(), position, budget, wanted));
    if (request.vertices) add_vertex_values(solution, vertex_values(session.solver(), position, budget));
    return solution;
  } catch (const OutOfBudget& shortage) {
    return unknown_solution(request.position, shortage.what(), shortage.cause());
  } catch (const std::bad_alloc&) {
    session.forget();
    return unknown_solution(request.position, out_of_memory, Cause::memory);
  }
}

contract::Slice analyse_call(Session& session, const contract::SliceRequest& request) {
  if (request.share >= request.shares) throw InputError("the share must be below the number of shares");
  try {
    const Position position = session.line(request).current();
    Budget budget = session.budget(request);
    Analysis& analysis = session.analysis(position, {request.nimber, request.moves, request.share,
                                                     request.shares, false, genus_effort(request)});
    analysis.advance(session.solver(), budget);
    contract::Slice slice{solution_of(analysis), analysis.resumable()};
    if (slice.resumable && budget.progress() >= 0) slice.progress = budget.progress();
    if (const double bytes = analysis.verdict().bytes_needed; bytes > 0) slice.needs = bytes_text(bytes);
    if (request.moves && position.count_moves(limits::listed_moves + 1) > limits::listed_moves) {
      for (const MoveAnalysis& option : analysis.moves())
        slice.views.push_back(move_view(position, option.move));
    }
    return slice;
  } catch (const OutOfBudget& shortage) {
    return {unknown_solution(request.position, shortage.what(), shortage.cause())};
  } catch (const std::bad_alloc&) {
    session.forget();
    return {unknown_solution(request.position, out_of_memory, Cause::memory)};
  }
}

}  // namespace nimlab
