#include "base/machine_memory.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/control_group.hpp"
#include "base/text.hpp"

namespace nimlab {
namespace {

std::uint64_t control_group_limit(const std::string& root) {
  std::uint64_t least = UINT64_MAX;
  for (const std::string& group : control_groups(root, "memory")) {
    // No limit reads "max".
    for (const char* file : {"memory.max", "memory.limit_in_bytes"})
      least = std::min(least, whole_number(first_line_of(group + file)).value_or(UINT64_MAX));
  }
  return least;
}

}  // namespace

std::uint64_t memory_for_tables(const std::string& root) {
  const std::uint64_t allowed = control_group_limit(root) / 4 * 3;
#ifdef __wasm__
  return std::min(allowed, wasm_memory_for_tables);
#else
  const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
  return std::min(allowed, pages / 4 * 3 * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
#endif
}

std::uint64_t default_memory() {
#ifdef __wasm__
  // The library has no files to read. The command line and js/load.ts allow for the machine themselves.
  return wasm_memory_for_tables;
#else
  static const std::uint64_t bytes = memory_for_tables();
  return bytes;
#endif
}

}  // namespace nimlab
