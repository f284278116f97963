// How a game is played.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "base/visitor.hpp"
#include "game/view.hpp"

namespace nimlab {

class Game;
using GamePtr = std::shared_ptr<const Game>;

/// A move in the game's own coordinates: a vertex; a pile and what is left of it.
using Move = std::vector<Count>;
/// All about a game that play never changes, such as its graph or its octal code. Tables are kept by context.
using Context = std::shared_ptr<const std::string>;

/// This is all that plain search needs.
class Playable {
 public:
  Playable() = default;
  Playable(const Playable&) = delete;
  Playable& operator=(const Playable&) = delete;
  virtual ~Playable() = default;

  [[nodiscard]] virtual std::string_view keyword() const = 0;
  /// Notation that reads back as this state.
  [[nodiscard]] virtual std::string text() const = 0;

  /// Visits every legal move once, without ever holding them all. Returns false if the visitor stopped it.
  /// A rule that a user wrote may throw InputError or OutOfBudget here.
  virtual bool for_each_move(Visitor<Move> visit) const = 0;
  /// The same. Finding one move of a user's rule can cost any amount, and the payer, if any, is charged that.
  virtual bool for_each_paid_move(Budget* /*payer*/, Visitor<Move> visit) const {
    return for_each_move(visit);
  }
  [[nodiscard]] virtual GamePtr after(const Move& move) const = 0;
  [[nodiscard]] virtual std::string move_text(const Move& move) const = 0;
  /// The legal move with this text, if there is one.
  [[nodiscard]] virtual std::optional<Move> read_move(std::string_view text) const = 0;
  [[nodiscard]] virtual std::optional<Move> read_paid_move(Budget* /*payer*/, std::string_view text) const {
    return read_move(text);
  }

  /// Shared by every follower and every part.
  [[nodiscard]] virtual Context context() const = 0;
  /// Two states with equal contexts and keys are the same game, move for move. A key shows where it ends.
  virtual void append_key(std::string& key) const = 0;
  /// How many piles, tokens or vertices it holds: about the work of copying it, or of making its key.
  [[nodiscard]] virtual std::size_t bulk() const = 0;
  /// The vertex under the token, where there is exactly one.
  [[nodiscard]] virtual std::string place() const { return ""; }

  /// How many legal moves there are. Throws OutOfBudget if they are too many to count.
  [[nodiscard]] virtual double move_total() const;
  /// Uniform among the legal moves, of which there must be one.
  [[nodiscard]] virtual Move random_move(Random& random) const;

  /// How many legal moves there are, or `cap` if more.
  [[nodiscard]] std::size_t count_moves(std::size_t cap, Budget* payer = nullptr) const;
  [[nodiscard]] bool is_over(Budget* payer = nullptr) const { return count_moves(1, payer) == 0; }
};

}  // namespace nimlab
