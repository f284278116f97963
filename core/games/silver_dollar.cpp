// The Silver Dollar game without the dollar: a move slides a coin toward square 0, never onto or past
// another.
#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/strip_game.hpp"

namespace nimlab {
namespace {

/// A move is {from, to}.
class SilverDollar final : public StripGame {
 public:
  using StripGame::StripGame;

  [[nodiscard]] std::string_view keyword() const override { return "silver-dollar"; }
  [[nodiscard]] std::string rules_words() const override {
    return "Slide a coin to the left, never onto or past another.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "The gaps to the left of the last coin, of the third from last and so on are piles of Nim.";
  }

  bool for_each_move(Visitor<Move> visit) const override {
    for (std::size_t coin = 0; coin < places().size(); ++coin) {
      for (Count steps = 1; steps <= gap(coin); ++steps) {
        if (!visit(slide(coin, steps))) return false;
      }
    }
    return true;
  }

  [[nodiscard]] GamePtr after(const Move& move) const override { return with(toggled({move[1], move[0]})); }
  [[nodiscard]] std::string move_text(const Move& move) const override { return joined_numbers(move, ">"); }
  [[nodiscard]] std::string move_words(const Move& move) const override {
    return "Slide the coin on " + joined_numbers(move, " to ");
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const Move move = numbers_between(text, ">");
    if (move.size() != 2 || !is_marked(move[0]) || move[1] >= move[0]) return std::nullopt;
    return *std::ranges::lower_bound(places(), move[1]) == move[0] ? std::optional(move) : std::nullopt;
  }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    Nimber sum = 0;
    for (std::size_t coin = first_counted(); coin < places().size(); coin += 2) sum ^= gap(coin);
    return sum;
  }

  /// A gap narrows when its coin slides, and widens when the coin before it does.
  [[nodiscard]] std::optional<std::vector<Move>> possible_wins(Nimber nimber, bool /*alone*/,
                                                               bool misere) const override {
    return !misere ? std::optional(key_moves(nimber)) : std::nullopt;
  }

  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    for (std::size_t coin = first_counted(); coin < places().size(); coin += 2) {
      const Count wanted = gap(coin) ^ change;
      if (wanted < gap(coin) && !visit(slide(coin, gap(coin) - wanted))) return false;
      const bool can_widen = wanted > gap(coin) && coin > 0 && wanted - gap(coin) <= gap(coin - 1);
      if (can_widen && !visit(slide(coin - 1, wanted - gap(coin)))) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> coins) const override {
    return std::make_shared<SilverDollar>(std::move(coins));
  }
  [[nodiscard]] Surface surface() const override { return Surface::strip; }

  [[nodiscard]] std::size_t first_counted() const { return 1 - (places().size() % 2); }
  [[nodiscard]] Count gap(std::size_t coin) const {
    return places()[coin] - (coin == 0 ? 0 : places()[coin - 1] + 1);
  }
  [[nodiscard]] Move slide(std::size_t coin, Count steps) const {
    return {places()[coin], places()[coin] - steps};
  }
};

}  // namespace

GamePtr read_silver_dollar(const Term& term) {
  return std::make_shared<SilverDollar>(read_strip_places(term.call, 0, limits::pile_size));
}

}  // namespace nimlab
