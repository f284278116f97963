// The process's input and output.
#pragma once

#include <string>
#include <string_view>

#include "formats/line_stream.hpp"
#include "stopping.hpp"

namespace nimlab::cli {

/// A file, or standard input for `-`. Opening and reading throw InputError.
formats::ByteSource open_input(const std::string& path);
/// All of it, as text. Throws InputError as `utf8_of` does.
std::string read_input(const std::string& path);

/// As `read`, but 0 once the run is interrupted.
std::ptrdiff_t read_until_interrupted(int descriptor, std::span<char> buffer);
/// If it fails, `errno` says why.
bool write_all(int descriptor, std::string_view text);

/// These are unbuffered. `print` throws std::runtime_error if the output cannot be written.
void print(std::string_view text);
void print_error(std::string_view text);

}  // namespace nimlab::cli
