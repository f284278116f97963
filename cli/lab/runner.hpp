// Runs a study's chunks on threads, with progress on a terminal.
#pragma once

#include <cstdint>

#include "command.hpp"
#include "formats/line_stream.hpp"
#include "study/study.hpp"

namespace nimlab::cli {

struct Stream {
  formats::ByteSource bytes;
  /// How long it is, where either is known.
  std::uint64_t expected_bytes = 0;
  std::uint64_t expected_lines = 0;
};

/// Ctrl-C ends it early, with what was done so far. `stream` is for a study that has no cases of its own.
study::Tally run_study(const study::Study& study, const SearchOptions& search, const Stream& stream = {});

}  // namespace nimlab::cli
