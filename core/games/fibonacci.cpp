// Fibonacci Nim: the first move takes some of the pile but not all, and each later one at most twice the
// last.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/single_pile_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// The least term when a number above 0 is written as a sum of Fibonacci numbers, no two of them neighbours.
/// By Zeckendorf's theorem there is one such sum, and taking the largest term that fits finds it.
Count least_term(Count number) {
  Count term = 1;
  Count next = 2;
  while (next <= number) term = std::exchange(next, term + next);
  while (term != number) {
    if (term < number) number -= term;
    next = std::exchange(term, next - term);
  }
  return term;
}

/// Whinihan: the mover wins exactly when they may take the least term.
bool mover_takes_last(Count pile, Count most) { return pile > 0 && least_term(pile) <= most; }

Count most_at_start(Count pile) { return pile == 0 ? 0 : pile - 1; }

class Fibonacci final : public SinglePileGame {
 public:
  Fibonacci(Count size, Count most) : SinglePileGame({size}), most_(std::min(size, most)) {}

  [[nodiscard]] std::string_view keyword() const override { return "fibonacci"; }
  [[nodiscard]] std::string as_rule() const override {
    return "(n, most) -> (n - k, 2*k) for k in 1..min(n, most) @ (" + std::to_string(pile(0)) + ", " +
           std::to_string(most_) + ")";
  }
  [[nodiscard]] std::string rules_words() const override {
    return "Take at least one counter. The first move may not take them all, and each later move takes at "
           "most twice as many as the one before.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "Write the pile as a sum of Fibonacci numbers, no two of them neighbours (in misère play, leave "
           "one counter out). The player to move wins exactly when they may take the smallest of these.";
  }

  [[nodiscard]] std::vector<Run> runs(std::size_t /*index*/) const override {
    return most_ == 0 ? std::vector<Run>{} : std::vector{Run::leave(pile(0) - most_, pile(0) - 1)};
  }
  [[nodiscard]] GamePtr after(const Move& move) const override {
    return std::make_shared<Fibonacci>(move[1], 2 * (pile(0) - move[1]));
  }

  [[nodiscard]] std::optional<Box> box() const override {
    return Box{{pile(0), most_}, {pile(0), pile(0)}, [](const Point& state, std::vector<Word>& options) {
                 for (Count taken = state.numbers[1]; taken > 0; --taken) {
                   const Count left = state.numbers[0] - taken;
                   options.push_back(state.word_of(std::array{left, std::min(left, 2 * taken)}));
                 }
               }};
  }

  /// The limit changes in play, so it belongs to the key.
  [[nodiscard]] Context context() const override {
    static const Context shared = std::make_shared<const std::string>("fibonacci");
    return shared;
  }
  void append_key(std::string& key) const override {
    append_number(key, pile(0));
    append_number(key, most_);
  }
  [[nodiscard]] std::string summary() const override {
    return std::to_string(pile(0)) + (most_ < pile(0) ? " (≤" + std::to_string(most_) + ")" : "");
  }

  /// A new size starts a new game.
  [[nodiscard]] std::string edited(const Edit& edit) const override {
    return edit.sizes ? SinglePileGame::notation({}, *edit.sizes) : SinglePileGame::edited(edit);
  }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    return mover_takes_last(pile(0), most_) ? std::nullopt : std::optional<Nimber>(0);
  }
  /// In misère play the winner is whoever leaves one counter.
  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    return most_ == 0 ? misere : mover_takes_last(pile(0) - (misere ? 1 : 0), most_);
  }

  /// A winning move takes the smallest few terms: of the pile, or in misère play of all but one counter.
  [[nodiscard]] std::optional<std::vector<Move>> possible_wins(Nimber nimber, bool alone,
                                                               bool /*misere*/) const override {
    return alone ? std::optional(key_moves(nimber)) : std::nullopt;
  }

  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    for (const Count kept : {Count{0}, Count{1}}) {
      for (Count left = pile(0); left > kept;) {
        left -= least_term(left - kept);
        if (!offer(0, left, visit)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] double least_work() const override {
    const auto size = static_cast<double>(pile(0));
    return most_ == 0 ? 0 : size * size * size / 100;
  }

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> sizes) const override {
    return std::make_shared<Fibonacci>(sizes[0], most_at_start(sizes[0]));
  }
  [[nodiscard]] Settings settings() const override {
    return {{"most", std::to_string(most_), "Take at most"}};
  }
  [[nodiscard]] RowsView look() const override { return {.fixed = true}; }
  [[nodiscard]] std::string notation(const Settings& settings,
                                     const std::vector<Count>& sizes) const override {
    const bool is_start = settings[0].value == std::to_string(most_at_start(sizes[0]));
    return "fibonacci(" + std::to_string(sizes[0]) + (is_start ? "" : ", most=" + settings[0].value) + ")";
  }

  Count most_;
};

}  // namespace

GamePtr read_fibonacci(const Term& term) {
  const Arguments arguments(term.call, {"most"});
  const std::vector<Count> piles = read_piles(arguments.plain());
  if (piles.size() != 1) {
    throw InputError("fibonacci has one pile, as in fibonacci(20). Join several games with +",
                     term.call.span);
  }
  const Node* most = arguments.setting("most");
  return std::make_shared<Fibonacci>(piles[0],
                                     most == nullptr ? most_at_start(piles[0]) : read_count(*most, "most"));
}

}  // namespace nimlab
