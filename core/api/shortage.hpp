// What to tell someone whose position is too large for their device.
#pragma once

#include <optional>
#include <string>

#include "solve/analysis.hpp"

namespace nimlab {

/// Whether the verdict is unknown, and some method was refused memory on the way.
bool was_short_of_memory(const Verdict& verdict);

/// The command, for a POSIX shell, that solves the position natively, if memory is all that was missing.
std::optional<std::string> native_command(const Analysis& analysis);

}  // namespace nimlab
