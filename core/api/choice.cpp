// The call "choose": the computer's move.
#include "api/session.hpp"
#include "play/opponent.hpp"

namespace nimlab {

Json choose_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  const Level level = level_named(text_field(request, "level", "perfect"));
  if (position.is_over()) throw InputError("the game is over, so there is no move to choose");
  Random random(static_cast<std::uint64_t>(number_field(request, "seed", 0, 0, 0x1p53)));
  Budget budget = session.budget(request);
  const Choice choice = Opponent(session.solver()).choose(position, level, random, budget);
  Json json;
  json["move"] = position.move_text(choice.move);
  json["sure"] = choice.sure;
  if (!choice.sure) json["reason"] = choice.reason;
  json["resumable"] = choice.resumable;
  return json;
}

}  // namespace nimlab
