// End-Nim: a move takes counters from the first pile or the last. Empty piles do not count.
#include "game/catalogue.hpp"
#include "game/families/single_pile_game.hpp"

namespace nimlab {
namespace {

class EndNim final : public SinglePileGame {
 public:
  explicit EndNim(std::vector<Count> sizes) : SinglePileGame(std::move(sizes)), end_(piles().size()) {
    while (end_ > 0 && pile(end_ - 1) == 0) --end_;
    while (first_ < end_ && pile(first_) == 0) ++first_;
  }

  [[nodiscard]] std::string_view keyword() const override { return "end-nim"; }
  [[nodiscard]] std::string as_rule() const override {
    return rule_on_list(
        "replace(p, i, k) for i in 1..len(p), k in 0..p[i] - 1 where sum(p[1..i - 1]) = 0 or sum(p[i + "
        "1..len(p)]) = 0");
  }
  [[nodiscard]] std::string rules_words() const override {
    return "Take one or more coins from the first pile or the last.";
  }

  [[nodiscard]] std::vector<Run> runs(std::size_t index) const override {
    if (index != first_ && index + 1 != end_) return {};
    return {Run::take_any(pile(index))};
  }

  /// With two piles or fewer, this is Nim.
  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    if (first_ == end_) return 0;
    if (first_ + 1 == end_) return pile(first_);
    for (std::size_t index = first_ + 1; index + 1 < end_; ++index) {
      if (pile(index) > 0) return std::nullopt;
    }
    return pile(first_) ^ pile(end_ - 1);
  }

  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    return first_ == end_ ||
           (offer(first_, pile(first_) ^ change, visit) && offer(end_ - 1, pile(end_ - 1) ^ change, visit));
  }

  [[nodiscard]] double least_work() const override {
    if (first_ + 1 >= end_) return 0;
    const auto left = static_cast<double>(pile(first_));
    const auto right = static_cast<double>(pile(end_ - 1));
    return left * right * (left + right) / 2;
  }

 private:
  [[nodiscard]] RowsView look() const override { return {.piece = Piece::coin}; }
  [[nodiscard]] GamePtr with(std::vector<Count> sizes) const override {
    return std::make_shared<EndNim>(std::move(sizes));
  }

  std::size_t first_ = 0;
  std::size_t end_;
};

}  // namespace

GamePtr read_end_nim(const Term& term) { return std::make_shared<EndNim>(read_only_piles(term.call)); }

}  // namespace nimlab
