// A better guess at a quotient, from one that cannot tell some sums apart.
#pragma once

#include <vector>

#include "game/families/heap_family.hpp"
#include "solve/misere/quotient.hpp"

namespace nimlab::misere {

/// Counts the heaps of one size: exactly up to `tail`, and from there modulo `period`.
struct Counter {
  Count heap = 0;
  std::size_t tail = 2;
  std::size_t period = 2;
};

/// The sums of heaps, told apart by their element in a guess and by some counters. Each class of sums is
/// marked P or N by the options of the least sum in it.
class Refinement {
 public:
  /// Throws OutOfBudget if there could be too many classes.
  Refinement(const Quotient& guess, const std::vector<Counter>& counters, const HeapFamily& family,
             Memory& memory, Budget& budget);

  [[nodiscard]] bool is_previous_win(const HeapSum& sum) const {
    return classes_[places_[code_of(0, sum)]].is_previous_win;
  }
  /// With classes merged where no sum added to both tells them apart. Nothing if over `most_order` are left.
  [[nodiscard]] std::optional<Quotient> merged(std::size_t most_order, Budget& budget);

 private:
  /// An element of the guess, plus its order times the state of the counters.
  using Code = std::uint32_t;
  static constexpr std::uint32_t unmet = UINT32_MAX;

  /// Its least sum is `heap` beside that of class number `rest`.
  struct Class {
    Code code = 0;
    std::uint32_t rest = 0;
    Count heap = 0;
    bool is_previous_win = false;
  };

  [[nodiscard]] Code with(Code code, Count heap) const;
  [[nodiscard]] Code code_of(Code start, std::span<const Count> heaps) const;
  void add_classes(Count heap, const HeapFamily& family, Budget& budget);
  [[nodiscard]] bool can_reach_previous_win(const Class& marked) const;
  /// A number for each class, shared by those that no sum tells apart, in order of first use.
  [[nodiscard]] std::vector<std::uint32_t> kinds(Budget& budget) const;

  const Quotient& guess_;
  Lease lease_;
  /// By heap, for those that have a counter: what one more does to each state, times the order.
  std::vector<std::vector<Code>> steps_;
  /// In increasing order of their least sums.
  std::vector<Class> classes_;
  /// By code, into `classes_`.
  std::vector<std::uint32_t> places_;
  /// The heaps that occur in least sums; and by heap, one option for each class that those have.
  std::vector<Count> generators_;
  std::vector<std::vector<HeapSum>> options_;
};

}  // namespace nimlab::misere
