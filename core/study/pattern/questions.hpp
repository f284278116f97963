// Statements about positions with variables, such as `P(nim(a, b, c))`, as statements about the variables
// alone.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "solve/patterns/checker.hpp"
#include "study/language/evaluator.hpp"
#include "study/pattern/period_table.hpp"

namespace nimlab::study {

using automata::Automaton;
using automata::Linear;
using automata::Statement;

/// Gives machines for all the states of a position's one written game that meet a statement.
using Proving = std::function<patterns::Certificate(const Position& like, const Statement& starts)>;

/// Those that the solver proves within so much work. It throws OutOfBudget, with the reason, if there is no
/// proof.
Proving proving_by(Solver& solver, std::uint64_t work, Budget& budget);

/// Its functions throw OutOfBudget, whose reason says why the text is beyond machines.
class Questions {
 public:
  Questions(Proving proving, Budget& budget);
  Questions(const Questions&) = delete;
  Questions& operator=(const Questions&) = delete;
  ~Questions() = default;

  /// Adds a variable in this place of the scope, which runs over the range.
  void add_variable(std::size_t place, const Expression& range);
  /// Keeps only the values that meet a condition.
  void restrict_to(const Statement& condition) { given_ = given_ & condition; }
  void add_ranges(const Ranges& ranges);

  Statement truth(const Expression& condition) { return translator_.truth(condition, scope); }
  struct Results {
    /// Each that the position may have, and where it has it.
    std::vector<std::pair<Verdict, Statement>> verdicts;
    /// It has the position's way to play.
    Position like;
  };
  Results results(const Expression& position) { return results(position, scope); }

  /// In a numeration that suits the statement.
  [[nodiscard]] automata::Decider decider_for(const Statement& statement) const;
  /// Over the variables: where they lie in their ranges, and the statement holds.
  Automaton where(const Statement& statement, automata::Decider& decider) const;
  /// Among those values, some with the least total.
  [[nodiscard]] std::optional<patterns::Numbers> smallest(const Statement& statement) const;

  language::Scope scope;
  /// The position after `on`.
  const Expression* subject = nullptr;
  /// Whether a position that has no machine of its own may enter by its periods.
  bool takes_periods = false;
  /// Those of the last one that did.
  std::string periods;

 private:
  /// The numbers of a state of one written game, in each case.
  struct Start {
    Position like;
    std::vector<std::pair<language::Guard, std::vector<Linear>>> cases;
  };

  Start start_of(const Expression& position, const language::Scope& inner);
  Start probed_start(const OpenPosition& position);
  OpenPosition opened(const Expression& position, const language::Scope& inner);
  /// By the position's machines, or else by its periods.
  template <class Found>
  Found either_way(const Expression& position, const language::Scope& inner,
                   Found (Questions::*by_machines)(const Start&),
                   Found (Questions::*by_periods)(const OpenPosition&, const PeriodTable&));
  Results machine_results(const Start& start);
  Results periodic_results(const OpenPosition& position, const PeriodTable& table);
  language::Cases machine_nimber(const Start& start);
  language::Cases periodic_nimber(const OpenPosition& position, const PeriodTable& table);
  patterns::Certificate certificate_for(const Start& start, bool frees_last);
  Results results(const Expression& position, const language::Scope& inner);
  language::Cases answer(const Expression& call, const language::Scope& inner);
  /// Whether some values in the ranges meet it, with any values of the other variables that it has.
  [[nodiscard]] bool is_possible(const Statement& statement) const;

  Proving proving_;
  Budget& budget_;
  language::Translator translator_;
  std::vector<automata::Variable> variables_;
  Statement given_;
  /// By a position and the values of its fixed slots.
  std::map<std::pair<const Expression*, std::string>, std::optional<PeriodTable>> tables_;
};

}  // namespace nimlab::study
