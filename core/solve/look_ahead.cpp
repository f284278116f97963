// A few moves deep, then other methods. It serves any order that soon ends in alternation, such as the
// compensation order, and any position with too many moves to search, if one of them wins at once.

#include <list>
#include <map>
#include <utility>

#include "game/candidates.hpp"
#include "game/symmetric_moves.hpp"
#include "solve/methods.hpp"
#include "solve/search/likely_size.hpp"
#include "solve/search/shelf.hpp"
#include "solve/sums/nimbers.hpp"

namespace nimlab {
namespace {

constexpr Turn longest_opening = 6;

/// How many moves are left before the sides alternate, if that is at most `most`.
std::optional<Turn> moves_until_alternation(const Position& position, Turn most) {
  for (Turn moves = 0; moves <= most; ++moves) {
    if (position.rules().alternates_from(position.turn() + moves)) return moves;
  }
  return std::nullopt;
}

bool has_more_moves_than(const Position& position, std::uint64_t most, Budget& budget) {
  const std::size_t moves = position.count_moves(static_cast<std::size_t>(most) + 1, &budget);
  budget.spend(moves);
  return moves > most;
}

/// How far the options of a position have been weighed.
struct Progress {
  std::uint64_t glanced_at = 0;
  ValueSet values = 0;
  /// Those that a glance did not settle.
  std::list<TermMove> open;
  std::size_t out_of_reach = 0;
};

/// The values of a position's options. One that the mover wants most settles it, even if others are unknown.
class OptionValues {
 public:
  OptionValues(const Position& position, Effort effort, Search& search, Progress& progress)
      : position_(position), effort_(effort), search_(search), progress_(progress) {}

  std::optional<Value> by_likeliest_moves() && {
    constexpr std::size_t most_tried = 50;
    const auto sum = nimber_of(remainder_of(position_.terms(), search_), Effort::cheap, search_);
    for (const TermMove& move : candidate_moves(position_, sum ? sum->value : 0, most_tried)) {
      if (!glance_at(move)) break;
    }
    return won_ ? std::optional(favourite_) : std::nullopt;
  }

  /// In batches, within each of which the cheap options come first.
  std::optional<Value> by_every_move() && {
    const Thresholds& thresholds = search_.thresholds();
    std::uint64_t seen = 0;
    const auto take = [&](const TermMove& move) {
      return seen++ < progress_.glanced_at ||
             (glance_at(move) && (progress_.open.size() < thresholds.crowded_moves || search_open()));
    };
    const bool all_known =
        for_each_distinct_move(position_, thresholds.least_vertices_for_orbits, search_.budget(), take) &&
        search_open();
    if (won_) return favourite_;
    return all_known ? std::optional(position_.rules().choose(position_.mover(), progress_.values))
                     : std::nullopt;
  }

 private:
  /// Whether the option's value was found.
  bool weigh(const TermMove& move, Effort effort) {
    const std::optional<Verdict> option = search_.verdict(position_.after(move), effort);
    if (!option) return false;
    progress_.values |= ValueSet{1} << option->value;
    won_ = option->value == favourite_;
    return true;
  }

  /// Whether to go on.
  bool glance_at(const TermMove& move) {
    constexpr std::size_t cheap_patience = 3;
    if (!weigh(move, Effort::cheap)) progress_.open.push_back(move);
    ++progress_.glanced_at;
    return !won_ && (effort_ == Effort::full || progress_.open.size() < cheap_patience);
  }

  /// Whether to go on: every open option is now known, and none wins.
  bool search_open() {
    constexpr std::size_t patience = 50;
    if (effort_ == Effort::cheap) return progress_.open.empty();
    for (; !progress_.open.empty(); progress_.open.pop_front()) {
      if (!weigh(progress_.open.front(), Effort::full)) ++progress_.out_of_reach;
      if (won_ || progress_.out_of_reach == patience) return false;
    }
    return progress_.out_of_reach == 0;
  }

  const Position& position_;
  Effort effort_;
  Search& search_;
  Progress& progress_;
  Value favourite_ = position_.rules().favourite(position_.mover());
  bool won_ = false;
};

class LookAhead final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "look-ahead"; }

  /// Past the opening it only glances at a few options. Within it, it leaves the work to methods that know
  /// more than a general search does.
  Cost cost(const Position& position, Search& /*search*/) override {
    constexpr double nanoseconds_to_count_moves = 1e6;
    constexpr double nanoseconds_for_glances = 50'000;
    return moves_until_alternation(position, longest_opening).value_or(0) > 0
               ? likely_moves(position)
               : nanoseconds_to_count_moves +
                     (nanoseconds_for_glances * static_cast<double>(position.bulk()));
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const Rules& rules = position.rules();
    if (!rules.has_plain_values()) return std::nullopt;
    const bool in_opening =
        moves_until_alternation(position, effort == Effort::cheap ? 2 : longest_opening).value_or(0) > 0;
    if (!in_opening && effort == Effort::cheap) return std::nullopt;
    const bool crowded = has_more_moves_than(position, search.thresholds().crowded_moves, search.budget());
    if (!in_opening && !crowded) return std::nullopt;

    if (const MemoTable* settled = settled_.find(position)) {
      if (const auto known = settled->find(key_of(position)))
        return verdict_of(rules, position.turn(), static_cast<Value>(*known));
    }
    Progress progress = resumed(position, effort);
    std::optional<Value> value;
    if (crowded && progress.glanced_at == 0) {
      Progress likeliest;
      value = OptionValues(position, effort, search, likeliest).by_likeliest_moves();
    }
    if (!value && in_opening && (!crowded || can_try_all(position, effort, search))) {
      try {
        value = OptionValues(position, effort, search, progress).by_every_move();
      } catch (const OutOfTime&) {
        paused_.insert_or_assign({position.turn(), effort}, Paused{position, std::move(progress)});
        throw;
      }
    }
    if (!value) return std::nullopt;
    // What took a full search is kept, so that a search in slices gets further each time.
    if (effort == Effort::full)
      settled_.find_or_add(position, search.memory()).insert(key_of(position), *value);
    return verdict_of(rules, position.turn(), *value);
  }

 private:
  struct Paused {
    Position position;
    Progress progress;
  };

  Progress resumed(const Position& position, Effort effort) {
    const auto paused = paused_.find({position.turn(), effort});
    if (paused == paused_.end() || !is_same_position(paused->second.position, position)) return {};
    return std::move(paused_.extract(paused).mapped().progress);
  }

  /// A move for each vertex is never too many, since symmetry may leave only a few of them.
  static bool can_try_all(const Position& position, Effort effort, Search& search) {
    const std::uint64_t most = search.thresholds().searched_moves + position.bulk();
    return effort == Effort::full && !has_more_moves_than(position, most, search.budget());
  }

  Shelf<MemoTable> settled_;
  /// A search that runs out of time leaves one position unfinished at each turn of the opening.
  std::map<std::pair<Turn, Effort>, Paused> paused_;
};

}  // namespace

std::unique_ptr<Method> make_look_ahead_method() { return std::make_unique<LookAhead>(); }

}  // namespace nimlab
