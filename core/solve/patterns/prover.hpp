// Finds who wins a game of linear moves for all sizes: it guesses machines from ever larger tables, until one
// passes the checker.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>

#include "solve/patterns/checker.hpp"
#include "solve/patterns/learner.hpp"
#include "solve/written/written_rules.hpp"

namespace nimlab::patterns {

/// One game under one way to play, from the states within some bounds. What it has done survives OutOfTime.
class Prover {
 public:
  /// About three seconds.
  static constexpr std::uint64_t most_work = 200'000'000;

  /// The position is one state of the rule.
  Prover(Position like, std::shared_ptr<const LinearRule> rule, std::vector<Linear> bounds);

  /// Goes on until there is a proof, or it has had about so much work in all.
  void advance(std::uint64_t allowed, WrittenRules& tables, Search& search);

  [[nodiscard]] bool is_proved() const { return is_proved_; }
  /// If there is no proof, its machines are those that fit the most states, if any fit well.
  [[nodiscard]] const Certificate& certificate() const { return certificate_; }
  /// Those fit every state whose numbers are below this.
  [[nodiscard]] std::size_t seen_below() const { return seen_below_; }
  /// Why there is no proof.
  [[nodiscard]] std::string obstacle() const;
  [[nodiscard]] const LinearRule& rule() const { return *rule_; }
  [[nodiscard]] const Phases& phases() const { return phases_; }
  [[nodiscard]] bool covers(const Numbers& state) const;

 private:
  void try_next_size(WrittenRules& tables, Search& search);
  [[nodiscard]] std::vector<std::size_t> sides_for(std::size_t side) const;
  LabelBox tabulated(Turn turn, WrittenRules& tables, Search& search) const;
  [[nodiscard]] std::vector<automata::Numeration> numerations(const LabelBox& box) const;
  void try_numeration(automata::Numeration numeration, std::span<const LabelBox> boxes, Budget& budget);

  struct Attempt {
    std::size_t digits = 0;
    std::vector<Automaton> machines;
    bool was_refuted = false;
  };

  Position like_;
  std::shared_ptr<const LinearRule> rule_;
  Phases phases_;
  Certificate certificate_;
  bool is_proved_ = false;
  bool is_exhausted_ = false;
  /// Why play is not known to end.
  std::string doubt_;
  std::string obstacle_;
  std::size_t side_ = 0;
  std::size_t seen_below_ = 0;
  std::size_t last_side_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t expected_work_ = 0;
  /// The last in each numeration.
  std::map<std::pair<automata::Digit, automata::Digit>, Attempt> attempts_;
};

/// States whose first numbers are in the order of these, and the same where those are small. So one theorem
/// serves all large starts.
Statement starts_like(std::span<const std::uint64_t> numbers);

/// The latest few that the solver has needed.
class Provers {
 public:
  /// For all the states of the position's one written game that meet `starts`. Throws OutOfBudget if it is
  /// not linear.
  std::shared_ptr<Prover> for_starts(const Position& like, const Statement& starts, Budget& budget);
  /// One that has a proof for this state. Null if there is none.
  [[nodiscard]] std::shared_ptr<Prover> covering(const Position& like, const Numbers& state) const;

  /// Of small states. The searches have their own, as one from a huge state may leave them of no use.
  WrittenRules tables;

 private:
  std::deque<std::pair<std::string, std::shared_ptr<Prover>>> kept_;
};

}  // namespace nimlab::patterns
