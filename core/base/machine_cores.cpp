#include "base/machine_cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "base/control_group.hpp"
#include "base/text.hpp"

namespace nimlab {
namespace {

std::uint64_t cores_in_affinity() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<std::uint64_t>(CPU_COUNT(&cores));
#endif
  return std::thread::hardware_concurrency();
}

/// So much time in each period, rounded up to whole cores. No limit reads "max" or -1.
std::uint64_t cores_in_quota(std::string_view quota, std::string_view period) {
  const auto time = whole_number(quota);
  const std::uint64_t length = whole_number(period).value_or(0);
  return time && length > 0 ? (*time + length - 1) / length : UINT64_MAX;
}

/// A cluster may count a job's cores without confining it to them.
std::uint64_t cores_in_slurm_job() {
  for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    if (const auto cores = whole_number(value == nullptr ? "" : value); cores > 0U) return *cores;
  }
  return UINT64_MAX;
}

}  // namespace

std::size_t usable_cores(const std::string& root) {
  std::uint64_t cores = std::min(cores_in_affinity(), cores_in_slurm_job());
  for (const std::string& group : control_groups(root, "cpu")) {
    const std::string both = first_line_of(group + "cpu.max");
    const std::size_t space = both.find(' ');
    cores = std::min({cores, cores_in_quota(both.substr(0, space), both.substr(space + 1)),
                      cores_in_quota(first_line_of(group + "cpu.cfs_quota_us"),
                                     first_line_of(group + "cpu.cfs_period_us"))});
  }
  return static_cast<std::size_t>(std::max<std::uint64_t>(cores, 1));
}

}  // namespace nimlab
