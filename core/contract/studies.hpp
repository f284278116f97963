// The page runs chunks of a study on each of its workers, and has any of them add up the tallies.
#pragma once

#include "contract/common.hpp"
#include "contract/json.hpp"
#include "study/study.hpp"

namespace nimlab::contract {

struct ChunkRequest : Limits {
  study::Request study;
  Defaulted<std::uint64_t> first = 0;
  Defaulted<std::uint64_t> count = 0;
  /// For a study of a stream: a case on each.
  Defaulted<std::string> lines;
  /// Seconds for one case.
  Defaulted<double> patience = default_time;
};

struct ChunkResult {
  /// Of the whole study; null for a stream.
  Nullable<std::uint64_t> size;
  std::uint64_t done = 0;
  /// As text, which JavaScript only hands on: it would round numbers past 2^53.
  std::string tally;
};

/// What may change without running the study again.
struct ReportView {
  Defaulted<std::vector<std::string>> by;
  Defaulted<std::string> compare;
  Defaulted<bool> periods = false;
};

struct ReportRequest : ReportView {
  study::Request study;
  std::vector<std::string> tallies;
};

using Format = std::string;  // as "csv" | "latex" | "b-file"

struct ReportTextRequest : ReportRequest {
  Format format;
  /// The study was stopped, and the text is to say so.
  Defaulted<bool> partial = false;
};

/// By column. Nimbers and other long numbers are text.
using Row = Json;  // as Record<string, string | number | null>

/// What the command line prints of a report.
struct Findings {
  study::Status status = study::Status::complete;
  std::vector<std::string> notes;
  std::vector<std::string> columns;
  std::vector<Row> rows;
};

struct Report : Findings {
  /// All the tallies, added up.
  std::string tally;
  bool is_sequence = false;
  /// For a table of two variables: the values of the second, in the order of its columns.
  std::vector<std::string> across;
  study::Outline outline;
};

}  // namespace nimlab::contract
