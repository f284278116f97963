#pragma once

#include <algorithm>
#include <string>

#include "formats/line_stream.hpp"
#include "study/study.hpp"
#include "study/text_error.hpp"

namespace nimlab::testing {

struct Conditions {
  std::string lines;
  std::uint64_t chunk_size = UINT64_MAX;
  double patience = 600;
  std::uint64_t memory = std::uint64_t{256} << 20U;
};

inline study::Tally tally_of(const study::Study& study, const Conditions& conditions = {}) {
  Solver solver(conditions.memory);
  const Budget slice(600);
  study::Tally tally;
  std::string_view lines = conditions.lines;
  const auto size = study.size().value_or(static_cast<std::uint64_t>(std::ranges::count(lines, '\n')));
  for (std::uint64_t first = 0; first < size;) {
    const study::Chunk chunk{first, std::min(conditions.chunk_size, size - first), lines};
    const std::uint64_t done = study.run(chunk, {solver, conditions.patience, slice}, tally);
    for (std::uint64_t i = 0; i < done && !lines.empty(); ++i) formats::take_line(lines);
    first += done;
  }
  return tally;
}

inline study::Report report_of(const study::Request& request, const study::View& view = {},
                               const Conditions& conditions = {}) {
  const auto study = study::make_study(request);
  return study->report(tally_of(*study, conditions), view);
}

/// The cells of a column, with spaces between.
inline std::string column(const study::Report& report, const std::string& name) {
  const auto place = std::ranges::find(report.data.columns, name) - report.data.columns.begin();
  std::string text;
  for (const study::Row& row : report.data.rows) text += ' ' + row.at(static_cast<std::size_t>(place));
  return text.substr(text.empty() ? 0 : 1);
}

/// "marked text: reason", or "accepted".
inline std::string fault_of(const study::Request& request, const study::View& view = {}) {
  try {
    report_of(request, view);
    return "accepted";
  } catch (const study::TextError& error) {
    const Span span = error.span();
    return error.text().substr(std::min(span.begin, error.text().size()), span.end - span.begin) + ": " +
           error.what();
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace nimlab::testing
