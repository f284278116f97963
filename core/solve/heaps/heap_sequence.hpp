// The values of single piles in a heap game, which are mostly nimbers, tabulated on demand until a period is
// proved.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "base/period.hpp"

namespace nimlab {

/// Whatever was tabulated survives OutOfTime, so asking again goes on from there.
class HeapSequence {
 public:
  explicit HeapSequence(Memory& memory) : memory_(&memory), lease_(memory) {}
  HeapSequence(const HeapSequence&) = delete;
  HeapSequence& operator=(const HeapSequence&) = delete;
  virtual ~HeapSequence() = default;

  /// Tabulates up to `pile`, or until a period is proved. A period that is only observed is never used.
  std::uint64_t nimber(std::uint64_t pile, Budget& budget);

  /// The nimber if it is tabulated or follows from a proved period, after tabulating at most `piles` piles.
  std::optional<std::uint64_t> value_within(std::uint64_t pile, std::uint64_t piles, Budget& budget);

  /// The least period, once proved from the piles below `piles`; else one that those piles suggest, if any.
  virtual std::optional<Period> period(std::uint64_t piles, Budget& budget);

 protected:
  /// The nimbers of piles 0, 1, 2, ... so far.
  [[nodiscard]] std::span<const std::uint32_t> values() const { return values_; }
  [[nodiscard]] Lease& lease() { return lease_; }

 private:
  /// The nimber of the first pile not in values(). Adds its cost to `work`. If it throws, it is asked again.
  virtual std::uint32_t next_value(std::uint64_t& work) = 0;
  /// Called before the table grows to hold `piles` values. It may throw, and may be repeated.
  virtual void prepare(std::size_t /*piles*/) {}
  /// How many piles must show a period before it is certain to go on for ever.
  [[nodiscard]] virtual std::uint64_t piles_to_prove(const Period& period) const = 0;

  void check_room(std::uint64_t piles) const;
  void tabulate(std::uint64_t piles, Budget& budget);
  void look_for_period();

  Memory* memory_;
  Lease lease_;
  std::vector<std::uint32_t> values_;
  std::size_t room_ = 0;
  std::optional<Period> proved_;
};

}  // namespace nimlab
