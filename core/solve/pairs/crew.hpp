// The threads that work on one question. Each runs the whole search, on one table, and puts off the options
// that another is at (Weill's ABDADA).
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <shared_mutex>

#include "solve/pairs/table.hpp"
#include "solve/search/method.hpp"

namespace nimlab::pairs {

class Crew {
 public:
  /// One thread's part in it.
  class Hand {
   public:
    Hand(Crew& crew, Budget& budget) : crew_(crew), budget_(budget), using_table_(crew.table_use_) {}

    Budget& budget() { return budget_; }
    [[nodiscard]] bool is_alone() const { return crew_.size_ == 1; }
    /// Where the search may stop, or wait for the table to grow.
    void pause() {
      if (crew_.table_.is_crowded()) grow_table();
      budget_.tick();
    }

    // A wrong answer to whether a piece is taken changes only the order of the work.
    [[nodiscard]] bool is_taken(std::uint32_t hash) const { return crew_.mark(hash) == hash; }
    void take(std::uint32_t hash) { crew_.mark(hash) = hash; }
    void leave(std::uint32_t hash) { crew_.mark(hash).compare_exchange_strong(hash, 0); }

   private:
    void grow_table();

    Crew& crew_;
    Budget& budget_;
    std::shared_lock<std::shared_mutex> using_table_;
  };

  Crew(PairTable& table, Search& search, std::size_t size) : table_(table), search_(search), size_(size) {}

  /// What `work` gives on the calling thread. Only that one spends the budget.
  NimberSet run(const std::function<NimberSet(Hand&)>& work);

 private:
  std::atomic<std::uint32_t>& mark(std::uint32_t hash) { return marks_[hash % marks_.size()]; }

  PairTable& table_;
  Search& search_;
  std::size_t size_;
  std::shared_mutex table_use_;
  std::atomic<bool> lacks_room_ = false;
  alignas(64) std::array<std::atomic<std::uint32_t>, 1024> marks_{};
};

}  // namespace nimlab::pairs
