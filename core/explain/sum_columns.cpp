// The Sprague-Grundy theorem: a sum is played as Nim on the nimbers of its summands.
#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "explain/columns.hpp"
#include "game/candidates.hpp"
#include "game/families/nim_piles.hpp"
#include "game/subgraph.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_summands = limits::terms;
constexpr std::size_t most_moves_tried = 20'000;

struct Summand {
  GamePtr game;
  Columns::Row row;
};

struct Sum {
  Columns::Reading reading = Columns::Reading::terms;
  std::vector<Summand> summands;
};

std::string cut_short(std::string text) {
  std::size_t length = 40;
  if (text.size() <= length) return text;
  while (is_continuation(text[length])) --length;
  return text.substr(0, length) + "…";
}

/// The terms that are not over; or, if that is just one, its components or heaps.
Sum summands_of(const Position& position) {
  Sum sum;
  for (std::size_t term = 0; term < position.terms().size(); ++term) {
    const GamePtr& game = position.terms()[term];
    if (!game->is_over()) sum.summands.push_back({game, {term, 0, {}, {}, {}}});
  }
  if (sum.summands.size() != 1) return sum;

  const Summand whole = sum.summands[0];
  const std::optional<Heaps> heaps = whole.game->heaps();
  if ((!heaps && whole.game->subgraph() == nullptr) || whole.game->bulk() > most_summands) return sum;
  sum = {heaps ? Columns::Reading::heaps : Columns::Reading::components, {}};
  std::size_t part = 0;
  for (const GamePtr& game : whole.game->parts()) {
    // An empty heap is no part, but it keeps its number.
    while (heaps && heaps->sizes[part] == 0) ++part;
    const std::vector<Vertex> vertices = heaps ? std::vector<Vertex>{} : game->subgraph()->vertices();
    if (!game->is_over()) sum.summands.push_back({game, {whole.row.term, part, {}, {}, vertices}});
    ++part;
  }
  return sum;
}

bool is_copy(const Game& a, const Game& b) {
  std::string key_a;
  std::string key_b;
  a.append_key(key_a);
  b.append_key(key_b);
  return key_a == key_b && *a.context() == *b.context();
}

/// Gives each summand its nimber, except for pairs of copies that would take a search. False if that fails.
bool find_nimbers(std::vector<Summand>& summands, Evidence evidence) {
  std::vector<Summand*> hard;
  for (Summand& summand : summands) {
    summand.row.value = evidence.nimber({summand.game}, Effort::cheap);
    if (summand.row.value) continue;
    evidence.budget().tick(hard.size());
    const auto copy = std::ranges::find_if(hard, [&](const Summand* other) {
      return is_copy(*other->game, *summand.game) && evidence.must_end(Position({summand.game}));
    });
    if (copy == hard.end()) {
      hard.push_back(&summand);
    } else {
      hard.erase(copy);
    }
  }
  return std::ranges::all_of(hard, [&](Summand* summand) {
    summand->row.value = evidence.nimber({summand->game});
    return summand->row.value.has_value();
  });
}

/// A move that changes the summand's nimber by XOR with `change`.
std::optional<Move> move_within(const Summand& summand, Nimber change, Evidence evidence) {
  const Nimber wanted = summand.row.value.value_or(0) ^ change;
  const std::vector<TermMove> moves = candidate_moves(Position({summand.game}), change, most_moves_tried);
  for (const Effort effort : {Effort::cheap, Effort::full}) {
    for (const TermMove& move : moves) {
      if (evidence.nimber({summand.game->after(move.move)}, effort) == wanted) return move.move;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Columns> sum_columns(const Position& position, Evidence evidence) {
  if (!position.alternates() || position.rules().misere || evidence.can_loop(position) || nim_piles(position))
    return std::nullopt;
  auto [reading, summands] = summands_of(position);
  if (summands.size() < 2 || !find_nimbers(summands, evidence)) return std::nullopt;

  Columns columns;
  columns.reading = reading;
  for (Summand& summand : summands) {
    if (columns.rows.size() < Columns::most_rows) summand.row.text = cut_short(summand.game->text());
    columns.add(summand.row);
  }
  const Nimber sum = columns.nim_sum();
  columns.previous_wins = sum == 0;
  if (columns.previous_wins) return columns;

  Summand& chosen = *std::ranges::find_if(summands, [&](const Summand& summand) {
    const Nimber value = summand.row.value.value_or(0);
    return (value ^ sum) < value;
  });
  chosen.row.text = cut_short(chosen.game->text());
  Columns::Change change{columns.keep(chosen.row), chosen.row.value.value_or(0) ^ sum, {}};
  if (std::optional<Move> move = move_within(chosen, sum, evidence)) {
    // A component's vertices keep their numbers, but a heap on its own is heap 0.
    if (reading == Columns::Reading::heaps) move->front() = chosen.row.part;
    change.move = {chosen.row.term, std::move(*move)};
  }
  columns.change = std::move(change);
  return columns;
}

}  // namespace nimlab
