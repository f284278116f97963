#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "base/input_error.hpp"
#include "contract/common.hpp"

namespace nimlab {

/// A game so far: `positions[i + 1]` follows from `positions[i]` by `moves[i]`.
struct Line {
  std::vector<Position> positions;
  std::vector<TermMove> moves;

  [[nodiscard]] const Position& current() const { return positions.back(); }
};

/// What lasts from one call to the next.
class Session {
 public:
  Session();

  Solver& solver() { return solver_; }

  /// Throws InputError.
  Line line(const contract::Line& request);
  /// Sets the solver up for these limits, and starts the clock. Throws InputError.
  Budget budget(const contract::Limits& limits);
  /// The analysis that an earlier call with the same question left unfinished, or a new one.
  Analysis& analysis(const Position& position, const Wanted& wanted);

  /// Gives back all memory, and with it whatever a failed allocation left half done.
  void forget();

  void cancel() { cancelled_ = true; }

 private:
  Solver solver_;
  std::atomic<bool> cancelled_ = false;
  /// The page asks about one start again and again.
  std::string start_text_;
  std::optional<Position> start_;
  std::vector<Analysis> analyses_;
};

}  // namespace nimlab
