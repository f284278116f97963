#include "graph/cut.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace nimlab {
namespace {

using Set = BitGraph::Set;

/// The sets of `free` vertices that hang from what is taken, of which `next` are the neighbours. It stops
/// counting past `most`.
double hanging_sets(const BitGraph& graph, Set next, Set free, double most) {
  double count = 1;
  for (next &= free; next != 0 && count <= most; next &= next - 1) {
    const Set taken = BitGraph::lowest(next);
    free -= taken;
    count += hanging_sets(graph, next | graph.neighbours(taken), free, most - count);
  }
  return count;
}

/// Deals the components out, the heaviest first, each to the lighter side.
template <class Weigh>
Cut dealt(const BitGraph& graph, Set middle, const Weigh& weigh) {
  std::vector<std::pair<double, Set>> pieces;
  for (Set left = graph.all() - middle; left != 0;) {
    const Set piece = graph.take_component(left);
    pieces.emplace_back(weigh(piece), piece);
  }
  std::ranges::sort(pieces, std::greater<>());
  Cut cut{middle, {0, 0}, {1, 1}};
  for (const auto& [weight, piece] : pieces) {
    const std::size_t lighter = cut.states[1] < cut.states[0] ? 1 : 0;
    cut.sides.at(lighter) |= piece;
    cut.states.at(lighter) *= weight;
  }
  return cut;
}

/// The middles of this many vertices whose larger side is smallest.
std::vector<Set> even_middles(const BitGraph& graph, int size, Budget& budget) {
  constexpr std::size_t kept = 6;
  Set inner = 0;
  for (Set left = graph.all(); left != 0; left &= left - 1) {
    if (std::popcount(graph.neighbours(BitGraph::lowest(left))) > 1) inner |= BitGraph::lowest(left);
  }
  std::multimap<double, Set> best;
  const auto choose = [&](const auto& self, Set middle, Set from) -> void {
    if (std::popcount(middle) < size) {
      for (; from != 0; from &= from - 1) self(self, middle | BitGraph::lowest(from), from & (from - 1));
      return;
    }
    budget.spend(8);
    const Cut cut = dealt(graph, middle, [](Set piece) { return std::ldexp(1.0, std::popcount(piece)); });
    if (cut.sides[1] == 0) return;
    best.emplace(std::ranges::max(cut.states), middle);
    if (best.size() > kept) best.erase(std::prev(best.end()));
  };
  choose(choose, 0, inner);
  std::vector<Set> middles;
  middles.reserve(best.size());
  for (const auto& [weight, middle] : best) middles.push_back(middle);
  return middles;
}

}  // namespace

std::optional<Cut> find_cut(const BitGraph& graph, double most_states, Budget& budget) {
  // A state of a side takes about as long as this many cells of the table.
  constexpr double cells_for_a_state = 400;
  const auto cost = [](const Cut& cut) {
    return (cut.states[0] * cut.states[1]) + (cells_for_a_state * (cut.states[0] + cut.states[1]));
  };
  std::optional<Cut> best;
  for (int size = 1; size <= 3; ++size) {
    for (const Set middle : even_middles(graph, size, budget)) {
      const Cut cut = dealt(graph, middle, [&](Set piece) {
        const double count = hanging_sets(graph, graph.neighbours(middle), piece, most_states);
        budget.spend(static_cast<std::uint64_t>(count) / 8);
        return count;
      });
      if (cut.states[0] + cut.states[1] <= most_states && (!best || cost(cut) < cost(*best))) best = cut;
    }
    // More vertices in the middle can only even out the sides, and add cells.
    if (best && cost(*best) < 2 * best->states[0] * best->states[1]) break;
  }
  return best;
}

}  // namespace nimlab
