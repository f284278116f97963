#include "play/unsafe_piles.hpp"

#include <algorithm>
#include <memory>

#include "game/families/heap_game.hpp"

namespace nimlab {
namespace {

constexpr std::size_t least_listed = 30;
constexpr std::size_t most_listed = 100;
constexpr std::size_t sizes_searched = 400;

/// By size, then by turn: '1' where the mover's side loses.
using Losses = std::vector<std::string>;

/// A size's results follow from those of the `reach` sizes below it, so once that many repeat, all do.
std::optional<UnsafePiles::Period> period_of(const Losses& losses, Count reach) {
  for (std::size_t length = 1; length < losses.size(); ++length) {
    std::size_t start = losses.size() - length;
    while (start > 0 && losses[start - 1] == losses[start - 1 + length]) --start;
    if (losses.size() - length - start >= reach)
      return UnsafePiles::Period{std::max<Count>(start, 1), length};
  }
  return std::nullopt;
}

}  // namespace

bool has_unsafe_piles(const Position& position) {
  const std::optional<Heaps> heaps = position.terms()[0]->heaps();
  return position.rules().is_two_sided() && position.terms().size() == 1 && heaps &&
         heaps->sizes.size() == 1 && !heaps->rule->subtraction_set().empty();
}

std::optional<UnsafePiles> unsafe_piles(Solver& solver, const Position& position, Budget& budget) {
  const Rules& rules = position.rules();
  const std::optional<Heaps> heaps = position.terms()[0]->heaps();
  if (!heaps || !has_unsafe_piles(position)) return std::nullopt;
  const std::span<const TakeRange> set = heaps->rule->subtraction_set();

  // The second round of the cycle, in which even the turn before is one of the cycle's.
  const Turn first = rules.order.opening.size() + rules.order.cycle.size() + 1;
  UnsafePiles unsafe;
  Losses losses(sizes_searched + 1);
  for (std::size_t size = 0; size < losses.size(); ++size) {
    const GamePtr pile = std::make_shared<HeapGame>(heaps->rule, std::vector<Count>{size});
    for (Turn turn = first; turn < first + rules.order.cycle.size(); ++turn) {
      const Verdict verdict = solver.verdict({{pile}, position.shared_rules(), turn}, budget);
      if (!verdict.known()) {
        unsafe.reason = verdict.reason;
        unsafe.resumable = verdict.resumable();
        return unsafe;
      }
      losses[size] += verdict.favours(rules.order.mover(turn)) ? '0' : '1';
    }
  }

  unsafe.period = period_of(losses, set.back().high);
  const Count one_round = unsafe.period ? unsafe.period->start + unsafe.period->length : most_listed;
  unsafe.largest = std::clamp<Count>(one_round, least_listed, most_listed);
  for (std::size_t turn = 0; turn < rules.order.cycle.size(); ++turn) {
    UnsafePiles::Row& row = unsafe.rows.emplace_back(UnsafePiles::Row{rules.order.cycle[turn], {}});
    for (std::size_t size = 1; size <= unsafe.largest; ++size) {
      if (losses[size][turn] == '1') row.sizes.push_back(size);
    }
  }
  return unsafe;
}

}  // namespace nimlab
