#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/written/loop_table.hpp"
#include "solve/written/many_states.hpp"
#include "solve/written/rule_space.hpp"

namespace nimlab {

/// Searches the space of a compiled rule, and widens it as the numbers grow.
class RuleBox {
 public:
  RuleBox(language::NumberRule& compiled, language::Rule rule)
      : compiled_(compiled), rule_(std::move(rule)) {}

  /// Its search does not after it has met a cycle, a state that fits no word, or anything in doubt. Of a rule
  /// that splits it gives only nimbers.
  [[nodiscard]] bool serves() const { return can_search_ && can_list_; }
  [[nodiscard]] bool may_go_round() const { return tables_ && tables_->space.may_go_round(); }

  /// Each gives nothing if it does not serve, or if it takes more than that effort.
  std::optional<Nimber> nimber(std::span<const language::Number> state, Effort effort, Search& search);
  std::optional<Nimber> nimber_within(std::span<const language::Number> state, std::uint64_t most_work,
                                      Search& search) {
    return value(state, nullptr, 1, most_work, search);
  }
  std::optional<Verdict> verdict(std::span<const language::Number> state, const Position& position,
                                 Effort effort, Search& search);
  /// Null rules ask for nimbers. False if it does not serve.
  bool values(const ManyStates& states, const std::shared_ptr<const Rules>& rules, Turn turn, Search& search);
  /// For a state from which play can loop: the table of all that it can reach, and its word there. Null if
  /// the rule splits or cannot be listed, or if that takes more than so much work.
  std::pair<LoopTable*, Word> loops(std::span<const language::Number> state, std::uint64_t most_work,
                                    Search& search);
  /// Says that about so many states will be asked for, with numbers up to these.
  void foresee(std::span<const language::Number> corner, double states);

 private:
  using Numbers = std::span<const language::Number>;

  std::optional<Value> value(Numbers state, const std::shared_ptr<const Rules>& rules, Turn turn,
                             std::uint64_t most_work, Search& search);
  /// Runs `work` with room for this state, and again with more room whenever play needs that. False if there
  /// is no such room. At Unsearchable it clears `can_do`, and is false too.
  template <class Work>
  bool with_room(Numbers far, bool& can_do, const Work& work);
  template <class Ask>
  bool searching(Numbers far, const std::shared_ptr<const Rules>& rules, Effort effort, Search& search,
                 const Ask& ask);
  /// Makes room for these numbers, which mostly means to start afresh. False if no word has it. Unless
  /// `exactly`, sides are powers of 2.
  bool widen(Numbers numbers, bool exactly = false);
  language::Machine* backwards(Budget& budget);

  language::NumberRule& compiled_;
  /// Until it is compiled backwards, which most rules never need.
  std::optional<language::Rule> rule_;
  std::optional<language::Machine> backwards_;
  bool can_list_ = true;
  bool can_search_ = true;
  /// The most work that has not been enough to list all the states.
  std::uint64_t work_in_vain_ = 0;
  /// A search has run out of time. A glance then only looks at the table, so that it can go on.
  bool is_paused_ = false;
  std::vector<language::Number> foreseen_corner_;
  std::uint64_t foreseen_states_ = 0;
  std::optional<SearchedSpace<RuleSpace, Word>> tables_;
  std::optional<LoopTable> loops_;

  // For `values`.
  std::vector<language::Number> far_;
  std::vector<Word> words_;
  std::vector<Value> found_;
};

}  // namespace nimlab
