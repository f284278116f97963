#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "base/budget.hpp"
#include "base/tables/pages.hpp"
#include "solve/pairs/table.hpp"

namespace nimlab::pairs {

/// For keys of one length, none all zeros. Threads share it without waiting: one that finds a bucket being
/// written takes it for empty. It grows while there is memory, and then forgets the pieces with the fewest
/// vertices, which are the quickest to search again. So it may know less than it was told, but never more.
template <std::size_t Words>
class SharedTable final : public PairTable {
 public:
  using FixedKey = std::array<std::uint64_t, Words>;

  explicit SharedTable(Memory& memory) : memory_(memory), lease_(memory) {
    lease_.grow(first_buckets * sizeof(Bucket));
    allocate(first_buckets);
  }

  static std::uint32_t hash(const FixedKey& key) {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : key) mixed = (mixed ^ (mixed >> 32U) ^ word) * 0x9E3779B97F4A7C15U;
    return static_cast<std::uint32_t>(((mixed ^ (mixed >> 32U)) * 0xBF58476D1CE4E5B9U) >> 32U);
  }

  void prefetch(std::uint32_t hash) const { __builtin_prefetch(&buckets_[home(hash)]); }

  [[nodiscard]] NimberSet find(const FixedKey& key, std::uint32_t hash) const {
    for (const Bucket& bucket : buckets_.subspan(home(hash), reach)) {
      const std::uint32_t version = bucket.version.load(std::memory_order_acquire);
      std::int32_t found = 0;
      for (std::size_t i = 0; i < slots; ++i)
        found |= bucket.possible[i].load(relaxed) & -int{bucket.has(i, key)};
      std::atomic_thread_fence(std::memory_order_acquire);
      if (version % 2 == 1 || bucket.version.load(relaxed) != version) break;
      if (found != 0) return widened(found);
      if (bucket.is_free(slots - 1)) break;
    }
    return any_nimber;
  }

  /// Adds to what is known.
  void narrow(const FixedKey& key, std::uint32_t hash, NimberSet possible) {
    const auto [bucket, i] = place(key, hash);
    std::uint32_t version = bucket->version.load(relaxed) & ~1U;
    if (!bucket->version.compare_exchange_strong(version, version + 1, std::memory_order_acquire)) return;
    std::atomic_thread_fence(std::memory_order_release);
    if (bucket->has(i, key)) {
      possible &= widened(bucket->possible[i].load(relaxed));
    } else {
      for (std::size_t word = 0; word < Words; ++word) bucket->keys[i][word].store(key[word], relaxed);
      // Counting every entry would have the threads fight over the counter.
      if (hash % sample == 0 && 2 * sample * ++sampled_ > slots * buckets_.size()) set_crowded(true);
    }
    bucket->possible[i].store(narrowed(possible), relaxed);
    bucket->version.store(version + 2, std::memory_order_release);
  }

  /// After a refusal it asks again when it has taken in as much again, since memory may be free by then.
  bool grow() override {
    set_crowded(false);
    sampled_ = 0;
    const std::uint64_t size = buckets_.size();
    const std::uint64_t count = std::min(2 * size, affordable());
    if (4 * count < 5 * size) return false;
    move_to(count);
    return true;
  }

  /// Entries come in the order of their buckets, and would push each other out of a table that grew with
  /// them.
  void expect(std::uint64_t entries) override {
    const std::uint64_t least = entries / slots;
    const std::uint64_t count = std::max(least, std::min(3 * least, affordable()));
    if (count > buckets_.size()) move_to(count);
  }

  void for_each(const Visit& visit) override { visit_all(buckets_, visit); }

  void restore(Key key, NimberSet possible) override {
    FixedKey fixed{};
    std::copy_n(key.begin(), std::min(key.size(), Words), fixed.begin());
    narrow(fixed, hash(fixed), possible);
  }

 private:
  static constexpr auto relaxed = std::memory_order_relaxed;
  static constexpr std::size_t slots = 3;
  /// A key lies in its own bucket, or in the next if that is full.
  static constexpr std::size_t reach = 2;
  static constexpr std::size_t first_buckets = 64;
  static constexpr std::size_t sample = 16;

  struct alignas(64) Bucket {
    /// Odd during a write. A reader trusts what it read only if this stayed the same.
    std::atomic<std::uint32_t> version;
    /// 0 in a free slot. They fill from the first.
    std::array<std::atomic<std::int32_t>, slots> possible;
    std::array<std::array<std::atomic<std::uint64_t>, Words>, slots> keys;

    [[nodiscard]] bool is_free(std::size_t i) const { return possible[i].load(relaxed) == 0; }
    [[nodiscard]] bool has(std::size_t i, const FixedKey& key) const {
      std::uint64_t difference = 0;
      for (std::size_t word = 0; word < Words; ++word) difference |= keys[i][word].load(relaxed) ^ key[word];
      return difference == 0;
    }
    [[nodiscard]] unsigned weight(std::size_t i) const {
      unsigned ones = 0;
      for (const auto& word : keys[i]) ones += count_ones(word.load(relaxed));
      return ones;
    }
  };

  /// A slot has half a word, whose sign stands for every nimber from 31 on.
  static std::int32_t narrowed(NimberSet set) {
    return static_cast<std::int32_t>(set >> 31U == 0 ? set : set | bit(31));
  }
  static NimberSet widened(std::int32_t half) { return static_cast<NimberSet>(std::int64_t{half}); }

  [[nodiscard]] std::size_t home(std::uint32_t hash) const {
    return static_cast<std::size_t>((std::uint64_t{hash} * (buckets_.size() - reach + 1)) >> 32U);
  }

  /// The key's slot, or else a free one, or else the one that is least missed.
  std::pair<Bucket*, std::size_t> place(const FixedKey& key, std::uint32_t hash) {
    const std::span<Bucket> near = buckets_.subspan(home(hash), reach);
    for (Bucket& bucket : near) {
      for (std::size_t i = 0; i < slots; ++i) {
        if (bucket.is_free(i) || bucket.has(i, key)) return {&bucket, i};
      }
    }
    std::pair<Bucket*, std::size_t> lightest{near.data(), 0};
    for (Bucket& bucket : near) {
      for (std::size_t i = 0; i < slots; ++i) {
        if (bucket.weight(i) < lightest.first->weight(lightest.second)) lightest = {&bucket, i};
      }
    }
    return lightest;
  }

  /// Some memory is left for the rest of the solver.
  [[nodiscard]] std::uint64_t affordable() const {
    return std::min<std::uint64_t>(memory_.available() / 8 * 7 / sizeof(Bucket), UINT32_MAX);
  }

  void move_to(std::uint64_t count) {
    Lease larger(memory_);
    larger.reserve(static_cast<double>(count) * sizeof(Bucket));
    const std::span<Bucket> old = buckets_;
    const Pages old_pages = allocate(static_cast<std::size_t>(count));
    lease_ = std::move(larger);
    visit_all(old, [&](const FixedKey& key, NimberSet possible) { narrow(key, hash(key), possible); });
  }

  /// Returns the memory that it replaces.
  Pages allocate(std::size_t count) {
    Pages pages(count * sizeof(Bucket));
    buckets_ = {reinterpret_cast<Bucket*>(pages.data()), count};
    std::ranges::uninitialized_value_construct(buckets_);
    return std::exchange(pages_, std::move(pages));
  }

  static void visit_all(std::span<const Bucket> buckets, const auto& visit) {
    for (const Bucket& bucket : buckets) {
      for (std::size_t i = 0; i < slots && !bucket.is_free(i); ++i) {
        FixedKey key;
        std::ranges::copy(bucket.keys[i], key.begin());
        visit(key, widened(bucket.possible[i].load(relaxed)));
      }
    }
  }

  Memory& memory_;
  Lease lease_;
  Pages pages_{0};
  std::span<Bucket> buckets_;
  alignas(64) std::atomic<std::size_t> sampled_ = 0;
};

}  // namespace nimlab::pairs
