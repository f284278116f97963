// Subtraction games. A pile's value depends only on the m values before it, m being the most that a move
// takes. So once a window of m values comes round again, everything after it does.
#pragma once

#include <cstdint>
#include <vector>

#include "game/heap_rule.hpp"
#include "solve/heaps/heap_sequence.hpp"

namespace nimlab {

/// Each range of the set is a window that slides along the table, so a pile costs one step for each range.
class SubtractionSequence final : public HeapSequence {
 public:
  SubtractionSequence(std::span<const TakeRange> set, Memory& memory)
      : HeapSequence(memory), ranges_(set.begin(), set.end()) {}

  std::optional<Period> period(std::uint64_t piles, Budget& budget) override;

 private:
  struct Tally {
    std::int32_t options = 0;
    bool listed = true;
  };

  std::uint32_t next_value(std::uint64_t& work) override;
  [[nodiscard]] std::uint64_t piles_to_prove(const Period& period) const override {
    return period.preperiod + period.period + ranges_.back().high;
  }

  void drop_option(std::uint32_t nimber);
  std::uint32_t mex();

  std::vector<TakeRange> ranges_;
  std::size_t tallied_for_ = 0;  // The pile whose options the tallies count.
  std::vector<Tally> tallies_;
  std::vector<std::uint32_t>
      absent_;  // A heap, least first, of nimbers that no option had when they were listed.
};

}  // namespace nimlab
