#pragma once

#include <cstddef>
#include <functional>

namespace nimlab {

/// Calls `work` with each number below `count`, each on a thread of its own, and waits for them all. Where
/// threads are not to be had, as in WebAssembly, the calls come one after another. Rethrows what a call
/// throws.
void on_threads(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace nimlab
