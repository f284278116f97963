#include "solve/sweep/shelf.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nimlab::sweep {

Volume& Shelf::add(Region region, Turn turn, Question question, Memory& memory) {
  thin_out();
  return volumes_.emplace_front(std::move(region), turn, std::move(question), memory);
}

void Shelf::bring_to_front(const Volume& volume) {
  const auto found = std::ranges::find(volumes_, &volume, [](const Volume& other) { return &other; });
  volumes_.splice(volumes_.begin(), volumes_, found);
}

bool Shelf::make_room(const Memory& memory) {
  const Table& table = volumes_.front().table;
  std::uint64_t held_by_others = 0;
  for (const Volume& volume : volumes_)
    held_by_others += &volume.table == &table ? 0 : volume.table.bytes_held();
  if (held_by_others == 0 ||
      table.bytes_wanted() > static_cast<double>(memory.available() + held_by_others)) {
    return false;
  }
  auto oldest = volumes_.rbegin();
  while (oldest->table.bytes_held() == 0) ++oldest;
  oldest->table.release();
  return true;
}

// Small tables are counted apart, so that a run of them cannot push out one that took long. A batch of large
// graphs is kept from filling all the memory that it may.
void Shelf::thin_out() {
  constexpr unsigned small_vertices = 20;
  constexpr std::uint64_t idle_bytes = std::uint64_t{1} << 30U;
  unsigned small_left = 8;
  unsigned large_left = most_vertices;
  std::uint64_t held = 0;
  volumes_.remove_if([&](Volume& volume) {
    unsigned& left = volume.region.size() < small_vertices ? small_left : large_left;
    if (left == 0) return true;
    --left;
    if (held > idle_bytes) volume.table.release();
    held += volume.table.bytes_held();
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
