// The states of a rule that is not compiled, as the evaluator lists them. Going through all that one can
// become shows whether play must end, and if so gives the nimber.
#pragma once

#include <deque>
#include <memory>

#include "base/limits.hpp"
#include "language/rule.hpp"
#include "solve/search/shelf.hpp"
#include "solve/search/space_search.hpp"
#include "solve/written/loop_table.hpp"

namespace nimlab {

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
  Nimber nimber = 0;
};

/// For one rule. It keeps what it has found, and a search that ran out of time goes on where it stopped.
class StateSearch final : Space<Word> {
 public:
  explicit StateSearch(Memory& memory) : memory_(memory), numbers_(memory), lease_(memory) {}

  /// Throws as the rule does, and OutOfBudget if play can last longer than `limits::longest_play`.
  Reached search(const language::Rule& rule, const language::Datum& root, Budget& budget);
  /// Gives up after about so many steps, or at any limit. It leaves a paused search alone.
  Reached glance(const language::Rule& rule, const language::Datum& root, Budget& budget,
                 std::uint64_t most_steps);

  /// For a state from which play can loop: the generalised nimber, or nothing if that is infinite.
  std::optional<Nimber> looping_nimber(const language::Rule& rule, const language::Datum& root,
                                       Search& search);
  /// Whether that has been asked for this state, or of one that can reach it.
  [[nodiscard]] bool is_among_loops(const language::Datum& state) const;

 private:
  /// What a move leaves that leaves no state.
  static constexpr Word nothing = 0;

  void add_options(Word state, Options<Word> options, Budget& budget) override;
  [[nodiscard]] std::optional<std::uint64_t> longest_play() const override { return limits::longest_play; }
  void note_endless(std::span<const Word> line, Budget& budget) override;
  [[nodiscard]] bool splits() const override { return true; }
  [[nodiscard]] std::span<const std::uint64_t> merged_moves() const override { return moves_; }

  Word number_of(const language::Datum& state);
  Reached run(const language::Rule& rule, const language::Datum& root, Budget& budget,
              std::uint64_t last_work);
  [[nodiscard]] bool gains_a_part(Word state, Word next, Budget& budget);

  Memory& memory_;
  MemoTable numbers_;
  Lease lease_;
  std::deque<language::Datum> states_{language::Datum{}};
  std::unique_ptr<SpaceSearch<Word>> search_;
  bool is_paused_ = false;
  std::optional<LoopTable> loops_;

  // Of the question in hand.
  const language::Rule* rule_ = nullptr;
  std::uint64_t last_work_ = 0;
  Reached::Kind endless_ = Reached::Kind::cycle;
  std::vector<std::uint64_t> moves_;
  std::string key_;
};

}  // namespace nimlab
