#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "rules/rules.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// A move in one term of a sum.
struct TermMove {
  std::size_t term = 0;
  Move move;
  friend bool operator==(const TermMove&, const TermMove&) = default;
};

/// Notation for these terms under these rules.
std::string position_text(std::string terms, const Rules& rules, Turn turn);
/// Unlike a position's own text, it keeps a random family as its call.
std::string position_text(const PositionTree& tree);

/// A sum of games, the rules that it is played by, and whose turn it is. Immutable, and cheap to copy.
class Position {
 public:
  Position(std::vector<GamePtr> terms, std::shared_ptr<const Rules> rules, Turn turn = 1);
  /// Under alternating normal play.
  explicit Position(std::vector<GamePtr> terms);

  [[nodiscard]] const std::vector<GamePtr>& terms() const { return terms_; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
  [[nodiscard]] Turn turn() const { return turn_; }
  [[nodiscard]] Player mover() const;
  /// The token's vertex where the rules go by places, and otherwise empty.
  [[nodiscard]] std::string place() const;

  [[nodiscard]] bool is_over(Budget* payer = nullptr) const { return count_moves(1, payer) == 0; }
  /// The only term that has a move, if there is just one. Terms that are over change nothing under any rules.
  [[nodiscard]] const Game* lone_term() const;
  /// With each term that `plays_like` another game as that game. Nothing if none does, or if it matters how
  /// many moves lead to one option.
  [[nodiscard]] std::optional<Position> plays_like() const;
  /// About the work of copying it, or of making its key.
  [[nodiscard]] std::size_t bulk() const;
  /// As far as the forms of its games show.
  [[nodiscard]] Course course() const;
  [[nodiscard]] bool alternates() const { return rules_->alternates_from(turn_); }
  [[nodiscard]] bool has_nimber() const { return rules_->has_nimbers(turn_); }

  /// There may be 10^18 moves and more. Returns false if the visitor stopped it.
  bool for_each_move(Visitor<TermMove> visit) const { return for_each_paid_move(nullptr, visit); }
  /// See `Playable::for_each_paid_move`.
  bool for_each_paid_move(Budget* payer, Visitor<TermMove> visit) const;
  /// The first `cap` moves.
  [[nodiscard]] std::vector<TermMove> moves(std::size_t cap, Budget* payer = nullptr) const;
  [[nodiscard]] std::size_t count_moves(std::size_t cap, Budget* payer = nullptr) const;
  /// Uniform among the legal moves, of which there must be one. Throws OutOfBudget if they cannot be counted.
  [[nodiscard]] TermMove random_move(Random& random) const;
  [[nodiscard]] Position after(const TermMove& move) const;

  [[nodiscard]] std::string text() const { return position_text(terms_text(), *rules_, turn_); }
  /// Without the rules.
  [[nodiscard]] std::string terms_text() const;
  /// In a sum, ", in game 2" comes after the words for a move in the second term.
  [[nodiscard]] std::string move_words(const TermMove& move) const;
  [[nodiscard]] std::string term_words(std::size_t term) const;
  /// In a sum, "2/" comes before a move in the second term.
  [[nodiscard]] std::string move_text(const TermMove& move) const;
  /// Throws InputError unless this is a legal move.
  [[nodiscard]] TermMove read_move(std::string_view text, Budget* payer = nullptr) const;

  /// Tells apart the followers of one position, under its rules.
  void append_key(std::string& key) const;

 private:
  std::vector<GamePtr> terms_;
  std::shared_ptr<const Rules> rules_;
  Turn turn_;
};

}  // namespace nimlab
