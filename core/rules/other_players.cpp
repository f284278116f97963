#include "rules/other_players.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "rules/alliance_presets.hpp"

namespace nimlab {
namespace {

/// Each keeps their order among those who stay. Newcomers come last, and have the standard row.
AllianceMatrix own_matrix_for(const Rules& rules, int players) {
  AllianceMatrix matrix = alliance_presets(players)[0].matrix;
  for (Player seat = 1; seat <= std::min(players, rules.players); ++seat) {
    std::vector<int>& row = matrix[static_cast<std::size_t>(seat - 1)];
    row.clear();
    for (int rank = 0; rank < std::max(players, rules.players); ++rank) {
      const Player wanted = rank < rules.players ? rules.choice(seat, rank) : rank + 1;
      if (wanted <= players) row.push_back((wanted - seat + players) % players);
    }
  }
  return matrix;
}

AllianceMatrix alliance_for(const Rules& rules, int players) {
  if (rules.alliance.empty()) return {};
  const std::string_view title = preset_title(rules.alliance);
  const AllianceMatrix matrix =
      title.empty() ? own_matrix_for(rules, players) : preset_matrix(title, players);
  return matrix == alliance_presets(players)[0].matrix ? AllianceMatrix{} : matrix;
}

/// A newcomer joins the smaller team, or stays out of the coalition. No team or coalition is left empty.
std::vector<std::vector<Player>> sides_for(const Rules& rules, int players) {
  std::vector<std::vector<Player>> sides = rules.sides;
  if (sides.empty()) return sides;
  const bool are_teams = rules.model == Model::teams;
  for (std::vector<Player>& side : sides) std::erase_if(side, [&](Player seat) { return seat > players; });
  for (Player seat = rules.players + 1; seat <= players; ++seat)
    sides[are_teams && sides[0].size() <= sides[1].size() ? 0 : 1].push_back(seat);
  for (std::size_t side = 0; side < (are_teams ? 2U : 1U); ++side) {
    if (!sides[side].empty()) continue;
    sides[side].push_back(players);
    sides[1 - side].pop_back();
  }
  return sides;
}

std::string side_text(const std::vector<Player>& side) { return "{" + joined_numbers(side) + "}"; }

std::string alliance_words(const Rules& before, const Rules& after) {
  if (before.alliance.empty()) return "";
  const std::string_view title = preset_title(before.alliance);
  if (title.empty())
    return after.players > before.players ? "The others rank the new players last."
                                          : "Those who stay keep their order of preference.";
  const std::string_view now = preset_title(preset_matrix(title, after.players));
  if (now == title) return "";
  return "For " + std::to_string(after.players) + " players, " + in_quotes(title) + " is the same as " +
         in_quotes(now) + ".";
}

}  // namespace

Rules for_players(const Rules& rules, int players) {
  if (players == rules.players) return rules;
  Rules other = rules;
  other.players = players;
  other.order = TurnOrder::rotation(players);
  other.alliance = alliance_for(rules, players);
  other.sides = sides_for(rules, players);
  other.random_player = std::min(rules.random_player, players);
  return other;
}

bool have_same_aims(const Rules& a, const Rules& b) {
  return a.model == b.model && a.alliance == b.alliance && a.sides == b.sides &&
         a.random_player == b.random_player;
}

std::string side_effect_words(const Rules& before, const Rules& after) {
  if (before.players == after.players || before.model != after.model) return "";
  if (!have_same_aims(for_players(before, after.players), after))
    return "These are the rules that you had for " + std::to_string(after.players) + " players.";
  std::vector<std::string> sentences{alliance_words(before, after)};
  if (after.model == Model::teams)
    sentences.push_back("The teams are now " + side_text(after.sides[0]) + " and " +
                        side_text(after.sides[1]) + ".");
  if (after.model == Model::coalition && after.sides[0] != before.sides[0])
    sentences.push_back("The coalition is now " + side_text(after.sides[0]) + ".");
  if (after.random_player != before.random_player)
    sentences.push_back("The random player is now Player " + std::to_string(after.random_player) + ".");
  if (before.order != TurnOrder::rotation(before.players) &&
      after.order == TurnOrder::rotation(after.players))
    sentences.emplace_back("The players now move in rotation.");
  std::erase(sentences, "");
  return joined(sentences, " ");
}

}  // namespace nimlab
