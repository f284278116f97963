#include "solve/heaps/octal_sequence.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "base/least_missing.hpp"

namespace nimlab {
namespace {

constexpr std::size_t piles_before_mask = 256;
constexpr std::size_t probes_for_each_value = 5;
constexpr std::size_t batch_piles = 8;
constexpr std::size_t scan_block = 256;

/// Element m becomes the sum over v of counts[v], negated where v has odd parity under the mask m.
void walsh_transform(std::vector<std::int32_t>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t low = 0; low < counts.size(); ++low) {
      if ((low & bit) != 0) continue;
      const std::int32_t difference = counts[low] - counts[low | bit];
      counts[low] += counts[low | bit];
      counts[low | bit] = difference;
    }
  }
}

}  // namespace

OctalSequence::OctalSequence(TakeAndBreak rule, Memory& memory)
    : HeapSequence(memory), digits_(std::move(rule.digits)), unequal_splits_(rule.unequal_splits) {
  while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
  for (std::size_t take = 0; take < digits_.size(); ++take) {
    if ((digits_[take] & 4U) != 0) splitting_takes_.push_back(take);
  }
}

// Guy and Smith: let t be the most that a move takes. If G(n + p) = G(n) for s <= n < 2s + p + t, with s >=
// 1, then a split of any larger pile has a part of s or more, which can grow or shrink by p; so it holds for
// ever.
std::uint64_t OctalSequence::piles_to_prove(const Period& period) const {
  if (unequal_splits_) return std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t repeating = std::max<std::uint64_t>(period.preperiod, 1) + period.period;
  return (splitting_takes_.empty() ? repeating : 2 * repeating) + digits_.size();
}

void OctalSequence::prepare(std::size_t piles) {
  const std::size_t added = piles - ascending_.size();
  // A word for the two copies, and one for the rare piles, which are at most half and take two words each.
  lease().grow(std::uint64_t{added} * 2 * sizeof(std::uint32_t));
  ascending_.reserve(piles);
  ascending_.resize(piles);
  descending_.reserve(piles);
  descending_.insert(descending_.begin(), added, 0);
  if (!splitting_takes_.empty() && values().size() > piles_before_mask) choose_mask();
}

void OctalSequence::choose_mask() {
  // The pile's parity helps only if all splits of a pile leave totals of one parity.
  const bool one_parity = std::ranges::all_of(
      splitting_takes_, [&](std::size_t take) { return (take + splitting_takes_[0]) % 2 == 0; });
  const std::size_t pile_bit = seen_.size() / 2;
  std::vector<std::int32_t> balance(seen_.size());
  for (std::size_t pile = 1; pile < values().size(); ++pile) {
    ++balance[values()[pile] + (one_parity && (pile + splitting_takes_[0]) % 2 != 0 ? pile_bit : 0)];
  }
  walsh_transform(balance);
  const auto best = static_cast<std::size_t>(std::ranges::min_element(balance) - balance.begin());
  mask_ = best % pile_bit;
  pile_mask_ = best / pile_bit;
  probes_.clear();
  batch_.end_pile = 0;
  piles_with_value_.clear();
  sparse_ = -balance[best] > balance[0] / 3;
  for (std::uint32_t pile = 1; sparse_ && pile < values().size(); ++pile) {
    consider_probe(pile, values()[pile]);
  }
}

void OctalSequence::consider_probe(std::uint32_t pile, std::uint32_t value) {
  piles_with_value_.resize(seen_.size() / 2);
  if (!is_odd(value, pile) || piles_with_value_[value]++ < probes_for_each_value)
    probes_.push_back({pile, value});
}

// With a pile mask, piles a and b count a + b + 2t between them, and the pile that they came from counts
// a + b + t + t for the same parity t of takes. So two odd piles still make an even option.
bool OctalSequence::is_odd(std::size_t value, std::size_t counters) const {
  const auto bits = static_cast<std::size_t>(std::popcount(value & mask_));
  return (bits + ((counters + splitting_takes_[0]) & pile_mask_)) % 2 != 0;
}

std::uint32_t OctalSequence::next_value(std::uint64_t& work) {
  const std::size_t pile = values().size();
  std::ranges::fill(seen_, 0);
  if (sparse_) mark_probed_splits(pile);
  mark_unsplit_options(pile);
  std::uint32_t value = 0;
  if (sparse_) {
    value = sparse_mex(pile, work);
  } else {
    for (const std::size_t take : splitting_takes_) {
      if (take < pile) mark_splits(pile - take);
    }
    value = least_unseen(0);
    work += (splitting_takes_.size() * pile) / 64;
  }
  if (value > std::numeric_limits<std::uint16_t>::max()) throw OutOfBudget("a pile's nimber passes 65535");
  if (value >= seen_.size() / 2) seen_.resize(2 * seen_.size());
  ascending_[pile] = descending_[descending_.size() - 1 - pile] = static_cast<std::uint16_t>(value);
  if (sparse_) consider_probe(static_cast<std::uint32_t>(pile), value);
  return value;
}

void OctalSequence::mark_unsplit_options(std::size_t pile) {
  if (pile < digits_.size() && (digits_[pile] & 1U) != 0) seen_[0] = 1;
  for (std::size_t take = 1; take < std::min(pile, digits_.size()); ++take) {
    if ((digits_[take] & 2U) != 0) seen_[ascending_[pile - take]] = 1;
  }
}

std::uint32_t OctalSequence::sparse_mex(std::size_t pile, std::uint64_t& work) {
  work += splitting_takes_.size() * (1 + (probes_.size() / 32));
  for (std::uint32_t value = least_unseen(0);; value = least_unseen(value + 1)) {
    const auto found = [&](std::size_t take) {
      return take < pile && some_split_has(pile - take, value, work);
    };
    if (is_odd(value, pile) || std::ranges::none_of(splitting_takes_, found)) return value;
  }
}

// Nearly all the time goes here. Neighbouring piles use the same probes on neighbouring values, so marking
// several piles at once saves most of the loads. It takes the probes whose other pile is known for them all.
void OctalSequence::mark_batch(std::size_t first) {
  const std::size_t stride = seen_.size() / 2;
  const auto place = [&](std::size_t size) {
    return static_cast<std::size_t>(std::ranges::lower_bound(probes_, size, {}, &Pile::size) -
                                    probes_.begin());
  };
  batch_.seen.assign(batch_piles * stride, 0);
  batch_.first_pile = first;
  batch_.end_pile = first + batch_piles;
  batch_.first_probe = place(batch_piles);
  batch_.end_probe = std::max(batch_.first_probe, place((first - std::min(first, digits_.size())) / 2));
  std::uint8_t* seen = batch_.seen.data();
  for (const std::size_t take : splitting_takes_) {
    const std::uint16_t* values = ascending_.data();
    for (const Pile probe : std::span(probes_).first(batch_.end_probe).subspan(batch_.first_probe)) {
      std::array<std::uint16_t, batch_piles> others{};
      std::memcpy(others.data(), values + (first - take - probe.size), sizeof others);
      std::uint8_t* row = seen;
      for (const std::uint16_t other : others) {
        row[other ^ probe.value] = 1;
        row += stride;
      }
    }
  }
}

void OctalSequence::mark_probed_splits(std::size_t pile) {
  if (pile >= batch_.end_pile) mark_batch(pile);
  const std::size_t stride = batch_.seen.size() / batch_piles;
  std::copy_n(&batch_.seen[(pile - batch_.first_pile) * stride], stride, seen_.begin());
  std::uint8_t* seen = seen_.data();
  for (const std::size_t take : splitting_takes_) {
    if (take >= pile) break;
    const std::size_t counters = pile - take;
    const std::size_t forbidden = unequal_splits_ && counters % 2 == 0 ? counters / 2 : 0;
    const std::uint16_t* other = down_from(counters);
    for (const std::span<Pile> piles :
         {std::span(probes_).first(batch_.first_probe), std::span(probes_).subspan(batch_.end_probe)}) {
      for (const Pile probe : piles) {
        if (probe.size < counters && probe.size != forbidden) seen[probe.value ^ other[probe.size]] = 1;
      }
    }
  }
}

void OctalSequence::mark_splits(std::size_t counters) {
  const std::uint16_t* smaller = ascending_.data();
  const std::uint16_t* larger = down_from(counters);
  std::uint8_t* seen = seen_.data();
  const std::size_t last = half(counters);
#pragma GCC unroll 8
  for (std::size_t i = 1; i <= last; ++i) seen[smaller[i] ^ larger[i]] = 1;
}

bool OctalSequence::some_split_has(std::size_t counters, std::uint32_t value, std::uint64_t& work) const {
  if (value >= seen_.size() / 2) return false;
  const std::uint16_t* smaller = ascending_.data();
  const std::uint16_t* larger = down_from(counters);
  const auto wanted = static_cast<std::uint16_t>(value);
  const std::size_t end = half(counters) + 1;
  std::size_t i = 1;
  for (; i + scan_block <= end; i += scan_block, ++work) {
    // No early exit within a block, so that the compiler can vectorise it.
    std::uint16_t found = 0;
    for (std::size_t j = 0; j < scan_block; ++j) {
      found |= static_cast<std::uint16_t>(smaller[i + j] ^ larger[i + j]) == wanted ? 0xFFFFU : 0U;
    }
    if (found != 0) return true;
  }
  for (; i < end; ++i) {
    if ((smaller[i] ^ larger[i]) == wanted) return true;
  }
  return false;
}

std::uint32_t OctalSequence::least_unseen(std::uint32_t from) const {
  return from + first_unmarked(std::span(seen_).subspan(from));
}

std::size_t OctalSequence::half(std::size_t counters) const {
  return (counters - (unequal_splits_ ? 1 : 0)) / 2;
}

const std::uint16_t* OctalSequence::down_from(std::size_t counters) const {
  return &descending_[descending_.size() - 1 - counters];
}

}  // namespace nimlab
