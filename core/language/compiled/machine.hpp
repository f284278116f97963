// Runs a program.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "language/compiled/block_runner.hpp"

namespace nimlab::language {

/// For one thread at a time.
class Machine {
 public:
  explicit Machine(Program program);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine() = default;

  [[nodiscard]] const Program& program() const { return program_; }
  /// About what it holds.
  [[nodiscard]] std::uint64_t bytes() const;

  /// Visits what the program offers. Adds the steps that it took to `work`.
  Listed list(std::span<const Number> inputs, std::uint64_t& work, Visitor<Block> visit);
  /// Runs it only to let its helpers `foresee` so many calls.
  void rehearse(std::span<const Number> inputs, double calls);

 private:
  bool call_out(const Instruction& step, std::uint64_t& steps);

  Program program_;
  BlockRunner blocks_;
  /// For each offer: the block of its one move, whose columns point into the registers.
  std::vector<Block> single_moves_;
  std::vector<Column> columns_;
  std::vector<Column> operands_;
  std::optional<double> rehearsed_calls_;
};

}  // namespace nimlab::language
