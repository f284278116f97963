// Chomp: a move eats a square, and all below and right of it. The top left square is poison, and is never
// eaten.
#include <algorithm>
#include <bit>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/pile_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// A bar as a word is its outline from the bottom left corner, in the lowest bit, to the top right: 0 for a
/// step to the right, and 1 for a step up.
void add_bites(Word outline, std::vector<Word>& options) {
  const auto below = [](unsigned bit) { return (Word{1} << bit) - 1; };
  const auto top = static_cast<unsigned>(std::bit_width(outline)) - 1;
  // A square is a step to the right with a later step up. Eating it puts the steps up between them first.
  for (Word rights = ~outline & below(top); rights != 0; rights &= rights - 1) {
    const auto from = static_cast<unsigned>(std::countr_zero(rights));
    unsigned ups = 0;
    for (Word later = outline & ~below(from); later != 0; later &= later - 1) {
      const Word beyond = later & (later - 1);
      const Word left = (outline & below(from)) | (below(++ups) << from) | beyond;
      // Rows that are now empty go, and the last of them would be the poison's.
      if (from > 0 || beyond != 0) options.push_back(from == 0 ? left >> ups : left);
    }
  }
}

/// For a bar whose outline is too long for a word. The numbers are the lengths of its rows.
void add_bites_of_rows(const Point& rows, std::vector<Word>& options) {
  for (std::size_t row = 0; row < rows.numbers.size(); ++row) {
    Word left = rows.word;
    Word column_weight = 0;
    std::size_t lower = row;
    for (Word length = rows.numbers[row]; length > (row == 0 ? 1 : 0); --length) {
      while (lower < rows.numbers.size() && rows.numbers[lower] == length)
        column_weight += rows.strides[lower++];
      options.push_back(left -= column_weight);
    }
  }
}

/// The piles are the lengths of the rows, and a move is {row, column}, both from 0.
class Chomp final : public PileGame {
 public:
  using PileGame::PileGame;

  [[nodiscard]] std::string_view keyword() const override { return "chomp"; }
  [[nodiscard]] std::string as_rule() const override {
    return rule_on_list(
        "each(j in 1..len(p): if j < i then p[j] else if j = i then k else min(p[j], k)) for i in 1..len(p), "
        "k in 0..p[i] - 1 where i + k > 1");
  }
  [[nodiscard]] Move move_to(std::span<const Count> numbers) const override {
    Move move = PileGame::move_to(numbers);
    move.resize(2);
    return move;
  }
  [[nodiscard]] std::string rules_words() const override {
    return "Eat a square and all below and right of it, but never the poisoned corner.";
  }
  [[nodiscard]] std::string formula_words() const override {
    return "A theorem on bars of this shape gives the winner without a search.";
  }

  [[nodiscard]] std::string text() const override {
    if (piles().size() == 1 || !is_rectangle()) return PileGame::text();
    return "chomp(" + std::to_string(piles().size()) + "x" + std::to_string(pile(0)) + ")";
  }

  bool for_each_move(Visitor<Move> visit) const override {
    Move move;
    for (std::size_t row = 0; row < piles().size(); ++row) {
      for (Count column = row == 0 ? 1 : 0; column < pile(row); ++column) {
        move = {row, column};
        if (!visit(move)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    std::vector<Count> rows = piles();
    for (auto row = static_cast<std::size_t>(move[0]); row < rows.size(); ++row)
      rows[row] = std::min(rows[row], move[1]);
    std::erase(rows, 0);
    return with(std::move(rows));
  }

  [[nodiscard]] std::string move_text(const Move& move) const override {
    return "r" + std::to_string(move[0] + 1) + "c" + std::to_string(move[1] + 1);
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    const std::string square = lower(text);
    const std::size_t c = square.find('c');
    if (!square.starts_with('r') || c == std::string::npos) return std::nullopt;
    // A missing number, or 0, wraps round to a square that does not exist.
    const Move move{whole_number(square.substr(1, c - 1)).value_or(0) - 1,
                    whole_number(square.substr(c + 1)).value_or(0) - 1};
    return is_legal(move) ? std::optional(move) : std::nullopt;
  }

  [[nodiscard]] View view() const override {
    return {.grid = GridView{
                .surface = Surface::bar, .rows = piles().size(), .columns = pile(0), .lengths = piles()}};
  }

  [[nodiscard]] std::string move_words(const Move& move) const override {
    return "Eat from row " + std::to_string(move[0] + 1) + ", column " + std::to_string(move[1] + 1);
  }

  [[nodiscard]] Target target(const Move& move) const override { return {.squares = {{move[0], move[1]}}}; }

  [[nodiscard]] std::optional<Move> move_taking(std::span<const Stretch> /*stretches*/) const override {
    return std::nullopt;
  }

  /// Pressing a square bites it off, and pressing a gap fills the bar out to there.
  [[nodiscard]] std::string edited(const Edit& edit) const override {
    if (edit.shape)
      return "chomp(" + std::to_string(edit.shape->row) + "x" + std::to_string(edit.shape->column) + ")";
    if (!edit.square || edit.square->row >= limits::piles) refuse_edit();
    const auto [row, column] = *edit.square;
    if (is_legal({row, column})) return after({row, column})->text();
    std::vector<Count> rows = piles();
    rows.resize(std::max(rows.size(), static_cast<std::size_t>(row + 1)));
    for (std::size_t i = 0; i <= row; ++i) rows[i] = std::max(rows[i], column + 1);
    return notation({}, rows);
  }

  /// An L of one row and one column is Nim on its two arms.
  [[nodiscard]] std::optional<Nimber> nimber_by_formula() const override {
    if (piles().size() > 1 && pile(1) > 1) return std::nullopt;
    return (pile(0) - 1) ^ (piles().size() - 1);
  }

  /// A rectangle is won by stealing the opponent's strategy. Two rows are P when the top one is longer by
  /// one.
  [[nodiscard]] std::optional<bool> wins_by_formula(bool misere) const override {
    if (misere) return std::nullopt;
    if (is_rectangle()) return !is_over();
    return piles().size() == 2 ? std::optional(pile(0) != pile(1) + 1) : std::nullopt;
  }

  bool for_each_key_move(Nimber change, Visitor<Move> visit) const override {
    const Count second = piles().size() > 1 ? pile(1) : 0;
    const std::vector<Move> moves{{0, ((pile(0) - 1) ^ change) + 1},
                                  {((piles().size() - 1) ^ change) + 1, 0},
                                  {1, 1},
                                  {0, second + 1},
                                  {1, pile(0) - 1}};
    return std::ranges::all_of(moves, [&](const Move& move) { return !is_legal(move) || visit(move); });
  }

  [[nodiscard]] GamePtr random_instance(Random& random) const override {
    std::vector<Count> rows = random_piles(random);
    std::ranges::sort(rows, std::greater{});
    return with(std::move(rows));
  }

  [[nodiscard]] std::optional<Box> box() const override {
    if (is_wide()) return std::nullopt;
    if (piles().size() + pile(0) > 63) {
      std::vector<Word> rows = piles();
      // A box of one number is an outline.
      if (rows.size() == 1) rows.push_back(0);
      return Box{rows, rows, &add_bites_of_rows};
    }
    Word outline = 0;
    for (std::size_t row = 0; row < piles().size(); ++row)
      outline |= Word{1} << (pile(row) + piles().size() - 1 - row);
    return Box::of_word(outline, outline, &add_bites);
  }

  [[nodiscard]] double least_work() const override {
    // The first r rows hold a rectangle, which has a binomial coefficient of followers.
    double most = 0;
    for (std::size_t rows = 1; rows <= std::min<std::size_t>(piles().size(), 64); ++rows) {
      const auto columns = static_cast<double>(pile(rows - 1));
      double followers = 1;
      for (std::size_t i = 1; i <= rows; ++i)
        followers *= (columns + static_cast<double>(i)) / static_cast<double>(i);
      most = std::max(most, followers * static_cast<double>(rows) * columns / 2);
    }
    return most;
  }

 private:
  [[nodiscard]] bool is_rectangle() const { return piles().front() == piles().back(); }
  [[nodiscard]] GamePtr with(std::vector<Count> rows) const override {
    return std::make_shared<Chomp>(std::move(rows));
  }
  [[nodiscard]] bool is_legal(const Move& move) const override {
    return move[0] < piles().size() && move[1] < pile(move[0]) && (move[0] > 0 || move[1] > 0);
  }
};

std::vector<Count> read_rows(const Node& call) {
  const std::span<const Node> values = Arguments(call, {}).plain();
  if (!is_product(values)) return read_piles(values);
  const std::vector<Count> sizes = read_sizes(values);
  if (sizes.size() != 2) throw InputError("write a bar as rows x columns, as in chomp(2x3)", call.span);
  if (sizes[0] > limits::piles) {
    throw InputError("a bar may have at most " + std::to_string(limits::piles) + " rows", call.span);
  }
  std::vector<Count> rows(static_cast<std::size_t>(sizes[0]), sizes[1]);
  return rows;
}

}  // namespace

GamePtr read_chomp(const Term& term) {
  std::vector<Count> rows = read_rows(term.call);
  if (!std::is_sorted(rows.rbegin(), rows.rend())) {
    throw InputError(
        "the numbers are row lengths from the top, so none may be larger than the one before. "
        "Write a whole bar as chomp(2x3)",
        term.call.span);
  }
  std::erase(rows, 0);
  if (rows.empty())
    throw InputError("a bar has at least its poisoned square, as in chomp(1)", term.call.span);
  return std::make_shared<Chomp>(std::move(rows));
}

}  // namespace nimlab
