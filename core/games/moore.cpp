// Moore's Nim: a move takes counters from at least one pile and at most k.
#include <algorithm>
#include <array>
#include <numeric>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/column_sums.hpp"
#include "game/families/pile_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

class Moore final : public PileGame {
 public:
  Moore(Count k, std::vector<Count> sizes) : PileGame(std::move(sizes)), k_(k) {}

  [[nodiscard]] std::string_view keyword() const override { return "moore"; }
  [[nodiscard]] std::string as_rule() const override {
    constexpr std::size_t most_piles = 6;
    std::vector<std::string> moves;
    for (unsigned chosen = 1; piles().size() <= most_piles && chosen < 1U << piles().size(); ++chosen) {
      std::vector<std::string> left;
      std::vector<std::string> ranges;
      for (std::size_t i = 0; i < piles().size(); ++i) {
        const std::string own = "p[" + std::to_string(i + 1) + "]";
        const bool is_chosen = ((chosen >> i) & 1U) != 0;
        left.push_back(is_chosen ? "k" + std::to_string(i) : own);
        if (is_chosen) ranges.push_back(left.back() + " in 0.." + own + " - 1");
      }
      if (ranges.size() <= k_) moves.push_back("[" + joined(left, ", ") + "] for " + joined(ranges, ", "));
    }
    return moves.empty() ? "" : rule_on_list(joined(moves, "; "));
  }
  [[nodiscard]] std::string rules_words() const override {
    return k_ == 1 ? "Take one or more coins from one pile."
                   : "Take coins from at least one pile and at most " + std::to_string(k_) +
                         ", as many from each as you like.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "By Moore's theorem the piles are written in binary, and each column is summed modulo k + 1.";
  }
  void append_key(std::string& key) const override { append_unordered_key(key); }

  bool for_each_move(Visitor<Move> visit) const override {
    // An odometer: add a later pile while k allows, else count up the last pile's remainder, else try the
    // next pile.
    Move move;
    std::size_t from = 0;
    for (;;) {
      while (from < piles().size() && pile(from) == 0) ++from;
      if (from < piles().size() && move.size() / 2 < k_) {
        move.insert(move.end(), {from++, 0});
      } else if (move.empty()) {
        return true;
      } else {
        const Count last = move[move.size() - 2];
        from = static_cast<std::size_t>(last + 1);
        if (++move.back() == pile(last)) {
          move.resize(move.size() - 2);
          continue;
        }
      }
      if (!visit(move)) return false;
    }
  }

  /// The order of the piles does not matter, so they are kept sorted.
  [[nodiscard]] std::optional<Box> box() const override {
    if (is_wide()) return std::nullopt;
    std::vector<Count> sorted = piles();
    std::ranges::sort(sorted);
    return box_of(sorted, sorted, [](const Point& state, const Move& move) {
      std::array<Count, 64> left;  // NOLINT(*-member-init): only what is copied is read
      std::ranges::copy(state.numbers, left.begin());
      for (std::size_t i = 0; i < move.size(); i += 2) {
        auto place = static_cast<std::size_t>(move[i]);
        for (; place > 0 && left[place - 1] > move[i + 1]; --place) left[place] = left[place - 1];
        left[place] = move[i + 1];
      }
      return state.word_of(std::span(left).first(state.numbers.size()));
    });
  }

  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    const auto filled =
        static_cast<Count>(std::ranges::count_if(piles(), [](Count size) { return size > 0; }));
    if (k_ > 1 && filled > k_) return std::nullopt;
    // With k = 1 this is Nim; with no more than k piles, any smaller total is one move away.
    Nimber nimber = 0;
    for (const Count size : piles()) {
      if (k_ > 1 && nimber > 8 * limits::pile_size) return std::nullopt;
      nimber = k_ == 1 ? nimber ^ size : nimber + size;
    }
    return nimber;
  }

  /// Moore: P exactly when every binary column sums to 0 modulo k + 1. Misère play differs only once no pile
  /// is above 1, when P is one more than a multiple of k + 1.
  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    const ColumnSums columns(piles());
    if (misere && count_above_one() == 0) return columns.ones()[0] % (k_ + 1) != 1;
    return !columns.vanish(k_ + 1);
  }

  bool for_each_key_move(Nimber /*change*/, Visitor<Move> visit) const override {
    return offer(balanced(piles(), k_ + 1), visit) && offer(misere_ending(), visit);
  }

  [[nodiscard]] double move_total() const override {
    const std::vector<double> ways = ways_to_touch().front();
    return std::accumulate(ways.begin() + 1, ways.end(), 0.0);
  }

  [[nodiscard]] Move random_move(Random& random) const override {
    std::vector<std::vector<double>> ways = ways_to_touch();
    ways[0][0] = 0;
    Move move;
    std::size_t touched = weighted_choice(ways[0], random);
    for (std::size_t i = 0; touched > 0; ++i) {
      const double with_it = static_cast<double>(pile(i)) * ways[i + 1][touched - 1];
      if (weighted_choice({ways[i + 1][touched], with_it}, random) == 0) continue;
      move.insert(move.end(), {i, random.below(pile(i))});
      --touched;
    }
    return move;
  }

  [[nodiscard]] double least_work() const override {
    // Ignoring the order of the piles saves at most a factor of n!.
    double positions = 1;
    double orders = 0;
    double moves = 0;
    for (const Count size : piles()) {
      if (size == 0) continue;
      positions = std::max(positions, positions * static_cast<double>(size + 1) / ++orders);
      moves += static_cast<double>(size);
    }
    const double choices = k_ > 1 ? moves * moves / 16 : moves / 2;
    return positions * choices;
  }

 private:
  [[nodiscard]] GamePtr with(std::vector<Count> sizes) const override {
    return std::make_shared<Moore>(k_, std::move(sizes));
  }
  [[nodiscard]] bool is_legal(const Move& move) const override {
    return move.size() % 2 == 0 && move.size() / 2 <= k_;
  }
  [[nodiscard]] Settings settings() const override { return {{"k", std::to_string(k_), "Piles in a move"}}; }
  [[nodiscard]] RowsView look() const override { return {.piece = Piece::coin, .at_once = k_}; }

  /// Entry [i][c] counts the ways to take from exactly c of the piles from i on.
  [[nodiscard]] std::vector<std::vector<double>> ways_to_touch() const {
    constexpr Count most_entries = 4'000'000;
    const auto width = static_cast<std::size_t>(std::min<Count>(k_, piles().size()) + 1);
    const auto too_many = [] { return OutOfBudget("there are too many moves to pick one at random"); };
    if (Count{width} * piles().size() > most_entries) throw too_many();
    std::vector<std::vector<double>> ways(piles().size() + 1, std::vector<double>(width));
    ways.back()[0] = 1;
    for (std::size_t i = piles().size(); i-- > 0;) {
      ways[i] = ways[i + 1];
      for (std::size_t c = 1; c < width; ++c) ways[i][c] += static_cast<double>(pile(i)) * ways[i + 1][c - 1];
      if (std::ranges::max(ways[i]) > 1e280) throw too_many();
    }
    return ways;
  }

  [[nodiscard]] Count count_above_one() const {
    return static_cast<Count>(std::ranges::count_if(piles(), [](Count size) { return size > 1; }));
  }

  bool offer(const std::vector<Count>& target, Visitor<Move> visit) const {
    Move move;
    for (std::size_t i = 0; i < target.size(); ++i) {
      if (target[i] < pile(i)) move.insert(move.end(), {i, target[i]});
    }
    return move.empty() || !is_legal(move) || visit(move);
  }

  /// Brings every pile down to 0 or 1, with one more than a multiple of k + 1 of them at 1.
  [[nodiscard]] std::vector<Count> misere_ending() const {
    std::vector<Count> target = piles();
    Count ones = 0;
    for (Count& size : target) ones += size = std::min<Count>(size, 1);
    Count excess = (ones + k_) % (k_ + 1);
    // Piles that were above 1 are part of the move already, so they are emptied first.
    for (const bool was_above_one : {true, false}) {
      for (std::size_t i = 0; i < target.size() && excess > 0; ++i) {
        if (target[i] == 0 || (pile(i) > 1) != was_above_one) continue;
        target[i] = 0;
        --excess;
      }
    }
    return target;
  }

  Count k_;
};

}  // namespace

GamePtr read_moore(const Term& term) {
  const Arguments arguments(term.call, {"k"});
  const Node* k = arguments.setting("k");
  if (k == nullptr)
    throw InputError("say how many piles a move may touch, as in moore(k=2, 5,8,10)", term.call.span);
  const Count most_piles = read_count(*k, "k", 1, limits::pile_size);
  return std::make_shared<Moore>(most_piles, read_piles(arguments.plain()));
}

}  // namespace nimlab
