// The call "exercises": `count` positions like the request's, from its `seed`.
#include "play/exercises.hpp"

#include "api/session.hpp"

namespace nimlab {

Json exercises_call(Session& session, const Json& request) {
  const Position model = session.line(request).current();
  const auto count = static_cast<std::size_t>(number_field(request, "count", 6, 1, 48));
  const auto seed = static_cast<std::uint64_t>(number_field(request, "seed", 1, 0, 0x1p53));
  Budget budget = session.budget(request);
  Json json;
  json["positions"] = Json::array();
  for (const Position& position : exercises_like(model, count, seed, session.solver(), budget))
    json["positions"].push_back(position.text());
  return json;
}

}  // namespace nimlab
