#include "base/threads.hpp"

#ifndef __wasm__
#include <future>
#include <vector>
#endif

namespace nimlab {

void on_threads(std::size_t count, const std::function<void(std::size_t)>& work) {
#ifdef __wasm__
  for (std::size_t index = 0; index < count; ++index) work(index);
#else
  // With both policies allowed, a call that gets no thread runs in `get`.
  std::vector<std::future<void> > others;
  for (std::size_t index = 1; index < count; ++index) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, std::cref(work), index));
  }
  if (count > 0) work(0);
  for (std::future<void>& other : others) other.get();
#endif
}

}  // namespace nimlab
