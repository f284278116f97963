// All that the solver has found out about one rule that a user wrote.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "solve/written/dense_table.hpp"
#include "solve/written/loop_table.hpp"
#include "solve/written/rule_space.hpp"

namespace nimlab {

class RuleTables {
 public:
  explicit RuleTables(Memory& memory) : states_(memory) {}

  /// The nimber, if little work gives it.
  std::optional<Nimber> glance(const Rulebook& book, const language::Datum& state, Search& search);
  /// Nothing if play can loop. Throws OutOfBudget if it is beyond any search.
  std::optional<Nimber> settle(const Rulebook& book, const language::Datum& state, Search& search);
  /// Where play can loop, the generalised nimber; nothing if that is infinite.
  std::optional<Nimber> nimber(const Rulebook& book, const language::Datum& state, Search& search);
  /// For a position that is just this state. Nothing unless the compiled rule is the best way to it.
  std::optional<Verdict> verdict(const Rulebook& book, const language::Datum& state, const Position& position,
                                 Effort effort, Search& search);

 private:
  /// For the states of one shape.
  struct Compiled {
    Compiled(language::CompiledRule compiled, Search& search);

    language::NumberRule rule;
    Lease lease;
    DenseTable dense;
    RuleBox box;
  };

  /// Leaves the state's numbers in `numbers_`. Null if the rule cannot be compiled for it.
  Compiled* compiled_for(const Rulebook& book, const language::Datum& state, Effort effort, Search& search);

  std::deque<std::unique_ptr<Compiled>> shapes_;
  /// Of the states for which compiling has failed.
  std::set<std::size_t> refused_bulks_;
  std::vector<language::Number> numbers_;
  language::StateSearch states_;
  std::optional<LoopTable> loops_;
};

}  // namespace nimlab
