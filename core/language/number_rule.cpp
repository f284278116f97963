// Runs a compiled rule. No loop here checks for overflow or division by zero: before each operation, the
// bounds of its operands show that none can happen anywhere in the block, or the listing ends in doubt.
#include "language/number_rule.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "language/evaluator.hpp"
#include "language/number_program.hpp"

namespace nimlab::language {
namespace {

using Number = std::int64_t;

constexpr std::size_t block_moves = 512;
constexpr std::size_t wary_moves = 8;
constexpr std::uint64_t most_candidates = std::uint64_t{1} << 26U;
/// Below this a double holds every whole number.
constexpr double largest_bound = 0x1p52;

struct Bounds {
  double low = 0;
  double high = 0;
  [[nodiscard]] double size() const { return std::max(-low, high); }
};

constexpr Bounds unbounded{0, 2 * largest_bound};

Bounds bounds_of(Operation operation, Bounds a, Bounds b, Bounds c) {
  using enum Operation;
  switch (operation) {
    case add:
      return {a.low + b.low, a.high + b.high};
    case subtract:
      return {a.low - b.high, a.high - b.low};
    case multiply: {
      const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
      return {low, high};
    }
    case divide:
      return b.low < 1 ? unbounded : Bounds{std::min(a.low, 0.0), std::max(a.high, 0.0)};
    case modulo:
      return b.low < 1 ? unbounded : Bounds{0, b.high - 1};
    case power: {
      // Doubled, since pow may round down.
      const double size = 2 * std::pow(std::max(a.size(), 1.0), b.high);
      return b.low < 0 || b.high > 64 ? unbounded : Bounds{a.low < 0 ? -size : 0, size};
    }
    case least:
      return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case most:
      return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case nim_add:
      return a.low < 0 || b.low < 0 ? unbounded : Bounds{0, a.high + b.high};
    case common_divisor:
      return {0, std::max(a.size(), b.size())};
    case root:
      return a.low < 0 ? unbounded : Bounds{0, a.high};
    case select:
      return {std::min(b.low, c.low), std::max(b.high, c.high)};
    default:
      return {0, 1};
  }
}

/// Three plain loops, which a compiler turns into vector instructions.
template <class Function>
void fill(Number* out, std::size_t count, Column a, Column b, const Function& function) {
  if (a.mask == 0) {
    const Number left = a[0];
    for (std::size_t i = 0; i < count; ++i) out[i] = function(left, b.values[i]);
  } else if (b.mask == 0) {
    const Number right = b[0];
    for (std::size_t i = 0; i < count; ++i) out[i] = function(a.values[i], right);
  } else {
    for (std::size_t i = 0; i < count; ++i) out[i] = function(a.values[i], b.values[i]);
  }
}

Number raised(Number base, Number exponent) {
  Number result = 1;
  for (; exponent > 0; --exponent) result *= base;
  return result;
}

void compute(Operation operation, Number* out, std::size_t count, Column a, Column b, Column c) {
  const auto with = [&](const auto& function) { fill(out, count, a, b, function); };
  switch (operation) {
    case Operation::add:
      return with(std::plus{});
    case Operation::subtract:
      return with(std::minus{});
    case Operation::multiply:
      return with(std::multiplies{});
    case Operation::divide:
      return with([](Number x, Number y) { return (x / y) - (x % y < 0 ? 1 : 0); });
    case Operation::modulo:
      return with([](Number x, Number y) { return (x % y) + (x % y < 0 ? y : 0); });
    case Operation::power:
      return with(raised);
    case Operation::least:
      return with([](Number x, Number y) { return std::min(x, y); });
    case Operation::most:
      return with([](Number x, Number y) { return std::max(x, y); });
    case Operation::nim_add:
      return with(std::bit_xor{});
    case Operation::common_divisor:
      return with([](Number x, Number y) { return std::gcd(x, y); });
    case Operation::root:
      return with([](Number x, Number) { return whole_root(x); });
    case Operation::less:
      return with([](Number x, Number y) { return x < y ? 1 : 0; });
    case Operation::equal:
      return with([](Number x, Number y) { return x == y ? 1 : 0; });
    case Operation::forbid:
      return with([](Number x, Number y) { return x != 0 && y != 0 ? 1 : 0; });
    case Operation::select:
      for (std::size_t i = 0; i < count; ++i) out[i] = a[i] != 0 ? b[i] : c[i];
      return;
    case Operation::given:
      return;
  }
}

class Machine final : public NumberRule {
 public:
  explicit Machine(NumberProgram program) : program_(std::move(program)) {
    for (const Instruction& instruction : program_.instructions) {
      registers_.push_back({std::vector<Number>(instruction.varies ? block_moves : 1)});
      set(registers_.size() - 1, instruction.constant);
    }
  }

  [[nodiscard]] std::size_t width() const override { return program_.width; }

  Listed list(std::span<const Number> state, bool warily, std::uint64_t& work,
              Visitor<Block> visit) override {
    for (std::size_t i = 0; i < state.size(); ++i) set(i, state[i]);
    next_block_ = warily ? wary_moves : block_moves;
    tried_ = 0;
    Listed listed = Listed::all;
    for (auto clause = program_.clauses.begin(); listed == Listed::all && clause != program_.clauses.end();
         ++clause)
      listed = loop(*clause, 0, visit);
    work += tried_;
    return listed;
  }

 private:
  struct Register {
    std::vector<Number> values;
    Bounds bounds;
  };

  void set(std::size_t index, Number value) {
    registers_[index].values[0] = value;
    registers_[index].bounds = {static_cast<double>(value), static_cast<double>(value)};
  }

  [[nodiscard]] Number value(std::size_t index) const { return registers_[index].values[0]; }
  [[nodiscard]] Column column(std::size_t index) const {
    return {registers_[index].values.data(), program_.instructions[index].varies ? SIZE_MAX : 0};
  }

  /// False if in doubt.
  bool run(Stage stage, std::size_t moves) {
    for (std::size_t index = stage.begin; index < stage.end; ++index) {
      const Instruction& instruction = program_.instructions[index];
      const auto [a, b, c] = instruction.operands;
      Register& result = registers_[index];
      if (instruction.operation != Operation::given)
        result.bounds = bounds_of(instruction.operation, registers_[a].bounds, registers_[b].bounds,
                                  registers_[c].bounds);
      if (result.bounds.size() > largest_bound) return false;
      const std::span<Number> values(result.values.data(), instruction.varies ? moves : 1);
      compute(instruction.operation, values.data(), values.size(), column(a), column(b), column(c));
      if (instruction.operation == Operation::forbid && std::ranges::count(values, 1) > 0) return false;
      if (!instruction.varies) set(index, result.values[0]);
    }
    return true;
  }

  Listed loop(const CompiledClause& clause, std::size_t depth, Visitor<Block> visit) {
    if (depth == clause.loops.size()) return offer(clause, 1, visit);
    const Loop& range = clause.loops[depth];
    if (!run(range.set_up, 1)) return Listed::in_doubt;
    const bool goes_in_blocks = program_.instructions[range.variable].varies;
    const Number first = range.is_interval ? value(range.values[0]) : 0;
    const Number last = range.is_interval ? value(range.values[1]) : std::ssize(range.values) - 1;
    Listed listed = Listed::all;
    for (Number next = first; next <= last && listed == Listed::all;) {
      if (++tried_ > most_candidates) return Listed::in_doubt;
      if (!goes_in_blocks) {
        set(range.variable, range.is_interval ? next : value(range.values[static_cast<std::size_t>(next)]));
        ++next;
        listed = loop(clause, depth + 1, visit);
        continue;
      }
      const Number moves =
          std::min(last - next + 1, static_cast<Number>(std::exchange(next_block_, block_moves)));
      Register& variable = registers_[range.variable];
      std::iota(variable.values.begin(), variable.values.begin() + static_cast<std::ptrdiff_t>(moves), next);
      variable.bounds = {static_cast<double>(next), static_cast<double>(next + moves - 1)};
      next += moves;
      listed = offer(clause, static_cast<std::size_t>(moves), visit);
    }
    return listed;
  }

  Listed offer(const CompiledClause& clause, std::size_t candidates, Visitor<Block> visit) {
    tried_ += candidates;
    if (!run(clause.test, candidates)) return Listed::in_doubt;
    const Column wanted = column(clause.condition.value_or(0));
    if (clause.condition && wanted.mask == 0 && wanted[0] == 0) return Listed::all;
    if (!run(clause.result, candidates)) return Listed::in_doubt;
    columns_.clear();
    for (const std::size_t output : clause.outputs) columns_.push_back(column(output));
    const std::size_t moves = clause.condition && wanted.mask != 0 ? keep(wanted, candidates) : candidates;
    return moves == 0 || visit({moves, columns_}) ? Listed::all : Listed::stopped;
  }

  /// Leaves in the columns only the moves that are wanted, and says how many those are.
  std::size_t keep(Column wanted, std::size_t candidates) {
    kept_.resize(std::max(kept_.size(), columns_.size() * block_moves));
    std::size_t moves = 0;
    Number* kept = kept_.data();
    for (Column& all : columns_) {
      moves = 0;
      for (std::size_t i = 0; i < candidates; ++i) {
        kept[moves] = all[i];
        moves += static_cast<std::size_t>(wanted.values[i]);
      }
      all = {kept, SIZE_MAX};
      kept += block_moves;
    }
    return moves;
  }

  NumberProgram program_;
  std::vector<Register> registers_;
  std::vector<Column> columns_;
  std::vector<Number> kept_;
  std::size_t next_block_ = block_moves;
  std::uint64_t tried_ = 0;
};

}  // namespace

std::unique_ptr<NumberRule> NumberRule::compile(const Rule& rule) {
  std::optional<NumberProgram> program = number_program(rule);
  return program ? std::make_unique<Machine>(std::move(*program)) : nullptr;
}

}  // namespace nimlab::language
