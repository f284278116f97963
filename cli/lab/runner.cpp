#include "lab/runner.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "base/threads.hpp"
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

  /// The threads share the memory equally. Cases for which a share may have been too little are done again by
  /// fewer threads, and at last by one, so that the number of threads does not change the results.
  study::Tally run() {
    const auto cases = study_.size().value_or(UINT64_MAX);
    const auto all = static_cast<std::size_t>(
        std::clamp<std::uint64_t>(cases, 1, static_cast<std::uint64_t>(search_.threads)));
    do {
      run_round(all, [this, all](Solver& solver) { do_fresh_cases(solver, all); });
      for (std::size_t threads = all; threads > 1 && !deferred_.empty();) {
        threads = std::clamp<std::size_t>(deferred_.size(), 1, (threads + 3) / 4);
        std::vector<Deferred> again = std::exchange(deferred_, {});
        run_round(threads, [&](Solver& solver) { do_again(solver, again); });
      }
    } while (!is_exhausted_ && !is_over());
    if (progress_shown_) print_error("\r\033[K");
    if (fault_) std::rethrow_exception(fault_);
    return std::move(tally_);
  }

 private:
  /// Cases that wait for more memory.
  struct Deferred {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    std::string lines;
    double bytes_needed = 0;
  };

  [[nodiscard]] bool is_over() const { return interrupted_ || failed_; }

  void run_round(std::size_t threads, const std::function<void(Solver&)>& work) {
    on_threads(threads, [&](std::size_t /*thread*/) {
      try {
        Solver solver(search_.memory / threads);
        solver.switch_off(search_.methods_off);
        work(solver);
      } catch (...) {
        const std::scoped_lock lock(results_mutex_);
        if (!fault_) fault_ = std::current_exception();
        failed_ = true;
      }
    });
  }

  /// Until the end, or until as many cases wait as there are threads.
  void do_fresh_cases(Solver& solver, std::size_t threads) {
    std::string text;
    for (std::uint64_t wanted = 1; deferred_count() < threads;) {
      const study::Chunk chunk = take(wanted, text);
      if (chunk.count == 0) return;
      // Chunks that fill a slice are cheap to hand out, and leave no thread idle for long.
      wanted = finish(chunk, solver) > 1 ? (wanted + 3) / 4 : std::min<std::uint64_t>(2 * wanted, 1 << 15);
    }
  }

  void do_again(Solver& solver, std::vector<Deferred>& again) {
    for (std::unique_lock lock(results_mutex_); !again.empty() && !is_over();) {
      Deferred next = std::move(again.back());
      again.pop_back();
      if (!has_all_memory(solver) && next.bytes_needed > static_cast<double>(solver.memory().limit())) {
        deferred_.push_back(std::move(next));
        continue;
      }
      lock.unlock();
      finish({next.first, next.count, next.lines}, solver);
      lock.lock();
    }
  }

  std::size_t deferred_count() {
    const std::scoped_lock lock(results_mutex_);
    return deferred_.size();
  }

  [[nodiscard]] bool has_all_memory(const Solver& solver) const {
    return solver.memory().limit() == search_.memory;
  }

  [[nodiscard]] bool may_fit(double bytes_needed) const {
    // A sweep states its need before it knows how many blocks it can share.
    constexpr double most_overstated = 32;
    return bytes_needed <= most_overstated * static_cast<double>(search_.memory);
  }

  /// The next cases, or none at the end. A stream's lines are copied to `text`.
  study::Chunk take(std::uint64_t wanted, std::string& text) {
    const std::scoped_lock lock(source_mutex_);
    study::Chunk chunk{.first = next_};
    if (is_over()) return chunk;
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
    is_exhausted_ = chunk.count == 0;
    return chunk;
  }

  /// Returns how many slices it took.
  int finish(study::Chunk chunk, Solver& solver) {
    int slices = 0;
    for (; chunk.count > 0 && !is_over(); ++slices) {
      study::Tally tally;
      const Budget slice(slice_seconds, 1, &interrupted_);
      const std::uint64_t done = study_.run(chunk, {solver, search_.seconds, slice, &interrupted_}, tally);
      const study::Chunk before = chunk;
      chunk.first += done;
      chunk.count -= done;
      if (chunk.count == 0) chunk.lines = {};
      for (std::uint64_t i = 0; i < done && !chunk.lines.empty(); ++i) formats::take_line(chunk.lines);
      const std::string_view lines = before.lines.substr(0, before.lines.size() - chunk.lines.size());
      const std::optional<double> shortage = solver.take_shortage();
      const std::scoped_lock lock(results_mutex_);
      if (shortage && may_fit(*shortage) && !has_all_memory(solver) && !is_over()) {
        deferred_.push_back({before.first, done, std::string(lines), *shortage});
        continue;
      }
      tally_.add(tally);
      done_ += done;
      bytes_done_ += lines.size();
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
  bool is_exhausted_ = false;

  std::mutex results_mutex_;
  study::Tally tally_;
  std::vector<Deferred> deferred_;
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
