#include "play/preference.hpp"

namespace nimlab {

int dislike(const Rules& rules, Player player, Value value) {
  if (value == nobody) return 1;
  int rank = 0;
  while (rules.value_for(rules.choice(player, rank)) != value) ++rank;
  return rank == 0 ? 0 : rank + 1;
}

bool moves_by_lot(const Position& position) {
  return position.rules().model == Model::random && position.mover() == position.rules().random_player;
}

bool keeps_result(const Position& position, const Verdict& before, const Verdict& after) {
  return before.known() ? before.same_result(after) : is_favourite(position, after);
}

bool is_favourite(const Position& position, const Verdict& verdict) {
  const Rules& rules = position.rules();
  return verdict.known() && rules.has_plain_values() && verdict.value == rules.favourite(position.mover());
}

bool is_hopeless(const Position& position, const Verdict& verdict) {
  const Rules& rules = position.rules();
  if (!verdict.known() || !rules.has_plain_values() || verdict.value == nobody) return false;
  if (is_favourite(position, verdict)) return false;
  return rules.model != Model::alliance ||
         verdict.winner == rules.choice(position.mover(), rules.players - 1);
}

}  // namespace nimlab
