// `game(RULE @ STARTS)`: a game whose rule the user wrote.
#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"
#include "game/reading/code_parser.hpp"
#include "game/reading/value_text.hpp"
#include "game/rulebook/deletion_game.hpp"
#include "game/rulebook/rulebook.hpp"
#include "game/rulebook/written_boards.hpp"
#include "game/rulebook/written_view.hpp"
#include "language/linear/linear_rule.hpp"
#include "language/state_code.hpp"
#include "syntax/code.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

using language::Datum;

/// No state's code starts with this.
constexpr Count words_follow = UINT64_MAX;

bool is_pile(const Datum& state) { return state.kind == Datum::Kind::number && state.number >= 0; }

/// Of a state that is a pair.
bool is_square(const Datum& state) { return std::ranges::all_of(*state.items, is_pile); }

/// The vertex or the edge of a graph that a move chooses, if it chooses just that and deletes it.
std::vector<Vertex> pick_of(const Datum& state, const language::Option& option) {
  const std::vector<bool>& is_fixed = option.clause.ranges.is_fixed;
  if (!state.shape || std::ranges::count(is_fixed, false) != 1) return {};
  const Datum& chosen =
      option.chosen[static_cast<std::size_t>(std::ranges::find(is_fixed, false) - is_fixed.begin())];
  std::vector<Vertex> pick;
  for (const Datum& end :
       chosen.kind == Datum::Kind::tuple ? std::span(*chosen.items) : std::span(&chosen, 1)) {
    if (end.kind != Datum::Kind::number || !state.shape->has(end.number)) return {};
    pick.push_back(static_cast<Vertex>(end.number));
  }
  const auto holds_it = [&](const Datum& graph) {
    return graph.shape &&
           (pick.size() == 1 ? graph.shape->has(pick[0]) : graph.shape->has(Edge{pick[0], pick[1]}));
  };
  if (pick.size() > 2 || !holds_it(state) || std::ranges::any_of(option.parts, holds_it)) return {};
  std::ranges::sort(pick);
  return pick;
}

std::shared_ptr<const language::GraphOrigin> origin_within(const Datum& state) {
  if (state.shape) return state.shape->origin;
  for (const Datum& item : state.items ? std::span(*state.items) : std::span<const Datum>()) {
    if (auto origin = origin_within(item)) return origin;
  }
  return nullptr;
}

/// The same on every machine, since it decides the text of a move.
std::uint64_t fingerprint(std::span<const Count> code) {
  std::uint64_t print = 0;
  for (const Count number : code) print = Random(print ^ number).next();
  return print;
}

/// About as large. 0 and 1 are often flags, and stay.
Datum varied(const Datum& state, Random& random) {
  if (state.shape) {
    const auto arena =
        random_arena("gnp", std::min<std::size_t>(state.shape->vertices.size(), 8), Material::edges, random);
    return Datum::of(language::GraphValue::of({arena->given, arena->text}));
  }
  if (!state.items) {
    const auto size = static_cast<Count>(std::clamp<std::int64_t>(state.number, 0, 24));
    return size < 2 ? state
                    : Datum::whole(
                          static_cast<std::int64_t>(random.between((size + 1) / 2, size + (size / 2) + 2)));
  }
  std::vector<Datum> items;
  for (const Datum& item : *state.items) items.push_back(varied(item, random));
  return Datum::list(std::move(items), state.kind);
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

std::string without_spaces_or_quotes(std::string text) {
  std::erase(text, '\'');
  return without_spaces(std::move(text));
}

/// A move is {part, repeat, how many vertices it picks, those, the code of each state that it leaves}. So
/// making it never runs the rule again. One with words goes on with a mark, its clause and its variables'
/// values.
class WrittenGame final : public Game {
 public:
  explicit WrittenGame(Written written) : written_(std::move(written)) {
    // Bulk is counted in piles, which take a word each.
    constexpr std::size_t words_per_value = 1 + (sizeof(Datum) / sizeof(Count));
    const bool are_piles = std::ranges::all_of(states(), is_pile);
    for (const Datum& state : states()) {
      bulk_ += state.bulk() * words_per_value;
      if (are_piles) piles_.push_back(static_cast<Count>(state.number));
    }
  }

  [[nodiscard]] std::string_view keyword() const override { return code_keyword; }
  [[nodiscard]] std::string text() const override { return text_with(states_text(states())); }
  [[nodiscard]] Context context() const override { return book().text(); }
  [[nodiscard]] std::size_t bulk() const override { return bulk_; }
  [[nodiscard]] const Written* written() const override { return &written_; }
  [[nodiscard]] std::span<const Count> pile_sizes() const override { return piles_; }

  bool for_each_move(Visitor<Move> visit) const override { return for_each_paid_move(nullptr, visit); }
  bool for_each_paid_move(Budget* payer, Visitor<Move> visit) const override {
    Move move;
    for (std::size_t part = 0; part < states().size(); ++part) {
      ankerl::unordered_dense::map<std::uint64_t, Count> met;
      const auto offer = [&](const language::Option& option) {
        const std::vector<Vertex> pick = pick_of(states()[part], option);
        move = {part, 0, pick.size()};
        move.insert(move.end(), pick.begin(), pick.end());
        for (const Datum& left : option.parts) language::append_code(move, left);
        move[1] = met[fingerprint(std::span(move).first(pick.empty() ? move.size() : 3 + pick.size()))]++;
        if (option.clause.words.empty()) return visit(move);
        move.insert(move.end(),
                    {words_follow, static_cast<Count>(&option.clause - book().rule().clauses.data())});
        for (const Datum& value : option.chosen) language::append_code(move, value);
        return visit(move);
      };
      if (!book().for_each_option(states()[part], payer, offer)) return false;
    }
    return true;
  }

  [[nodiscard]] GamePtr after(const Move& move) const override {
    const WrittenMove made = taken_apart(move);
    std::vector<Datum> left = states();
    left.insert(left.erase(left.begin() + static_cast<std::ptrdiff_t>(made.part)), made.left.begin(),
                made.left.end());
    return with(std::move(left));
  }

  [[nodiscard]] std::string move_text(const Move& move) const override {
    return written_move_text(states(), taken_apart(move));
  }

  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    return read_paid_move(nullptr, text);
  }
  [[nodiscard]] std::optional<Move> read_paid_move(Budget* payer, std::string_view text) const override {
    if (const std::optional<FarMove> far = read_far_move(text)) return far->if_legal();
    auto exact = first_move(payer, [&](const Move& move) { return move_text(move) == text; });
    if (exact) return exact;
    const std::string wanted = without_spaces_or_quotes(std::string(text));
    return first_move(payer,
                      [&](const Move& move) { return without_spaces_or_quotes(move_text(move)) == wanted; });
  }

  [[nodiscard]] Move move_to(std::span<const Count> numbers) const override {
    for (std::size_t part = 0; part < states().size(); ++part) {
      const Datum left = with_numbers(states()[part], numbers);
      if (left.text() == states()[part].text()) continue;
      Move move{part, 0, 0};
      language::append_code(move, left);
      return move;
    }
    return {};
  }

  void append_key(std::string& key) const override {
    std::vector<std::string> keys;
    for (const Datum& state : states()) keys.push_back(language::state_key(state));
    std::ranges::sort(keys);
    append_number(key, keys.size());
    for (const std::string& each : keys) key += each;
  }

  bool for_each_part(Visitor<GamePtr> visit) const override {
    if (states().size() == 1) return visit(shared_from_this());
    return std::ranges::all_of(states(), [&](const Datum& state) { return visit(with({state})); });
  }

  [[nodiscard]] Course course() const override {
    const bool slides = !book().slide_steps().empty() && std::ranges::all_of(states(), is_square);
    return states().empty() || slides || is_heap_game() || only_deletes() ? Course::ends : Course::open;
  }

  [[nodiscard]] double least_work() const override { return is_heap_game() ? plays_like()->least_work() : 0; }

  [[nodiscard]] GamePtr plays_like() const override {
    if (only_deletes()) return deletion_game(*book().deletion(), states());
    if (!is_heap_game()) return nullptr;
    const Game& heaps = *book().heap_game();
    return std::make_shared<HeapGame>(heaps.heaps()->rule, piles_, heaps.context());
  }

  [[nodiscard]] std::optional<Slides> slides() const override {
    if (book().slide_steps().empty() || states().size() != 1 || !is_square(states()[0])) return std::nullopt;
    const std::vector<Datum>& pair = *states()[0].items;
    return Slides{static_cast<Count>(pair[0].number), static_cast<Count>(pair[1].number),
                  book().slide_steps()};
  }

  [[nodiscard]] GamePtr random_instance(Random& random) const override {
    if (const std::optional<GridView> board = grid(); board && board->surface == Surface::cells)
      return random_follower(random);
    std::vector<Datum> others;
    for (const Datum& state : states()) others.push_back(varied(state, random));
    return with(std::move(others));
  }

  [[nodiscard]] std::string title() const override { return book().name(); }
  [[nodiscard]] std::string rules_words() const override { return book().sentence(); }

  [[nodiscard]] View view() const override {
    std::optional<GridView> board = grid();
    View view = board && board->surface == Surface::cells ? View{} : states_view(states());
    view.grid = std::move(board);
    return view;
  }

  [[nodiscard]] std::optional<Material> material() const override {
    return graph_of_all(states()) ? std::optional(Material::edges) : std::nullopt;
  }
  [[nodiscard]] std::string move_words(const Move& move) const override {
    const WrittenMove made = taken_apart(move);
    const language::Rule& rule = book().rule();
    const std::optional<GridView> board = grid();
    std::string words = board ? marking_words(rule, *board, states(), made) : "";
    if (made.clause)
      words = book().placing(
          [&] { return rule.words_for(states()[made.part], rule.clauses[*made.clause], made.chosen); });
    if (trimmed(words).empty()) return written_move_words(states(), made);
    const std::string kind = board ? "board " : piles_.empty() ? "part " : "pile ";
    return capitalised(words) + (states().size() > 1 ? ", in " + kind + std::to_string(made.part + 1) : "");
  }
  [[nodiscard]] Target target(const Move& move) const override {
    const WrittenMove made = taken_apart(move);
    const std::optional<GridView> board = grid();
    Target target = board && board->surface == Surface::cells ? Target{} : written_target(states(), made);
    if (board) target.squares = squares_of(*board, states(), made);
    return target;
  }

  [[nodiscard]] std::optional<Move> move_taking(std::span<const Stretch> stretches) const override {
    const auto is_same = [](const Stretch& a, const Stretch& b) {
      return a.row == b.row && a.from == b.from && a.to == b.to;
    };
    if (stretches.empty()) return std::nullopt;
    std::vector<Count> left = large_numbers();
    for (const Stretch& taken : stretches) {
      if (taken.row < left.size() && taken.to == left[taken.row]) left[taken.row] = taken.from;
    }
    // Unless the states are piles, another move may take the same and change some other number.
    if (const std::optional<FarMove> far = far_move(left);
        far && (far->is_legal || !piles_.empty()) &&
        std::ranges::equal(target(far->move).stretches, stretches, is_same))
      return far->if_legal();
    return first_move(nullptr, [&](const Move& move) {
      return std::ranges::equal(target(move).stretches, stretches, is_same);
    });
  }

  [[nodiscard]] std::string edited(const Edit& edit) const override {
    if (const std::optional<GridView> board = edit.square || edit.shape ? grid() : std::nullopt)
      return text_with(states_text(with_grid_edit(book().rule(), *board, states(), edit)));
    if (edit.sizes) return text_with(states_text(resized_states(states(), *edit.sizes)));
    return text_with(std::string(graph_keyword) + "(" + edited_graph(edit, Material::edges) + ")");
  }

  [[nodiscard]] std::string summary() const override {
    if (const auto graph = graph_of_all(states())) return arena_behind(*graph).names_text(graph->vertices);
    if (const std::optional<GridView> board = grid(); board && board->surface == Surface::cells)
      return marks_text(*board);
    return states().empty() ? "∅" : without_spaces(states_text(states()));
  }

 private:
  [[nodiscard]] const Rulebook& book() const { return *written_.book; }
  [[nodiscard]] const std::vector<Datum>& states() const { return written_.states; }
  [[nodiscard]] GamePtr with(std::vector<Datum> others) const {
    return written_game({written_.book, std::move(others)});
  }

  [[nodiscard]] std::optional<GridView> grid() const { return written_grid(book().rule(), states()); }

  [[nodiscard]] bool is_heap_game() const {
    return book().heap_game() && !piles_.empty() && std::ranges::max(piles_) <= limits::pile_size;
  }

  [[nodiscard]] bool only_deletes() const {
    return book().deletion() && !states().empty() &&
           std::ranges::all_of(states(), [](const Datum& state) { return state.kind == Datum::Kind::graph; });
  }

  [[nodiscard]] std::string text_with(const std::string& starts) const {
    return std::string(code_keyword) + "(" + *book().text() + (starts.empty() ? " @" : " @ ") + starts + ")";
  }

  [[nodiscard]] WrittenMove taken_apart(const Move& move) const {
    WrittenMove made{static_cast<std::size_t>(move[0]), move[1]};
    std::span<const Count> rest = std::span(move).subspan(3);
    for (; made.pick.size() < move[2]; rest = rest.subspan(1))
      made.pick.push_back(static_cast<Vertex>(rest.front()));
    const auto origin = origin_within(states()[made.part]);
    while (!rest.empty() && rest[0] != words_follow) made.left.push_back(language::take_state(rest, origin));
    if (rest.empty()) return made;
    made.clause = static_cast<std::size_t>(rest[1]);
    for (rest = rest.subspan(2); !rest.empty();) made.chosen.push_back(language::take_state(rest, origin));
    return made;
  }

  /// Those of all the states, if some is so large that its moves may be too many to go through. Else none.
  [[nodiscard]] std::vector<Count> large_numbers() const {
    constexpr Count large = 2000;
    std::vector<Count> numbers;
    const bool are_numbers =
        std::ranges::all_of(states(), [&](const Datum& state) { return add_numbers(state, numbers); });
    return are_numbers && !numbers.empty() && std::ranges::max(numbers) >= large ? numbers
                                                                                 : std::vector<Count>{};
  }

  /// The move as the rule makes it, with its words, if it is among the first.
  [[nodiscard]] std::optional<Move> listed_with_words(const Move& move) const {
    if (std::ranges::all_of(book().rule().clauses,
                            [](const language::Clause& clause) { return clause.words.empty(); }))
      return std::nullopt;
    try {
      std::size_t seen = 0;
      const std::string text = move_text(move);
      const std::optional<Move> listed = first_move(nullptr, [&](const Move& other) {
        return ++seen > limits::listed_moves || move_text(other) == text;
      });
      return seen <= limits::listed_moves ? listed : std::nullopt;
    } catch (const OutOfBudget&) {
      return std::nullopt;
    }
  }

  struct FarMove {
    Move move;
    bool is_legal = true;

    [[nodiscard]] std::optional<Move> if_legal() const {
      return is_legal ? std::optional(move) : std::nullopt;
    }
  };

  /// The move that leaves those as these. Nothing if only a list of all the moves can tell whether it is
  /// legal.
  [[nodiscard]] std::optional<FarMove> far_move(std::span<const Count> left) const {
    const Move move =
        left.empty() || std::ranges::max(left) > language::largest_number ? Move{} : move_to(left);
    if (move.empty()) return std::nullopt;
    const WrittenMove made = taken_apart(move);
    std::array<std::vector<Count>, 2> ends;
    add_numbers(states()[made.part], ends[0]);
    add_numbers(made.left[0], ends[1]);
    if (std::optional<Move> listed = listed_with_words(move)) return FarMove{std::move(*listed)};
    try {
      Budget budget = Budget::of_work(language::most_listing_steps);
      const auto rule = language::LinearRule::of(book().rule(), states()[made.part], budget);
      return FarMove{move, rule.has_move(ends[0], ends[1], budget)};
    } catch (const OutOfBudget&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<FarMove> read_far_move(std::string_view text) const {
    std::vector<Count> left = large_numbers();
    const std::optional<Count> part = whole_number(text.substr(0, text.find(':')));
    if (left.empty() || !part || *part == 0 || *part > states().size()) return std::nullopt;
    std::vector<Count> before;
    for (const Datum& state : std::span(states()).first(static_cast<std::size_t>(*part - 1)))
      add_numbers(state, before);
    for (std::size_t at = text.find('>'), place = before.size();
         (at = text.find_first_of("0123456789", at)) < text.size() && place < left.size(); ++place) {
      const std::size_t end = text.find_first_not_of("0123456789", at);
      left[place] = whole_number(text.substr(at, end - at)).value_or(0);
      at = end;
    }
    const std::optional<FarMove> far = far_move(left);
    return far && without_spaces(move_text(far->move)) == without_spaces(std::string(text)) ? far
                                                                                            : std::nullopt;
  }

  template <class IsWanted>
  [[nodiscard]] std::optional<Move> first_move(Budget* payer, const IsWanted& is_wanted) const {
    std::optional<Move> found;
    for_each_paid_move(payer, [&](const Move& move) {
      if (is_wanted(move)) found = move;
      return !found;
    });
    return found;
  }

  Written written_;
  std::size_t bulk_ = 0;
  /// If every state is a pile.
  std::vector<Count> piles_;
};

}  // namespace

GamePtr written_game(Written written) { return std::make_shared<WrittenGame>(std::move(written)); }

GamePtr read_written(const Term& term) {
  if (term.call.children.empty() || term.call.children[0].kind != Node::Kind::code)
    throw InputError("write this like game(n -> n - k for k in 1..n/2 @ 12)", term.call.span);
  const auto book = std::make_shared<const Rulebook>(term.call.children, term.sharers);
  return written_game({book, book->starts(term.file_graph)});
}

}  // namespace nimlab
