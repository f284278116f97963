// Lets a long search be stopped and taken up again, by keeping the pair search's tables in a file.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "analysis/analysis.hpp"
#include "batch/table_file.hpp"

namespace nimlab {

struct TableStore {
  /// For messages.
  std::string name;
  /// Nothing if there is no file yet.
  std::optional<formats::ByteSource> saved;
  /// Replaces the file, whole or not at all, by what its argument writes.
  std::function<void(const std::function<void(const formats::ByteSink&)>&)> replace;
  double seconds_between_saves = 600;
};

class Checkpoints {
 public:
  /// Loads the file, or else makes it, so that a place that cannot be written shows before any work is done.
  /// Throws InputError, and then leaves the file as it is.
  Checkpoints(TableStore store, Solver& solver, const Position& position);

  /// Advances it within the budget, and saves now and then on the way.
  void advance(Analysis& analysis, Budget& budget, const std::atomic<bool>* cancel);
  /// Returns how many entries the file then holds.
  std::uint64_t save();

 private:
  [[nodiscard]] std::uint64_t entries() const;

  TableStore store_;
  Solver& solver_;
  std::string position_;
  std::uint64_t saved_entries_ = 0;
};

}  // namespace nimlab
