#include "language/compiled/machine.hpp"

#include <algorithm>
#include <utility>

namespace nimlab::language {
namespace {

constexpr std::uint64_t most_steps = std::uint64_t{1} << 27U;
/// A shorter loop is done sooner one move at a time.
constexpr Number least_block = 8;

}  // namespace

Machine::Machine(Program program) : program_(std::move(program)), blocks_(program_) {
  for (const Offer& offer : program_.offers) {
    for (const Register number : offer.numbers) columns_.push_back({&program_.registers[number], 0});
  }
  std::span<const Column> rest = columns_;
  for (const Offer& offer : program_.offers) {
    single_moves_.push_back({1, rest.first(offer.numbers.size()), offer.changed, false, offer.falls_apart});
    rest = rest.subspan(offer.numbers.size());
  }
}

std::uint64_t Machine::bytes() const {
  return (std::uint64_t{48} * (program_.registers.size() + columns_.size())) + blocks_.bytes();
}

bool Machine::call_out(const Instruction& step, std::uint64_t& steps) {
  Number* const values = program_.registers.data();
  const CallOut& call = program_.call_outs[step.c];
  operands_.clear();
  for (const Register operand : call.operands) operands_.push_back({values + operand, 0});
  values[step.out] = 0;
  if (rehearsed_calls_) {
    call.helper->foresee(operands_, *rehearsed_calls_);
    return true;
  }
  return values[step.a] == 0 ||
         (call.helper->help(operands_, {values + one, 0}, {values + step.out, 1}, steps) &&
          steps <= most_steps);
}

void Machine::rehearse(std::span<const Number> inputs, double calls) {
  std::uint64_t work = 0;
  rehearsed_calls_ = calls;
  list(inputs, work, [](const Block&) { return false; });
  rehearsed_calls_.reset();
}

Listed Machine::list(std::span<const Number> inputs, std::uint64_t& work, Visitor<Block> visit) {
  Number* const values = program_.registers.data();
  std::ranges::copy(inputs, values + first_input);
  const Instruction* const first = program_.instructions.data();
  std::uint64_t steps = program_.instructions.size() / 2;
  const auto end = [&](Listed listed) {
    work += steps;
    return listed;
  };

  for (const Instruction* next = first;;) {
    const Instruction& step = *next++;
    const Number a = values[step.a];
    const Number b = values[step.b];
    Number& out = values[step.out];
    switch (step.operation) {
      case Operation::forbid:
        if (a != 0) return end(Listed::in_doubt);
        break;
      case Operation::call_out:
        if (!call_out(step, steps)) return end(Listed::in_doubt);
        break;
      case Operation::skip_if:
        if (a != 0) next = first + step.c;
        break;
      case Operation::skip_unless:
        if (a == 0) next = first + step.c;
        break;
      case Operation::enter:
      case Operation::enter_straight:
        out = a;
        if (step.operation == Operation::enter_straight && !rehearsed_calls_ &&
            b > least_block - largest_number && b - least_block >= a &&
            !blocks_.run(step, most_steps, steps, visit))
          return end(Listed::stopped);
        if (out > b) next = first + step.c;
        break;
      case Operation::repeat:
        if (out == b) break;
        ++out;
        steps += static_cast<std::uint64_t>(next - first) - step.c;
        if (steps > most_steps) return end(Listed::in_doubt);
        next = first + step.c;
        break;
      case Operation::offer:
        if (!visit(single_moves_[step.c])) return end(Listed::stopped);
        break;
      case Operation::stop:
        return end(Listed::all);
      default:
        if (!calculate(step.operation, a, b, values[step.c], out)) return end(Listed::in_doubt);
    }
  }
}

}  // namespace nimlab::language
