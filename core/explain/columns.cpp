#include "explain/columns.hpp"

#include <utility>

#include "game/families/nim_distance.hpp"
#include "game/families/nim_piles.hpp"

namespace nimlab {
namespace {

/// Bouton's move, if there is one: what to leave of a pile of this size.
std::optional<Count> winning_size(const Columns& columns, Nimber sum, Count size) {
  const bool departs = columns.reading == Columns::Reading::misere && columns.large_rows < 2;
  if (!departs) return (size ^ sum) < size ? std::optional(size ^ sum) : std::nullopt;
  if (columns.large_rows == 0) return 0;
  // Normal play would leave an even number of single counters. Leave an odd number.
  return size > 1 ? std::optional(size ^ sum ^ 1U) : std::nullopt;
}

void add_descent(Columns& columns, const Position& position, const std::vector<Count>& piles,
                 const std::vector<std::pair<std::size_t, std::size_t>>& places) {
  // Several times what the solver allows itself at a glance, and still a small part of a second.
  constexpr std::uint64_t most_steps = 50'000'000;
  NimDistance distance(piles, columns.modulus, position.rules().misere);
  Budget unhurried(default_time);
  const std::optional<Descent> descent = distance.descent(unhurried, most_steps);
  columns.reading = distance.is_ending() ? Columns::Reading::singles : Columns::Reading::ranked;
  columns.previous_wins = descent && descent->moves == 0;
  if (!descent) return;
  columns.distance = descent->moves;
  for (const auto [pile, to] : descent->lowerings) {
    const auto [term, part] = places[pile];
    columns.descent.push_back(
        {columns.keep({term, part, piles[pile], {}, {}}), to, TermMove{term, {part, to}}});
  }
}

}  // namespace

void Columns::add(Row row) {
  const Nimber value = row.value.value_or(0);
  sums.add(value);
  if (value > 1) ++large_rows;
  if (rows.size() < most_rows) {
    rows.push_back(std::move(row));
  } else {
    ++omitted_rows;
  }
}

Nimber Columns::nim_sum() const {
  const auto ones = sums.ones();
  Nimber sum = 0;
  for (std::size_t column = 0; column < ones.size(); ++column) sum |= Nimber{ones[column] % 2} << column;
  return sum;
}

std::size_t Columns::keep(const Row& row) {
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (rows[place].term == row.term && rows[place].part == row.part) return place;
  }
  --omitted_rows;
  rows.push_back(row);
  return rows.size() - 1;
}

std::optional<Columns> nim_columns(const Position& position) {
  const Rules& rules = position.rules();
  const bool ranked = rules.players > 2 && rules.is_standard_rotation();
  const auto piles = ranked || position.alternates() ? nim_piles(position) : std::nullopt;
  if (!piles || piles->empty()) return std::nullopt;

  Columns columns;
  const auto places = nim_pile_places(position);
  const auto row_of = [&](std::size_t pile) {
    return Columns::Row{places[pile].first, places[pile].second, (*piles)[pile], {}, {}};
  };
  for (std::size_t pile = 0; pile < piles->size(); ++pile) columns.add(row_of(pile));
  if (ranked) {
    columns.modulus = static_cast<std::size_t>(rules.players);
    add_descent(columns, position, *piles, places);
    return columns;
  }
  if (rules.misere) columns.reading = Columns::Reading::misere;
  columns.previous_wins = columns.sums.vanish(2) != (rules.misere && columns.large_rows == 0);
  const Nimber sum = columns.nim_sum();
  for (std::size_t pile = 0; pile < piles->size() && !columns.previous_wins && !columns.change; ++pile) {
    if (const auto left = winning_size(columns, sum, (*piles)[pile])) {
      const Columns::Row row = row_of(pile);
      columns.change = {columns.keep(row), *left, TermMove{row.term, {row.part, *left}}};
    }
  }
  return columns;
}

}  // namespace nimlab
