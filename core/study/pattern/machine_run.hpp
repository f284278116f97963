// The theorem behind one position, and how its machine reads that position's digits.
#pragma once

#include "study/pattern/theorem.hpp"

namespace nimlab::study {

/// The columns of digits, such as "01", that lead from one state of a machine to another.
struct MachineArc {
  std::size_t from = 0;
  std::size_t to = 0;
  std::vector<std::string> columns;
};

struct MachineRun {
  /// What the theorem calls the position's numbers.
  std::vector<std::string> names;
  std::vector<Count> numbers;
  std::string numeration;
  /// A digit of each number, the highest first.
  std::vector<std::string> columns;
  /// The state before any column, and after each.
  std::vector<std::size_t> path;
  /// Whom each state names; 0 for nobody, and for what is no state of the game.
  std::vector<Player> winners;
  /// None if the machine is too large to draw. Those to a state that never names anyone are left out.
  std::vector<MachineArc> arcs;
};

/// The certificate is for the position's rule and way to play. Throws OutOfBudget if its state has another
/// shape.
MachineRun machine_run(const Position& position, const patterns::Certificate& certificate);

struct AppliedTheorem {
  Theorem theorem;
  MachineRun run;
};

/// Throws OutOfBudget if there is no proof.
AppliedTheorem applied_theorem(const Position& position, Solver& solver, Budget& budget);

}  // namespace nimlab::study
