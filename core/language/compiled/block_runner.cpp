#include "language/compiled/block_runner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace nimlab::language {
namespace {

using Bounds = BlockRunner::Bounds;
using Line = BlockRunner::Line;

constexpr std::size_t block_moves = 512;
constexpr std::uint32_t most_lanes = 256;
/// Below this a double holds every whole number.
constexpr double largest_bound = 0x1p52;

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
    case less:
      return {a.high < b.low ? 1.0 : 0.0, a.low < b.high ? 1.0 : 0.0};
    case equal:
      return {0, 1};
    default:
      return unbounded;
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
    case Operation::select:
      for (std::size_t i = 0; i < count; ++i) out[i] = a[i] != 0 ? b[i] : c[i];
      return;
    default:
      return;
  }
}

/// Vectors cannot divide, but they can shift and mask.
bool divide_by_power_of_2(Operation operation, Number* out, std::size_t count, Column a, Column b) {
  const auto divisor = static_cast<std::uint64_t>(b[0]);
  if (b.mask != 0 || !std::has_single_bit(divisor)) return false;
  const int places = std::countr_zero(divisor);
  if (operation == Operation::modulo) fill(out, count, a, b, [](Number x, Number y) { return x & (y - 1); });
  if (operation == Operation::divide)
    fill(out, count, a, b, [places](Number x, Number) { return x >> places; });
  return operation == Operation::modulo || operation == Operation::divide;
}

std::optional<Line> line_after(Operation operation, Line a, Line b) {
  if (operation == Operation::add) return Line{a.first + b.first, a.step + b.step};
  if (operation == Operation::subtract) return Line{a.first - b.first, a.step - b.step};
  if (operation != Operation::multiply || (a.step != 0 && b.step != 0)) return std::nullopt;
  return Line{a.first * b.first, (a.step * b.first) + (b.step * a.first)};
}

}  // namespace

BlockRunner::BlockRunner(Program& program) : program_(program), lane_of_(program.registers.size(), no_lane) {
  std::vector<Instruction>& all = program.instructions;
  for (std::size_t entry = 0; entry < all.size(); ++entry) {
    if (all[entry].operation != Operation::enter_straight) continue;
    if (all[entry].c - entry > most_lanes) {
      all[entry].operation = Operation::enter;
      continue;
    }
    std::uint32_t lanes = 0;
    for (std::size_t i = entry; all[i].operation != Operation::offer; ++i) {
      if (all[i].out != zero) lane_of_[all[i].out] = lanes++;
    }
    bounds_.resize(std::max<std::size_t>(bounds_.size(), lanes));
  }
  lanes_.resize(bounds_.size() * block_moves);
  unwritten_.resize(bounds_.size());
}

Number* BlockRunner::lane(std::size_t index) { return &lanes_[index * block_moves]; }

Column BlockRunner::column(Register place) {
  if (lane_of_[place] == no_lane) return {&program_.registers[place], 0};
  Number* const values = lane(lane_of_[place]);
  if (const std::optional<Line> line = std::exchange(unwritten_[lane_of_[place]], std::nullopt)) {
    Number value = line->first;
    for (Number& each : std::span(values, moves_)) each = std::exchange(value, value + line->step);
  }
  return {values, SIZE_MAX};
}

std::optional<Line> BlockRunner::line(Register place) const {
  return lane_of_[place] == no_lane ? Line{program_.registers[place], 0} : unwritten_[lane_of_[place]];
}

Bounds BlockRunner::bounds(Register place) const {
  const auto value = static_cast<double>(program_.registers[place]);
  return lane_of_[place] == no_lane ? Bounds{value, value} : bounds_[lane_of_[place]];
}

bool BlockRunner::call_out(const Instruction& step, std::size_t moves, std::uint64_t& steps) {
  Column wanted = column(step.a);
  if (!is_wanted_.empty()) {
    is_asked_.resize(moves);
    fill(is_asked_.data(), moves, wanted, {is_wanted_.data(), SIZE_MAX}, std::bit_and{});
    wanted = {is_asked_.data(), SIZE_MAX};
  }
  const CallOut& call = program_.call_outs[step.c];
  columns_.clear();
  for (const Register operand : call.operands) columns_.push_back(column(operand));
  const std::span results(lane(lane_of_[step.out]), moves);
  std::ranges::fill(results, 0);
  unwritten_[lane_of_[step.out]].reset();
  if (!call.helper->help(columns_, wanted, results, steps)) return false;
  // The results are mostly small, and a bound need not be tight.
  std::uint64_t bits = 0;
  for (const Number result : results) bits |= static_cast<std::uint64_t>(result);
  const auto most = static_cast<double>(bits);
  bounds_[lane_of_[step.out]] = most <= largest_bound ? Bounds{0, most} : unbounded;
  return true;
}

bool BlockRunner::run_step(const Instruction& step, std::size_t moves, std::uint64_t& steps) {
  if (step.operation == Operation::call_out) return call_out(step, moves, steps);
  if (step.operation == Operation::forbid) {
    if (bounds(step.a).size() == 0) return true;
    const Column a = column(step.a);
    for (std::size_t i = 0; i < moves; ++i) {
      if (a[i] != 0 && (is_wanted_.empty() || is_wanted_[i] != 0)) return false;
    }
    return true;
  }
  if (step.operation == Operation::skip_if || step.operation == Operation::skip_unless) {
    const bool skips = step.operation == Operation::skip_if;
    const Bounds range = bounds(step.a);
    if (skips ? range.size() == 0 : range.low > 0) return true;
    const Column a = column(step.a);
    // A test that no move fails should cost no sifting of the block.
    Number any = 0;
    for (std::size_t i = 0; skips && a.mask != 0 && i < moves; ++i) any |= a.values[i];
    if (skips && a.mask != 0 && any == 0) return true;
    is_wanted_.resize(moves, 1);
    fill(is_wanted_.data(), moves, a, {is_wanted_.data(), SIZE_MAX},
         [flip = skips ? 1 : 0](Number x, Number was) { return was & (Number{x != 0} ^ flip); });
    return true;
  }
  const Bounds left = bounds(step.a);
  const Bounds right = bounds(step.b);
  const Bounds third = bounds(step.c);
  const Bounds result = bounds_of(step.operation, left, right, third);
  if (std::max({left.size(), right.size(), third.size(), result.size()}) > largest_bound) return false;
  bounds_[lane_of_[step.out]] = result;
  std::optional<Line> straight;
  if (result.low == result.high) {
    straight = Line{static_cast<Number>(result.low), 0};
  } else if (const auto a = line(step.a), b = line(step.b); a && b) {
    straight = line_after(step.operation, *a, *b);
  }
  if (Number* const out = lane(lane_of_[step.out]); !straight) {
    const Column a = column(step.a);
    const Column b = column(step.b);
    if (!divide_by_power_of_2(step.operation, out, moves, a, b))
      compute(step.operation, out, moves, a, b, column(step.c));
  }
  unwritten_[lane_of_[step.out]] = straight;
  return true;
}

Block BlockRunner::offered(const Offer& offer, std::size_t moves) {
  columns_.clear();
  for (const Register number : offer.numbers) columns_.push_back(column(number));
  if (is_wanted_.empty()) return {moves, columns_, offer.changed, true, offer.falls_apart};
  kept_.resize(std::max(kept_.size(), columns_.size() * block_moves));
  Number* kept = kept_.data();
  for (Column& all : columns_) {
    if (all.mask == 0) continue;
    for (std::size_t i = 0, count = 0; i < moves; count += static_cast<std::size_t>(is_wanted_[i++]))
      kept[count] = all.values[i];
    all.values = std::exchange(kept, kept + block_moves);
  }
  return {static_cast<std::size_t>(std::reduce(is_wanted_.begin(), is_wanted_.end())), columns_,
          offer.changed, true, offer.falls_apart};
}

bool BlockRunner::run(const Instruction& entry, std::uint64_t most_steps, std::uint64_t& steps,
                      Visitor<Block> visit) {
  Number& next = program_.registers[entry.out];
  const Number last = program_.registers[entry.b];
  if (Bounds{static_cast<double>(next), static_cast<double>(last)}.size() > largest_bound) return true;
  while (next <= last && steps <= most_steps) {
    const Number count = std::min(last - next + 1, static_cast<Number>(block_moves));
    const std::size_t moves = moves_ = static_cast<std::size_t>(count);
    unwritten_[0] = Line{next, count > 1 ? 1 : 0};
    bounds_[0] = {static_cast<double>(next), static_cast<double>(next + count - 1)};
    is_wanted_.clear();
    const Instruction* step = &entry + 1;
    for (; step->operation != Operation::offer; ++step) {
      if (!run_step(*step, moves, steps)) return true;
    }
    steps += moves * (1 + (static_cast<std::uint64_t>(step - &entry) / 8));
    next += count;
    const Block block = offered(program_.offers[step->c], moves);
    if (block.moves > 0 && !visit(block)) return false;
  }
  return true;
}

}  // namespace nimlab::language
