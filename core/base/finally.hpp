#pragma once

#include <utility>

namespace nimlab {

/// Runs something when it goes out of scope.
template <class Undo>
class Finally {
 public:
  explicit Finally(Undo undo) : undo_(std::move(undo)) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { undo_(); }

 private:
  Undo undo_;
};

}  // namespace nimlab
