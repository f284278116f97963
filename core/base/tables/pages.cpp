#include "base/tables/pages.hpp"

#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace nimlab {
namespace {

constexpr std::size_t cache_line = 64;
[[maybe_unused]] constexpr std::size_t huge_page = std::size_t{2} << 20U;

constexpr std::size_t rounded_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

}  // namespace

void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  if (std::align(huge_page, huge_page, start, bytes) != nullptr)
    madvise(start, bytes - (bytes % huge_page), MADV_HUGEPAGE);
#endif
}

Pages::Pages(std::size_t bytes, std::size_t fellows)
    : bytes_(rounded_up(bytes, cache_line)), fellows_(fellows) {
  std::size_t alignment = cache_line;
  std::size_t size = bytes_;
#ifdef __linux__
  // Faulting in small pages would take longer than filling them.
  if (bytes >= huge_page / 4) {
    alignment = huge_page;
    // The system clears a huge page whole, so small tables share them. Room that is never touched costs
    // nothing.
    size = rounded_up(bytes < 3 * huge_page ? (1 + fellows) * bytes_ : bytes_, huge_page);
  }
#endif
  std::size_t room = size + alignment;
  allocation_ = std::make_unique_for_overwrite<std::byte[]>(room);
  void* start = allocation_.get();
  data_ = static_cast<std::byte*>(std::align(alignment, size, start, room));
  end_of_room_ = data_ + size;
  ask_for_huge_pages(data_, size);
}

Pages Pages::next() const {
  if (std::cmp_less(end_of_room_ - data_ - static_cast<std::ptrdiff_t>(bytes_), bytes_))
    return Pages(bytes_, fellows_);
  Pages following = *this;
  following.data_ += bytes_;
  return following;
}

}  // namespace nimlab
