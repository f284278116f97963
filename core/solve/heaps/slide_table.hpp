// The nimbers of Wythoff's game and its like, which have no known formula. A piece sees one line for each of
// its steps, so a set of the nimbers met so far on each line stands in for the loop over its moves.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "solve/search/method.hpp"

namespace nimlab {

class SlideTable {
 public:
  /// No nimber exceeds the row and the column together.
  SlideTable(const Slides& far, Memory& memory) : lease_(memory), steps_(far.steps.begin(), far.steps.end()) {
    const auto rows = static_cast<double>(far.row + 1);
    const auto columns = static_cast<double>(far.column + 1);
    const auto lines_of = [&](Slides::Step step) {
      return (static_cast<double>(step.columns) * rows) + (static_cast<double>(step.rows) * columns);
    };
    double lines = 0;
    for (const Slides::Step step : steps_) lines += lines_of(step);
    lease_.reserve((rows * columns * sizeof(std::uint32_t)) + (lines * (rows + columns + 128) / 8));
    rows_ = static_cast<std::size_t>(far.row + 1);
    columns_ = static_cast<std::size_t>(far.column + 1);
    words_ = ((rows_ + columns_) / 64) + 1;
    for (const Slides::Step step : steps_)
      first_lines_.push_back(first_lines_.back() + static_cast<std::size_t>(lines_of(step)));
    nimbers_.reserve(rows_ * columns_);
  }

  [[nodiscard]] bool covers(const Slides& piece) const {
    return piece.row < rows_ && piece.column < columns_ && std::ranges::equal(piece.steps, steps_);
  }

  /// For a piece that it does not cover. A table of cases comes to one after another.
  [[nodiscard]] Slides grown_for(const Slides& piece) const {
    constexpr Count small_side = 2000;
    const auto grown = [](Count side, Count wanted) {
      return wanted < side ? side - 1 : std::max(wanted, 2 * side);
    };
    const Slides far{grown(rows_, piece.row), grown(columns_, piece.column), piece.steps};
    return std::ranges::equal(piece.steps, steps_) && std::max(far.row, far.column) <= small_side ? far
                                                                                                  : piece;
  }

  [[nodiscard]] std::optional<Nimber> find(const Slides& piece) const {
    const Count cell = (piece.row * columns_) + piece.column;
    if (!covers(piece) || cell >= nimbers_.size()) return std::nullopt;
    return nimbers_[static_cast<std::size_t>(cell)];
  }

  void fill(Budget& budget) {
    fill_with_zeros(seen_, first_lines_.back() * words_, budget);
    // Three lines are scanned together, and any others only where those leave a gap.
    std::vector<std::uint64_t*> lines(std::max<std::size_t>(3, steps_.size()));
    while (nimbers_.size() < rows_ * columns_) {
      budget.report(static_cast<double>(nimbers_.size()) / static_cast<double>(rows_ * columns_));
      budget.tick();
      const Count row = nimbers_.size() / columns_;
      const Count from_right = columns_ - 1 - (nimbers_.size() % columns_);
      for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::size_t step = i < steps_.size() ? i : 0;
        const Count line = (steps_[step].columns * row) + (steps_[step].rows * from_right);
        lines[i] = &seen_[(first_lines_[step] + static_cast<std::size_t>(line)) * words_];
      }
      const std::array<const std::uint64_t*, 3> first{lines[0], lines[1], lines[2]};
      std::size_t word = 0;
      std::uint64_t options = 0;
      for (;; ++word) {
        options = first[0][word] | first[1][word] | first[2][word];
        if (~options == 0) continue;
        for (const std::uint64_t* line : std::span(lines).subspan(3)) options |= line[word];
        if (~options != 0) break;
      }
      const auto bit = static_cast<unsigned>(std::countr_one(options));
      for (std::uint64_t* line : lines) line[word] |= std::uint64_t{1} << bit;
      nimbers_.push_back(static_cast<std::uint32_t>((64 * word) + bit));
    }
  }

 private:
  Lease lease_;
  std::vector<Slides::Step> steps_;
  /// For each step, and then the number of all lines.
  std::vector<std::size_t> first_lines_{0};
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t words_ = 0;
  std::vector<std::uint32_t> nimbers_;
  /// The set of each line.
  std::vector<std::uint64_t> seen_;
};

/// Makes the table hold this piece's nimber and all nearer ones. False if that would take too long.
inline bool tabulate(std::optional<SlideTable>& table, const Slides& piece, Search& search) {
  const auto row = static_cast<double>(piece.row);
  const auto column = static_cast<double>(piece.column);
  if (row * column * std::max(row, column) > static_cast<double>(search.thresholds().wythoff_table_work))
    return false;
  if (!table || !table->covers(piece))
    table.emplace(table ? table->grown_for(piece) : piece, search.memory());
  table->fill(search.budget());
  return true;
}

}  // namespace nimlab
