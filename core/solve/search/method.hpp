#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/period.hpp"
#include "game/position.hpp"
#include "rules/verdict.hpp"
#include "solve/search/thresholds.hpp"

namespace nimlab {

/// Every method is asked at `cheap` before any is asked at `full`.
enum class Effort : std::uint8_t {
  /// Formulas, tables that exist already, and little more than one look at the position. Look-ahead asks this
  /// of thousands of positions.
  cheap,
  full,
};

/// Of a nimber. One that is only shown beside a known winner is worth no long search for a theorem.
enum class Need : std::uint8_t { asked, extra };

struct FoundNimber {
  Nimber value = 0;
  std::string_view method;
};

/// Which sizes of a position may grow.
enum class Growth : std::uint8_t {
  /// Or the lengths of paths and cycles.
  heaps,
  /// Of a complete multipartite graph.
  partite_sets,
};

/// One question on its way through the methods. Through it a method asks about other positions.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  virtual Budget& budget() = 0;
  virtual Memory& memory() = 0;
  [[nodiscard]] virtual const Thresholds& thresholds() const = 0;
  /// For a method that could go on without more memory, only slower. If the tables of earlier positions are
  /// in its way, this drops them and starts the question again; otherwise it returns.
  virtual void make_room() {}
  /// Nothing if no method can tell at this effort. Throws OutOfTime.
  virtual std::optional<Verdict> verdict(const Position& position, Effort effort) = 0;
  /// Of a whole term, if some method knows it without splitting the term.
  virtual std::optional<FoundNimber> term_nimber(const Game& term) = 0;
  /// Nothing if no method can tell at this effort, or if it is infinite. Throws OutOfTime.
  virtual std::optional<FoundNimber> part_nimber(const Game& part, Effort effort) = 0;
  /// As far as the game's form, a short search, or an earlier one shows.
  virtual Course course(const Game& game) = 0;
  /// Also where that is open, but play under the same rule has been seen to loop.
  virtual bool can_loop(const Game& game) = 0;

  bool can_loop(const Position& position) {
    return std::ranges::any_of(position.terms(), [&](const GamePtr& term) { return can_loop(*term); });
  }
  bool must_end(const Position& position) {
    return std::ranges::all_of(position.terms(),
                               [&](const GamePtr& term) { return course(*term) == Course::ends; });
  }
};

/// About how many nanoseconds a method would take at full effort; nothing if it does not serve the question.
using Cost = std::optional<double>;
/// Of a method that answers or declines after one look, or that takes the question apart.
inline constexpr double no_cost = 0;
/// Of plain search, which is there to be sure and never to be quick.
inline constexpr double last_resort = std::numeric_limits<double>::infinity();

/// One way to solve. A method returns nothing for what it does not serve. It throws OutOfTime to end the
/// search, and OutOfMemory, or OutOfBudget with a reason, to leave the position to the methods after it. It
/// keeps its tables between questions, and leases their memory. The solver charges the budget for one look at
/// the position; a method charges it for anything more.
class Method {
 public:
  Method() = default;
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Lower case and without spaces: results show it, and it switches the method off.
  [[nodiscard]] virtual std::string_view name() const = 0;
  /// For a position that is not over. A method that knows only nimbers needs no verdicts of its own.
  virtual std::optional<Verdict> verdict(const Position& /*position*/, Effort /*effort*/,
                                         Search& /*search*/) {
    return std::nullopt;
  }
  /// For a whole term, before it is split into parts. Must be cheap.
  virtual std::optional<Nimber> term_nimber(const Game& /*term*/, Search& /*search*/) { return std::nullopt; }
  /// For one part of a game: a connected graph, a single heap, a single token.
  virtual std::optional<Nimber> nimber(const Game& /*part*/, Effort /*effort*/, Search& /*search*/) {
    return std::nullopt;
  }

  /// For a position whose verdict is known, and whose moves are too many to try: up to `cap` of the best, if
  /// this method can name any. Whoever asks checks what each is worth.
  virtual std::vector<TermMove> best_moves(const Position& /*position*/, std::size_t /*cap*/,
                                           Search& /*search*/) {
    return {};
  }

  /// A proved period of the verdict in each size of that kind, whatever the other sizes are. Where there is a
  /// nimber the position is one term, and its nimber has the period too.
  virtual std::optional<Period> period(const Position& /*position*/, Growth /*growth*/, Search& /*search*/) {
    return std::nullopt;
  }

  /// At full effort the cheapest method is asked first, and those of equal cost keep the order of their list.
  /// For a nimber the position is that part alone, in normal play.
  virtual Cost cost(const Position& position, Search& search) = 0;
};

/// A method that goes before those that estimate: it is linear in what it tabulates, bounds its own work, or
/// takes the question apart.
template <class Base = Method>
class Immediate : public Base {
 public:
  Cost cost(const Position& /*position*/, Search& /*search*/) override { return no_cost; }
};

/// For a position that alternates: N if `mover_wins`, else P.
inline Verdict alternating_verdict(const Position& position, bool mover_wins) {
  return two_sided_verdict(position.rules(), position.turn(), mover_wins);
}

}  // namespace nimlab
