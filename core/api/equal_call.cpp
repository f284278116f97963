// The call "equal": whether two games can stand for each other in every sum.
#include <new>

#include "api/answers.hpp"
#include "contract/solution.hpp"
#include "explain/equivalence.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {
namespace {

Position comparable_game(const std::string& text, contract::Side side, Solver& solver, Budget& budget,
                         const Position* first = nullptr) {
  try {
    Position game = read_position(text);
    check_comparable(game, solver, budget);
    if (first != nullptr && first->rules().misere != game.rules().misere)
      throw InputError(
          "one game is in misère play and the other is not. Write \"; misere\" after both, or neither");
    return game;
  } catch (const InputError& error) {
    Refused refused(error, text);
    refused.refusal.game = side;
    throw std::move(refused);
  }
}

contract::Sum solved_sum(const Position& sum, bool previous_wins) {
  return {sum.text(), previous_wins ? 2 : 1};
}

Comparison compare_within_memory(const Position& a, const Position& b, Solver& solver, Budget& budget) {
  try {
    return compare(a, b, solver, budget);
  } catch (const std::bad_alloc&) {
    solver.forget();
    return {.sum = sum_of(a, b), .reason = std::string(out_of_memory)};
  }
}

}  // namespace

contract::Comparison equal_call(Session& session, const contract::EqualRequest& request) {
  Budget budget = session.budget(request);
  const Position a = comparable_game(request.a, contract::Side::a, session.solver(), budget);
  const Position b = comparable_game(request.b, contract::Side::b, session.solver(), budget, &a);
  const Comparison found = compare_within_memory(a, b, session.solver(), budget);

  contract::Comparison answer{.equal = found.equal,
                              .a = {{a.text(), found.nimbers[0]}, told(found.characters[0])},
                              .b = {{b.text(), found.nimbers[1]}, told(found.characters[1])},
                              .sum = {found.sum.text()}};
  if (found.equal) {
    answer.status = contract::Status::solved;
    if (!a.rules().misere) answer.sum = solved_sum(found.sum, *found.equal);
  } else {
    answer.reason = found.reason;
  }
  if (const auto& witness = found.witness) {
    answer.witness = {witness->game.text(), solved_sum(witness->sums[0], witness->previous_win == 0),
                      solved_sum(witness->sums[1], witness->previous_win == 1)};
  }
  if (a.rules().misere) answer.misere = true;
  if (request.sliced) answer.resumable = found.resumable;
  return answer;
}

}  // namespace nimlab
