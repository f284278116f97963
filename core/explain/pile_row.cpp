#include "explain/pile_row.hpp"

#include <algorithm>

#include "game/families/heap_game.hpp"
#include "game/rulebook/rulebook.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_listed_options = 80;
constexpr Count before_gap = 22;

std::optional<PileValue> value_of(const Position& position, Evidence evidence) {
  const Verdict verdict = evidence.verdict(position);
  PileValue value{.mover_wins = verdict.favours(position.mover())};
  if (position.has_nimber()) value.nimber = evidence.nimber(position.terms());
  if (!verdict.known() || (position.has_nimber() && !value.nimber)) return std::nullopt;
  for (const Count pile : position.terms()[0]->pile_sizes()) {
    if (pile > 0) value.piles.push_back(pile);
  }
  if (value.piles.empty()) value.piles.push_back(0);
  return value;
}

GamePtr of_size(const Game& game, Count size) {
  if (const Written* written = game.written())
    return written_game({written->book, {language::Datum::whole(static_cast<std::int64_t>(size))}});
  return std::make_shared<HeapGame>(game.heaps()->rule, std::vector{size}, game.context());
}

/// The row is read from left to right, so a move may lead only to the left.
bool only_shrinks(const Position& position, const std::vector<TermMove>& moves) {
  const Count size = position.terms()[0]->pile_sizes()[0];
  return std::ranges::all_of(moves, [&](const TermMove& move) {
    const GamePtr after = position.after(move).terms()[0];
    return !after->pile_sizes().empty() && std::ranges::max(after->pile_sizes()) < size;
  });
}

std::optional<PileEntry> entry_of(const Position& position, Evidence evidence) {
  const std::vector<TermMove> moves = position.moves(most_listed_options + 1);
  if (!only_shrinks(position, moves)) return std::nullopt;
  const std::optional<PileValue> own = value_of(position, evidence);
  if (!own) return std::nullopt;
  PileEntry entry{*own};
  if (moves.size() > most_listed_options) return entry;
  std::vector<PileValue>& options = entry.options.emplace();
  for (const TermMove& move : moves) {
    const std::optional<PileValue> option = value_of(position.after(move), evidence);
    if (!option) return std::nullopt;
    if (!option->mover_wins && !entry.winning) entry.winning = position.move_words(move);
    if (std::ranges::count(options, option->piles, &PileValue::piles) == 0) options.push_back(*option);
  }
  return entry;
}

}  // namespace

std::optional<std::vector<PileEntry>> pile_row(const Position& position, Evidence evidence) {
  const Game& game = *position.terms()[0];
  const bool is_duel = position.rules().players == 2 && position.alternates();
  const bool is_pile = (game.heaps() || game.written() != nullptr) && game.pile_sizes().size() == 1;
  if (position.terms().size() > 1 || !is_pile || !is_duel || position.is_over()) return std::nullopt;
  const Count own = game.pile_sizes()[0];
  std::vector<PileEntry> row;
  try {
    for (Count size = 0; size <= own; size = own > longest_pile_row && size == before_gap ? own : size + 1) {
      std::optional<PileEntry> entry =
          entry_of({{of_size(game, size)}, position.shared_rules(), position.turn()}, evidence);
      if (!entry) return std::nullopt;
      row.push_back(std::move(*entry));
    }
  } catch (const InputError&) {
    // A user's rule need make no sense for sizes that play never reaches.
    return std::nullopt;
  }
  return row;
}

}  // namespace nimlab
