// Saving a file that another run may be saving too, on a machine that may go down at any time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "formats/line_stream.hpp"

namespace nimlab::cli {

/// Replaces the file with all that `write` gives, or leaves it as it is. Just before that, `may_replace` gets
/// the new size, and no other run can save between its answer and the replacement. Returns that answer.
/// Throws std::runtime_error.
bool save_file(const std::filesystem::path& path, const std::function<void(const formats::ByteSink&)>& write,
               const std::function<bool(std::uint64_t bytes)>& may_replace);

/// Removes what saves of this file left behind when they were killed.
void remove_unfinished(const std::filesystem::path& path);

}  // namespace nimlab::cli
