#pragma once

#include <cstddef>
#include <memory>

namespace nimlab::sweep {

/// Memory for one bit of each subset. It is left uninitialised: the sweep writes every word before reading
/// it.
class Plane {
 public:
  /// Throws std::bad_alloc.
  explicit Plane(std::size_t bytes);
  [[nodiscard]] std::byte* data() const { return data_; }

 private:
  std::unique_ptr<std::byte[]> allocation_;
  std::byte* data_;
};

}  // namespace nimlab::sweep
