// A row of coins. A move turns a head to a tail, and with it some coins to its left. The nimber is the XOR of
// those that each head would have alone, since two heads in one place would cancel.
#include <algorithm>
#include <bit>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/strip_game.hpp"

namespace nimlab {
namespace {

struct Turning {
  std::string_view keyword;
  std::string_view others_words;
  std::string_view formula_words;
  /// How many more coins are named.
  std::size_t least;
  std::size_t most;
  /// The one that is named is the far end of a run.
  bool turns_run;
  Nimber (*nimber)(Count head);
  /// The other coins of a move that turns this head, and leaves a smaller nimber in its stead.
  Move (*others)(Count head, Nimber wanted);
};

bool is_odious(Count number) { return std::popcount(number) % 2 == 1; }

Move mock_turtle_others(Count /*head*/, Nimber wanted) {
  const auto place = [](Nimber odious) { return (odious / 2) + 1; };
  if (wanted == 0) return {};
  if (is_odious(wanted)) return {place(wanted)};
  return {place(std::bit_floor(wanted)), place(wanted ^ std::bit_floor(wanted))};
}

/// The nimbers of the first m places add up to the Gray code of m.
Move ruler_others(Count head, Nimber wanted) {
  Count before = 0;
  for (Count code = (head - 1) ^ ((head - 1) >> 1U) ^ wanted; code != 0; code >>= 1U) before ^= code;
  return wanted == 0 ? Move{} : Move{before + 1};
}

constexpr Turning turning_turtles{"turning-turtles",
                                  "and if you like one coin to its left",
                                  "A head at place n is a Nim pile of n.",
                                  0,
                                  1,
                                  false,
                                  [](Count head) { return head; },
                                  [](Count, Nimber wanted) { return wanted == 0 ? Move{} : Move{wanted}; }};
constexpr Turning mock_turtles{
    "mock-turtles",
    "and if you like one or two coins to its left",
    "A head at place n is a Nim pile: the nth number with an odd count of binary ones.",
    0,
    2,
    false,
    [](Count head) { return (2 * (head - 1)) + (is_odious(head - 1) ? 0 : 1); },
    mock_turtle_others};
constexpr Turning twins{
    "twins", "and exactly one coin to its left",  "A head at place n is a Nim pile of n - 1.",          1, 1,
    false,   [](Count head) { return head - 1; }, [](Count, Nimber wanted) { return Move{wanted + 1}; }};
constexpr Turning ruler{"ruler",
                        "and if you like a run of coins just to its left",
                        "A head at place n is a Nim pile: the largest power of 2 that divides n.",
                        0,
                        1,
                        true,
                        [](Count head) { return Count{1} << static_cast<unsigned>(std::countr_zero(head)); },
                        ruler_others};

/// A move is the head, and then the other coins from right to left.
class CoinTurning final : public StripGame {
 public:
  CoinTurning(const Turning& turning, std::vector<Count> heads)
      : StripGame(std::move(heads)), turning_(turning) {}

  [[nodiscard]] std::string_view keyword() const override { return turning_.keyword; }
  [[nodiscard]] std::string rules_words() const override {
    return "Turn a head to a tail, " + std::string(turning_.others_words) + ".";
  }
  [[nodiscard]] std::string formula_words() const override { return std::string(turning_.formula_words); }

  bool for_each_move(Visitor<Move> visit) const override {
    Move move;
    return std::ranges::all_of(places(), [&](Count head) { return extend(move = {head}, visit); });
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    std::vector<Count> turned(move.rbegin(), move.rend());
    if (turning_.turns_run) {
      turned.resize(static_cast<std::size_t>(move.front() - move.back() + 1));
      std::iota(turned.begin(), turned.end(), move.back());
    }
    return with(toggled(turned));
  }

  [[nodiscard]] std::string move_text(const Move& move) const override {
    return joined_numbers(Move(move.rbegin(), move.rend()), separator());
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    Move move = numbers_between(text, separator());
    std::ranges::sort(move, std::greater{});
    const bool is_legal = move.size() > turning_.least && move.size() <= turning_.most + 1 &&
                          move.back() > 0 && is_marked(move.front()) &&
                          std::ranges::adjacent_find(move) == move.end();
    return is_legal ? std::optional(move) : std::nullopt;
  }

  [[nodiscard]] std::string move_words(const Move& move) const override {
    std::vector<std::string> coins;
    for (auto place = move.rbegin(); place != move.rend(); ++place) coins.push_back(std::to_string(*place));
    return (move.size() == 1 ? "Turn coin " : "Turn coins ") +
           listed(coins, turning_.turns_run ? "to" : "and");
  }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    Nimber sum = 0;
    for (const Count head : places()) sum ^= turning_.nimber(head);
    return sum;
  }

  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    return std::ranges::all_of(places(), [&](Count head) {
      const Nimber wanted = turning_.nimber(head) ^ change;
      if (wanted >= turning_.nimber(head)) return true;
      Move move = turning_.others(head, wanted);
      move.insert(move.begin(), head);
      return visit(move);
    });
  }

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> heads) const override {
    return std::make_shared<CoinTurning>(turning_, std::move(heads));
  }
  [[nodiscard]] Word changed_bits(const Move& move) const override {
    return turning_.turns_run ? (Word{2} << move.front()) - (Word{1} << move.back())
                              : StripGame::changed_bits(move);
  }
  [[nodiscard]] Surface surface() const override { return Surface::coins; }
  [[nodiscard]] std::string_view separator() const { return turning_.turns_run ? ".." : ","; }

  /// Visits the moves that start with these coins.
  [[nodiscard]] bool extend(Move& move, Visitor<Move> visit) const {
    if (move.size() > turning_.least && !visit(move)) return false;
    if (move.size() > turning_.most) return true;
    for (move.push_back(move.back()); --move.back() > 0;) {
      if (!extend(move, visit)) return false;
    }
    move.pop_back();
    return true;
  }

  const Turning& turning_;
};

GamePtr read_coins(const Turning& turning, const Term& term) {
  // One move of Ruler can leave a head in every place.
  const Count most = turning.turns_run ? 100'000 : limits::pile_size;
  return std::make_shared<CoinTurning>(turning, read_strip_places(term.call, 1, most));
}

}  // namespace

GamePtr read_turning_turtles(const Term& term) { return read_coins(turning_turtles, term); }
GamePtr read_mock_turtles(const Term& term) { return read_coins(mock_turtles, term); }
GamePtr read_twins(const Term& term) { return read_coins(twins, term); }
GamePtr read_ruler(const Term& term) { return read_coins(ruler, term); }

}  // namespace nimlab
