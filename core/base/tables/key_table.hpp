#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/budget.hpp"

namespace nimlab {

inline std::uint64_t hash_words(std::span<const std::uint64_t> words) {
  std::uint64_t hash = words.size();
  for (const std::uint64_t word : words) {
    hash = (hash ^ word ^ (word >> 32U)) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29U;
  }
  return hash * 0xBF58476D1CE4E5B9U;
}

/// A word for each key, a key being a run of at most 511 words. Keys are kept whole, and memory is leased
/// first.
class KeyTable {
 public:
  /// Stays valid while the table grows. Never 0.
  using Entry = std::uint32_t;

  explicit KeyTable(Memory& memory) : lease_(memory) {}

  /// The key's entry. A new one has the value `initial`.
  Entry find_or_add(std::span<const std::uint64_t> key, std::uint64_t initial);
  std::uint64_t& value(Entry entry) { return blocks_[entry / block_words][entry % block_words]; }
  std::span<const std::uint64_t> key(Entry entry, std::size_t words) { return {&value(entry) + 1, words}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  void for_each(const std::function<void(std::span<const std::uint64_t> key, std::uint64_t value)>& visit);

 private:
  static constexpr std::size_t block_words = 4096;

  struct Slot {
    std::uint32_t tag = 0;  // Bits of the hash, then the key's length in the lowest few.
    Entry entry = 0;
  };

  [[nodiscard]] std::size_t home(std::uint32_t tag) const;
  void grow_slots();
  Entry store(std::span<const std::uint64_t> key, std::uint64_t value);

  Lease lease_;
  std::vector<Slot> slots_;
  std::vector<std::vector<std::uint64_t>> blocks_;  // Each value, followed by its key.
  std::size_t size_ = 0;
};

/// Makes a key of the numbers. Throws OutOfBudget if they are more than one holds.
void pack(std::span<const std::uint32_t> numbers, std::vector<std::uint64_t>& key);

}  // namespace nimlab
