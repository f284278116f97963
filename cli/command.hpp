// What a command needs. Each has a file with a function `Run NAME_command(CLI::App&)`, which declares its
// options and returns what to run, and a line in commands.def.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "definitions.hpp"

namespace nimlab::cli {

enum class Exit : std::uint8_t {
  solved = 0,
  failed = 1,  ///< Not the input's fault, as when the disk is full.
  bad_input = 2,
  unknown = 3,
  interrupted = 130,  ///< Or the like for another signal than Ctrl-C.
};

/// An InputError that escapes is printed, and is bad input.
using Run = std::function<Exit()>;

struct SearchOptions {
  double seconds = 0;
  int threads = 1;
  std::uint64_t memory = 0;
  std::vector<std::string> methods_off;
};

/// Declares --time, --threads, --memory and --off, and sets their defaults.
void add_search_options(CLI::App& command, SearchOptions& options);

/// Declares POSITION. Words that the shell has split, as in `nim 3 5 7`, are joined again.
void add_position(CLI::App& command, std::string& position, const std::string& help);

}  // namespace nimlab::cli
