#pragma once

#include <optional>
#include <vector>

#include "analysis/character.hpp"
#include "base/input_error.hpp"
#include "solve/solver.hpp"

namespace nimlab {

struct MoveAnalysis {
  TermMove move;
  Verdict verdict;
  std::optional<Nimber> nimber;
};

/// How much a genus may cost.
enum class GenusEffort : std::uint8_t { none, glance, full };

struct Wanted {
  bool nimber = true;
  bool moves = false;
  /// Of every `shares` moves, only number `share`, from 0.
  std::size_t share = 0;
  std::size_t shares = 1;
  /// Of the moves, only those that win.
  bool winning = false;
  GenusEffort genus = GenusEffort::none;
  friend bool operator==(const Wanted&, const Wanted&) = default;
};

/// The winner of a position, then its nimber or genus, then the value of each move; as far as the budgets so
/// far allowed.
class Analysis {
 public:
  Analysis(Position position, Wanted wanted) : position_(std::move(position)), wanted_(wanted) {}

  /// Goes on from where the last call ran out of time.
  void advance(Solver& solver, Budget& budget);
  /// The same, but no further than the winner.
  void advance_to_winner(Solver& solver, Budget& budget);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Wanted& wanted() const { return wanted_; }
  [[nodiscard]] const Verdict& verdict() const { return verdict_; }
  [[nodiscard]] std::optional<Nimber> nimber() const { return nimber_; }
  /// For two players who take turns in misère play.
  [[nodiscard]] const std::optional<misere::Character>& character() const { return character_; }
  /// Every legal move; or, past the limit on listed moves, winning ones only.
  [[nodiscard]] std::vector<MoveAnalysis> moves() const;

  [[nodiscard]] bool lacks_nimber() const {
    return wanted_.nimber && position_.has_nimber() && !nimber_ && !infinite_;
  }
  [[nodiscard]] bool lacks_genus() const {
    return wanted_.genus == GenusEffort::full && has_genus() && !character_;
  }
  [[nodiscard]] bool lacks_moves() const;
  /// Whether there are too many moves to list, so that only winning ones are.
  [[nodiscard]] bool is_crowded() const { return winners_wanted_.has_value(); }
  /// False if some moves were never tried, or more of them win than may be listed.
  [[nodiscard]] bool lists_every_win() const { return !is_cut_; }
  /// A mistake in a user's rule on which the winner does not depend, though something else that was wanted
  /// does.
  [[nodiscard]] const std::optional<InputError>& fault() const { return fault_; }
  /// Whether more time would give more.
  [[nodiscard]] bool resumable() const { return stage_ != Stage::done; }

 private:
  enum class Stage : std::uint8_t { winner, nimber, move_winners, move_nimbers, done };

  void take_steps(Solver& solver, Budget& budget, Stage last);
  /// What `ask` gives; or, at such a mistake, an answer that is unknown.
  template <class Ask>
  auto unless_faulty(const Ask& ask);
  // Each of these returns false if it ran out of time.
  bool find_winner(Solver& solver, Budget& budget);
  bool find_nimber(Solver& solver, Budget& budget);
  bool find_genus(Solver& solver, Budget& budget);
  bool settle(MoveAnalysis& option, double progress, Solver& solver, Budget& budget);
  bool find_move_winners(Solver& solver, Budget& budget);
  bool find_move_nimbers(Solver& solver, Budget& budget);
  bool find_winning_moves(Solver& solver, Budget& budget);
  void list_moves(Solver& solver, Budget& budget);
  void look_up_move_winners(Solver& solver, Budget& budget);
  [[nodiscard]] bool has_genus() const { return position_.rules().misere && position_.alternates(); }
  [[nodiscard]] bool is_listed(const MoveAnalysis& option) const;

  Position position_;
  Wanted wanted_;
  Stage stage_ = Stage::winner;
  Verdict verdict_;
  std::optional<Nimber> nimber_;
  bool infinite_ = false;
  std::optional<InputError> fault_;
  std::optional<misere::Character> character_;

  std::vector<MoveAnalysis> options_;
  /// The next option of the current stage.
  std::size_t next_ = 0;
  /// Set when there are too many moves to list: how many winning ones to look for.
  std::optional<std::size_t> winners_wanted_;
  /// The moves to try then. Those that win become options.
  std::vector<TermMove> candidates_;
  bool is_cut_ = false;
  bool fell_short_ = false;
};

/// An analysis within one budget.
Analysis analyse(Solver& solver, const Position& position, Budget& budget, Wanted wanted = {});

}  // namespace nimlab
