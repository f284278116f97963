#pragma once

#include <cstddef>
#include <memory>

namespace nimlab {

/// For memory that has not been touched yet. A search that jumps about in small pages waits mostly for their
/// addresses.
void ask_for_huge_pages(void* start, std::size_t bytes);

/// Memory for a large table: not cleared, aligned for any vector, and in huge pages where that pays.
class Pages {
 public:
  /// `fellows` is how many more of this size may follow it. Throws std::bad_alloc.
  explicit Pages(std::size_t bytes, std::size_t fellows = 0);

  /// As much again. It may lie right after this, so there must be only one such at a time.
  [[nodiscard]] Pages next() const;
  [[nodiscard]] std::byte* data() const { return data_; }

 private:
  std::shared_ptr<std::byte[]> allocation_;
  std::byte* data_ = nullptr;
  std::byte* end_of_room_ = nullptr;
  std::size_t bytes_;
  std::size_t fellows_;
};

}  // namespace nimlab
