#include "solve/misere/refinement.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <set>
#include <utility>

namespace nimlab::misere {

Refinement::Refinement(const Quotient& guess, const std::vector<Counter>& counters, const HeapFamily& family,
                       Memory& memory, Budget& budget)
    : guess_(guess), lease_(memory), steps_(guess.values.size()), options_(guess.values.size()) {
  constexpr double most_codes = 1U << 23U;
  auto codes = static_cast<double>(guess.order());
  for (const Counter& counter : counters) codes *= static_cast<double>(counter.tail + counter.period);
  if (codes > most_codes) throw OutOfBudget("the next guess at the quotient is too large");
  lease_.grow(static_cast<std::uint64_t>(codes) * sizeof(Code));
  places_.assign(static_cast<std::size_t>(codes), unmet);
  budget.spend(places_.size() / 64);

  const std::size_t states = places_.size() / guess.order();
  std::size_t unit = 1;
  for (const auto [heap, tail, period] : counters) {
    for (std::size_t state = 0; state < states; ++state) {
      const bool wraps = state / unit % (tail + period) == tail + period - 1;
      const std::size_t next = wraps ? state - ((period - 1) * unit) : state + unit;
      steps_[static_cast<std::size_t>(heap)].push_back(static_cast<Code>(next * guess.order()));
    }
    unit *= tail + period;
  }
  places_[0] = 0;
  classes_.emplace_back();
  for (Count heap = 0; heap < guess.values.size(); ++heap) {
    if (places_[with(0, heap)] == unmet) add_classes(heap, family, budget);
  }
}

Refinement::Code Refinement::with(Code code, Count heap) const {
  const auto order = static_cast<Code>(guess_.order());
  const Code element = code % order;
  const std::vector<Code>& steps = steps_[static_cast<std::size_t>(heap)];
  return (steps.empty() ? code - element : steps[code / order]) +
         guess_.times(guess_.values[static_cast<std::size_t>(heap)], static_cast<Element>(element));
}

Refinement::Code Refinement::code_of(Code start, std::span<const Count> heaps) const {
  for (const Count heap : heaps) start = with(start, heap);
  return start;
}

void Refinement::add_classes(Count heap, const HeapFamily& family, Budget& budget) {
  generators_.push_back(heap);
  std::set<Code> seen;
  family.for_each_option(heap, budget, [&](Remains remains) {
    if (seen.insert(code_of(0, remains)).second)
      options_[static_cast<std::size_t>(heap)].emplace_back(remains.begin(), remains.end());
    return true;
  });
  // The classes that this adds are gone through in their turn, for two such heaps, three, and so on.
  for (std::uint32_t rest = 0; rest < classes_.size(); ++rest) {
    Class added{with(classes_[rest].code, heap), rest, heap};
    if (places_[added.code] != unmet) continue;
    budget.spend(4 + seen.size());
    lease_.grow(4 * sizeof(Class));
    added.is_previous_win = !can_reach_previous_win(added);
    places_[added.code] = static_cast<std::uint32_t>(classes_.size());
    classes_.push_back(added);
  }
}

bool Refinement::can_reach_previous_win(const Class& marked) const {
  HeapSum larger;
  for (const Class* rest = &marked; rest != classes_.data(); rest = &classes_[rest->rest]) {
    if (larger.empty() || larger.back() != rest->heap) {
      const Code others = code_of(classes_[rest->rest].code, larger);
      const auto wins = [&](const HeapSum& option) {
        return classes_[places_[code_of(others, option)]].is_previous_win;
      };
      if (std::ranges::any_of(options_[static_cast<std::size_t>(rest->heap)], wins)) return true;
    }
    larger.push_back(rest->heap);
  }
  return false;
}

std::vector<std::uint32_t> Refinement::kinds(Budget& budget) const {
  std::vector<std::uint32_t> kinds;
  kinds.reserve(classes_.size());
  for (const Class& each : classes_) kinds.push_back(each.is_previous_win ? 1 : 0);
  std::vector<std::uint32_t> split(kinds.size());
  ankerl::unordered_dense::map<std::uint64_t, std::uint32_t> numbers;
  std::size_t count = 0;
  // Heaps take turns to split the kinds, until each has had a turn in vain.
  for (std::size_t turn = 0, in_vain = 0; in_vain < generators_.size(); ++turn) {
    budget.spend(classes_.size());
    numbers.clear();
    for (std::size_t i = 0; i < classes_.size(); ++i) {
      const std::uint32_t next =
          kinds[places_[with(classes_[i].code, generators_[turn % generators_.size()])]];
      split[i] = numbers.try_emplace((std::uint64_t{kinds[i]} << 32U) | next, numbers.size()).first->second;
    }
    kinds.swap(split);
    in_vain = std::exchange(count, numbers.size()) == numbers.size() ? in_vain + 1 : 0;
  }
  return kinds;
}

std::optional<Quotient> Refinement::merged(std::size_t most_order, Budget& budget) {
  const std::vector<std::uint32_t> kind = kinds(budget);
  const std::size_t order = std::ranges::max(kind) + 1;
  if (order > most_order) return std::nullopt;
  const auto element_of = [&](Code code) { return static_cast<Element>(kind[places_[code]]); };

  Quotient merged;
  std::vector<Code> codes{0};
  for (const Class& each : classes_) {
    if (element_of(each.code) < codes.size()) continue;
    codes.push_back(each.code);
    merged.origins.push_back({static_cast<Element>(kind[each.rest]), each.heap});
    merged.is_previous_win.push_back(each.is_previous_win ? 1 : 0);
  }
  for (Count heap = 0; heap < guess_.values.size(); ++heap)
    merged.values.push_back(element_of(with(0, heap)));

  // A heap's row comes from the codes, and any other row from those of its heap and of its rest.
  budget.spend(order * order / 16);
  lease_.grow(sizeof(Element) * order * order);
  merged.products.resize(order * order);
  for (std::size_t a = 0; a < order; ++a) {
    const auto [rest, heap] = merged.origins[a];
    const Element last = merged.values[static_cast<std::size_t>(heap)];
    for (std::size_t b = 0; b < order; ++b) {
      const auto other = static_cast<Element>(b);
      merged.products[(a * order) + b] = a == 0      ? other
                                         : rest == 0 ? element_of(with(codes[b], heap))
                                                     : merged.times(last, merged.times(rest, other));
    }
  }
  return merged;
}

}  // namespace nimlab::misere
