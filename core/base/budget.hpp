// Time and memory for a search. Running out throws, so no search can go on with a guess.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "base/finally.hpp"

namespace nimlab {

/// Why a question has no answer.
enum class Cause : std::uint8_t {
  time,
  memory,
  /// No budget would be enough.
  size,
  /// Play can go on for ever, where the rules give that no value.
  loops,
  /// Those that would serve are switched off.
  methods,
};

/// What an answer that may be missing says of itself.
struct Shortfall {
  /// Nothing if the answer is there.
  std::optional<Cause> cause;
  /// The cause in words.
  std::string reason;
  /// Whether the first method to try was refused memory, whatever stopped the later ones.
  bool lacked_memory = false;
  /// How many bytes that method needed, if it could tell; else 0.
  double bytes_needed = 0;

  /// Whether asking again gets further.
  [[nodiscard]] bool resumable() const { return cause == Cause::time; }
};

class OutOfBudget : public std::runtime_error {
 public:
  explicit OutOfBudget(const std::string& reason, Cause cause = Cause::size)
      : std::runtime_error(reason), cause_(cause) {}
  /// For work that cannot go on without the answer.
  explicit OutOfBudget(const Shortfall& missing)
      : OutOfBudget(missing.reason, missing.cause.value_or(Cause::size)) {}
  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// Tables survive this, so asking again goes on from where the search stopped.
class OutOfTime : public OutOfBudget {
 public:
  explicit OutOfTime(const std::string& reason) : OutOfBudget(reason, Cause::time) {}
};

class OutOfMemory : public OutOfBudget {
 public:
  /// `needed` is the whole need in bytes when that is known beforehand, else 0.
  OutOfMemory(double needed, std::uint64_t limit);
  [[nodiscard]] double needed() const { return needed_; }

 private:
  double needed_;
};

/// The time that one request may take, and how far it has come.
class Budget {
 public:
  explicit Budget(double seconds, int threads = 1, const std::atomic<bool>* cancel = nullptr);

  /// Runs out after this much work, however long that takes, and so at the same place on any machine.
  static Budget of_work(std::uint64_t work);

  /// The request will be made again until it is done, so this budget lets a step that cannot resume finish.
  void make_slice() { is_slice_ = true; }

  /// For work that is kept if the search stops here. Cheap enough for inner loops: it looks at the clock once
  /// in about a thousand units of work.
  void tick(std::uint64_t work = 1) {
    work_ += work;
    if (work_ >= next_check_) check();
  }

  /// The same, for work that would have to be done again.
  void spend(std::uint64_t work) {
    if (!is_slice_) return tick(work);
    work_ += work;
    next_check_ += work;
    if (work_ >= pause_at_) check();
  }

  /// Stops `step` as if the time ran out, once it has done so much work, even within a slice. Says whether it
  /// finished.
  template <class Step>
  bool within(std::uint64_t work, const Step& step) {
    const Finally restore([this, outer = pause_at_] { pause_at_ = outer; });
    const std::uint64_t own = work_ + work;
    pause_at_ = std::min(pause_at_, own);
    try {
      step();
    } catch (const OutOfTime&) {
      if (work_ < own) throw;
      return false;
    }
    return true;
  }

  /// For work that is done, where stopping now would lose it. The next `tick` may stop for it.
  void charge(std::uint64_t work) { work_ += work; }

  /// Throws OutOfTime if expired.
  void check();
  /// Safe to call from any thread.
  [[nodiscard]] bool expired() const;

  void report(double fraction_done) { progress_ = fraction_done; }
  /// From 0 to 1, or negative when the running method cannot tell.
  [[nodiscard]] double progress() const { return progress_; }
  [[nodiscard]] std::uint64_t work() const { return work_; }
  [[nodiscard]] int threads() const { return threads_; }
  [[nodiscard]] double seconds_left() const;

 private:
  double seconds_;
  double deadline_;
  int threads_;
  const std::atomic<bool>* cancel_;
  std::uint64_t work_ = 0;
  std::uint64_t next_check_;
  std::uint64_t most_work_ = UINT64_MAX;
  std::uint64_t pause_at_ = UINT64_MAX;
  bool is_slice_ = false;
  double progress_ = -1;
};

/// The bytes that all tables together may hold. It outlives requests, as the tables do.
class Memory {
 public:
  explicit Memory(std::uint64_t limit) : limit_(limit) {}
  void set_limit(std::uint64_t limit) { limit_ = limit; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t available() const { return limit_ > used_ ? limit_ - used_ : 0; }

 private:
  friend class Lease;
  std::uint64_t limit_;
  std::uint64_t used_ = 0;
};

/// A share of the memory, taken before the allocation that it stands for and returned on destruction.
class Lease {
 public:
  explicit Lease(Memory& memory) : memory_(&memory) {}
  /// For the space that one step works in. Less than a megabyte is not counted, so that a small position can
  /// be looked at however full the tables are.
  static Lease for_working(Memory& memory, std::uint64_t bytes);
  Lease(Lease&& other) noexcept;
  Lease& operator=(Lease&& other) noexcept;
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { shrink(bytes_); }

  /// For a table whose whole size is known; a refusal says what it would need.
  void reserve(double bytes);
  /// For a table that grows as the search goes.
  void grow(std::uint64_t bytes);
  void shrink(std::uint64_t bytes);
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  Memory* memory_;
  std::uint64_t bytes_ = 0;
};

/// Lengthens a vector with zeros, a piece at a time, since gigabytes of them take seconds.
template <class Vector>
void fill_with_zeros(Vector& vector, std::size_t size, Budget& budget) {
  constexpr std::size_t piece = std::size_t{1} << 20U;
  vector.reserve(size);
  while (vector.size() < size) {
    const std::size_t added = std::min(piece, size - vector.size());
    vector.resize(vector.size() + added);
    budget.tick(added / 64);
  }
}

/// Seconds, for a request that gives none.
inline constexpr double default_time = 60;

/// "256 MB", "4.3 GB".
std::string bytes_text(double bytes);

}  // namespace nimlab
