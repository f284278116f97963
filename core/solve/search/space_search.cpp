#include "solve/search/space_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "solve/search/valuations.hpp"

namespace nimlab {
namespace {

/// On stacks of its own, so depth is no danger.
template <class Key, class Valuation>
class DepthFirst final : public SpaceSearch<Key> {
 public:
  DepthFirst(Space<Key>& space, Valuation valuation, Memory& memory, const Thresholds& thresholds)
      : space_(space),
        held_moves_(std::max<std::uint64_t>(1, thresholds.held_moves)),
        valuation_(std::move(valuation)),
        table_(valuation_.table_phases(), thresholds.packed_cells, memory),
        stack_lease_(memory),
        marks_{.are_possible = valuation_.table_phases() == 1} {}

  void expect(Word state, std::uint64_t asked, Budget& budget) override {
    table_.expect(state, asked, budget);
    marks_.asked = asked;
  }

  void mark_again() override { marks_.done = 0; }

  [[nodiscard]] std::optional<Value> known(Key state, Turn turn) const override {
    const std::uint32_t phase = valuation_.phase(turn);
    return valuation_.value(knowledge(state, phase), phase);
  }

  std::optional<Value> glance(Key state, Turn turn, Budget& budget) override {
    const std::uint32_t phase = valuation_.phase(turn);
    while (!known(state, turn)) {
      open(state, phase, knowledge(state, phase), budget);
      const bool is_answered = !next_to_search();
      try {
        if (is_answered) learn(budget);
      } catch (const OutOfTime&) {
        drop();
        throw;
      }
      drop();
      if (!is_answered) return std::nullopt;
    }
    return known(state, turn);
  }

  std::optional<Value> value(Key state, Turn turn, Budget& budget, std::uint64_t last_work) override {
    const std::uint32_t phase = valuation_.phase(turn);
    if (const std::optional<Value> found = starts_.empty() ? known(state, turn) : std::nullopt) return found;
    if (starts_.empty() || starts_.front() != Start{state, phase}) {
      drop_all();
      starts_.assign(1, {state, phase});
    }
    longest_play_ = space_.longest_play();
    // A tally may leave several values possible, and the state is then opened again.
    for (;;) {
      while (frames_.empty()) {
        const Start start = starts_.back();
        const Knowledge so_far = knowledge(start.state, start.phase);
        if (const std::optional<Value> found = valuation_.value(so_far, start.phase)) {
          starts_.pop_back();
          if (starts_.empty()) return found;
        } else {
          open(start.state, start.phase, so_far, budget);
        }
      }
      if (const std::optional<Knowledge> option = next_to_search()) {
        descend({options_[frames_.back().next], valuation_.next(frames_.back().tally.phase)}, *option,
                budget);
      } else {
        learn(budget);
        drop();
        mark_predecessors(budget);
      }
      budget.tick();
      if (budget.work() > last_work) return std::nullopt;
    }
  }

  void values(std::span<const Key> states, Turn turn, std::span<Value> found, Budget& budget) override {
    const std::uint32_t phase = valuation_.phase(turn);
    for (std::size_t i = 0; i < states.size(); ++i) {
      table_.reading(valuation_.table_phase(phase), [&](const auto& knowledge_of) {
        for (; i < states.size(); ++i) {
          const std::optional<Value> known = valuation_.value(knowledge_of(states[i]), phase);
          if (!known) break;
          found[i] = *known;
        }
      });
      if (i < states.size()) found[i] = value(states[i], turn, budget, endless_work).value_or(nobody);
    }
  }

  [[nodiscard]] Verdict verdict(Turn turn, Value value) const override {
    return valuation_.verdict(turn, value);
  }

 private:
  struct Start {
    Key state;
    std::uint32_t phase = 0;
    friend bool operator==(const Start&, const Start&) = default;
  };

  /// Its options from `next` up to `end` have yet to be taken.
  struct Frame {
    Key state;
    Valuation::Tally tally;
    std::size_t first = 0;
    std::size_t next = 0;
    std::size_t end = 0;
    bool took_all = true;
  };

  /// A state that every mover would move to settles all that can. Where such states are few, as P positions
  /// mostly are, marking those costs far less than listing their options.
  struct Marks {
    bool are_possible = true;
    std::vector<Key> targets;
    /// How many of those have had their predecessors marked.
    std::size_t done = 0;
    std::vector<Key> predecessors;
    // What tells whether it pays.
    std::uint64_t asked = 0;
    std::uint64_t listings = 0;
    std::uint64_t listed = 0;
    std::uint64_t marked = 0;
  };
  struct Weighed {
    std::uint64_t rank;
    Key option;
    std::uint64_t moves;
  };

  static constexpr bool can_mark = Valuation::has_final_options && std::same_as<Key, Word>;

  void mark_predecessors(Budget& budget) {
    if constexpr (can_mark) {
      constexpr std::uint64_t least_options = 12;
      if (marks_.done == marks_.targets.size() || table_.is_hashing() ||
          marks_.listed < least_options * marks_.listings)
        return;
      typename Valuation::Tally tally = valuation_.open(0, no_knowledge, nullptr);
      valuation_.take(tally, valuation_.final_option(0), {});
      const Knowledge settled = valuation_.close(tally, false, budget);
      // However useless the marks turn out to be, they cost no more than a few times the rest.
      while (marks_.done < marks_.targets.size() &&
             marks_.marked < (2 * marks_.listed) + (4 * marks_.asked)) {
        marks_.predecessors.clear();
        if (!space_.add_predecessors(marks_.targets[marks_.done++], marks_.predecessors, budget)) {
          marks_ = {.are_possible = false};
          return;
        }
        table_.store_all(marks_.predecessors, settled);
        marks_.marked += least_options + marks_.predecessors.size();
        budget.tick(marks_.predecessors.size() / 8);
      }
    }
  }

  [[nodiscard]] Knowledge knowledge(Key state, std::uint32_t phase) const {
    return table_.find(state, valuation_.table_phase(phase));
  }

  /// A search that is caught in a cycle goes round it for ever, so one look back will soon show that (Brent).
  void look_out(Start next, Budget& budget) const {
    const bool is_whole = starts_.size() == 1;
    const bool repeats = frames_[std::bit_floor(frames_.size()) - 1].state == next.state ||
                         starts_[std::bit_floor(starts_.size()) - 1].state == next.state;
    if (!repeats && ((starts_.size() - 1) * held_moves_) + frames_.size() < longest_play_) return;
    std::vector<Key> line(frames_.size() + 1, next.state);
    std::ranges::transform(frames_, line.begin(), &Frame::state);
    if (is_whole) space_.note_endless(line, budget);
    throw Unsearchable();
  }

  void descend(Start next, Knowledge known, Budget& budget) {
    if (longest_play_) look_out(next, budget);
    if (frames_.size() < held_moves_) return open(next.state, next.phase, known, budget);
    drop_all();
    starts_.push_back(next);
  }

  void open(Key state, std::uint32_t phase, Knowledge known, Budget& budget) {
    // 1. List the options, and take those that are known: one of them may make all the others needless.
    const std::size_t first = frames_.empty() ? 0 : frames_.back().end;
    options_.resize(first);
    listed_.clear();
    const auto* asker = frames_.empty() ? nullptr : &frames_.back().tally;
    Frame frame{state, valuation_.open(phase, known, asker), first, first, first};
    try {
      const auto offer = [&](std::span<const Key> options) { return take_known(frame, options, {}, budget); };
      space_.add_options(state, {listed_, offer}, budget);
      if (frame.took_all) take_known(frame, listed_, space_.merged_moves(), budget);
      lease_stacks();
    } catch (...) {
      valuation_.drop(frame.tally);
      throw;
    }
    ++marks_.listings;
    // 2. The others wait for a search, the lightest first.
    frame.end = options_.size();
    if (!frame.tally.is_settled && frame.end > first + 1) put_in_order(frame);
    frames_.push_back(frame);
  }

  /// Those that need a search join the stack. Says whether any more options are needless.
  bool take_known(Frame& frame, std::span<const Key> fresh, std::span<const std::uint64_t> moves,
                  Budget& budget) {
    const std::uint32_t in_table = valuation_.table_phase(valuation_.next(frame.tally.phase));
    budget.charge(1 + (fresh.size() / 4));
    marks_.listed += fresh.size();
    if (!moves.empty()) moves_.resize(options_.size());
    table_.prefetch(fresh, in_table);
    typename Valuation::Tally tally = frame.tally;
    table_.reading(in_table, [&](const auto& knowledge_of) {
      for (std::size_t seen = 0; seen < fresh.size() && !valuation_.is_final(tally); ++seen) {
        seen = valuation_.take_certain(tally, seen, fresh.size(), moves,
                                       [&](std::size_t i) { return knowledge_of(fresh[i]); });
        if (seen == fresh.size()) break;
        if (const Knowledge option = knowledge_of(fresh[seen]); valuation_.answers(tally, option)) {
          valuation_.take(tally, option, {});
        } else {
          options_.push_back(fresh[seen]);
          if (!moves.empty()) moves_.push_back(moves[seen]);
        }
      }
    });
    frame.tally = tally;
    frame.took_all = !valuation_.is_final(tally);
    return !frame.took_all;
  }

  void put_in_order(const Frame& frame) {
    // A state that has been searched for something else is half done, and so goes sooner.
    constexpr std::uint32_t unseen_weight = 30;
    constexpr std::size_t few_options = 16;
    const std::span<Key> options = std::span(options_).subspan(frame.first);
    const std::uint32_t in_table = valuation_.table_phase(valuation_.next(frame.tally.phase));
    // Where none will be skipped the order only decides how deep the search goes, and the longest steps
    // end soonest.
    const bool goes_by_word = !Valuation::has_final_options && options.size() > few_options;
    if (moves_.empty()) space_.order(frame.state, options);
    weighed_.clear();
    for (const Key& option : options) {
      std::uint64_t weight = space_.weight(option);
      if (weight == 0 && !(std::same_as<Key, Word> && goes_by_word)) return;
      if (weight != 0 && table_.find(option, in_table) == no_knowledge) weight += unseen_weight;
      std::uint64_t rank = (weight << 32U) | weighed_.size();
      if constexpr (std::same_as<Key, Word>)
        rank = weight == 0 ? ~(std::max(option, frame.state) - std::min(option, frame.state)) : rank;
      weighed_.push_back({rank, option, moves_.empty() ? 0 : moves_[frame.first + weighed_.size()]});
    }
    std::ranges::sort(weighed_, {}, &Weighed::rank);
    std::ranges::transform(weighed_, options.begin(), &Weighed::option);
    if (!moves_.empty()) std::ranges::transform(weighed_, &moves_[frame.first], &Weighed::moves);
  }

  /// Takes the last frame's options as far as they are known. If one must be searched, gives its knowledge.
  std::optional<Knowledge> next_to_search() {
    Frame& frame = frames_.back();
    for (; frame.next < frame.end && !frame.tally.is_settled; ++frame.next) {
      const Knowledge option = knowledge(options_[frame.next], valuation_.next(frame.tally.phase));
      if (!valuation_.answers(frame.tally, option)) return option;
      valuation_.take(frame.tally, option, std::span(moves_).subspan(moves_.empty() ? 0 : frame.next));
    }
    return std::nullopt;
  }

  void learn(Budget& budget) {
    const Frame& frame = frames_.back();
    const Knowledge found = valuation_.close(frame.tally, frame.took_all && frame.next == frame.end, budget);
    table_.store(frame.state, valuation_.table_phase(frame.tally.phase), found, budget);
    if constexpr (can_mark) {
      constexpr std::size_t most_waiting = 1U << 16U;
      if (marks_.are_possible && found == valuation_.final_option(frame.tally.phase) &&
          marks_.targets.size() - marks_.done < most_waiting)
        marks_.targets.push_back(frame.state);
    }
  }

  void drop() {
    valuation_.drop(frames_.back().tally);
    frames_.pop_back();
  }

  void drop_all() {
    while (!frames_.empty()) drop();
  }

  /// Twice their size, as the next option may double one.
  void lease_stacks() {
    const std::uint64_t bytes = valuation_.bytes() +
                                (std::uint64_t{options_.capacity() + listed_.capacity()} * sizeof(Key)) +
                                (std::uint64_t{moves_.capacity() + marks_.targets.capacity()} * 8) +
                                (std::uint64_t{frames_.capacity()} * sizeof(Frame));
    if (2 * bytes > stack_lease_.bytes()) stack_lease_.grow((2 * bytes) - stack_lease_.bytes());
  }

  Space<Key>& space_;
  std::uint64_t held_moves_;
  std::optional<std::uint64_t> longest_play_;
  Valuation valuation_;
  ValueTable<Key> table_;
  Lease stack_lease_;
  Marks marks_;
  /// What was asked, and then the end of each line of play that grew too long to hold.
  std::vector<Start> starts_;
  /// From the last of those on.
  std::vector<Frame> frames_;
  /// Of the frames, one after another.
  std::vector<Key> options_;
  /// Beside those, where the space merges moves.
  std::vector<std::uint64_t> moves_;
  std::vector<Key> listed_;
  std::vector<Weighed> weighed_;
};

}  // namespace

template <class Key>
std::unique_ptr<SpaceSearch<Key>> SpaceSearch<Key>::make(Space<Key>& space,
                                                         std::shared_ptr<const Rules> rules, Memory& memory,
                                                         const Thresholds& thresholds) {
  const auto by = [&]<class Valuation>(Valuation valuation) {
    return std::make_unique<DepthFirst<Key, Valuation>>(space, std::move(valuation), memory, thresholds);
  };
  if constexpr (std::same_as<Key, Word>) {
    if (space.splits()) return by(NimberValues<true>());
  }
  if (!rules) return by(NimberValues<false>());
  if (std::optional<RankedWinners> ranked = RankedWinners::of(rules)) return by(std::move(*ranked));
  return by(ScoredValues(std::move(rules), memory));
}

template class SpaceSearch<Word>;
template class SpaceSearch<WideKey>;

}  // namespace nimlab
