// The call "parts": the nimber of each term, and of each of its components or heaps.
#include "api/answers.hpp"
#include "base/limits.hpp"
#include "game/subgraph.hpp"

namespace nimlab {

contract::Parts parts_call(Session& session, const contract::Search& request) {
  const Position position = session.line(request).current();
  Budget budget = session.budget(request);
  contract::Parts found;
  const auto nimber_of = [&](const GamePtr& game) {
    const NimberAnswer answer =
        session.solver().nimber({game}, budget, found.resumable ? Effort::cheap : Effort::full, Need::extra);
    found.resumable = found.resumable || answer.resumable();
    return answer.nimber;
  };
  for (const GamePtr& term : position.terms()) {
    std::vector<GamePtr> parts;
    const bool are_few = term->for_each_part([&](const GamePtr& part) {
      parts.push_back(part);
      return parts.size() <= limits::listed_moves;
    });
    if (!are_few) parts.clear();
    contract::TermValue& value = found.terms.emplace_back();
    for (const GamePtr& part : parts) {
      value.parts.push_back({nimber_of(part)});
      const Subgraph* component = part->subgraph();
      if (component != nullptr && component->vertices().size() <= limits::listed_moves)
        value.parts.back().vertices = component->vertices();
    }
    value.nimber = parts.size() == 1 ? value.parts[0].nimber : nimber_of(term);
  }
  return found;
}

}  // namespace nimlab
