// How many threads to run when the user does not say.
#pragma once

#include <cstddef>
#include <string>

namespace nimlab {

/// The cores that the process may run on, or fewer if its control group's quota or its Slurm job allows only
/// fewer. It reads /proc and /sys under `root`.
std::size_t usable_cores(const std::string& root = "");

}  // namespace nimlab
