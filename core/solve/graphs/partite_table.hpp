// Deleting one joined vertex at a time from complete multipartite graphs. Their values become periodic in the
// size of each part, and one box of them proves it; see docs/proofs.md.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solve/search/memo_table.hpp"
#include "solve/search/period.hpp"
#include "solve/search/phases.hpp"

namespace nimlab {

/// For one number of parts. One part stands for a complete graph, as in `K(5)`.
class PartiteTable {
 public:
  /// Of the values under rules that have plain ones; with no rules, of the nimbers.
  PartiteTable(std::shared_ptr<const Rules> rules, std::size_t parts, Memory& memory);

  /// Tries larger and larger boxes, up to `most_positions`. What it has found survives OutOfTime.
  const std::optional<Period>& prove_period(std::uint64_t most_positions, Budget& budget);
  [[nodiscard]] const std::optional<Period>& period() const { return period_; }
  /// Once the period is proved.
  std::uint32_t value(std::span<const Count> sizes, std::size_t phase, Budget& budget);

  /// How many ways there are to give this many parts sizes up to `side`, in any order.
  static double positions(std::size_t parts, std::size_t side);

 private:
  /// A byte for each part, in increasing order.
  using State = std::string;
  /// The values at every phase of the order.
  using Column = std::vector<std::uint32_t>;

  /// Equal columns have one number.
  std::size_t column_of(const State& state, Budget& budget);
  [[nodiscard]] Column column_from(const std::vector<std::size_t>& options) const;
  bool repeats(std::size_t low, std::size_t high, Budget& budget);

  std::shared_ptr<const Rules> rules_;
  std::vector<Phase> phases_;
  std::size_t parts_;
  Lease lease_;
  MemoTable known_;
  std::map<Column, std::size_t> numbers_;
  std::vector<const Column*> columns_;
  /// The side of the box being tried, and the period being tried in it.
  std::size_t side_ = 2;
  std::size_t tried_ = 1;
  std::optional<Period> period_;
};

}  // namespace nimlab
