#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "solve/pairs/nimber_set.hpp"

namespace nimlab::pairs {

/// What is known of the nimbers of pieces, under their whole keys.
class PairTable {
 public:
  using Key = std::span<const std::uint64_t>;
  using Visit = std::function<void(Key, NimberSet)>;

  PairTable() = default;
  PairTable(const PairTable&) = delete;
  PairTable& operator=(const PairTable&) = delete;
  virtual ~PairTable() = default;

  virtual void for_each(const Visit& visit) = 0;
  std::uint64_t count() {
    std::uint64_t entries = 0;
    for_each([&](Key, NimberSet) { ++entries; });
    return entries;
  }
  /// These take in what `for_each` gave: first how many entries there are, then each. They throw OutOfMemory.
  virtual void expect(std::uint64_t /*entries*/) {}
  virtual void restore(Key key, NimberSet possible) = 0;

  /// Whether it asks to be grown, which no thread may do while another uses the table.
  [[nodiscard]] bool is_crowded() const { return is_crowded_.load(std::memory_order_relaxed); }
  /// False if there is no memory for that.
  virtual bool grow() { return false; }

 protected:
  void set_crowded(bool is_crowded) { is_crowded_.store(is_crowded, std::memory_order_relaxed); }

 private:
  std::atomic<bool> is_crowded_ = false;
};

}  // namespace nimlab::pairs
