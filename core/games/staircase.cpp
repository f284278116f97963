// Staircase Nim: a move takes counters from one step to the step below. From the first step they leave the
// game.
#include <numeric>

#include "base/limits.hpp"
#include "game/catalogue.hpp"
#include "game/families/single_pile_game.hpp"

namespace nimlab {
namespace {

class Staircase final : public SinglePileGame {
 public:
  using SinglePileGame::SinglePileGame;

  [[nodiscard]] std::string_view keyword() const override { return "staircase"; }
  [[nodiscard]] std::string as_rule() const override {
    return rule_on_list(
        "each(j in 1..len(p): p[j] + (if j = i then -k else if j = i - 1 then k else 0)) for i in 1..len(p), "
        "k in 1..p[i]");
  }
  [[nodiscard]] std::string rules_words() const override {
    return "Move one or more coins one step down. From the first step they leave the game.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "Staircase Nim is Nim on the first, third, fifth and later odd steps.";
  }
  [[nodiscard]] std::vector<Run> runs(std::size_t step) const override { return {Run::take_any(pile(step))}; }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    std::vector<Count> steps = piles();
    const auto step = static_cast<std::size_t>(move[0]);
    if (step > 0) steps[step - 1] += steps[step] - move[1];
    steps[step] = move[1];
    return with(std::move(steps));
  }

  [[nodiscard]] std::optional<Box> box() const override {
    if (is_wide()) return std::nullopt;
    // A step may gather all that lies above it.
    std::vector<Count> most(piles().size());
    std::partial_sum(piles().rbegin(), piles().rend(), most.rbegin());
    return box_of(piles(), std::move(most), [](const Point& state, const Move& move) {
      const auto step = static_cast<std::size_t>(move[0]);
      const Word below = step > 0 ? state.strides[step - 1] : 0;
      return state.word + ((state.numbers[step] - move[1]) * (below - state.strides[step]));
    });
  }

  /// Every move changes exactly one of the first, third, fifth, ... steps, and any of them can be lowered at
  /// will.
  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    Nimber sum = 0;
    for (std::size_t step = 0; step < piles().size(); step += 2) sum ^= pile(step);
    return sum;
  }

  [[nodiscard]] std::optional<std::vector<Move>> possible_wins(Nimber nimber, bool /*alone*/,
                                                               bool misere) const override {
    return !misere ? std::optional(key_moves(nimber)) : std::nullopt;
  }

  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    for (std::size_t step = 0; step < piles().size(); step += 2) {
      const Count wanted = pile(step) ^ change;
      if (!offer(step, wanted, visit)) return false;
      const bool can_raise =
          wanted > pile(step) && step + 1 < piles().size() && wanted - pile(step) <= pile(step + 1);
      if (can_raise && !offer(step + 1, pile(step + 1) - (wanted - pile(step)), visit)) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] RowsView look() const override { return {.piece = Piece::coin, .stairs = true}; }
  [[nodiscard]] GamePtr with(std::vector<Count> steps) const override {
    return std::make_shared<Staircase>(std::move(steps));
  }
};

}  // namespace

GamePtr read_staircase(const Term& term) {
  std::vector<Count> steps = read_only_piles(term.call);
  Count total = 0;
  for (const Count step : steps) {
    total += step;
    if (total > limits::pile_size) {
      throw InputError("a staircase may hold at most 10^18 counters in all, as they can gather on one step",
                       term.call.span);
    }
  }
  return std::make_shared<Staircase>(std::move(steps));
}

}  // namespace nimlab
