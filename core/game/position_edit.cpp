#include "game/position_edit.hpp"

#include "base/text.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {
namespace {

/// Rules that go by places are made to fit the graph, so that no edit is refused for want of an owner.
std::string text_under(std::string terms, const Rules& rules, Turn turn) {
  const Rules fitting =
      rules.goes_by_places() ? with_places(rules, stations_of(read_position(terms))) : rules;
  return position_text(std::move(terms), fitting, turn);
}

}  // namespace

std::string edited_text(const Position& position, const PositionEdit& edit,
                        const std::optional<RulesEdit>& rules) {
  if (edit.term >= position.terms().size()) throw InputError("the position has no such game");
  std::vector<std::string> terms;
  for (std::size_t i = 0; i < position.terms().size() && !edit.alone; ++i) {
    const Game& term = *position.terms()[i];
    if (i != edit.term || edit.add || edit.add_games) {
      terms.push_back(term.text());
    } else if (!edit.remove) {
      terms.push_back(term.edited(edit));
    }
  }
  if (edit.add_games) {
    terms.push_back(read_position(*edit.add_games).terms_text());
  } else if (edit.add) {
    const GameKind* kind = Catalogue::built_in().find(*edit.add);
    if (kind == nullptr) throw InputError("no game " + in_quotes(*edit.add));
    terms.push_back(kind->example);
  }
  // Owners and payoffs were written for the graph that is gone.
  const bool outlived = position.rules().goes_by_places() && !edit.drawing;
  return text_under(joined(terms, " + "),
                    edited(outlived ? Rules{} : position.rules(), rules.value_or(RulesEdit{})), 1);
}

std::string edited_text(const Position& position, const RulesEdit& rules) {
  const Rules after = edited(position.rules(), rules);
  const bool keeps_stakes = !rules.model && !rules.players && !rules.stake;
  if (after.goes_by_places() && position.rules().goes_by_places() && keeps_stakes)
    return position_text(position.terms_text(), after, position.turn());
  return text_under(position.terms_text(), after, position.turn());
}

}  // namespace nimlab
