#include "base/tables/key_table.hpp"

#include <algorithm>
#include <limits>

namespace nimlab {
namespace {

constexpr unsigned length_bits = 9;  // The adjacency matrix of 256 vertices has 510 words.

}  // namespace

void pack(std::span<const std::uint32_t> numbers, std::vector<std::uint64_t>& key) {
  constexpr std::size_t most = 1020;
  if (numbers.size() > most) throw OutOfBudget("there are too many options or parts for a table");
  key.assign((numbers.size() / 2) + 1, 0);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    key[i / 2] |= (std::uint64_t{numbers[i]} + 1) << (32 * (i % 2));
}

KeyTable::Entry KeyTable::find_or_add(std::span<const std::uint64_t> key, std::uint64_t initial) {
  if (4 * size_ >= 3 * slots_.size()) grow_slots();
  const auto hash = static_cast<std::uint32_t>(hash_words(key) >> 32U);
  // Equal tags must mean equal lengths, or a key could match the start of a longer one.
  const std::uint32_t tag =
      key.size() < 15 ? (hash << 4U) | static_cast<std::uint32_t>(key.size())
                      : (((hash << length_bits) | static_cast<std::uint32_t>(key.size())) << 4U) | 15U;
  std::size_t at = home(tag);
  for (; slots_[at].entry != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].tag == tag &&
        std::mismatch(key.begin(), key.end(), &value(slots_[at].entry) + 1).first == key.end()) {
      return slots_[at].entry;
    }
  }
  slots_[at] = {tag, store(key, initial)};
  ++size_;
  return slots_[at].entry;
}

void KeyTable::for_each(const std::function<void(std::span<const std::uint64_t>, std::uint64_t)>& visit) {
  for (const auto [tag, entry] : slots_) {
    const std::size_t length = tag % 16 < 15 ? tag % 16 : (tag >> 4U) % (1U << length_bits);
    if (entry != 0) visit({&value(entry) + 1, length}, value(entry));
  }
}

std::size_t KeyTable::home(std::uint32_t tag) const {
  return static_cast<std::size_t>((std::uint64_t{tag} * slots_.size()) >> 32U);
}

void KeyTable::grow_slots() {
  const std::size_t count = std::max<std::size_t>(256, 2 * slots_.size());
  lease_.grow(std::uint64_t{count} * sizeof(Slot));
  std::vector<Slot> old(count);
  old.swap(slots_);
  for (const Slot slot : old) {
    if (slot.entry == 0) continue;
    std::size_t at = home(slot.tag);
    while (slots_[at].entry != 0) at = (at + 1) & (count - 1);
    slots_[at] = slot;
  }
  lease_.shrink(std::uint64_t{old.size()} * sizeof(Slot));
}

KeyTable::Entry KeyTable::store(std::span<const std::uint64_t> key, std::uint64_t value) {
  if (blocks_.empty() || blocks_.back().size() + 1 + key.size() > block_words) {
    if (blocks_.size() == std::numeric_limits<Entry>::max() / block_words) {
      throw OutOfBudget("the search outgrew its table");
    }
    lease_.grow(block_words * sizeof(std::uint64_t));
    blocks_.emplace_back().reserve(block_words);
    if (blocks_.size() == 1) blocks_.back().push_back(0);
  }
  std::vector<std::uint64_t>& block = blocks_.back();
  const auto entry = static_cast<Entry>(((blocks_.size() - 1) * block_words) + block.size());
  block.push_back(value);
  block.insert(block.end(), key.begin(), key.end());
  return entry;
}

}  // namespace nimlab
