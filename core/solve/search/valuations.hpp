// A valuation says what a search finds: the value at the end, how a mover chooses, and when one option
// settles it. It knows nothing of games.
//
// For each state the search opens a Tally, offers it the knowledge of each option that `answers` it, and
// closes it. That gives more knowledge of the state, though perhaps not yet its value.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <vector>

#include "base/least_missing.hpp"
#include "rules/scoring.hpp"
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

  void take(Tally& tally, Knowledge option, std::span<const std::uint64_t> /*moves*/) const {
    option &= all_;
    tally.met |= option;
    tally.certain |= (option & (option - 1)) == 0 ? option : 0;
    tally.is_settled = (tally.met & tally.wanted) != 0;
  }

  /// Takes the options from `next` on while their values are certain and not the favourite, as nearly all
  /// are. Returns where it stopped.
  template <class KnowledgeOf>
  static std::size_t take_certain(Tally& tally, std::size_t next, std::size_t end,
                                  std::span<const std::uint64_t> /*moves*/, const KnowledgeOf& knowledge_of) {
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
template <class Valuation>
class WholeValues {
 public:
  struct Tally {
    std::uint32_t phase = 0;
    bool is_settled = false;
    /// Where its options' values begin.
    std::size_t first = 0;
  };

  [[nodiscard]] static std::optional<Value> value(Knowledge known, std::uint32_t /*phase*/) {
    return known == no_knowledge ? std::nullopt : std::optional(known);
  }
  [[nodiscard]] static std::uint32_t table_phase(std::uint32_t phase) { return phase; }
  [[nodiscard]] Tally open(std::uint32_t phase, Knowledge /*known*/, const Tally* /*asker*/) const {
    return {phase, false, end_};
  }
  [[nodiscard]] static bool answers(const Tally& /*tally*/, Knowledge option) {
    return option != no_knowledge;
  }
  void take(Tally& tally, Knowledge option, std::span<const std::uint64_t> moves) {
    static_cast<Valuation*>(this)->take_certain(tally, 0, 1, moves, [&](std::size_t) { return option; });
  }
  [[nodiscard]] static bool is_final(const Tally& tally) { return tally.is_settled; }
  static constexpr bool has_final_options = false;
  void drop(const Tally& tally) { end_ = tally.first; }
  /// Of the open tallies, with a count of moves beside each value.
  [[nodiscard]] std::uint64_t bytes() const { return std::uint64_t{values_.capacity()} * 13; }

 private:
  friend Valuation;
  WholeValues() = default;

  Value* room_for(std::size_t count) {
    if (end_ + count > values_.size()) values_.resize(2 * (end_ + count));
    return values_.data() + end_;
  }
  /// Adds the values from `next` on while they are known. Returns where it stopped.
  template <class KnowledgeOf>
  std::size_t append(std::size_t next, std::size_t end, const KnowledgeOf& knowledge_of) {
    Value* place = room_for(end - next);
    for (; next < end && (*place = knowledge_of(next)) != no_knowledge; ++next) ++place;
    end_ = static_cast<std::size_t>(place - values_.data());
    return next;
  }
  [[nodiscard]] std::span<const Value> taken(const Tally& tally) const {
    return std::span(values_).first(end_).subspan(tally.first);
  }

  /// Of the open tallies, one after another, up to `end_`.
  std::vector<Value> values_;
  std::size_t end_ = 0;
};

/// With `Summed`, for a space that `splits`.
template <bool Summed>
class NimberValues : public WholeValues<NimberValues<Summed>> {
 public:
  using Tally = WholeValues<NimberValues>::Tally;

  [[nodiscard]] static std::uint32_t phase(Turn /*turn*/) { return 0; }
  [[nodiscard]] static std::uint32_t next(std::uint32_t /*phase*/) { return 0; }
  [[nodiscard]] static std::size_t table_phases() { return 1; }
  [[nodiscard]] static Verdict verdict(Turn /*turn*/, Value /*value*/) { return {}; }

  // NOLINTBEGIN(*-shadowing-base-method): the search is compiled for each valuation, so nothing is virtual
  Tally open(std::uint32_t /*phase*/, Knowledge /*known*/, const Tally* /*asker*/) {
    if (is_marking_) {
      Value* place = this->room_for(marks_.size());
      for (Value nimber = 0; nimber < marks_.size(); place += marks_[nimber++]) *place = nimber;
      this->end_ = static_cast<std::size_t>(place - this->values_.data());
    }
    clear_marks();
    return {0, false, this->end_};
  }
  void drop(const Tally& tally) {
    clear_marks();
    this->end_ = tally.first;
  }
  // NOLINTEND(*-shadowing-base-method)

  template <class KnowledgeOf>
  std::size_t take_certain(Tally& tally, std::size_t next, std::size_t end,
                           std::span<const std::uint64_t> moves, const KnowledgeOf& knowledge_of) {
    Knowledge nimber = 0;
    if constexpr (Summed) {
      for (; next < end && (nimber = knowledge_of(next)) != no_knowledge; ++next) {
        const std::size_t place = tally.first + static_cast<std::size_t>(moves[next]);
        if (place >= this->values_.size()) this->values_.resize(2 * (place + 1));
        for (; this->end_ <= place; ++this->end_) this->values_[this->end_] = 0;
        this->values_[place] ^= nimber;
      }
      return next;
    }
    if (!is_marking_ && 64 * end < std::max<std::size_t>(marks_.size(), 1024))
      return this->append(next, end, knowledge_of);
    is_marking_ = true;
    std::uint8_t* const marks = marks_.data();
    // Several are read before any is marked, as a processor may hold up a load for the address of a store.
    std::array<Knowledge, 8> some{};
    const auto read_some = [&] {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < some.size(); ++i) {
        some[i] = knowledge_of(next + i);
        if (some[i] == no_knowledge) return false;
      }
      return true;
    };
    for (; next + some.size() <= end && read_some(); next += some.size()) {
      for (const Knowledge each : some) marks[each] = 1;
    }
    for (; next < end && (nimber = knowledge_of(next)) != no_knowledge; ++next) marks[nimber] = 1;
    return next;
  }

  Knowledge close(const Tally& tally, bool /*took_all*/, Budget& /*budget*/) {
    Value mex = 0;
    if (is_marking_) {
      for (const Value nimber : this->taken(tally)) marks_[nimber] = 1;
      mex = first_unmarked(marks_);
    } else {
      mex = least_missing(this->taken(tally), room_);
    }
    if (mex + 2 > marks_.size()) marks_.resize(mex + 2);
    return mex;
  }

 private:
  void clear_marks() {
    if (std::exchange(is_marking_, false)) std::ranges::fill(marks_, 0);
  }

  /// Longer than any nimber so far. The last tally marks its options here, if they are many enough to pay for
  /// clearing it.
  std::vector<std::uint8_t> marks_{0};
  bool is_marking_ = false;
  std::vector<std::uint8_t> room_;
};

/// Any other rules with a winner, such as those with a random player, by their Scoring.
class ScoredValues : public WholeValues<ScoredValues> {
 public:
  ScoredValues(std::shared_ptr<const Rules> rules, Memory& memory)
      : rules_(std::move(rules)), scoring_(make_scoring(rules_, memory)) {
    while (movers_.size() < table_phases()) {
      movers_.push_back(rules_->order.mover(movers_.size() + 1));
      unbeatable_.push_back(scoring_->unbeatable(movers_.back()).value_or(no_knowledge));
    }
  }

  [[nodiscard]] std::uint32_t phase(Turn turn) const {
    return static_cast<std::uint32_t>(rules_->order.phase(turn));
  }
  [[nodiscard]] std::uint32_t next(std::uint32_t phase) const {
    return static_cast<std::uint32_t>(rules_->order.next_phase(phase));
  }
  [[nodiscard]] std::size_t table_phases() const { return rules_->order.phases(); }
  [[nodiscard]] Verdict verdict(Turn turn, Value value) const { return scoring_->verdict(turn, value); }

  template <class KnowledgeOf>
  std::size_t take_certain(Tally& tally, std::size_t next, std::size_t end,
                           std::span<const std::uint64_t> moves, const KnowledgeOf& knowledge_of) {
    const std::size_t before = end_;
    const std::size_t stop = append(next, end, knowledge_of);
    if (!moves.empty()) {
      moves_.resize(values_.size());
      std::ranges::copy(moves.first(stop).subspan(next), moves_.data() + before);
    }
    tally.is_settled =
        std::count(values_.data() + before, values_.data() + end_, unbeatable_[tally.phase]) > 0;
    return stop;
  }
  Knowledge close(const Tally& tally, bool /*took_all*/, Budget& budget) {
    if (tally.is_settled) return unbeatable_[tally.phase];
    if (end_ == tally.first) return scoring_->at_end(tally.phase + 1, "");
    const auto moves =
        moves_.empty() ? std::span(moves_) : std::span(moves_).first(end_).subspan(tally.first);
    return scoring_->combine_merged(movers_[tally.phase], taken(tally), moves, budget);
  }

 private:
  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Scoring> scoring_;
  // By phase.
  std::vector<Player> movers_;
  std::vector<Value> unbeatable_;
  /// Beside the values, where the space merges moves.
  std::vector<std::uint64_t> moves_;
};

}  // namespace nimlab
