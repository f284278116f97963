#include "solve/sweep/table.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <new>
#include <utility>

#include "solve/sweep/kernel.hpp"

namespace nimlab::sweep {

SubsetTable::SubsetTable(std::span<const Subset> neighbours, Valuation valuation, Memory& memory,
                         const Tuning& tuning)
    : valuation_(std::move(valuation)),
      memory_(&memory),
      lease_(memory),
      layout_(neighbours,
              Shape::of(static_cast<unsigned>(neighbours.size()), tuning.width, tuning.block_vertices)),
      slots_(std::size_t{1} << layout_.shape().blocks) {
  // A block in whose every subset one vertex is isolated equals the block without that vertex, unless the
  // sizes of subsets matter.
  const unsigned shift = layout_.shape().first_block_vertex();
  const Subset* around = layout_.neighbours() + shift;
  Subset enclosed = 0;
  for (unsigned v = 0; v < layout_.shape().blocks && valuation_.kind != Valuation::Kind::preferences; ++v) {
    if ((around[v] & first(shift)) == 0) enclosed |= only(v);
  }
  for (std::size_t block = 0; block < slots_.size(); ++block) {
    Subset isolated = block & enclosed;
    while (isolated != 0 && (around[lowest(isolated)] >> shift & block) != 0) isolated &= isolated - 1;
    slots_[block] =
        isolated == 0 ? slot_count_++ : slots_[block - static_cast<std::size_t>(only(lowest(isolated)))];
  }
}

double SubsetTable::plane_bytes() const {
  return static_cast<double>(slot_count_) * static_cast<double>(layout_.shape().block_bytes());
}

double SubsetTable::bytes_wanted() const {
  if (pass_) return 0;
  const double overhead =
      Layout::bytes_needed(layout_.shape()) + static_cast<double>(slots_.size() * sizeof(std::uint32_t));
  return valuation_.planes_in_a_pass() * plane_bytes() + (planes_.empty() ? overhead : 0);
}

bool SubsetTable::may_fit() const {
  return bytes_wanted() + static_cast<double>(bytes_held()) <= static_cast<double>(memory_->limit());
}

void SubsetTable::add_planes() {
  const double bytes = bytes_wanted();
  lease_.reserve(bytes);
  try {
    if (plane_bytes() > static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max()))
      throw std::bad_alloc();
    while (planes_.size() < complete_ + valuation_.planes_in_a_pass()) {
      constexpr std::size_t likely_fellows = 3;
      planes_.push_back(planes_.empty() ? Pages(static_cast<std::size_t>(plane_bytes()), likely_fellows)
                                        : planes_.back().next());
    }
    pass_.emplace(slots_);
  } catch (const std::bad_alloc&) {
    while (planes_.size() > complete_) planes_.pop_back();
    const auto needed = static_cast<double>(lease_.bytes());
    lease_.shrink(static_cast<std::uint64_t>(bytes));
    throw OutOfMemory(needed, memory_->limit());
  }
}

void SubsetTable::complete_a_pass(Budget& budget) {
  if (!pass_) add_planes();
  std::vector<std::byte*> planes;
  planes.reserve(planes_.size());
  for (const Pages& plane : planes_) planes.push_back(plane.data());
  pass_->run([&](std::size_t block) { sweep_block({layout_, valuation_, planes, slots_, block}); }, budget);
  pass_.reset();
  complete_ = static_cast<unsigned>(planes_.size());
}

unsigned SubsetTable::first_marking(Subset subset) const {
  const Shape& shape = layout_.shape();
  const Subset lane = subset & first(shape.lanes);
  const Subset in_block = subset & first(shape.first_block_vertex());
  const std::uint32_t slot = slots_[static_cast<std::size_t>(subset >> shape.first_block_vertex())];
  const std::size_t byte =
      block_start(shape, slot) + static_cast<std::size_t>(in_block / 8) + size_of(lane) * shape.row_bytes();
  unsigned plane = 0;
  while (plane < complete_ &&
         (std::to_integer<unsigned>(planes_[plane].data()[byte]) >> lane % 8 & 1U) == 0) {
    ++plane;
  }
  return plane;
}

void SubsetTable::release() {
  pass_.reset();
  planes_.clear();
  complete_ = merged_ = 0;
  lease_.shrink(lease_.bytes());
}

std::optional<unsigned> SubsetTable::remembered(Subset subset, bool is_nimber) const {
  for (const Answer& answer : answers_) {
    if (answer.subset == subset && answer.is_nimber == is_nimber) return answer.value;
  }
  return std::nullopt;
}

unsigned SubsetTable::rank(Subset subset, Budget& budget) {
  if (!knows_outcomes()) {
    if (const auto known = remembered(subset, false)) return *known;
    if (merged_ > 0) release();
    complete_a_pass(budget);
    answers_.push_back({subset, false, first_marking(layout_.renumbered(subset))});
  }
  return first_marking(layout_.renumbered(subset));
}

bool SubsetTable::is_p_position(Subset subset, Budget& budget) { return rank(subset, budget) == 0; }

std::optional<unsigned> SubsetTable::known_nimber(Subset subset) const {
  if (const auto known = remembered(subset, true)) return known;
  if (has_merged(subset)) return std::nullopt;
  subset = layout_.renumbered(subset);
  if (const unsigned plane = first_marking(subset); plane < complete_) return merged_ + plane;
  // Every smaller nimber is that of an option. If no option has a larger one, the next pass is not needed.
  for (Subset rest = subset; rest != 0; rest &= rest - 1) {
    const unsigned v = lowest(rest);
    if ((layout_.neighbours()[v] & subset) != 0 && first_marking(subset - only(v)) == complete_) return {};
  }
  return merged_ + complete_;
}

bool SubsetTable::has_merged(Subset subset) const {
  return merged_ > 0 && first_marking(layout_.renumbered(subset)) == 0;
}

void SubsetTable::remember_around(Subset subset) {
  const auto remember = [&](Subset near) {
    const auto known = known_nimber(near);
    if (known && !remembered(near, true)) answers_.push_back({near, true, *known});
  };
  remember(subset);
  for (Subset rest = subset; rest != 0; rest &= rest - 1) remember(subset - only(lowest(rest)));
}

void SubsetTable::merge_planes() {
  const auto bytes = static_cast<std::size_t>(plane_bytes());
  std::byte* const merged = planes_.front().data();
  for (; complete_ > 1; --complete_, ++merged_) {
    std::transform(merged, merged + bytes, planes_.back().data(), merged, std::bit_or());
    planes_.pop_back();
    lease_.shrink(bytes);
  }
}

unsigned SubsetTable::nimber(Subset subset, Budget& budget) {
  std::optional<unsigned> known = known_nimber(subset);
  if (!known && has_merged(subset)) release();
  while (!known) {
    if (!may_fit() && complete_ > 1) {
      remember_around(subset);
      remember_around(first(layout_.graph_size()));
      merge_planes();
    }
    complete_a_pass(budget);
    known = known_nimber(subset);
    if (known) answers_.push_back({subset, true, *known});
  }
  return *known;
}

unsigned SubsetTable::result(Subset subset, Budget& budget) {
  return valuation_.preferences.ranking_before(layout_.graph_size() - size_of(subset))[rank(subset, budget)];
}

}  // namespace nimlab::sweep
