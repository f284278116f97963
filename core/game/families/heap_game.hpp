#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/families/single_pile_game.hpp"

namespace nimlab {

/// Independent heaps under one rule.
class HeapGame final : public SinglePileGame {
 public:
  HeapGame(std::shared_ptr<const HeapRule> rule, std::vector<Count> sizes, Context context = nullptr)
      : SinglePileGame(std::move(sizes)), rule_(std::move(rule)), context_(std::move(context)) {
    if (!context_)
      context_ = std::make_shared<const std::string>(*PileGame::context() + "\n" + rule_->definition());
  }

  [[nodiscard]] std::string_view keyword() const override { return rule_->keyword(); }
  [[nodiscard]] std::string rules_words() const override { return rule_->words(); }
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::string edited(const Edit& edit) const override;
  [[nodiscard]] std::vector<Run> runs(std::size_t index) const override {
    return rule_->options(pile(index));
  }
  [[nodiscard]] Context context() const override { return context_; }
  void append_key(std::string& key) const override { append_unordered_key(key); }
  [[nodiscard]] std::optional<Heaps> heaps() const override { return Heaps{rule_, piles()}; }
  /// Its heaps are better taken one by one, and may split.
  [[nodiscard]] std::optional<Box> box() const override { return std::nullopt; }
  bool for_each_part(Visitor<GamePtr> visit) const override;
  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override;
  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override;
  [[nodiscard]] std::optional<std::vector<Move>> possible_wins(Nimber nimber, bool alone,
                                                               bool misere) const override;
  [[nodiscard]] double least_work() const override;
  [[nodiscard]] std::string as_rule() const override;

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> sizes) const override;
  [[nodiscard]] Settings settings() const override;
  [[nodiscard]] std::string notation(const Settings& settings,
                                     const std::vector<Count>& sizes) const override;
  [[nodiscard]] RowsView look() const override {
    return {.piece = rule_->piece(), .binary = rule_->takes_any_number()};
  }

  std::shared_ptr<const HeapRule> rule_;
  /// Handed on to followers, as a rule's text may be long.
  Context context_;
};

/// One pile of Nim, which is the game that a nimber stands for.
GamePtr nim_heap(Count size);
std::shared_ptr<const HeapRule> subtraction_rule(std::vector<TakeRange> set);
/// The digits are those of `TakeAndBreak`.
std::shared_ptr<const HeapRule> octal_rule(std::vector<std::uint8_t> digits);

}  // namespace nimlab
