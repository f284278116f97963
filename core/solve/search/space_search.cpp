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
        must_end_(space.must_end()),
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
    while (!frames_.empty() && (frames_.front().state != state || frames_.front().tally.phase != phase))
      drop();
    // A tally may leave several values possible, and the state is then opened again.
    for (;;) {
      if (frames_.empty()) {
        const Knowledge so_far = knowledge(state, phase);
        if (const std::optional<Value> found = valuation_.value(so_far, phase)) return found;
        open(state, phase, so_far, budget);
      }
      while (!frames_.empty()) {
        if (const std::optional<Knowledge> option = next_to_search()) {
          const Frame& frame = frames_.back();
          open(options_[frame.next], valuation_.next(frame.tally.phase), *option, budget);
        } else {
          learn(budget);
          drop();
          mark_predecessors(budget);
        }
        budget.tick();
        if (budget.work() > last_work) return std::nullopt;
      }
    }
  }

  void values(std::span<const Key> states, Turn turn, std::span<Value> found, Budget& budget) override {
    const std::uint32_t phase = valuation_.phase(turn);
    for (std::size_t i = 0; i < states.size(); ++i) {
      for (const auto knowledge_of = table_.reader(valuation_.table_phase(phase)); i < states.size(); ++i) {
        const std::optional<Value> known = valuation_.value(knowledge_of(states[i]), phase);
        if (!known) break;
        found[i] = *known;
      }
      if (i < states.size()) found[i] = value(states[i], turn, budget, endless_work).value_or(nobody);
    }
  }

  [[nodiscard]] Verdict verdict(Turn turn, Value value) const override {
    return valuation_.verdict(turn, value);
  }

 private:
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
  static constexpr bool can_mark = Valuation::has_final_options && std::same_as<Key, Word>;

  void mark_predecessors(Budget& budget) {
    if constexpr (can_mark) {
      constexpr std::uint64_t least_options = 12;
      if (marks_.done == marks_.targets.size() || table_.is_hashing() ||
          marks_.listed < least_options * marks_.listings)
        return;
      typename Valuation::Tally tally = valuation_.open(0, no_knowledge, nullptr);
      valuation_.take(tally, valuation_.final_option(0), 1);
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

  [[nodiscard]] std::uint64_t moves_at(std::size_t option) const {
    return moves_.empty() ? 1 : moves_[option];
  }

  /// A search that is caught in a cycle goes round it for ever, so one look back will soon show that (Brent).
  void look_out(Key state, Budget& budget) const {
    if (frames_.size() < limits::longest_play && frames_[std::bit_floor(frames_.size()) - 1].state != state)
      return;
    std::vector<Key> line(frames_.size() + 1, state);
    std::ranges::transform(frames_, line.begin(), &Frame::state);
    space_.note_endless(line, budget);
    throw Unsearchable();
  }

  void open(Key state, std::uint32_t phase, Knowledge known, Budget& budget) {
    if (!must_end_ && !frames_.empty()) look_out(state, budget);

    // 1. List the options, and take those that are known: one of them may make all the others needless. If
    // that throws, nothing has changed but what lies past the last frame's.
    const std::size_t first = frames_.empty() ? 0 : frames_.back().end;
    options_.resize(first);
    const auto* asker = frames_.empty() ? nullptr : &frames_.back().tally;
    Frame frame{state, valuation_.open(phase, known, asker), first, first, first};
    const auto take_fresh = [&](const Key& /*state*/) {
      if constexpr (Valuation::has_final_options) take_known(frame, budget);
      return !frame.took_all;
    };
    space_.add_options(state, {options_, take_fresh}, budget);
    if (const std::span<const std::uint64_t> merged = space_.merged_moves(); !merged.empty()) {
      moves_.resize(first);
      moves_.insert(moves_.end(), merged.begin(), merged.end());
    }
    lease_stacks();
    take_known(frame, budget);
    ++marks_.listings;

    // 2. The others wait for a search, the lightest first.
    const std::span<Key> open = std::span(options_).subspan(first);
    if (!frame.tally.is_settled && open.size() > 1) {
      space_.order(state, open);
      put_lightest_first(open, valuation_.table_phase(valuation_.next(phase)));
    }
    frames_.push_back(frame);
  }

  /// Of the options past the frame's end. It is left with those that need a search.
  void take_known(Frame& frame, Budget& budget) {
    const std::span<Key> fresh = std::span(options_).subspan(frame.end);
    const std::uint32_t in_table = valuation_.table_phase(valuation_.next(frame.tally.phase));
    budget.charge(1 + (fresh.size() / 4));
    marks_.listed += fresh.size();
    table_.prefetch(fresh, in_table);
    const auto knowledge_of = table_.reader(in_table);
    typename Valuation::Tally tally = frame.tally;
    std::size_t open = 0;
    for (std::size_t seen = 0; seen < fresh.size() && !valuation_.is_final(tally); ++seen) {
      if constexpr (Valuation::has_final_options) {
        seen = valuation_.take_certain(tally, seen, fresh.size(),
                                       [&](std::size_t i) { return knowledge_of(fresh[i]); });
        if (seen == fresh.size()) break;
      }
      const Knowledge option = knowledge_of(fresh[seen]);
      if (valuation_.answers(tally, option)) {
        valuation_.take(tally, option, moves_at(frame.end + seen));
        continue;
      }
      if (!moves_.empty()) moves_[frame.end + open] = moves_[frame.end + seen];
      fresh[open++] = fresh[seen];
    }
    frame.tally = tally;
    frame.took_all = !valuation_.is_final(tally);
    frame.end += open;
    options_.resize(frame.end);
  }

  void put_lightest_first(std::span<Key> options, std::uint32_t in_table) {
    // A state that has been searched for something else is half done, and so goes sooner.
    constexpr std::uint32_t unseen_weight = 30;
    weighed_.clear();
    for (const Key& option : options) {
      const std::uint64_t weight = space_.weight(option);
      if (weight == 0 && weighed_.empty()) return;
      const std::uint64_t extra = table_.find(option, in_table) == no_knowledge ? unseen_weight : 0;
      weighed_.emplace_back(((weight + extra) << 32U) | weighed_.size(), option);
    }
    std::ranges::sort(weighed_, {}, &std::pair<std::uint64_t, Key>::first);
    std::ranges::transform(weighed_, options.begin(), &std::pair<std::uint64_t, Key>::second);
  }

  /// Takes the last frame's options as far as they are known. If one must be searched, gives its knowledge.
  std::optional<Knowledge> next_to_search() {
    Frame& frame = frames_.back();
    for (; frame.next < frame.end && !frame.tally.is_settled; ++frame.next) {
      const Knowledge option = knowledge(options_[frame.next], valuation_.next(frame.tally.phase));
      if (!valuation_.answers(frame.tally, option)) return option;
      valuation_.take(frame.tally, option, moves_at(frame.next));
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

  /// Twice their size, as the next option may double one.
  void lease_stacks() {
    const std::uint64_t bytes = valuation_.bytes() + (std::uint64_t{options_.capacity()} * sizeof(Key)) +
                                (std::uint64_t{moves_.capacity() + marks_.targets.capacity()} * 8) +
                                (std::uint64_t{frames_.capacity()} * sizeof(Frame));
    if (2 * bytes > stack_lease_.bytes()) stack_lease_.grow((2 * bytes) - stack_lease_.bytes());
  }

  Space<Key>& space_;
  bool must_end_;
  Valuation valuation_;
  ValueTable<Key> table_;
  Lease stack_lease_;
  Marks marks_;
  std::vector<Frame> frames_;
  /// Of the frames, one after another.
  std::vector<Key> options_;
  /// Beside those, where the space merges moves.
  std::vector<std::uint64_t> moves_;
  std::vector<std::pair<std::uint64_t, Key>> weighed_;
};

}  // namespace

template <class Key>
std::unique_ptr<SpaceSearch<Key>> SpaceSearch<Key>::make(Space<Key>& space,
                                                         std::shared_ptr<const Rules> rules, Memory& memory,
                                                         const Thresholds& thresholds) {
  const auto by = [&]<class Valuation>(Valuation valuation) {
    return std::make_unique<DepthFirst<Key, Valuation>>(space, std::move(valuation), memory, thresholds);
  };
  if (space.splits()) return by(SummedNimbers{});
  if (!rules) return by(NimberValues{});
  if (std::optional<RankedWinners> ranked = RankedWinners::of(rules)) return by(std::move(*ranked));
  return by(ScoredValues(std::move(rules), memory));
}

template class SpaceSearch<Word>;
template class SpaceSearch<WideKey>;

}  // namespace nimlab
