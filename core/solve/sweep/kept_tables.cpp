#include "solve/sweep/kept_tables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nimlab::sweep {

KeptTable& KeptTables::add(Region region, Turn turn, Question question, Memory& memory) {
  thin_out();
  return entries_.emplace_front(std::move(region), turn, std::move(question), memory);
}

void KeptTables::bring_to_front(const KeptTable& entry) {
  const auto found = std::ranges::find(entries_, &entry, [](const KeptTable& other) { return &other; });
  entries_.splice(entries_.begin(), entries_, found);
}

bool KeptTables::make_room(const Memory& memory) {
  const SubsetTable& table = entries_.front().table;
  std::uint64_t held_by_others = 0;
  for (const KeptTable& entry : entries_)
    held_by_others += &entry.table == &table ? 0 : entry.table.bytes_held();
  if (held_by_others == 0 ||
      table.bytes_wanted() > static_cast<double>(memory.available() + held_by_others)) {
    return false;
  }
  auto oldest = entries_.rbegin();
  while (oldest->table.bytes_held() == 0) ++oldest;
  oldest->table.release();
  return true;
}

// Small tables are counted apart, so that a run of them cannot push out one that took long. A batch of large
// graphs is kept from filling all the memory that it may.
void KeptTables::thin_out() {
  constexpr unsigned small_vertices = 20;
  constexpr std::uint64_t idle_bytes = std::uint64_t{1} << 30U;
  unsigned small_left = 8;
  unsigned large_left = most_vertices;
  std::uint64_t held = 0;
  entries_.remove_if([&](KeptTable& entry) {
    unsigned& left = entry.region.size() < small_vertices ? small_left : large_left;
    if (left == 0) return true;
    --left;
    if (held > idle_bytes) entry.table.release();
    held += entry.table.bytes_held();
    return false;
  });
}

void require_room(std::size_t vertices, unsigned planes, const Memory& memory) {
  // Sparse graphs share many blocks, but next to none shares this many.
  constexpr double best_saving = 32;
  const double bytes =
      std::ldexp(planes * most_bytes_for_a_subset, static_cast<int>(std::min<std::size_t>(vertices, 200)));
  if (vertices > most_vertices || bytes / best_saving > static_cast<double>(memory.limit())) {
    throw OutOfMemory(bytes, memory.limit());
  }
}

}  // namespace nimlab::sweep
