// One pass over the blocks of a table, on one thread or several. It can stop after any block and go on later.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/budget.hpp"

namespace nimlab::sweep {

class Pass {
 public:
  /// `slots` gives each block's place in a plane, and must outlive the pass. Places are in order of first
  /// use. A block that shares the place of an earlier one is not computed.
  explicit Pass(std::span<const std::uint32_t> slots);

  /// Calls `compute` for each block still to do, after those that it depends on, and reports progress.
  /// Throws OutOfTime, but not before it has done a block.
  void run(const std::function<void(std::size_t)>& compute, Budget& budget);

 private:
  [[nodiscard]] bool is_due(std::size_t block) const;
  void finish(std::size_t block);
  void run_on_threads(const std::function<void(std::size_t)>& compute, const Budget& budget);

  std::span<const std::uint32_t> slots_;
  std::vector<bool> owns_slot_;
  std::vector<std::atomic<bool>> slot_done_;
  std::atomic<std::size_t> slots_done_ = 0;
  std::size_t cursor_ = 0;
};

}  // namespace nimlab::sweep
