#include "base/machine_memory.hpp"

#include <sched.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "base/machine_cores.hpp"

namespace nimlab {
namespace {

using Files = std::map<std::string, std::string>;

/// On a machine whose /proc/self/cgroup reads `groups`, with these files under /sys/fs/cgroup.
std::uint64_t asked_under(const auto& ask, const std::string& groups, const Files& limits) {
  const auto root = std::filesystem::temp_directory_path() / ("nimlab-cgroup-" + std::to_string(getpid()));
  const auto write = [](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  };
  write(root / "proc/self/cgroup", groups);
  for (const auto& [path, limit] : limits) write(root / "sys/fs/cgroup" / path, limit);
  const std::uint64_t answer = ask(root.string());
  std::filesystem::remove_all(root);
  return answer;
}

std::uint64_t memory_under(const std::string& groups, const Files& limits) {
  return asked_under(memory_for_tables, groups, limits);
}

std::uint64_t cores_under(const std::string& groups, const Files& limits) {
  return asked_under(usable_cores, groups, limits);
}

TEST_CASE("no more cores are used than a control group's quota pays for") {
  CHECK(cores_under("0::/", {{"cpu.max", "50000 100000"}}) == 1);
  CHECK(cores_under("0::/job/step", {{"job/cpu.max", "100000 100000"}, {"job/step/cpu.max", "max 100000"}}) ==
        1);
  CHECK(cores_under("5:cpu,cpuacct:/docker/1f",
                    {{"cpu/cpu.cfs_quota_us", "100000"}, {"cpu/cpu.cfs_period_us", "100000"}}) == 1);
  const std::uint64_t all = usable_cores("/no such folder");
  CHECK(cores_under("0::/", {{"cpu.max", "150000 100000"}}) == std::min<std::uint64_t>(all, 2));
  CHECK(cores_under("5:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}) == all);
}

// NOLINTBEGIN(concurrency-mt-unsafe): the tests have one thread
TEST_CASE("no more cores are used than Slurm has given") {
  setenv("SLURM_CPUS_PER_TASK", "1", 1);
  CHECK(usable_cores() == 1);
  unsetenv("SLURM_CPUS_PER_TASK");
}
// NOLINTEND(concurrency-mt-unsafe)

#ifdef __linux__
TEST_CASE("no more cores are used than the process may run on") {
  cpu_set_t before;
  REQUIRE(sched_getaffinity(0, sizeof before, &before) == 0);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
  CHECK(usable_cores() == 1);
  sched_setaffinity(0, sizeof before, &before);
}
#endif

TEST_CASE("tables take three quarters of a control group's limit") {
  // Docker, with either version of control groups.
  CHECK(memory_under("0::/", {{"memory.max", "400000000"}}) == 300'000'000);
  CHECK(memory_under("5:cpu,cpuacct:/docker/1f\n4:memory:/docker/1f\n0::/",
                     {{"memory/memory.limit_in_bytes", "400000000"}}) == 300'000'000);
  // Slurm.
  CHECK(memory_under("0::/slurm/job_7/step_0/task_0", {{"slurm/job_7/step_0/task_0/memory.max", "max"},
                                                       {"slurm/job_7/step_0/memory.max", "800000000"},
                                                       {"slurm/job_7/memory.max", "200000000"},
                                                       {"slurm/job_8/memory.max", "100000000"}}) ==
        150'000'000);
}

TEST_CASE("without a lower limit, tables take three quarters of the machine") {
  const std::uint64_t whole = memory_for_tables("/no such folder");
  const auto machine =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  CHECK(std::abs((static_cast<double>(whole) / machine) - 0.75) < 0.001);
  CHECK(memory_under("0::/user.slice", {{"user.slice/memory.max", "max"}}) == whole);
  CHECK(memory_under("4:memory:/", {{"memory/memory.limit_in_bytes", "9223372036854771712"}}) == whole);
}

}  // namespace
}  // namespace nimlab
