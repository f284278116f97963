// Goes through all that one state can become. That shows whether play must end, and if so gives the nimber.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "language/rule.hpp"

namespace nimlab::language {

struct Reached {
  enum class Kind : std::uint8_t {
    nimber,
    /// The work that was allowed is done.
    limit,
    cycle,
    /// A cycle through `parts`, on which the game gains a part each time round.
    growing_cycle,
  };
  Kind kind = Kind::limit;
  std::uint64_t nimber = 0;
};

/// For one rule. It keeps what it has found, and a search that ran out of time goes on where it stopped.
class StateSearch {
 public:
  explicit StateSearch(Memory& memory);
  StateSearch(const StateSearch&) = delete;
  StateSearch& operator=(const StateSearch&) = delete;
  ~StateSearch();

  /// Throws as the rule does, and OutOfBudget if play can last longer than `limits::longest_play`.
  Reached search(const Rule& rule, const Datum& root, Budget& budget);
  /// Gives up after about so many steps, or at any limit. It leaves a paused search alone.
  Reached glance(const Rule& rule, const Datum& root, Budget& budget, std::uint64_t most_steps);

 private:
  class Graph;
  std::unique_ptr<Graph> graph_;
};

}  // namespace nimlab::language
