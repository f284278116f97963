// Nimbers of take-and-break games by the sparse-space method.
//
// Give each value a parity: that of its bits under a mask. In many games nearly all piles have odd values;
// the others are "rare". Two odd values have an even XOR, so an odd option needs a rare pile and all of them
// are found quickly. The even options are so many that each turns up early in a scan. Any mask gives the
// right answer; a good one gives it in about constant time for each pile, where plain mex takes linear time.
#pragma once

#include <cstdint>
#include <vector>

#include "game/heap_rule.hpp"
#include "solve/heaps/heap_sequence.hpp"

namespace nimlab {

class OctalSequence final : public HeapSequence {
 public:
  OctalSequence(TakeAndBreak rule, Memory& memory);

 private:
  struct Pile {
    std::uint32_t size;
    std::uint32_t value;
  };

  /// The options that a run of probes gives to a run of piles: a row like `seen_` for each pile.
  struct Batch {
    std::size_t first_pile = 0, end_pile = 0;
    std::size_t first_probe = 0, end_probe = 0;
    std::vector<std::uint8_t> seen;
  };

  std::uint32_t next_value(std::uint64_t& work) override;
  void prepare(std::size_t piles) override;
  [[nodiscard]] std::uint64_t piles_to_prove(const Period& period) const override;

  void choose_mask();
  void consider_probe(std::uint32_t pile, std::uint32_t value);
  [[nodiscard]] bool is_odd(std::size_t value, std::size_t counters) const;
  void mark_unsplit_options(std::size_t pile);
  std::uint32_t sparse_mex(std::size_t pile, std::uint64_t& work);
  void mark_batch(std::size_t first);
  void mark_probed_splits(std::size_t pile);
  void mark_splits(std::size_t counters);
  bool some_split_has(std::size_t counters, std::uint32_t value, std::uint64_t& work) const;
  [[nodiscard]] std::uint32_t least_unseen(std::uint32_t from) const;
  /// The largest that the smaller of two piles can be.
  [[nodiscard]] std::size_t half(std::size_t counters) const;
  /// Element i is the value of the pile of `counters - i`, for i from 1.
  [[nodiscard]] const std::uint16_t* down_from(std::size_t counters) const;

  std::vector<std::uint8_t> digits_;
  bool unequal_splits_;
  std::vector<std::size_t> splitting_takes_;
  // Both ways round, so that the two piles of a split are read in step by vector instructions.
  std::vector<std::uint16_t> ascending_, descending_;
  std::vector<std::uint8_t> seen_{0, 0};  // Twice as long as the power of two above all values.
  bool sparse_ = false;
  std::size_t mask_ = 0;
  // In some games the parity of the values follows that of the pile, so that is counted in too.
  std::size_t pile_mask_ = 0;
  // Every rare pile, and a few piles of each odd value, whose splits alone reach nearly all even values.
  std::vector<Pile> probes_;
  std::vector<std::uint32_t> piles_with_value_;
  Batch batch_;
};

}  // namespace nimlab
