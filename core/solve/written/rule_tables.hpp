// All that the solver has found out about one rule that a user wrote.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "game/rulebook/rulebook.hpp"
#include "solve/heaps/slide_table.hpp"
#include "solve/written/rule_box.hpp"
#include "solve/written/state_search.hpp"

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

  /// For such a position, from which play can loop. Nothing unless it alternates, and the compiled rule lists
  /// all that it can reach within so much work.
  std::optional<Verdict> looping_verdict(const Rulebook& book, const language::Datum& state,
                                         const Position& position, std::uint64_t most_work, Search& search);
  /// For states of the shape of this position's one. False if the compiled rule cannot tell.
  bool values(const ManyStates& states, const Position& like, Search& search);
  /// See `Search::course`.
  Course course(const Rulebook& book, const language::Datum& state, Search& search);
  [[nodiscard]] bool has_looped() const { return has_looped_; }

 private:
  static constexpr std::uint64_t first_glance_steps = 100'000;

  struct Note {
    Course course;
    /// Why it is boundless.
    std::string reason;
  };

  /// For the states of one shape.
  struct Compiled {
    Compiled(language::CompiledRule compiled, const language::Rule& source, Search& search);

    language::NumberRule rule;
    Lease lease;
    RuleBox box;
  };

  /// Leaves the state's numbers in `numbers_`. Null if the rule cannot be compiled for it.
  Compiled* compiled_for(const Rulebook& book, const language::Datum& state, Effort effort, Search& search);

  bool slide_nimbers(const ManyStates& states, Slides piece, Search& search);
  Course note(const language::Datum& state, Course course, const std::string& reason = "");
  std::optional<Nimber> search_all(const Rulebook& book, const language::Datum& state, Search& search);

  std::map<std::string, Note> notes_;
  std::uint64_t glance_steps_ = first_glance_steps;
  bool has_looped_ = false;
  std::deque<std::unique_ptr<Compiled>> shapes_;
  /// Of the states for which compiling has failed.
  std::set<std::size_t> refused_bulks_;
  std::vector<language::Number> numbers_;
  StateSearch states_;
  std::optional<SlideTable> slides_;
};

}  // namespace nimlab
