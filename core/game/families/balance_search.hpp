// The fewest piles that must be lowered to make every binary column sum to a multiple of n.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "game/families/column_sums.hpp"

namespace nimlab {

/// Tries sets of one pile, then of two, and so on, below the size of the set that Moore's strategy lowers.
class BalanceSearch {
 public:
  BalanceSearch(std::vector<Count> piles, std::size_t modulus);

  /// Nothing once the search has taken `most_steps` in all. Then, or after OutOfTime, it can go on.
  std::optional<std::vector<Lowering>> fewest(Budget& budget, std::uint64_t most_steps);
  /// Up to `cap` ways to balance the piles by lowering one.
  [[nodiscard]] std::vector<Lowering> single_lowerings(std::size_t cap) const;

 private:
  /// How many of some piles have a 1 in each column.
  using Ones = std::array<std::uint32_t, 64>;

  /// The choice of one more pile of the set.
  struct Choice {
    /// Into `candidates_`: those before it are chosen already, or passed over.
    std::size_t next = 0;
    /// The pile that the choice before this one took.
    std::size_t last = 0;
    Ones chosen{};
    Ones undecided{};
  };

  /// The columns in which the last pile of a set must have a 1, and must have a 0.
  struct Demand {
    Count ones = 0;
    Count zeros = 0;
    [[nodiscard]] bool admits(Count pile) const { return (pile & ones) == ones && (pile & zeros) == 0; }
  };

  void start_larger_sets();
  /// Returns how many steps it took.
  std::uint64_t advance();
  [[nodiscard]] bool can_complete(const Choice& choice) const;
  /// Whether a set of `size` piles, `ones` of which have a 1 in this column, has the digits to balance it.
  [[nodiscard]] bool can_balance(std::size_t column, std::size_t ones, std::size_t size) const;
  [[nodiscard]] Demand demand_after(const Ones& chosen, std::size_t size) const;
  /// What these piles must become, if they can.
  [[nodiscard]] std::optional<std::vector<Lowering>> lowered(std::span<const std::size_t> set) const;

  std::vector<Count> piles_;
  std::size_t modulus_;
  /// The column sums, modulo the modulus.
  std::vector<std::size_t> residues_;
  std::vector<Lowering> best_;
  /// Of the sets being tried, or last tried.
  std::size_t size_ = 0;
  std::vector<std::size_t> candidates_;
  std::vector<Choice> choices_;
  std::uint64_t steps_ = 0;
};

}  // namespace nimlab
