#include "batch/batch.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "contract/solution.hpp"
#include "formats/graph6_lines.hpp"
#include "formats/transcript.hpp"
#include "game/reading/read_position.hpp"
#include "language/definition_text.hpp"
#include "syntax/code.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_pending_bytes = std::size_t{1} << 16U;
constexpr double most_pending_seconds = 0.1;
constexpr std::size_t most_waiting_for_a_thread = 256;
/// A stream may give the same cause for a note a million times.
constexpr std::size_t most_notes = 20;

}  // namespace

Batch::Batch(BatchOptions options, BatchOutput output)
    : options_(std::move(options)),
      output_(std::move(output)),
      solvers_(options_),
      pending_(report_header(options_.format)) {
  read_options_.format = formats::input_format(options_.input_format);
  read_options_.assumed = assumptions_of(options_.assumptions);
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

void Batch::refuse(std::string_view position, const InputError& error, std::string_view text,
                   std::span<const Way> ways) {
  had_errors_ = true;
  solve_waiting();
  const Place place = place_of(error.span(), text);
  std::vector<contract::FlaggedReading> readings;
  for (const Way& way : ways)
    readings.push_back({way.flags(), way.meaning(), description_of(way.reading, takes_)});
  const contract::BadPosition bad{{std::string(trimmed(position)), contract::Status::error},
                                  {},
                                  line_ + place.line - 1,
                                  place.column,
                                  error.what(),
                                  unless_empty(readings)};
  // A lone error in words is said once, among the messages.
  if (options_.format != ReportFormat::text || numbers_lines_) pending_ += report_line(bad, options_.format);
  flush();
  const bool from_file = numbers_lines_ || (pattern_ && error.span().end > 0);
  const std::string where =
      "line " + std::to_string(bad.line) + ", column " + std::to_string(place.column) + ":\n";
  output_.messages((from_file ? where : "") + error_display(error, text) + readings_display(bad));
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

void Batch::note(const std::string& text) {
  if (noted_.size() > most_notes || std::ranges::count(noted_, text) > 0) return;
  noted_.push_back(text);
  output_.messages("note: " + (noted_.size() > most_notes ? "more notes are left out" : text) + "\n");
}

void Batch::refuse_if_empty(std::string_view position, const std::string& reason) {
  if (had_input_ || had_errors_ || cancelled()) return;
  numbers_lines_ = false;
  line_ = 1;
  refuse(position, InputError(reason), "");
}

void Batch::solve(Position position) {
  had_input_ = true;
  // These can be refused while they are solved, which must happen while their text is at hand.
  const bool may_be_refused =
      options_.vertices || std::ranges::count(position.terms(), Course::open, &Game::course) > 0;
  if (may_be_refused) solve_waiting();
  waiting_.push_back(std::move(position));
  if (may_be_refused) return solve_waiting();
  // The clock also bounds the memory of positions that are large, since they take long to read.
  const auto threads = static_cast<std::size_t>(options_.threads);
  if (threads > 1 && waiting_.size() < threads * most_waiting_for_a_thread && !until_flush_.expired()) return;
  solve_waiting();
}

void Batch::solve_waiting() {
  solvers_.solve(std::exchange(waiting_, {}), [&](const SolverPool::Report& report) { take(report); });
}

void Batch::take(const SolverPool::Report& report) {
  had_unknowns_ = had_unknowns_ || !report.solved;
  pending_ += report.line;
  for (const std::string& text : report.notes) note(text);
  // After a typed line, the next may be a slow one.
  if (!pattern_ || pending_.size() > most_pending_bytes || until_flush_.expired()) write();
}

void Batch::solve_position(const std::string& text) {
  attempt(text, text, [&] { solve(read_position(text)); });
  flush();
}

void Batch::solve_with_table(const std::string& text, TableStore store) {
  const std::string name = store.name;
  attempt(text, text, [&] {
    const std::uint64_t entries = solvers_.solve_with_table(
        read_position(text), std::move(store), [&](const SolverPool::Report& report) { take(report); });
    if (entries == 0) note(name + " is empty: it keeps only the work of pair-search, which has done none");
  });
  flush();
}

void Batch::solve_lines(formats::ByteSource source, std::string_view definitions) {
  formats::LineStream stream(std::move(source));
  numbers_lines_ = true;
  write();
  attempt("", "", [&] {
    for (std::string_view block; !cancelled() && !(block = stream.next_block()).empty(); flush()) {
      for (; !block.empty() && !cancelled(); ++line_) {
        const std::string_view line = formats::take_line(block);
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
        // On one line, so that an error has the number of this one.
        const std::string text =
            definitions.empty()
                ? std::string(line)
                : code_on_one_line(language::with_definitions(definitions, std::string(line)));
        attempt(line, text, [&] { solve(read_position(text)); });
      }
    }
  });
  refuse_if_empty("", "there is no position in the input");
  flush();
}

void Batch::solve_graph(const NamedGraph& graph) {
  try {
    if (pattern_) solve(pattern_->with(graph));
  } catch (const InputError& error) {
    // Its span lies in the position's text, not in the file.
    refuse(pattern_text_, InputError(error.what()), "");
  }
}

void Batch::solve_text(const std::string& text, const formats::ReadOptions& options) {
  attempt(pattern_text_, text, [&] {
    const Readings readings = readings_of(text, options, takes_);
    if (readings.doubt) {
      refuse(pattern_text_, *readings.doubt, text, readings.ways);
      return;
    }
    for (const NamedGraph& graph : readings.ways.front().reading.graphs) {
      if (!cancelled()) solve_graph(graph);
    }
  });
}

/// Up to a megabyte of whole lines at a time.
void Batch::solve_codes(std::string_view block) {
  numbers_lines_ = true;
  const formats::ReadOptions options{.format = "graph6", .assumed = read_options_.assumed};
  while (!block.empty() && !cancelled()) {
    if (const std::size_t lines = small_grim_ ? small_grim_->take_run(block) : 0; lines > 0) {
      flush();
      small_grim_->solve_run(output_.answers);
      had_input_ = true;
      line_ += lines;
    } else {
      const std::string line = formats::plain_text(formats::take_line(block));
      if (formats::holds_code(line)) solve_text(line, options);
      ++line_;
    }
  }
  flush();
}

void Batch::solve_graphs(const std::string& text, formats::ByteSource source) {
  pattern_text_ = text;
  attempt(text, text, [&] { takes_ = pattern_.emplace(text).takes(); });
  if (!pattern_) return;
  if (SmallGrimLines::serves(*pattern_, options_)) small_grim_.emplace(*pattern_, options_);
  formats::LineStream stream(std::move(source));
  attempt(text, "", [&] {
    const std::string first = formats::without_prompts(formats::plain_text(stream.next_block()));
    const std::string& format = read_options_.format;
    if (format.empty() ? formats::holds_graph6_lines(first) : format == "graph6") {
      for (std::string_view block = first; !block.empty(); block = cancelled() ? "" : stream.next_block())
        solve_codes(block);
    } else if (!first.empty()) {
      const std::string_view bytes = stream.block_and_rest();
      if (!cancelled()) solve_text(formats::plain_text(bytes), read_options_);
    }
  });
  refuse_if_empty(text, "there is no graph in the input");
  flush();
}

}  // namespace nimlab
