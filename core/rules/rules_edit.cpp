#include "rules/rules_edit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "rules/other_players.hpp"
#include "rules/read_rules.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

void set_side(Rules& rules, std::vector<Player> side) {
  rules.sides = {std::move(side), {}};
  for (Player seat = 1; seat <= rules.players; ++seat) {
    if (std::ranges::count(rules.sides[0], seat) == 0) rules.sides[1].push_back(seat);
  }
}

/// Each for themselves and then for the player before. With two that would be the standard matrix.
std::vector<std::vector<int>> other_alliance(int players) {
  std::vector<int> row{players == 2 ? 1 : 0};
  for (int rank = 1; rank < players; ++rank) row.push_back(players == 2 ? 0 : players - rank);
  return {static_cast<std::size_t>(players), row};
}

Rules started_afresh(const Rules& old, Model model, int players, bool allied) {
  Rules rules{.players = players,
              .misere = old.misere,
              .order = players == old.players ? old.order : TurnOrder::rotation(players),
              .model = model};
  std::vector<Player> odd;
  for (Player seat = 1; seat <= players; seat += 2) odd.push_back(seat);
  if (model == Model::teams || model == Model::coalition) set_side(rules, odd);
  if (model == Model::alliance && allied) rules.alliance = other_alliance(players);
  if (model == Model::random) rules.random_player = players;
  if (model == Model::payoffs) {
    rules.owners = old.owners;
    rules.payoffs = old.payoffs;
  }
  return rules;
}

/// The latest of the earlier rules that are what the edit asks for.
std::optional<Rules> taken_up_again(const Rules& old, const RulesEdit& edit) {
  for (const std::string& text : edit.earlier) {
    Rules rules = rules_in(text);
    if (rules.players != edit.players.value_or(old.players)) continue;
    const bool is_allied = rules.model == Model::alliance && !rules.alliance.empty();
    // With the players alone changed, they must lead to the present rules, or a choice made since would be
    // lost.
    const bool fits = edit.model ? rules.model == edit.model && is_allied == edit.allied
                                 : have_same_aims(for_players(rules, old.players), old);
    if (!fits) continue;
    rules.misere = old.misere;
    if (rules.players == old.players) rules.order = old.order;
    return rules;
  }
  return std::nullopt;
}

/// What was set while there were fewer players stays; the others get back what they had.
void keep_later_stakes(Rules& rules, const Rules& later) {
  for (const auto& [vertex, owner] : later.owners) {
    Player& own = rules.owners[vertex];
    if (own <= later.players || owner < later.players) own = owner;
  }
  for (const auto& [vertex, amounts] : later.payoffs) {
    std::vector<std::int64_t>& own = rules.payoffs[vertex];
    own.resize(std::max(own.size(), amounts.size()));
    std::ranges::copy(amounts, own.begin());
  }
}

void set_stake(Rules& rules, const Stake& stake) {
  constexpr double most = 1e12;
  if (stake.owner) rules.owners[stake.vertex] = *stake.owner;
  if (!stake.payoffs) return;
  std::vector<std::int64_t>& amounts = rules.payoffs[stake.vertex];
  amounts.clear();
  for (const double amount : *stake.payoffs) {
    if (std::abs(amount) > most) throw InputError("this payoff is too large");
    amounts.push_back(std::llround(amount * 1e6));
  }
}

}  // namespace

OrderName name_of(const TurnOrder& order, int players) {
  if (order == TurnOrder::rotation(players)) return OrderName::rotation;
  return order == TurnOrder::compensation() ? OrderName::compensation : OrderName::own;
}

Rules rules_in(const std::string& text) { return read_rules(parse_position("any(0)" + text).rules).rules; }

Rules edited(Rules rules, const RulesEdit& edit) {
  const int players = edit.players.value_or(rules.players);
  if (players < 2 || players > limits::players)
    throw InputError("there must be 2 to " + std::to_string(limits::players) + " players");
  if (edit.model || players != rules.players) {
    std::optional<Rules> again = taken_up_again(rules, edit);
    if (again && again->goes_by_places()) keep_later_stakes(*again, rules);
    if (again) {
      rules = std::move(*again);
    } else {
      rules =
          edit.model ? started_afresh(rules, *edit.model, players, edit.allied) : for_players(rules, players);
    }
  }
  rules.misere = edit.misere.value_or(rules.misere);
  if (edit.order == OrderName::rotation) rules.order = TurnOrder::rotation(rules.players);
  if (edit.order == OrderName::compensation) rules.order = TurnOrder::compensation();
  if (edit.order_text) {
    const Rules typed =
        read_rules(std::array{Node{Node::Kind::call, "order", {}, parse_values(*edit.order_text)}}).rules;
    rules = for_players(rules, typed.players);
    rules.order = typed.order;
  }
  if (edit.alliance) rules.alliance = *edit.alliance;
  if (edit.side) set_side(rules, *edit.side);
  if (edit.random) rules.random_player = *edit.random;
  if (edit.stake) set_stake(rules, *edit.stake);
  return rules;
}

}  // namespace nimlab
