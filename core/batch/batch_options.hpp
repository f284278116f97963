#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "base/budget.hpp"
#include "base/machine_memory.hpp"
#include "batch/report.hpp"

namespace nimlab {

struct BatchOptions {
  ReportFormat format = ReportFormat::text;
  bool moves = false;
  /// Of the moves, only those that win.
  bool winning = false;
  bool vertices = false;
  GenusEffort genus = GenusEffort::none;
  /// For each position.
  double seconds = default_time;
  int threads = 1;
  std::uint64_t memory = default_memory();
  std::vector<std::string> methods_off;
  std::string input_format;
  /// The words of `--assume`.
  std::vector<std::string> assumptions;
  /// When this turns true, the running search answers "unknown" and no other starts.
  const std::atomic<bool>* cancel = nullptr;
  /// For someone who is waiting: gets a line with the winner, if the rest of the answer takes a while.
  std::function<void(std::string_view)> meanwhile;

  [[nodiscard]] bool cancelled() const { return cancel != nullptr && cancel->load(); }
};

}  // namespace nimlab
