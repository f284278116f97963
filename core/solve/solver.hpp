#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solve/misere/forms.hpp"
#include "solve/search/method.hpp"

namespace nimlab {

namespace misere {
class GameForms;
}
namespace pairs {
class Tables;
}

namespace patterns {
class Prover;
class Provers;
}  // namespace patterns
namespace automata {
class Statement;
}

struct Methods;
struct ManyStates;

struct NimberAnswer : Shortfall {
  /// Nothing if it is out of reach; or if it is infinite, which has no cause.
  std::optional<Nimber> nimber;
  std::string_view method;
};

/// Asks the methods, the cheapest first, and keeps their tables from one question to the next. Running out of
/// budget is an unknown answer, never an exception. For one thread at a time.
class Solver {
 public:
  explicit Solver(std::uint64_t memory_bytes = std::uint64_t{256} << 20U, const Thresholds& thresholds = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Verdict verdict(const Position& position, Budget& budget, Effort effort = Effort::full);
  /// The nimber of the sum of the terms, in alternating normal play.
  NimberAnswer nimber(const std::vector<GamePtr>& terms, Budget& budget, Effort effort = Effort::full,
                      Need need = Need::asked);

  /// For a position that is one state of a written rule: the values of others of its shape, under the same
  /// rules. False unless the compiled rule gives them all. Throws OutOfTime.
  bool values(const ManyStates& states, const Position& like, Budget& budget);
  /// For such a position: who wins from all the states that meet `starts`, as far as about so much work can
  /// prove it. Throws OutOfBudget if the rule is not linear. Asking again after OutOfTime goes on.
  std::shared_ptr<const patterns::Prover> prove(const Position& like, const automata::Statement& starts,
                                                std::uint64_t work, Budget& budget);
  /// See `Search::course` and `Search::can_loop`. What there is no time to look into is open.
  Course course(const Position& position, Budget& budget);
  bool can_loop(const Position& position, Budget& budget);
  bool must_end(const Position& position, Budget& budget) { return course(position, budget) == Course::ends; }

  /// Between two sides: how many moves are left if the winner hurries and the loser delays. Nothing for a
  /// draw. Throws OutOfBudget.
  std::optional<std::uint64_t> remoteness(const Position& position, Budget& budget);
  /// See `Method::best_moves`. None if the budget runs out.
  std::vector<TermMove> named_moves(const Position& position, std::size_t cap, Budget& budget);
  /// See `Method::period`. Nothing if the budget runs out.
  std::optional<Period> period(const Position& position, Growth growth, Budget& budget);
  /// The canonical form of the sum of the terms. Throws OutOfBudget, also if play need not end.
  misere::Form misere_form(const Position& position, Budget& budget);
  /// What those forms are numbers of, until the tables are dropped.
  misere::Forms& misere_forms();
  /// To save them, or to restore them after `focus`.
  pairs::Tables& pair_tables();

  /// Says what the next questions are about. If memory runs short after the subject has changed, the tables
  /// are dropped, once, to make room.
  void focus(const Position& position);
  /// Drops every table.
  void forget();
  void set_memory_limit(std::uint64_t bytes);
  [[nodiscard]] const Memory& memory() const { return memory_; }
  /// Nothing, unless more memory might have answered a question that was left unknown since the last call.
  /// Then the least that a method asked for in vain, or 0 if it could not tell.
  std::optional<double> take_shortage() { return std::exchange(shortage_, std::nullopt); }
  [[nodiscard]] std::size_t most_listed_moves() const {
    return static_cast<std::size_t>(thresholds_.listed_moves);
  }

  [[nodiscard]] std::vector<std::string_view> method_names() const;
  [[nodiscard]] bool is_on(std::string_view method) const;
  /// Switches off exactly these methods. Throws InputError for a name that is none.
  void switch_off(const std::vector<std::string>& names);
  /// Switches off all but these methods.
  void use_only(const std::vector<std::string>& names);

 private:
  class Inquiry;

  /// The first answer that is not empty; or an empty one, if the budget runs out.
  template <class Ask>
  auto ask_each(Budget& budget, const Ask& ask);

  void note_shortage(double bytes);

  Memory memory_;
  Thresholds thresholds_;
  std::unique_ptr<patterns::Provers> provers_;
  std::unique_ptr<Methods> methods_;
  std::unique_ptr<misere::GameForms> forms_;
  std::unique_ptr<Method> distances_;
  std::vector<bool> enabled_;
  bool is_racing_ = true;
  std::size_t subject_ = 0;
  bool tables_are_stale_ = false;
  std::optional<double> shortage_;
};

}  // namespace nimlab
