// Every study has one shape. A request makes a list of cases; any chunk of them can be run anywhere; the
// tallies of the chunks add up; and any tally, whole or partial, makes a report. The page's workers, the
// command line's threads and a cluster's shards differ only in who runs the chunks.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/record.hpp"
#include "language/evaluator.hpp"
#include "solve/solver.hpp"
#include "study/report.hpp"
#include "study/tally.hpp"

namespace nimlab::study {

// clang-format off
using KindName = std::string;  // as "table" | "eval" | "claim" | "papers" | "sample" | "census" | "orders" | "quotient"
// clang-format on

/// docs/lab.md says what each kind reads.
struct Request {
  KindName kind;
  /// With variables for a table, and with `G` for the studies of graphs.
  Defaulted<std::vector<std::string>> positions;
  /// A table's ranges; an expression; a claim; the start of the names of the papers' claims; a heap game;
  /// or a list of graphs. With neither this nor a model, graphs come as a stream.
  Defaulted<std::string> text;
  Defaulted<bool> winners_only = false;
  /// For a table: the condition that a cell must meet, and the expression that it shows.
  Defaulted<std::string> filter;
  Defaulted<std::string> show;

  /// Random graphs: "gnp", "tree", "regular" or "bipartite".
  Defaulted<std::string> model;
  /// For a quotient, the last heap.
  Defaulted<std::string> sizes;
  Defaulted<std::string> densities;
  Defaulted<std::uint64_t> count = 200;
  Defaulted<std::uint64_t> seed = 1;

  /// Of the longest turn order.
  Defaulted<std::uint64_t> length = 6;

  friend bool operator==(const Request&, const Request&) = default;
};

/// `count` cases from number `first`. In a stream each line is a case, and the chunk brings its own.
struct Chunk {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::string_view lines;
};

/// What one thread or worker brings to a chunk.
struct Workbench {
  Solver& solver;
  /// Seconds for one case, after which it counts as unknown.
  double patience;
  /// No further case is begun once this has expired.
  const Budget& slice;
  /// A case that this interrupts is not counted at all.
  const std::atomic<bool>* stop = nullptr;
  /// Whether it runs on the page.
  bool may_pause = false;
  /// A recursive function's values serve all the cases.
  std::shared_ptr<language::Memo> memo = std::make_shared<language::Memo>();

  [[nodiscard]] Budget budget() const { return Budget(patience, 1, stop); }
  /// Gives `work` a budget for one case. A browser that stops to compile, or a machine that sleeps, can use
  /// up that time with next to nothing done. The case then gets it once more.
  template <class Work>
  auto patiently(const Work& work) const {
    constexpr double least_work_in_a_second = 20'000;
    Budget first = budget();
    auto result = work(first);
    const bool was_paused = may_pause && first.expired() && !stopped() &&
                            static_cast<double>(first.work()) < patience * least_work_in_a_second;
    if (!was_paused) return result;
    Budget second = budget();
    return work(second);
  }
  [[nodiscard]] bool stopped() const { return stop != nullptr && stop->load(); }
};

/// What may change without running the study again.
struct View {
  /// How graphs are grouped: vertices, density, parity, connectivity, min-degree, nimber.
  std::vector<std::string> by;
  /// Numbers to hold a sequence against.
  std::string compare;
  /// For a table of two variables: the period of each row.
  bool periods = false;
  /// Ends the search for a proof of a period.
  const std::atomic<bool>* stop = nullptr;
};

/// Immutable, so threads may share one.
class Study {
 public:
  Study() = default;
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  virtual ~Study() = default;

  /// How many cases there are; nothing for a stream.
  [[nodiscard]] virtual std::optional<std::uint64_t> size() const = 0;
  /// Adds cases from the start of the chunk to the tally, and returns how many: at least one, unless stopped.
  virtual std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const = 0;
  [[nodiscard]] virtual Report report(const Tally& tally, const View& view) const = 0;
};

/// Throws InputError; a TextError where the fault has a place.
std::unique_ptr<Study> make_study(const Request& request);

std::unique_ptr<Study> make_table(const Request& request);
std::unique_ptr<Study> make_evaluation(const Request& request);
std::unique_ptr<Study> make_claim(const Request& request);
std::unique_ptr<Study> make_papers(const Request& request);
std::unique_ptr<Study> make_census(const Request& request);
std::unique_ptr<Study> make_orders(const Request& request);
std::unique_ptr<Study> make_quotient(const Request& request);

}  // namespace nimlab::study
