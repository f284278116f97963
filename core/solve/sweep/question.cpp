#include "solve/sweep/question.hpp"

#include <algorithm>

namespace nimlab::sweep {
namespace {

Question whether_seat_wins(const Rules& rules, Player seat, Turn turn, unsigned vertices) {
  Question asked{{Valuation::Kind::preferences}, {rules.value_for(seat), nobody}};
  Preferences& preferences = asked.valuation.preferences;
  for (Turn now = turn; now <= turn + vertices; ++now) {
    preferences.ending.push_back(rules.winner_at_end(now) == seat ? 0 : 1);
    preferences.ranking.push_back({0, 1});
    if (rules.order.mover(now) != seat) std::ranges::reverse(preferences.ranking.back());
  }
  return asked;
}

/// The results are only the values that some ending has, since each costs a plane.
Question who_wins(const Rules& rules, Turn turn, unsigned vertices) {
  Question asked{{Valuation::Kind::preferences}, {}};
  Preferences& preferences = asked.valuation.preferences;
  const auto result_of = [&](Value value) {
    return static_cast<std::uint8_t>(std::ranges::find(asked.values, value) - asked.values.begin());
  };
  ValueSet endings = 0;
  const auto add_result = [&](Value value) {
    if (result_of(value) == asked.values.size()) asked.values.push_back(value);
    endings |= ValueSet{1} << value;
    return result_of(value);
  };
  for (Turn now = turn; now <= turn + vertices; ++now) {
    preferences.ending.push_back(add_result(rules.value_at_end(now)));
  }
  if (asked.values.size() == 1) add_result(asked.values[0] == 1 ? 2 : 1);
  for (Turn now = turn; now <= turn + vertices; ++now) {
    auto& ranking = preferences.ranking.emplace_back();
    for (ValueSet rest = endings; rest != 0;) {
      const Value best = rules.choose(rules.order.mover(now), rest);
      ranking.push_back(result_of(best));
      rest -= ValueSet{1} << best;
    }
  }
  return asked;
}

}  // namespace

std::size_t question_count(const Rules& rules) {
  return rules.model == Model::versus_all ? static_cast<std::size_t>(rules.players) : 1;
}

Question question(const Rules& rules, std::size_t index, Turn turn, unsigned vertices) {
  if (rules.model == Model::versus_all) {
    return whether_seat_wins(rules, static_cast<Player>(index + 1), turn, vertices);
  }
  return who_wins(rules, turn, vertices);
}

}  // namespace nimlab::sweep
