#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "rules/rules.hpp"
#include "rules/verdict.hpp"

namespace nimlab {

/// All that a search needs of the rules, for every model. Where values stand for chances or payoffs, they
/// mean something only to the Scoring that made them.
class Scoring {
 public:
  Scoring() = default;
  Scoring(const Scoring&) = delete;
  Scoring& operator=(const Scoring&) = delete;
  virtual ~Scoring() = default;

  /// `place` is the token's vertex where the rules go by places, and otherwise unused.
  virtual Value at_end(Turn turn, const std::string& place) = 0;
  /// From the value of each legal move, in the order of the moves.
  virtual Value combine(Player mover, std::span<const Value> options, Budget& budget) = 0;
  /// The same, where option i stands for `moves[i]` legal moves, or else for one. That matters only to a
  /// random player.
  virtual Value combine_merged(Player mover, std::span<const Value> options,
                               std::span<const std::uint64_t> /*moves*/, Budget& budget) {
    return combine(mover, options, budget);
  }
  /// The value of a position at `place`, from which play goes on to the value that `combine` chose.
  virtual Value through(const std::string& /*place*/, Value chosen) { return chosen; }
  /// The value, if any, that this mover takes whatever the other options are.
  [[nodiscard]] virtual std::optional<Value> unbeatable(Player /*mover*/) const { return std::nullopt; }
  [[nodiscard]] virtual Verdict verdict(Turn turn, Value value) const = 0;
};

std::unique_ptr<Scoring> make_scoring(std::shared_ptr<const Rules> rules, Memory& memory);

/// What each seat gets from a game that is over: 1 for a win and 0 for a loss, or else their payoff.
std::vector<double> gains_at_end(const Rules& rules, Turn turn, const std::string& place);

}  // namespace nimlab
