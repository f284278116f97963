#include "api/batch.hpp"

#include <algorithm>
#include <utility>

#include "api/shortage.hpp"
#include "api/solution.hpp"
#include "base/text.hpp"
#include "formats/builder.hpp"
#include "formats/encoding.hpp"
#include "formats/graph6_lines.hpp"
#include "formats/transcript.hpp"
#include "games/read_position.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_pending_bytes = std::size_t{1} << 16U;
constexpr double most_pending_seconds = 0.1;
constexpr std::size_t most_waiting_for_a_thread = 256;
/// A stream may give the same cause for a warning a million times.
constexpr std::size_t most_warnings = 20;

}  // namespace

Batch::Batch(BatchOptions options, BatchOutput output)
    : options_(std::move(options)),
      output_(std::move(output)),
      solvers_(options_),
      pending_(report_header(options_.format)) {
  options_.input_format = formats::input_format(options_.input_format);
}

void Batch::write() {
  if (!pending_.empty()) output_.answers(pending_);
  pending_.clear();
  until_flush_ = Budget(most_pending_seconds);
}

void Batch::flush() {
  solve_waiting();
  write();
}

void Batch::refuse(std::string_view position, const InputError& error, std::string_view text) {
  had_errors_ = true;
  solve_waiting();
  const Place place = place_of(error.span(), text);
  Json json;
  json["position"] = utf8_of(trimmed(position));
  json["status"] = "error";
  add_verdict(json, {});
  json["line"] = line_ + place.line - 1;
  json["column"] = place.column;
  json["reason"] = error.what();
  // A lone error in words is said once, among the messages.
  if (options_.format != ReportFormat::text || numbers_lines_) pending_ += report_line(json, options_.format);
  flush();
  const bool from_file = numbers_lines_ || (pattern_ && error.span().end > 0);
  const std::string where =
      "line " + json_text(json["line"]) + ", column " + std::to_string(place.column) + ":\n";
  output_.messages((from_file ? where : "") + error_display(error, text));
}

void Batch::attempt(std::string_view position, std::string_view text, const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    refuse(position, error, text);
  } catch (const std::bad_alloc&) {
    refuse(position, InputError(std::string(too_large_to_read)), text);
  }
}

void Batch::warn(const std::string& warning) {
  if (warned_.size() > most_warnings || std::ranges::find(warned_, warning) != warned_.end()) return;
  warned_.push_back(warning);
  const std::string where = numbers_lines_ ? "line " + std::to_string(line_) + ": " : "";
  output_.messages(
      "warning: " + (warned_.size() > most_warnings ? "more warnings are left out" : where + warning) + "\n");
}

void Batch::solve(Position position) {
  waiting_.push_back(std::move(position));
  // The clock also bounds the memory of positions that are large, since they take long to read.
  const auto threads = static_cast<std::size_t>(options_.threads);
  if (threads > 1 && waiting_.size() < threads * most_waiting_for_a_thread && !until_flush_.expired()) return;
  solve_waiting();
}

void Batch::solve_waiting() {
  solvers_.solve(std::exchange(waiting_, {}), [&](const SolverPool::Report& report) {
    had_unknowns_ = had_unknowns_ || !report.solved;
    pending_ += report.line;
    // After a typed line, the next may be a slow one.
    if (!pattern_ || pending_.size() > most_pending_bytes || until_flush_.expired()) write();
  });
}

void Batch::solve_position(const std::string& text) {
  attempt(text, text, [&] { solve(read_position(text)); });
  flush();
}

void Batch::solve_lines(formats::ByteSource source) {
  formats::LineStream stream(std::move(source));
  numbers_lines_ = true;
  write();
  attempt("", "", [&] {
    for (std::string_view block; !cancelled() && !(block = stream.next_block()).empty(); flush()) {
      for (; !block.empty() && !cancelled(); ++line_) {
        const std::string line = utf8_of(formats::take_line(block));
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
        attempt(line, line, [&] { solve(read_position(line)); });
      }
    }
  });
  flush();
}

void Batch::solve_graph(const NamedGraph& graph) {
  std::optional<Position> position;
  try {
    if (pattern_) position = pattern_->with(graph);
  } catch (const InputError& error) {
    // Its span lies in the position's text, not in the file.
    refuse(pattern_text_, InputError(error.what()), "");
  }
  if (position) solve(std::move(*position));
}

void Batch::solve_code(std::string_view line) {
  std::string text;
  try {
    text = plain_text(line);
    if (!formats::holds_code(text)) return;
    formats::GraphBuilder builder({.takes = takes_});
    builder.add(formats::read_graph6_line(text));
    const formats::Reading reading = std::move(builder).reading("graph6");
    for (const std::string& warning : reading.warnings) warn(warning);
    solve_graph(reading.graphs.front());
  } catch (const InputError& error) {
    refuse(pattern_text_, error, text);
  }
}

/// Up to a megabyte of whole lines at a time.
void Batch::solve_codes(std::string_view block) {
  numbers_lines_ = true;
  while (!block.empty() && !cancelled()) {
    if (const std::size_t lines = small_grim_ ? small_grim_->take_run(block) : 0; lines > 0) {
      flush();
      small_grim_->solve_run(output_.answers);
      line_ += lines;
    } else {
      solve_code(formats::take_line(block));
      ++line_;
    }
  }
  flush();
}

void Batch::solve_file(std::string_view bytes) {
  const std::string text = plain_text(bytes);
  attempt(pattern_text_, text, [&] {
    const formats::Reading reading =
        formats::read_graphs(text, {.format = options_.input_format, .takes = takes_});
    for (const std::string& warning : reading.warnings) warn(warning);
    for (const NamedGraph& graph : reading.graphs) {
      if (!cancelled()) solve_graph(graph);
    }
  });
}

void Batch::solve_graphs(const std::string& text, formats::ByteSource source) {
  pattern_text_ = text;
  attempt(text, text, [&] { takes_ = pattern_.emplace(text).takes(); });
  if (!pattern_) return;
  if (SmallGrimLines::serves(*pattern_, options_)) small_grim_.emplace(*pattern_, options_);
  formats::LineStream stream(std::move(source));
  attempt(text, "", [&] {
    const std::string first = formats::without_prompts(plain_text(stream.next_block()));
    const std::string& format = options_.input_format;
    // A generator that finds no graph has made no mistake.
    if (first.empty()) {
      warn("there is no graph in the input");
    } else if (format.empty() ? formats::holds_graph6_lines(first) : format == "graph6") {
      for (std::string_view block = first; !block.empty(); block = cancelled() ? "" : stream.next_block())
        solve_codes(block);
    } else {
      const std::string_view bytes = stream.block_and_rest();
      if (!cancelled()) solve_file(bytes);
    }
  });
  flush();
}

}  // namespace nimlab
