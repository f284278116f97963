#include "base/budget.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <utility>

#include "base/text.hpp"

namespace nimlab {
namespace {

constexpr std::uint64_t work_between_checks = 1024;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string memory_reason(double needed, std::uint64_t limit) {
  const std::string allowed = bytes_text(static_cast<double>(limit));
  if (needed == 0) return "the search outgrew its " + allowed + " of memory";
  return "it needs " + bytes_text(needed) + " of memory, and the budget is " + allowed;
}

}  // namespace

OutOfMemory::OutOfMemory(double needed, std::uint64_t limit)
    : OutOfBudget(memory_reason(needed, limit), Cause::memory), needed_(needed) {}

Budget::Budget(double seconds, int threads, const std::atomic<bool>* cancel)
    : seconds_(seconds),
      deadline_(now() + seconds),
      threads_(threads),
      cancel_(cancel),
      next_check_(work_between_checks) {}

Budget Budget::of_work(std::uint64_t work) {
  Budget budget(std::numeric_limits<double>::infinity());
  budget.most_work_ = work;
  budget.next_check_ = std::min(budget.next_check_, work);
  return budget;
}

bool Budget::expired() const {
  return (cancel_ != nullptr && cancel_->load()) || work_ >= most_work_ || now() >= deadline_;
}

double Budget::seconds_left() const { return deadline_ - now(); }

void Budget::check() {
  if (cancel_ != nullptr && cancel_->load()) throw OutOfTime("the search was stopped");
  if (work_ >= std::min(most_work_, pause_at_)) throw OutOfTime("the budget of work ran out");
  if (now() >= deadline_) throw OutOfTime("the time budget of " + decimal_text(seconds_, 3) + " s ran out");
  next_check_ = std::min(work_ + work_between_checks, most_work_);
}

Lease Lease::for_working(Memory& memory, std::uint64_t bytes) {
  constexpr std::uint64_t least_counted = std::uint64_t{1} << 20U;
  Lease lease(memory);
  if (bytes >= least_counted) lease.reserve(static_cast<double>(bytes));
  return lease;
}

Lease::Lease(Lease&& other) noexcept : memory_(other.memory_), bytes_(std::exchange(other.bytes_, 0)) {}

Lease& Lease::operator=(Lease&& other) noexcept {
  std::swap(memory_, other.memory_);
  std::swap(bytes_, other.bytes_);
  return *this;
}

void Lease::reserve(double bytes) {
  if (bytes > static_cast<double>(memory_->available())) {
    throw OutOfMemory(bytes + static_cast<double>(bytes_), memory_->limit());
  }
  grow(static_cast<std::uint64_t>(bytes));
}

void Lease::grow(std::uint64_t bytes) {
  if (bytes > memory_->available()) throw OutOfMemory(0, memory_->limit());
  memory_->used_ += bytes;
  bytes_ += bytes;
}

void Lease::shrink(std::uint64_t bytes) {
  memory_->used_ -= bytes;
  bytes_ -= bytes;
}

std::string bytes_text(double bytes) {
  constexpr std::array units{" bytes", " KB", " MB", " GB", " TB", " PB"};
  for (const char* unit : units) {
    if (bytes < 1024) return decimal_text(bytes, bytes < 10 ? 1 : 0) + unit;
    bytes /= 1024;
  }
  return "more than 1000 PB";
}

}  // namespace nimlab
