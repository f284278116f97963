// Wythoff's game: a move takes from one pile, or equally from both. In the (s,t) game it may take k from one
// and l from the other whenever 0 < k <= l < sk + t; the a-game is s = 1, t = a.
#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/pile_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

__extension__ using Wide = unsigned __int128;

/// Fraenkel's numeration system, which for s = t = 1 is Zeckendorf's. The P positions are the pairs (A, B) in
/// which A ends in an even number of zeros, and B is A with one more zero. Then B = sA + tn for the nth pair.
class Numeration {
 public:
  Numeration(Count s, Count t) : places_{1, Wide{s} + t} {
    while (places_[places_.size() - 2] <= limits::pile_size) {
      places_.push_back((Wide{s + t - 1} * places_.back()) + (Wide{s} * places_[places_.size() - 2]));
    }
  }

  /// The other number of the P position that holds `number`: larger for an A, smaller for a B.
  [[nodiscard]] Wide partner(Count number) const {
    Wide shifted_up = 0;
    Wide shifted_down = 0;
    std::size_t zeros = 0;
    Wide rest = number;
    for (std::size_t place = places_.size() - 1; place-- > 0;) {
      const Wide digit = rest / places_[place];
      if (digit == 0) continue;
      rest -= digit * places_[place];
      shifted_up += digit * places_[place + 1];
      if (place > 0) shifted_down += digit * places_[place - 1];
      zeros = place;
    }
    return zeros % 2 == 0 ? shifted_up : shifted_down;
  }

  /// The largest A that is at most `number`. No two Bs are neighbours.
  [[nodiscard]] Count a_at_most(Count number) const { return partner(number) < number ? number - 1 : number; }

 private:
  std::vector<Wide> places_;
};

class Wythoff final : public PileGame {
 public:
  Wythoff(Count s, Count t, std::vector<Count> sizes) : PileGame(std::move(sizes)), s_(s), t_(t) {}

  [[nodiscard]] std::string_view keyword() const override { return "wythoff"; }
  [[nodiscard]] std::string formula_words() const override {
    return "The losing pairs of piles follow a proved rule, which was checked for this pair in exact "
           "arithmetic.";
  }
  void append_key(std::string& key) const override { append_unordered_key(key); }

  bool for_each_move(Visitor<Move> visit) const override {
    Move move(2);
    for (; move[0] < 2; ++move[0]) {
      for (move[1] = 0; move[1] < pile(move[0]); ++move[1]) {
        if (!visit(move)) return false;
      }
    }
    move = {0, 0, 1, 0};
    for (Count k = 1; k <= pile(0) && least_beside(k) <= pile(1); ++k) {
      for (Count l = least_beside(k); l <= pile(1) && may_take(k, l); ++l) {
        move[1] = pile(0) - k;
        move[3] = pile(1) - l;
        if (!visit(move)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::string as_rule() const override {
    const std::string reach = std::to_string(s_) + "*k + " + std::to_string(t_ - 1);
    const std::string from_both =
        s_ == 1 && t_ == 1 ? "(a - k, b - k) for k in 1..min(a, b)"
                           : "(a - k, b - l) for k in 1..a, l in k..min(b, " + reach +
                                 "); (a - l, b - k) for k in 1..b, l in k + 1..min(a, " + reach + ")";
    return "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; " + from_both + " @ (" +
           joined_numbers(piles()) + ")";
  }
  [[nodiscard]] std::string rules_words() const override {
    if (s_ == 1 && t_ == 1)
      return "Move the queen left, down, or diagonally toward the corner: take from one pile, or equally "
             "from both.";
    return "Move the queen toward the corner: take from one pile, or take k from one and at least k from the "
           "other, but less than " +
           (s_ > 1 ? std::to_string(s_) : "") + "k + " + std::to_string(t_) + ".";
  }

  /// The first pile is the queen's column, and the second her row.
  [[nodiscard]] View view() const override {
    View view = PileGame::view();
    view.settings = {{"s", std::to_string(s_), "Ratio s"}, {"t", std::to_string(t_), "Gap t"}};
    view.grid = {.surface = Surface::chessboard,
                 .rows = pile(1) + 1,
                 .columns = pile(0) + 1,
                 .occupied = {{pile(1), pile(0)}}};
    return view;
  }

  [[nodiscard]] Target target(const Move& move) const override {
    Target target = PileGame::target(move);
    Square& square = target.squares.emplace_back(Square{pile(1), pile(0)});
    for (const Stretch& stretch : target.stretches)
      (stretch.row == 0 ? square.column : square.row) = stretch.from;
    return target;
  }

  [[nodiscard]] std::string move_words(const Move& move) const override {
    const Square square = target(move).squares[0];
    return "Move the queen to column " + std::to_string(square.column) + ", row " +
           std::to_string(square.row);
  }

  [[nodiscard]] std::string edited(const Edit& edit) const override {
    return edit.square ? notation(settings(), {edit.square->column, edit.square->row})
                       : PileGame::edited(edit);
  }

  [[nodiscard]] std::optional<Slides> slides() const override {
    static constexpr std::array<Slides::Step, 3> steps{{{1, 0}, {0, 1}, {1, 1}}};
    if (s_ > 1 || t_ > 1) return std::nullopt;
    return Slides{std::min(pile(0), pile(1)), std::max(pile(0), pile(1)), steps};
  }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    if (pile(0) > 0 && pile(1) > 0) return std::nullopt;
    return pile(0) + pile(1);
  }

  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    const Count low = std::min(pile(0), pile(1));
    const Count high = std::max(pile(0), pile(1));
    if (misere && (s_ > 1 || t_ > 1)) return std::nullopt;
    // In the plain game, misère play trades (0,0) and (1,2) for (0,1) and (2,2).
    if (misere && low <= 2) return high != (low == 2 ? 2 : 1 - low);
    return Numeration(s_, t_).partner(low) != high;
  }

  [[nodiscard]] std::optional<std::vector<Move>> possible_wins(Nimber nimber, bool alone,
                                                               bool /*misere*/) const override {
    return alone && s_ == 1 && t_ == 1 ? std::optional(key_moves(nimber)) : std::nullopt;
  }

  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    const Numeration numeration(s_, t_);
    const auto offer_pair = [&](Wide a, Wide b) { return offer(a, b, visit) && offer(b, a, visit); };
    for (const Count kept : piles()) {
      if (!offer_pair(kept, numeration.partner(kept))) return false;
    }
    // Taking from both piles: B - sA grows with A, and the pair to aim for is the last where it is within
    // high - s * low.
    const Count low = std::min(pile(0), pile(1));
    const Wide high = std::max(pile(0), pile(1));
    Count within = 0;
    for (Count beyond = low + 1; beyond - within > 1;) {
      const Count middle = within + ((beyond - within) / 2);
      const Count a = numeration.a_at_most(middle);
      (numeration.partner(a) + (Wide{s_} * (low - a)) <= high ? within : beyond) = middle;
    }
    const Count a = numeration.a_at_most(within);
    return offer_pair(a, numeration.partner(a)) && offer_pair(0, 1) && offer_pair(2, 2);
  }

  [[nodiscard]] double move_total() const override {
    return static_cast<double>(pile(0) + pile(1)) + static_cast<double>(moves_from_both());
  }

  [[nodiscard]] Move random_move(Random& random) const override {
    const Count x = pile(0);
    const Count y = pile(1);
    const std::size_t kind = weighted_choice(
        {static_cast<double>(x), static_cast<double>(y), static_cast<double>(moves_from_both())}, random);
    if (kind < 2) return {kind, random.below(pile(kind))};
    // Draws from a box round the legal pairs, of which they fill a fair share, until it hits one. `less` is
    // the smaller amount, and `draw` says from which pile more is taken, and how much.
    const Count low = std::min(x, y);
    const auto room = [&](Count size) {
      return static_cast<Count>(std::min<Wide>(size, (Wide{s_ - 1} * low) + t_));
    };
    for (;;) {
      const Count less = random.between(1, low);
      const Count draw = random.below(room(x) + room(y) - 1);
      const Count k = less + (draw < room(x) ? draw : 0);
      const Count l = less + (draw < room(x) ? 0 : draw - room(x) + 1);
      if (k <= x && l <= y && may_take(k, l)) return {0, x - k, 1, y - l};
    }
  }

  [[nodiscard]] double least_work() const override {
    const auto x = static_cast<double>(pile(0));
    const auto y = static_cast<double>(pile(1));
    return (x + 1) * (y + 1) * (x + y) / 4;
  }

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> sizes) const override {
    return std::make_shared<Wythoff>(s_, t_, std::move(sizes));
  }

  [[nodiscard]] RowsView look() const override { return {.fixed = true, .at_once = 2}; }

  [[nodiscard]] Settings settings() const override {
    if (s_ > 1) return {{"s", std::to_string(s_)}, {"t", std::to_string(t_)}};
    return t_ > 1 ? Settings{{"a", std::to_string(t_)}} : Settings{};
  }

  [[nodiscard]] bool may_take(Count k, Count l) const {
    return std::max(k, l) < (Wide{s_} * std::min(k, l)) + t_;
  }
  /// The least that may be taken from one pile together with k from the other.
  [[nodiscard]] Count least_beside(Count k) const { return k < t_ ? 1 : ((k - t_) / s_) + 1; }

  /// The pairs k <= l < sk + t with k at most `small` and l at most `large`.
  [[nodiscard]] Wide ordered_pairs(Count small, Count large) const {
    const Wide last = std::min(small, large);
    // Up to `uncut`, the rule bounds l before the pile does.
    const Wide uncut = large + 1 < t_ ? 0 : std::min<Wide>(last, (large + 1 - t_) / s_);
    const auto triangle = [](Wide n) { return n * (n + 1) / 2; };
    return (triangle(uncut) * s_) + (uncut * t_) + ((last - uncut) * (large + 1)) - triangle(last);
  }
  [[nodiscard]] Wide moves_from_both() const {
    return ordered_pairs(pile(0), pile(1)) + ordered_pairs(pile(1), pile(0)) - std::min(pile(0), pile(1));
  }

  [[nodiscard]] bool is_legal(const Move& move) const override {
    return move.size() == 2 || (move.size() == 4 && may_take(pile(0) - move[1], pile(1) - move[3]));
  }

  bool offer(Wide first, Wide second, Visitor<Move> visit) const {
    if (first > pile(0) || second > pile(1)) return true;
    Move move;
    if (first < pile(0)) move.insert(move.end(), {0, static_cast<Count>(first)});
    if (second < pile(1)) move.insert(move.end(), {1, static_cast<Count>(second)});
    return !is_legal(move) || visit(move);
  }

  Count s_;
  Count t_;
};

}  // namespace

GamePtr read_wythoff(const Term& term) {
  const Arguments arguments(term.call, {"a", "s", "t"});
  const Node* a = arguments.setting("a");
  if (a != nullptr && (arguments.setting("s") != nullptr || arguments.setting("t") != nullptr)) {
    throw InputError("give either a, or s and t: the a-game is s=1, t=a", a->span);
  }
  const auto setting = [&](std::string_view name) {
    // This bound keeps the numeration system within 128 bits.
    constexpr Count most = 1'000'000'000;
    const Node* node = arguments.setting(name);
    return node == nullptr ? 1 : read_count(*node, name, 1, most);
  };
  const Count s = setting("s");
  const Count t = setting(a == nullptr ? "t" : "a");
  std::vector<Count> piles = read_piles(arguments.plain());
  if (piles.size() != 2)
    throw InputError("wythoff has exactly two piles, as in wythoff(4,7)", term.call.span);
  return std::make_shared<Wythoff>(s, t, std::move(piles));
}

}  // namespace nimlab
