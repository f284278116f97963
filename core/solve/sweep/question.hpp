// The rules of play, put as valuations that a sweep can compute.
#pragma once

#include <cstddef>
#include <vector>

#include "rules/rules.hpp"
#include "solve/sweep/valuation.hpp"

namespace nimlab::sweep {

struct Question {
  Valuation valuation;
  /// For preferences, the value that each result stands for.
  std::vector<Value> values;

  friend bool operator==(const Question&, const Question&) = default;
};

/// One question settles a position, except under versus-all, which asks of each seat whether it beats the
/// rest. The position's value is the first answer that is not `nobody`.
std::size_t question_count(const Rules& rules);

/// For rules with plain values, and a graph of at most `vertices` vertices on which play starts at `turn`.
Question question(const Rules& rules, std::size_t index, Turn turn, unsigned vertices);

}  // namespace nimlab::sweep
