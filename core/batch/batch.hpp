// Solving many positions, in the order given: the work behind `nimlab solve`.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/batch_options.hpp"
#include "batch/graph_pattern.hpp"
#include "batch/small_grim_lines.hpp"
#include "batch/solver_pool.hpp"
#include "formats/line_stream.hpp"

namespace nimlab {

/// Called from any of the batch's threads, one at a time.
struct BatchOutput {
  std::function<void(std::string_view)> answers;
  /// Errors and notes, for people.
  std::function<void(std::string_view)> messages;
};

/// Every position gets its answer or its error.
class Batch {
 public:
  /// Throws InputError for a method, an input format or an assumption that is none.
  Batch(BatchOptions options, BatchOutput output);

  void solve_position(const std::string& text);
  /// Goes on from what the store holds, and leaves there what it finds.
  void solve_with_table(const std::string& text, TableStore store);
  /// One position on each line that is neither blank nor a comment.
  void solve_lines(formats::ByteSource source, std::string_view definitions = "");
  /// `text` is a position with `G`. Lines of graph6 are solved as they come, in constant memory.
  void solve_graphs(const std::string& text, formats::ByteSource source);

  [[nodiscard]] bool had_errors() const { return had_errors_; }
  [[nodiscard]] bool had_unknowns() const { return had_unknowns_; }

 private:
  /// Runs `work`, and reports the error that it may throw about `text`, which begins on line `line_`.
  void attempt(std::string_view position, std::string_view text, const std::function<void()>& work);
  void refuse(std::string_view position, const InputError& error, std::string_view text,
              std::span<const Way> ways = {});
  void note(const std::string& text);
  /// The position may wait for others, to be solved beside them.
  void solve(Position position);
  void solve_waiting();
  void take(const SolverPool::Report& report);
  void solve_graph(const NamedGraph& graph);
  void solve_codes(std::string_view block);
  void solve_text(const std::string& text, const formats::ReadOptions& options);
  /// An input with nothing in it has checked nothing.
  void refuse_if_empty(std::string_view position, const std::string& reason);
  /// Writes the answers so far.
  void write();
  /// Writes the answer to every position so far.
  void flush();
  [[nodiscard]] bool cancelled() const { return options_.cancelled(); }

  BatchOptions options_;
  BatchOutput output_;
  SolverPool solvers_;
  std::vector<Position> waiting_;
  std::string pattern_text_;
  std::optional<GraphPattern> pattern_;
  std::optional<SmallGrimLines> small_grim_;
  formats::ReadOptions read_options_;
  Takes takes_;
  /// Answers wait here, so that a stream of quick ones costs few writes.
  std::string pending_;
  Budget until_flush_{0};
  std::size_t line_ = 1;
  bool numbers_lines_ = false;
  std::vector<std::string> noted_;
  bool had_input_ = false;
  bool had_errors_ = false;
  bool had_unknowns_ = false;
};

}  // namespace nimlab
