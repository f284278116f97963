#include "play/best_moves.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "game/candidates.hpp"
#include "play/preference.hpp"

namespace nimlab {
namespace {

constexpr std::size_t first_candidates = 60;
constexpr std::size_t most_candidates = 20'000;
constexpr std::size_t most_compared_bulk = 30;
/// For looking up what the tables already hold, after the search has used all its time.
constexpr double grace_seconds = 0.1;

class Finder {
 public:
  Finder(Solver& solver, const Position& position, Budget& budget)
      : solver_(solver),
        position_(position),
        budget_(budget),
        crowded_(position.count_moves(solver.most_listed_moves() + 1) > solver.most_listed_moves()) {}

  BestMoves find() {
    best_.verdict = solver_.verdict(position_, budget_);
    can_loop_ = solver_.can_loop(position_, budget_);
    list(crowded_ ? first_candidates : limits::listed_moves);
    if (!best_.verdict.known()) return without_verdict();

    examine(Effort::cheap, budget_);
    if (is_hopeless(position_, best_.verdict)) {
      best_.options = std::move(open_);
      best_.sure = true;
      return finished();
    }
    if (crowded_ && best_.options.empty() && !best_.resumable) {
      list(most_candidates);
      examine(Effort::cheap, budget_);
    }
    if (best_.options.empty() || needs_every_option()) examine(Effort::full, budget_);
    if (crowded_ && best_.options.empty()) examine_the_rest();
    best_.sure = !best_.options.empty() && (!needs_every_option() || !best_.resumable);
    if (best_.options.empty()) take_the_least_bad();
    return finished();
  }

 private:
  /// In a game that can loop, some winning moves only go round in a circle. In an open contest, leaving a
  /// move out would favour a seat.
  [[nodiscard]] bool needs_every_option() const {
    return (can_loop_ && is_favourite(position_, best_.verdict)) ||
           position_.rules().first_move_breaks_ties() ||
           (!crowded_ && is_open_contest(position_, best_.verdict));
  }

  bool can_loop(std::size_t term) {
    return can_loop_ && solver_.can_loop(Position({position_.terms()[term]}), budget_);
  }

  void list(std::size_t cap) {
    open_.clear();
    if (crowded_ && best_.verdict.known()) {
      for (TermMove& move : solver_.named_moves(position_, cap, budget_))
        open_.push_back({std::move(move), {}});
    }
    const Nimber sum =
        crowded_ ? solver_.nimber(position_.terms(), budget_, Effort::cheap).nimber.value_or(0) : 0;
    for (TermMove& move : crowded_ ? candidate_moves(position_, sum, cap) : position_.moves(cap)) {
      if (!crowded_ || !can_loop(move.term)) open_.push_back({std::move(move), {}});
    }
    for (std::size_t term = 0; crowded_ && term < position_.terms().size(); ++term) {
      if (!can_loop(term)) continue;
      position_.terms()[term]->for_each_move([&](const Move& move) {
        open_.push_back({{term, move}, {}});
        return true;
      });
    }
  }

  /// Returns false once there is no point in going on.
  bool examine(Option& option, Effort effort, Budget& budget) {
    option.verdict = solver_.verdict(position_.after(option.move), budget, effort);
    if (keeps_result(position_, best_.verdict, option.verdict)) best_.options.push_back(option);
    if (!option.verdict.known() && effort == Effort::full) best_.reason = option.verdict.reason;
    // A cheap question may take long on a huge position, and yet count as little work.
    if (option.verdict.resumable() || (crowded_ && best_.options.empty() && budget.expired())) {
      best_.resumable = true;
      return false;
    }
    return best_.options.empty() || needs_every_option() || (effort == Effort::cheap && can_compare(budget));
  }

  /// Whether it costs little to find more best moves, of which one may shorten the game more.
  bool can_compare(Budget& budget) const {
    return !crowded_ || (open_.size() <= 2 * first_candidates && position_.bulk() <= most_compared_bulk &&
                         !budget.expired());
  }

  void examine(Effort effort, Budget& budget) {
    for (Option& option : open_) {
      if (!option.verdict.known() && !examine(option, effort, budget)) return;
    }
  }

  void examine_the_rest() {
    if (best_.resumable || !best_.reason.empty()) return;
    position_.for_each_move([&](const TermMove& move) {
      Option option{move, {}};
      return examine(option, Effort::full, budget_) && option.verdict.known();
    });
  }

  /// One option that the mover would take over any other needs no verdict on the rest.
  BestMoves without_verdict() {
    Budget grace(grace_seconds);
    examine(Effort::cheap, grace);
    best_.sure = !best_.options.empty() && !can_loop_;
    best_.reason = best_.verdict.reason;
    best_.resumable = best_.verdict.resumable();
    if (best_.options.empty()) take_the_least_bad();
    return finished();
  }

  /// Against all the others, a mover may have only the choice of which rival wins. Otherwise this is a guess,
  /// in which a move of unknown worth counts as a draw.
  void take_the_least_bad() {
    const Rules& rules = position_.rules();
    const auto badness = [&](const Option& option) {
      if (!option.verdict.known()) return 1;
      return rules.has_plain_values() ? dislike(rules, position_.mover(), option.verdict.value) : 2;
    };
    const int least = badness(*std::ranges::min_element(open_, {}, badness));
    best_.sure = !crowded_ && rules.has_plain_values() &&
                 std::ranges::all_of(open_, [](const Option& option) { return option.verdict.known(); });
    std::erase_if(open_, [&](const Option& option) { return badness(option) != least; });
    best_.options = std::move(open_);
  }

  BestMoves finished() {
    if (best_.sure) {
      best_.reason.clear();
      best_.resumable = false;
    } else if (best_.reason.empty()) {
      best_.reason = best_.resumable ? "the time ran out before a best move was found"
                                     : "there are too many moves to try them all";
    }
    return std::move(best_);
  }

  Solver& solver_;
  const Position& position_;
  Budget& budget_;
  bool crowded_;
  bool can_loop_ = false;
  std::vector<Option> open_;
  BestMoves best_;
};

}  // namespace

BestMoves best_moves(Solver& solver, const Position& position, Budget& budget) {
  return Finder(solver, position, budget).find();
}

}  // namespace nimlab
