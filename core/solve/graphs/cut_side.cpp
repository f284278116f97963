#include "solve/graphs/cut_side.hpp"

#include <algorithm>

namespace nimlab {
namespace {

/// In a hash table that has just doubled.
constexpr std::uint64_t bytes_for_a_set = 64;

std::uint64_t word_of(Hanging remains) { return (std::uint64_t{remains.state} << 32U) | remains.fallen; }

}  // namespace

CutSide::CutSide(const BitGraph& graph, Set middle, Memory& memory)
    : graph_(graph), lease_(memory), by_play_(memory) {
  for (std::size_t bit = 1; middle != 0; bit *= 2, middle &= middle - 1) {
    for (std::size_t lower = 0; lower < bit; ++lower)
      stands_.at(bit + lower).vertices = stands_.at(lower).vertices | BitGraph::lowest(middle);
  }
}

std::uint32_t CutSide::nimber(Set vertices, Budget& budget) {
  std::uint32_t sum = 0;
  while (vertices != 0) {
    const Set piece = graph_.take_component(vertices);
    if (std::has_single_bit(piece)) continue;
    if (const auto known = nimbers_.find(piece); known != nimbers_.end()) {
      sum ^= known->second;
      continue;
    }
    std::uint64_t seen = 0;
    for (Set left = piece; left != 0; left &= left - 1)
      seen |= std::uint64_t{1} << nimber(piece - BitGraph::lowest(left), budget);
    lease_.grow(bytes_for_a_set);
    sum ^= nimbers_[piece] = mex_of_bits(seen);
    budget.tick(2 * static_cast<std::uint64_t>(std::popcount(piece)));
  }
  return sum;
}

Hanging CutSide::remains(std::size_t stand, Set vertices, Budget& budget) {
  const Set hanging = graph_.reached(vertices_of(stand), vertices);
  return {number(stand, hanging, budget), nimber(vertices - hanging, budget)};
}

std::uint32_t CutSide::number(std::size_t stand, Set hanging, Budget& budget) {
  auto& numbers = stands_.at(stand).numbers;
  SideStates& all = side_.at(stand);
  if (const auto known = numbers.find(hanging); known != numbers.end()) return known->second;
  std::vector<Hanging> moves;
  moves.reserve(static_cast<std::size_t>(std::popcount(hanging)));
  for (Set left = hanging; left != 0; left &= left - 1)
    moves.push_back(remains(stand, hanging - BitGraph::lowest(left), budget));
  std::ranges::sort(moves);
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());

  SideStates::State state;
  std::vector<std::uint64_t> key{stand};
  for (std::size_t i = 0; i < state.without.size(); ++i) {
    const std::size_t bit = std::size_t{1} << i;
    if ((stand & bit) == 0) continue;
    state.without.at(i) = remains(stand - bit, hanging, budget);
    if ((graph_.neighbours(vertices_of(bit)) & hanging) != 0)
      state.touched |= static_cast<std::uint32_t>(bit);
    key.push_back(word_of(state.without.at(i)));
  }
  key[0] += most_stands * state.touched;
  for (const Hanging move : moves) key.push_back(word_of(move));

  lease_.grow(bytes_for_a_set + (2 * (sizeof(state) + (moves.size() * sizeof(Hanging)))));
  const auto found = static_cast<std::uint32_t>(by_play_.value(by_play_.find_or_add(key, all.states.size())));
  if (found == all.states.size()) {
    all.moves.insert(all.moves.end(), moves.begin(), moves.end());
    state.moves_end = static_cast<std::uint32_t>(all.moves.size());
    all.states.push_back(state);
  } else {
    lease_.shrink(2 * (sizeof(state) + (moves.size() * sizeof(Hanging))));
  }
  numbers.emplace(hanging, found);
  budget.tick(4 * static_cast<std::uint64_t>(std::popcount(hanging)));
  return found;
}

}  // namespace nimlab
