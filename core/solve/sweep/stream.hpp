#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/position.hpp"
#include "rules/rules.hpp"
#include "solve/sweep/batch.hpp"
#include "syntax/tree.hpp"

namespace nimlab::sweep {

/// Grim on a stream of small graphs, under one set of rules. One for each thread.
class Stream {
 public:
  struct Answer {
    /// As `verdict_of` takes it.
    std::uint8_t value = nobody;
    /// Where the rules have nimbers.
    std::uint8_t nimber = 0;
  };

  /// For rules with plain values.
  explicit Stream(const Rules& rules, Turn turn = 1);

  /// One answer for each graph, good until the next call. It is fastest with a thousand graphs or more at
  /// once.
  std::span<const Answer> solve(std::span<const SmallGraph> graphs);

 private:
  struct Step {
    Batch batch;
    /// The value that each of the batch's results stands for.
    std::vector<Value> values;
  };

  bool has_nimbers_;
  std::vector<Step> steps_;
  std::vector<std::uint8_t> results_;
  std::vector<Answer> answers_;
};

/// Whether a stream can answer for a pattern with `G`, given what that reads as for some graph.
bool streams(const PositionTree& pattern, const Position& sample);

}  // namespace nimlab::sweep
