#include "game/families/balance_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace nimlab {
namespace {

void count_digits(std::array<std::uint32_t, 64>& ones, Count pile, int change) {
  for (; pile != 0; pile &= pile - 1)
    ones[static_cast<std::size_t>(std::countr_zero(pile))] += static_cast<std::uint32_t>(change);
}

}  // namespace

BalanceSearch::BalanceSearch(std::vector<Count> piles, std::size_t modulus)
    : piles_(std::move(piles)), modulus_(modulus) {
  const ColumnSums sums(piles_);
  for (const std::size_t ones : sums.ones()) residues_.push_back(ones % modulus);
  best_ = single_lowerings(1);
  const std::vector<Count> target = best_.empty() ? balanced(piles_, modulus) : piles_;
  for (std::size_t i = 0; i < piles_.size(); ++i) {
    if (target[i] != piles_[i]) best_.push_back({i, target[i]});
  }
  size_ = std::min<std::size_t>(best_.size(), 1);
}

std::vector<Lowering> BalanceSearch::single_lowerings(std::size_t cap) const {
  std::vector<Lowering> found;
  const Demand demand = demand_after({}, 1);
  Count unbalanced = 0;
  for (std::size_t column = 0; column < residues_.size(); ++column)
    unbalanced |= Count{residues_[column] != 0 ? 1U : 0U} << column;
  for (std::size_t i = 0; i < piles_.size() && found.size() < cap; ++i) {
    if (demand.admits(piles_[i]) && (piles_[i] ^ unbalanced) < piles_[i])
      found.push_back({i, piles_[i] ^ unbalanced});
  }
  return found;
}

std::optional<std::vector<Lowering>> BalanceSearch::fewest(Budget& budget, std::uint64_t most_steps) {
  for (;;) {
    if (choices_.empty()) {
      if (size_ + 1 >= best_.size()) return best_;
      start_larger_sets();
    }
    if (steps_ >= most_steps) return std::nullopt;
    const std::uint64_t steps = advance();
    steps_ += steps;
    budget.tick(1 + (steps / 16));
  }
}

void BalanceSearch::start_larger_sets() {
  ++size_;
  if (candidates_.empty()) {
    std::vector<std::size_t> order(piles_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater<>(), [&](std::size_t i) { return std::pair(piles_[i], i); });
    // No set holds more piles of one size than it holds in all.
    for (std::size_t place = 0; place < order.size(); ++place) {
      if (place < best_.size() || piles_[order[place - best_.size()]] != piles_[order[place]])
        candidates_.push_back(order[place]);
    }
  }
  Choice first;
  for (const std::size_t i : candidates_) count_digits(first.undecided, piles_[i], 1);
  choices_.push_back(first);
}

std::uint64_t BalanceSearch::advance() {
  Choice& choice = choices_.back();
  std::uint64_t steps = residues_.size();
  if (!can_complete(choice)) {
    choices_.pop_back();
    return steps;
  }
  if (choices_.size() < size_) {
    const Count pile = piles_[candidates_[choice.next]];
    Choice after = choice;
    ++after.next;
    count_digits(after.chosen, pile, 1);
    count_digits(after.undecided, pile, -1);
    // To pass a pile over is to pass over its equals, so that each set of sizes comes once.
    for (; choice.next < candidates_.size() && piles_[candidates_[choice.next]] == pile; ++choice.next)
      count_digits(choice.undecided, pile, -1);
    after.last = candidates_[after.next - 1];
    choices_.push_back(after);
    return steps;
  }
  const Demand demand = demand_after(choice.chosen, size_);
  std::vector<std::size_t> set;
  for (const Choice& made : std::span(choices_).subspan(1)) set.push_back(made.last);
  set.push_back(0);
  for (const std::size_t i : std::span(candidates_).subspan(choice.next)) {
    ++steps;
    if (!demand.admits(piles_[i])) continue;
    steps += residues_.size();
    set.back() = i;
    if (auto found = lowered(set)) {
      best_ = std::move(*found);
      choices_.clear();
      return steps;
    }
  }
  choices_.pop_back();
  return steps;
}

bool BalanceSearch::can_balance(std::size_t column, std::size_t ones, std::size_t size) const {
  // The set must end with ones - residue ones there, modulo the modulus.
  return ones >= residues_[column] || ones + modulus_ - residues_[column] <= size;
}

bool BalanceSearch::can_complete(const Choice& choice) const {
  const std::size_t wanted = size_ + 1 - choices_.size();
  const std::size_t left = candidates_.size() - choice.next;
  if (left < wanted) return false;
  for (std::size_t column = 0; column < residues_.size(); ++column) {
    const std::size_t ones = choice.undecided[column];
    const std::size_t most = choice.chosen[column] + std::min(wanted, ones);
    const std::size_t least = choice.chosen[column] + wanted - std::min(wanted, left - ones);
    if (!can_balance(column, most, size_) && !can_balance(column, least, size_)) return false;
  }
  return true;
}

BalanceSearch::Demand BalanceSearch::demand_after(const Ones& chosen, std::size_t size) const {
  Demand demand;
  for (std::size_t column = 0; column < residues_.size(); ++column) {
    if (!can_balance(column, chosen[column], size)) demand.ones |= Count{1} << column;
    if (!can_balance(column, chosen[column] + 1, size)) demand.zeros |= Count{1} << column;
  }
  return demand;
}

std::optional<std::vector<Lowering>> BalanceSearch::lowered(std::span<const std::size_t> set) const {
  // The most that each pile may still hold in the columns to come. Giving a column's ones to the piles with
  // the most room, the lowered ones first, leaves at least as much room as any other way.
  struct Room {
    Count left;
    Lowering lowering;
  };
  std::vector<Room> rooms;
  rooms.reserve(set.size());
  for (const std::size_t i : set) rooms.push_back({piles_[i], {i, 0}});
  for (std::size_t column = residues_.size(); column-- > 0;) {
    const Count bit = Count{1} << column;
    const auto had = std::ranges::count_if(set, [&](std::size_t i) { return (piles_[i] & bit) != 0; });
    const std::size_t ones = (static_cast<std::size_t>(had) + modulus_ - residues_[column]) % modulus_;
    std::ranges::sort(rooms, std::greater<>(), &Room::left);
    if (ones > rooms.size() || (ones > 0 && rooms[ones - 1].left < bit)) return std::nullopt;
    for (Room& room : std::span(rooms).first(ones)) {
      room.left -= bit;
      room.lowering.to |= bit;
    }
    for (Room& room : rooms) room.left = std::min(room.left, bit - 1);
  }
  std::vector<Lowering> found;
  found.reserve(rooms.size());
  for (const Room& room : rooms) found.push_back(room.lowering);
  std::ranges::sort(found, {}, &Lowering::pile);
  return found;
}

}  // namespace nimlab
