// Changes to the rules, as the page's controls make them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/record.hpp"
#include "rules/rules.hpp"

namespace nimlab {

enum class OrderName : std::uint8_t { rotation, compensation, own };

OrderName name_of(const TurnOrder& order, int players);

/// The owner or the payoffs of one vertex.
struct Stake {
  std::string vertex;
  std::optional<Player> owner;
  std::optional<std::vector<double>> payoffs;
};

/// What is left out stays as it is.
struct RulesEdit {
  std::optional<bool> misere;
  /// Without a `model`, as much as possible of the rules is carried over.
  std::optional<int> players;
  /// Starts the model afresh, with settings that suit the number of players.
  std::optional<Model> model;
  /// With the model "alliance": a matrix other than the standard one.
  Defaulted<bool> allied = false;
  std::optional<OrderName> order;
  /// An order as someone typed it: "1,2,2,(1,2)".
  std::optional<std::string> order_text;
  /// Row i lists whom player i + 1 wants to win, best first, as offsets.
  std::optional<std::vector<std::vector<int>>> alliance;
  /// The first team, or the coalition.
  std::optional<std::vector<Player>> side;
  std::optional<Player> random;
  std::optional<Stake> stake;
  /// The rules that the game had before, the latest first. Going back to a model or to a number of players
  /// brings back what was set for it.
  Defaulted<std::vector<std::string>> earlier;
};

/// Reads rules as they stand after a position's games: "; players 3; misere". Throws InputError.
Rules rules_in(const std::string& text);

/// The result is only checked when its clauses are read. Throws InputError for an order that is none.
Rules edited(Rules rules, const RulesEdit& edit);

}  // namespace nimlab
