#include "lab/runner.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "console.hpp"

namespace nimlab::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double slice_seconds = 0.25;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::string duration_text(double seconds) {
  if (seconds < 100) return decimal_text(std::max(seconds, 1.0), 0) + " s";
  return seconds < 6000 ? decimal_text(seconds / 60, 0) + " min" : decimal_text(seconds / 3600, 1) + " h";
}

class Runner {
 public:
  Runner(const study::Study& study, const SearchOptions& search, const Stream& stream)
      : study_(study), search_(search), stream_(stream), lines_(stream.bytes) {}

  study::Tally run() {
    std::vector<std::thread> threads;
    for (int i = 1; i < search_.threads; ++i) threads.emplace_back([this] { work(); });
    work();
    for (std::thread& thread : threads) thread.join();
    if (progress_shown_) print_error("\r\033[K");
    if (fault_) std::rethrow_exception(fault_);
    return std::move(tally_);
  }

 private:
  void work() {
    try {
      Solver solver(search_.memory / static_cast<std::uint64_t>(search_.threads));
      solver.switch_off(search_.methods_off);
      std::string text;
      for (std::uint64_t wanted = 1;;) {
        const study::Chunk chunk = take(wanted, text);
        if (chunk.count == 0) return;
        // Chunks that fill a slice are cheap to hand out, and leave no thread idle for long.
        wanted = finish(chunk, solver) > 1 ? (wanted + 3) / 4 : std::min<std::uint64_t>(2 * wanted, 1 << 15);
      }
    } catch (...) {
      const std::scoped_lock lock(results_mutex_);
      if (!fault_) fault_ = std::current_exception();
      failed_ = true;
    }
  }

  /// The next cases, or none at the end. A stream's lines are copied to `text`.
  study::Chunk take(std::uint64_t wanted, std::string& text) {
    const std::scoped_lock lock(source_mutex_);
    study::Chunk chunk{.first = next_};
    if (interrupted_ || failed_) return chunk;
    if (const auto size = study_.size()) {
      chunk.count = std::min(wanted, *size - next_);
    } else {
      constexpr std::size_t most_bytes = std::size_t{1} << 20U;
      for (text.clear(); chunk.count < wanted && text.size() < most_bytes;) {
        if (block_.empty()) block_ = lines_.next_block();
        // After Ctrl-C the last line may be cut short.
        if (block_.empty() || interrupted_) break;
        const std::string_view start = block_;
        for (; chunk.count < wanted && !block_.empty(); ++chunk.count) formats::take_line(block_);
        text += start.substr(0, start.size() - block_.size());
      }
      chunk.lines = text;
    }
    next_ += chunk.count;
    return chunk;
  }

  /// Returns how many slices it took.
  int finish(study::Chunk chunk, Solver& solver) {
    int slices = 0;
    for (; chunk.count > 0 && !interrupted_ && !failed_; ++slices) {
      study::Tally tally;
      const Budget slice(slice_seconds, 1, &interrupted_);
      const std::uint64_t done = study_.run(chunk, {solver, search_.seconds, slice, &interrupted_}, tally);
      const std::size_t bytes = chunk.lines.size();
      chunk.first += done;
      chunk.count -= done;
      if (chunk.count == 0) chunk.lines = {};
      for (std::uint64_t i = 0; i < done && !chunk.lines.empty(); ++i) formats::take_line(chunk.lines);
      const std::scoped_lock lock(results_mutex_);
      tally_.add(tally);
      done_ += done;
      bytes_done_ += bytes - chunk.lines.size();
      show_progress();
    }
    return slices;
  }

  void show_progress() {
    const double spent = seconds_since(start_);
    if (spent < next_progress_ || isatty(STDERR_FILENO) == 0) return;
    next_progress_ = spent + 0.5;
    progress_shown_ = true;
    const std::uint64_t size = study_.size().value_or(stream_.expected_lines);
    const auto ratio = [](std::uint64_t part, std::uint64_t all) {
      return static_cast<double>(part) / static_cast<double>(all);
    };
    const double part = size > 0                     ? ratio(done_, size)
                        : stream_.expected_bytes > 0 ? ratio(bytes_done_, stream_.expected_bytes)
                                                     : 0;
    std::string text = study::counted(done_, "case") + " in " + duration_text(spent);
    if (part > 0 && part < 1) {
      text += ", " + decimal_text(100 * part, 0) + "%, about " + duration_text(spent * (1 - part) / part) +
              " left";
    }
    print_error("\r\033[K" + text + ". Ctrl-C keeps what is done");
  }

  const study::Study& study_;
  const SearchOptions& search_;
  const Stream& stream_;
  const std::atomic<bool>& interrupted_ = catch_interrupt();
  std::atomic<bool> failed_ = false;

  std::mutex source_mutex_;
  formats::LineStream lines_;
  std::string_view block_;
  std::uint64_t next_ = 0;

  std::mutex results_mutex_;
  study::Tally tally_;
  std::exception_ptr fault_;
  std::uint64_t done_ = 0;
  std::uint64_t bytes_done_ = 0;
  Clock::time_point start_ = Clock::now();
  double next_progress_ = 1;
  bool progress_shown_ = false;
};

}  // namespace

study::Tally run_study(const study::Study& study, const SearchOptions& search, const Stream& stream) {
  return Runner(study, search, stream).run();
}

}  // namespace nimlab::cli
