// What a rule on numbers is compiled to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "language/rule.hpp"

namespace nimlab::language {

/// Truths are 0 and 1.
enum class Operation : std::uint8_t {
  given,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,
  least,
  most,
  nim_add,
  common_divisor,
  root,
  less,
  equal,
  select,
  /// The listing is in doubt if both operands are ever other than 0.
  forbid
};

/// Gives the value of the register with its own index.
struct Instruction {
  Operation operation = Operation::given;
  std::array<std::size_t, 3> operands{};
  /// For a constant. Other given values are those of variables.
  std::int64_t constant = 0;
  /// Whether it differs among the moves of a block.
  bool varies = false;
};

/// The instructions from `begin` up to `end`.
struct Stage {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Loop {
  Stage set_up;
  bool is_interval = false;
  /// The registers of an interval's ends, or of a list's items.
  std::vector<std::size_t> values;
  std::size_t variable = 0;
};

struct CompiledClause {
  /// If the last is an interval, it goes in blocks.
  std::vector<Loop> loops;
  Stage test;
  std::optional<std::size_t> condition;
  Stage result;
  std::vector<std::size_t> outputs;
};

struct NumberProgram {
  /// The first so many registers hold the state.
  std::size_t width = 1;
  std::vector<Instruction> instructions;
  std::vector<CompiledClause> clauses;
};

std::optional<NumberProgram> number_program(const Rule& rule);

}  // namespace nimlab::language
