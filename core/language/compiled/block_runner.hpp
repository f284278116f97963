// Runs a straight loop over a whole block of moves at a time, so that finding out what to do costs little
// beside doing it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/visitor.hpp"
#include "language/compiled/program.hpp"

namespace nimlab::language {

struct Block {
  std::size_t moves = 0;
  /// For each part of the options, a column for each number of a state.
  std::span<const Column> columns;
  /// As an Offer has them.
  std::span<const std::size_t> changed;
  /// If not, it is one move, and every mask is 0.
  bool varies = true;
  bool falls_apart = false;
};

enum class Listed : std::uint8_t {
  all,
  stopped,
  /// Some value is too large, or is a fault. Only the evaluator can tell which.
  in_doubt,
};

/// No loop here checks for overflow or division by zero: before each operation, the bounds of its operands
/// show that none can happen anywhere in the block. Where they do not, the rest is left to go one at a time.
class BlockRunner {
 public:
  /// The program must outlive it.
  explicit BlockRunner(Program& program);

  [[nodiscard]] std::uint64_t bytes() const { return std::uint64_t{lanes_.size()} * 2 * sizeof(Number); }
  /// Raises the variable of the loop that `entry` starts past the moves that it has offered. False if the
  /// visitor stopped it.
  bool run(const Instruction& entry, std::uint64_t most_steps, std::uint64_t& steps, Visitor<Block> visit);

  struct Bounds {
    double low = 0;
    double high = 0;
    [[nodiscard]] double size() const { return std::max(-low, high); }
  };

  /// Numbers that go by equal steps. Sums and multiples of them need no work for each move.
  struct Line {
    Number first = 0;
    Number step = 0;
  };

 private:
  static constexpr std::uint32_t no_lane = UINT32_MAX;

  [[nodiscard]] Number* lane(std::size_t index);
  [[nodiscard]] Column column(Register place);
  [[nodiscard]] std::optional<Line> line(Register place) const;
  [[nodiscard]] Bounds bounds(Register place) const;
  /// False if that is not safe.
  bool run_step(const Instruction& step, std::size_t moves, std::uint64_t& steps);
  bool call_out(const Instruction& step, std::size_t moves, std::uint64_t& steps);
  Block offered(const Offer& offer, std::size_t moves);

  Program& program_;
  /// By register, for those that a straight loop computes. The loops share the lanes.
  std::vector<std::uint32_t> lane_of_;
  std::vector<Number> lanes_;
  std::vector<Bounds> bounds_;
  /// By lane, until something asks for its column.
  std::vector<std::optional<Line>> unwritten_;
  /// Of the block in hand.
  std::size_t moves_ = 0;
  /// Empty while every move of the block is wanted.
  std::vector<Number> is_wanted_;
  std::vector<Number> is_asked_;
  std::vector<Number> kept_;
  std::vector<Column> columns_;
};

}  // namespace nimlab::language
