#pragma once

#include <span>
#include <vector>

#include "game/game.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// A game on a row of piles. An emptied pile stays, as 0, so that the others keep their numbers.
/// A move is {pile, what is left, pile, what is left, ...}; or {pile, left, right} for a split.
class PileGame : public Game {
 public:
  explicit PileGame(std::vector<Count> piles) : piles_(std::move(piles)) {}

  [[nodiscard]] const std::vector<Count>& piles() const { return piles_; }

  [[nodiscard]] std::string text() const override { return notation(settings(), piles_); }
  [[nodiscard]] GamePtr after(const Move& move) const override;
  /// "2:5>3" takes the second pile from 5 to 3; "1:9>2+6" splits; commas join the changes of one move.
  [[nodiscard]] std::string move_text(const Move& move) const override;
  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override;
  [[nodiscard]] Context context() const override;
  /// By default the order of the piles matters.
  void append_key(std::string& key) const override;
  [[nodiscard]] std::size_t bulk() const override { return piles_.size(); }
  [[nodiscard]] GamePtr random_instance(Random& random) const override { return with(random_piles(random)); }

  /// By default a move only lowers piles.
  [[nodiscard]] std::optional<Box> box() const override;

  [[nodiscard]] Move move_to(std::span<const Count> numbers) const override;

  [[nodiscard]] View view() const override;
  [[nodiscard]] std::string move_words(const Move& move) const override;
  [[nodiscard]] Target target(const Move& move) const override;
  [[nodiscard]] std::string edited(const Edit& edit) const override;
  [[nodiscard]] std::optional<Gesture> mirror_gesture(const Move& move) const override;
  [[nodiscard]] std::optional<Move> move_taking(std::span<const Stretch> stretches) const override;
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::span<const Count> pile_sizes() const override { return piles_; }

 protected:
  using Settings = std::vector<Setting>;

  [[nodiscard]] virtual GamePtr with(std::vector<Count> piles) const = 0;
  /// For a move whose piles exist, come in order, and all get smaller.
  [[nodiscard]] virtual bool is_legal(const Move& move) const = 0;
  [[nodiscard]] virtual Settings settings() const { return {}; }
  /// By default `keyword(name=value, 3,5,7)`.
  [[nodiscard]] virtual std::string notation(const Settings& settings, const std::vector<Count>& piles) const;
  /// How the piles look, whatever their sizes.
  [[nodiscard]] virtual RowsView look() const { return {}; }

  [[nodiscard]] Count pile(Count index) const { return piles_[static_cast<std::size_t>(index)]; }
  /// A box of these piles, in which `word_after(state, move)` says where each move leads.
  template <class WordAfter>
  [[nodiscard]] std::optional<Box> box_of(std::vector<Count> piles, std::vector<Count> most,
                                          WordAfter word_after) const {
    const auto game = std::static_pointer_cast<const PileGame>(shared_from_this());
    return Box{
        std::move(piles), std::move(most),
        [game, word_after](const Point& state, std::vector<Word>& options) {
          game->with({state.numbers.begin(), state.numbers.end()})->for_each_move([&](const Move& move) {
            options.push_back(word_after(state, move));
            return true;
          });
        }};
  }
  /// For `as_rule`: these moves of a list `p`, which starts as the piles.
  [[nodiscard]] std::string rule_on_list(const std::string& moves) const;
  /// Whether there are too many piles for a box, as a word has no more bits than this.
  [[nodiscard]] bool is_wide() const { return piles_.size() > 64; }
  /// About as many as now, and about as large.
  [[nodiscard]] std::vector<Count> random_piles(Random& random) const;
  /// A key for games in which only the sizes of the non-empty piles matter.
  void append_unordered_key(std::string& key) const;

 private:
  [[nodiscard]] std::string taking_words(std::span<const Stretch> stretches) const;

  std::vector<Count> piles_;
};

std::vector<Count> read_piles(std::span<const Node> nodes);
/// For a term that holds nothing but piles.
std::vector<Count> read_only_piles(const Node& call);

}  // namespace nimlab
