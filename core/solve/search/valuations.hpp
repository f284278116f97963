// A valuation says what a search finds: the value at the end, how a mover chooses, and when one option
// settles it. It knows nothing of games.
//
// For each state the search opens a Tally, offers it the knowledge of each option that `answers` it, and
// closes it. That gives more knowledge of the state, though perhaps not yet its value.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <vector>

#include "rules/scoring.hpp"
#include "solve/search/least_missing.hpp"
#include "solve/search/value_table.hpp"

namespace nimlab {

/// Winners whom each mover ranks; N and P are the case of two. Knowledge is the set of those that are still
/// possible, and a tally asks only whether the mover can get one of their j favourites. One option often
/// settles that, so most are never searched. Where each plays against all, a tally asks whether the mover can
/// win, or can keep one rival from winning.
class RankedWinners {
 public:
  struct Tally {
    std::uint32_t phase = 0;
    Knowledge possible = 0;
    // These four are sets as the options' knowledge has them.
    Knowledge wanted = 0;
    Knowledge favourite = 0;
    Knowledge met = 0;
    Knowledge certain = 0;
    bool is_settled = false;
  };

  /// Nothing unless the values are plain, and few enough.
  static std::optional<RankedWinners> of(std::shared_ptr<const Rules> rules);

  [[nodiscard]] std::uint32_t phase(Turn turn) const {
    return static_cast<std::uint32_t>(rules_->order.phase(turn));
  }
  [[nodiscard]] std::uint32_t next(std::uint32_t phase) const { return phases_[phase].next; }
  [[nodiscard]] std::uint32_t table_phase(std::uint32_t phase) const { return phases_[phase].in_table; }
  [[nodiscard]] std::size_t table_phases() const { return table_phases_; }

  [[nodiscard]] std::optional<Value> value(Knowledge known, std::uint32_t phase) const {
    const Knowledge possible = turned(known & all_, phases_[phase].turning);
    if ((possible & (possible - 1)) != 0) return std::nullopt;
    return winners_[static_cast<std::size_t>(std::countr_zero(possible))];
  }
  [[nodiscard]] Verdict verdict(Turn turn, Value value) const { return verdict_of(*rules_, turn, value); }

  /// `asker` is the tally that waits for this one, if any.
  [[nodiscard]] Tally open(std::uint32_t phase, Knowledge known, const Tally* asker) const {
    const Phase& now = phases_[phase];
    const Knowledge possible = turned(known & all_, now.to_options);
    const Knowledge asked = asker == nullptr ? 0 : turned(asker->wanted, now.to_options);
    // Best is the asker's own question. Failing that the widest, since one option soonest settles it.
    Knowledge wanted = 0;
    for (const Knowledge liked : now.liked) {
      if ((possible & liked) == 0 || (possible & ~liked) == 0) continue;
      wanted = liked;
      if (liked == asked || liked == (all_ & ~asked)) break;
    }
    return {phase, possible, wanted, now.liked.front()};
  }

  [[nodiscard]] bool answers(const Tally& tally, Knowledge option) const {
    // One test, as two would each be a toss-up for the processor.
    return std::min(option & tally.wanted, option & all_ & ~tally.wanted) == 0;
  }

  void take(Tally& tally, Knowledge option, std::uint64_t /*moves*/) const {
    option &= all_;
    tally.met |= option;
    tally.certain |= (option & (option - 1)) == 0 ? option : 0;
    tally.is_settled = (tally.met & tally.wanted) != 0;
  }

  /// Takes the options from `next` on while their values are certain and not the favourite, as nearly all
  /// are. Returns where it stopped.
  template <class KnowledgeOf>
  static std::size_t take_certain(Tally& tally, std::size_t next, std::size_t end,
                                  const KnowledgeOf& knowledge_of) {
    const Knowledge favourite = tally.favourite;
    Knowledge certain = 0;
    for (; next < end; ++next) {
      const Knowledge option = knowledge_of(next);
      if ((option & ((option - 1) | favourite)) != 0) break;
      certain |= option;
    }
    tally.met |= certain;
    tally.certain |= certain;
    tally.is_settled = (tally.met & tally.wanted) != 0;
    return next;
  }

  /// Whether the other options could add nothing at all.
  [[nodiscard]] static bool is_final(const Tally& tally) { return (tally.certain & tally.favourite) != 0; }

  static constexpr bool has_final_options = true;
  /// The knowledge of an option that makes it so by itself.
  [[nodiscard]] Knowledge final_option(std::uint32_t phase) const { return phases_[phase].liked.front(); }

  Knowledge close(const Tally& tally, bool took_all, Budget& /*budget*/) const {
    const Phase& now = phases_[tally.phase];
    if (took_all && tally.met == 0) return now.at_end;
    Knowledge possible = tally.possible & (tally.is_settled ? tally.wanted : ~tally.wanted);
    if (took_all) possible &= tally.met | no_winner_;
    // The mover gets nothing worse than an option whose value is certain.
    for (const Knowledge liked : now.liked) possible &= (liked & tally.certain) != 0 ? liked : all_;
    return turned(possible, sides_ - now.to_options);
  }

  void drop(const Tally& /*tally*/) {}
  [[nodiscard]] static std::uint64_t bytes() { return 0; }

 private:
  /// Where the players only take turns, and differ in nothing else, a state's knowledge is counted from its
  /// mover. It then holds in every phase of the cycle.
  struct Phase {
    std::uint32_t next = 0;
    std::uint32_t in_table = 0;
    /// How far to turn its knowledge, to count from the first winner; and to count as its options do.
    unsigned turning = 0;
    unsigned to_options = 0;
    Knowledge at_end = 0;
    /// The sets that the mover gets if any option is in them, counted as the options do: their favourite
    /// winner, and then their two favourites and so on, or else all but each rival.
    std::vector<Knowledge> liked;
  };

  [[nodiscard]] Knowledge bit_of(Value value) const;
  [[nodiscard]] std::vector<Knowledge> liked_by(Player mover, ValueSet endings) const;
  [[nodiscard]] Knowledge turned(Knowledge set, unsigned steps) const {
    const Knowledge sides = set & ~no_winner_;
    return (((sides << steps) | (sides >> (sides_ - steps))) & (all_ ^ no_winner_)) | (set & no_winner_);
  }

  std::shared_ptr<const Rules> rules_;
  /// The value that each bit stands for.
  std::vector<Value> winners_;
  unsigned sides_ = 0;
  /// The bit after those of the sides, under rules where nobody may win. Otherwise 0.
  Knowledge no_winner_ = 0;
  Knowledge all_ = 0;
  std::vector<Phase> phases_;
  std::size_t table_phases_ = 0;
};

/// For valuations whose knowledge is a value, made from those of all the options.
class WholeValues {
 public:
  struct Tally {
    std::uint32_t phase = 0;
    /// Where its options' values begin.
    std::size_t first = 0;
    bool is_settled = false;
  };

  [[nodiscard]] static std::optional<Value> value(Knowledge known, std::uint32_t /*phase*/) {
    return known == no_knowledge ? std::nullopt : std::optional(known);
  }
  [[nodiscard]] static std::uint32_t table_phase(std::uint32_t phase) { return phase; }
  [[nodiscard]] Tally open(std::uint32_t phase, Knowledge /*known*/, const Tally* /*asker*/) const {
    return {phase, values_.size()};
  }
  [[nodiscard]] static bool answers(const Tally& /*tally*/, Knowledge option) {
    return option != no_knowledge;
  }
  [[nodiscard]] static bool is_final(const Tally& tally) { return tally.is_settled; }
  static constexpr bool has_final_options = false;
  /// Of the open tallies, with a count of moves beside each value.
  [[nodiscard]] std::uint64_t bytes() const { return std::uint64_t{values_.capacity()} * 12; }

 protected:
  /// Of the open tallies, one after another.
  std::vector<Value> values_;
};

class NimberValues : public WholeValues {
 public:
  [[nodiscard]] static std::uint32_t phase(Turn /*turn*/) { return 0; }
  [[nodiscard]] static std::uint32_t next(std::uint32_t /*phase*/) { return 0; }
  [[nodiscard]] static std::size_t table_phases() { return 1; }
  [[nodiscard]] static Verdict verdict(Turn /*turn*/, Value /*value*/) { return {}; }

  void take(Tally& /*tally*/, Knowledge option, std::uint64_t /*moves*/) { values_.push_back(option); }
  Knowledge close(const Tally& tally, bool /*took_all*/, Budget& /*budget*/) const {
    return least_missing(std::span(values_).subspan(tally.first));
  }
  void drop(const Tally& tally) { values_.resize(tally.first); }
};

/// Nimbers in a space that `splits`.
class SummedNimbers : public NimberValues {
 public:
  // NOLINTNEXTLINE(*-shadowing-base-method): the search is compiled for each valuation, so nothing is virtual
  void take(Tally& tally, Knowledge part, std::uint64_t move) {
    const std::size_t place = tally.first + static_cast<std::size_t>(move);
    if (place >= values_.size()) values_.resize(place + 1);
    values_[place] ^= part;
  }
};

/// Any other rules with a winner, such as those with a random player, by their Scoring.
class ScoredValues : public WholeValues {
 public:
  ScoredValues(std::shared_ptr<const Rules> rules, Memory& memory)
      : rules_(std::move(rules)), scoring_(make_scoring(rules_, memory)) {
    while (movers_.size() < table_phases()) movers_.push_back(rules_->order.mover(movers_.size() + 1));
  }

  [[nodiscard]] std::uint32_t phase(Turn turn) const {
    return static_cast<std::uint32_t>(rules_->order.phase(turn));
  }
  [[nodiscard]] std::uint32_t next(std::uint32_t phase) const {
    return static_cast<std::uint32_t>(rules_->order.next_phase(phase));
  }
  [[nodiscard]] std::size_t table_phases() const { return rules_->order.phases(); }
  [[nodiscard]] Verdict verdict(Turn turn, Value value) const { return scoring_->verdict(turn, value); }

  void take(Tally& tally, Knowledge option, std::uint64_t moves) {
    values_.push_back(option);
    moves_.push_back(moves);
    tally.is_settled = scoring_->settles(mover(tally), option);
  }
  Knowledge close(const Tally& tally, bool /*took_all*/, Budget& budget) {
    if (values_.size() == tally.first) return scoring_->at_end(tally.phase + 1, "");
    return scoring_->combine_merged(mover(tally), std::span(values_).subspan(tally.first),
                                    std::span(moves_).subspan(tally.first), budget);
  }
  void drop(const Tally& tally) {
    values_.resize(tally.first);
    moves_.resize(tally.first);
  }

 private:
  [[nodiscard]] Player mover(const Tally& tally) const { return movers_[tally.phase]; }

  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Scoring> scoring_;
  /// By phase.
  std::vector<Player> movers_;
  std::vector<std::uint64_t> moves_;
};

}  // namespace nimlab
