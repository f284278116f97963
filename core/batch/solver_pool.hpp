// Solves a batch's positions side by side, one on each thread, and reports them in order.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "batch/batch_options.hpp"
#include "batch/checkpoints.hpp"
#include "solve/solver.hpp"

namespace nimlab {

/// The threads share the memory equally. A position for which a share may have been too little is solved
/// again alone, with all the memory and all the threads, so the number of threads does not change the
/// answers.
class SolverPool {
 public:
  struct Report {
    std::string line;
    bool solved = false;
    bool wants_memory = false;
    std::vector<std::string> notes;
  };
  using Deliver = std::function<void(const Report&)>;

  /// Throws InputError for a method that is none.
  explicit SolverPool(BatchOptions options);

  void solve(std::span<const Position> positions, const Deliver& deliver);
  /// Returns how many entries it saved, and delivers even if that fails. Throws InputError as `Checkpoints`
  /// does.
  std::uint64_t solve_with_table(const Position& position, TableStore store, const Deliver& deliver);

 private:
  struct Round {
    std::span<const Position> positions;
    std::vector<std::optional<Report>> reports;
    std::size_t started = 0;
    std::size_t delivered = 0;
  };

  void share_memory(std::size_t shares);
  void tell_winner_early(Analysis& analysis, Solver& solver, Budget& budget) const;
  Report report(Solver& solver, const Position& position, int threads,
                Checkpoints* checkpoints = nullptr) const;
  /// Until all have started, or one wants more memory.
  void solve_side_by_side(Round& round, const Deliver& deliver);

  BatchOptions options_;
  std::deque<Solver> solvers_;
};

}  // namespace nimlab
