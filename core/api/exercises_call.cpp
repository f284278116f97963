// The call "exercises".
#include <algorithm>

#include "api/answers.hpp"
#include "play/exercises.hpp"

namespace nimlab {

contract::Exercises exercises_call(Session& session, const contract::ExercisesRequest& request) {
  constexpr std::size_t most = 48;
  const Position model = session.line(request).current();
  Budget budget = session.budget(request);
  contract::Exercises sheet;
  for (const Position& position :
       exercises_like(model, std::min(request.count, most), request.seed, session.solver(), budget))
    sheet.positions.push_back(position.text());
  return sheet;
}

}  // namespace nimlab
