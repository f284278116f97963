#pragma once

#include <optional>
#include <vector>

#include "solve/solver.hpp"

namespace nimlab {

/// The solver, as an explanation consults it. An explanation with a gap in it is none, so running out of time
/// throws OutOfTime; asking again goes on from the solver's tables.
class Evidence {
 public:
  Evidence(Solver& solver, Budget& budget) : solver_(solver), budget_(budget) {}

  [[nodiscard]] Budget& budget() const { return budget_; }

  [[nodiscard]] bool must_end(const Position& position) const { return solver_.must_end(position, budget_); }
  [[nodiscard]] bool can_loop(const Position& position) const { return solver_.can_loop(position, budget_); }

  [[nodiscard]] Verdict verdict(const Position& position, Effort effort = Effort::full) const {
    Verdict verdict = solver_.verdict(position, budget_, effort);
    if (verdict.resumable()) throw OutOfTime(verdict.reason);
    return verdict;
  }

  /// Nothing if it is out of reach, or infinite.
  [[nodiscard]] std::optional<Nimber> nimber(const std::vector<GamePtr>& terms,
                                             Effort effort = Effort::full) const {
    const NimberAnswer answer = solver_.nimber(terms, budget_, effort);
    if (answer.resumable()) throw OutOfTime(answer.reason);
    return answer.nimber;
  }

 private:
  Solver& solver_;
  Budget& budget_;
};

/// What is left of the graph, in a position that is one game of deleting vertices.
inline const Subgraph* only_subgraph(const Position& position) {
  return position.terms().size() == 1 ? position.terms()[0]->subgraph() : nullptr;
}

}  // namespace nimlab
