// A compiled rule, and the machine that runs it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "language/compiled/block_runner.hpp"
#include "language/compiled/rule_compiler.hpp"

namespace nimlab::language {

/// For one thread at a time.
class NumberRule {
 public:
  explicit NumberRule(CompiledRule compiled);
  NumberRule(const NumberRule&) = delete;
  NumberRule& operator=(const NumberRule&) = delete;
  ~NumberRule() = default;

  [[nodiscard]] const StateLayout& layout() const { return compiled_.layout; }
  /// How many numbers a state has.
  [[nodiscard]] std::size_t width() const { return compiled_.width; }
  /// Whether some move leaves other than one state.
  [[nodiscard]] bool may_split() const;
  /// About what it holds.
  [[nodiscard]] std::uint64_t bytes() const;

  /// The options that `Rule::for_each_option` gives. `warily` starts with a short block, for a visitor that
  /// is likely to stop. Adds the steps that it took to `work`.
  Listed list(std::span<const Number> state, bool warily, std::uint64_t& work, Visitor<Block> visit);

 private:
  /// Nothing if the number is too large to try.
  std::optional<bool> is_prime(Number number, std::uint64_t& steps);

  CompiledRule compiled_;
  BlockRunner blocks_;
  /// For each offer: the block of its one move, whose columns point into the registers.
  std::vector<Block> single_moves_;
  std::vector<Column> columns_;
  /// For small numbers: 0 until it is known, and then 1 more than the truth.
  std::vector<std::uint8_t> primes_;
};

}  // namespace nimlab::language
