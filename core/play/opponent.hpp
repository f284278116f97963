// The computer as a player.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "play/best_moves.hpp"
#include "play/remoteness.hpp"

namespace nimlab {

struct Level {
  std::string_view name;
  /// The share of its moves that are perfect. The rest are uniformly random.
  double care;
};

/// From the weakest to the strongest.
std::span<const Level> levels();
/// Throws InputError for a name that is none.
Level level_named(std::string_view name);

struct Choice {
  TermMove move;
  /// False if the move was meant to be perfect, and is only a guess.
  bool sure = true;
  /// Why it is a guess.
  std::string reason;
  /// Whether more time might make it sure.
  bool resumable = false;
};

/// What a player does who cannot have their first choice.
enum class Manner : std::uint8_t {
  /// Makes the game last longest, and then leaves the next player the smallest share of good replies.
  stubborn,
  /// Shortens the game.
  brisk,
};

/// Resisting is of use only against someone who can go wrong.
Manner manner_among(std::span<const Level> seats);

/// Chooses moves in the followers of one position. A perfect move gets the mover the best result there is.
/// Among those, a winner hurries, and anyone else goes by the manner; but a long game everyone shortens.
/// Where nobody can force a win, it takes any of them.
class Opponent {
 public:
  explicit Opponent(Solver& solver, Manner manner = Manner::stubborn) : solver_(solver), manner_(manner) {}

  /// For a position that is not over. The rules' random player picks by lot at any level.
  Choice choose(const Position& position, Level level, Random& random, Budget& budget);

 private:
  void guess_without_chances(const Position& position, BestMoves& best);
  void break_ties(const Position& position, BestMoves& best, bool sets_traps, Budget& budget);
  void keep_quickest(const Position& position, std::vector<Option>& options, Budget& budget);
  void keep_most_stubborn(const Position& position, BestMoves& best, bool sets_traps, Budget& budget);
  bool keep_by_length(const Position& position, std::vector<Option>& options, bool longest, Budget& budget);
  double share_of_good_replies(const Position& after, const Verdict& result, Budget& budget);

  Solver& solver_;
  Manner manner_;
  Remoteness remoteness_;
  /// By position, so that many games from one start search each position once.
  std::unordered_map<std::string, std::vector<TermMove>> repertoire_;
};

}  // namespace nimlab
