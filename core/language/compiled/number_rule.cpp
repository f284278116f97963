#include "language/compiled/number_rule.hpp"

#include <algorithm>
#include <utility>

namespace nimlab::language {
namespace {

constexpr std::uint64_t most_steps = std::uint64_t{1} << 27U;
/// A shorter loop is done sooner one move at a time.
constexpr Number least_block = 8;

}  // namespace

NumberRule::NumberRule(CompiledRule compiled) : compiled_(std::move(compiled)), blocks_(compiled_.program) {
  const Program& program = compiled_.program;
  for (const Offer& offer : program.offers) {
    for (const Register number : offer.numbers) columns_.push_back({&program.registers[number], 0});
  }
  std::span<const Column> rest = columns_;
  for (const Offer& offer : program.offers) {
    single_moves_.push_back({1, rest.first(offer.numbers.size()), offer.changed, false});
    rest = rest.subspan(offer.numbers.size());
  }
}

bool NumberRule::may_split() const {
  return std::ranges::any_of(single_moves_,
                             [&](const Block& move) { return move.columns.size() != width(); });
}

std::uint64_t NumberRule::bytes() const {
  return (std::uint64_t{48} * (compiled_.program.registers.size() + columns_.size())) + blocks_.bytes();
}

std::optional<bool> NumberRule::is_prime(Number number, std::uint64_t& steps) {
  constexpr Number most_remembered = Number{1} << 17U;
  if (number < 2) return false;
  std::uint8_t unremembered = 0;
  if (number < most_remembered && number >= std::ssize(primes_))
    primes_.resize(static_cast<std::size_t>(std::min(2 * number, most_remembered)));
  std::uint8_t& known = number < most_remembered ? primes_[static_cast<std::size_t>(number)] : unremembered;
  if (known == 0) {
    const Number root = whole_root(number);
    steps += static_cast<std::uint64_t>(root);
    if (steps > most_steps) return std::nullopt;
    Number divisor = 2;
    while (divisor <= root && number % divisor != 0) ++divisor;
    known = divisor > root ? 2 : 1;
  }
  return known == 2;
}

Listed NumberRule::list(std::span<const Number> state, bool warily, std::uint64_t& work,
                        Visitor<Block> visit) {
  Number* const values = compiled_.program.registers.data();
  std::ranges::copy(state, values + first_input);
  const Instruction* const first = compiled_.program.instructions.data();
  std::uint64_t steps = compiled_.program.instructions.size() / 2;
  blocks_.start(warily);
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
      case Operation::is_prime: {
        const std::optional<bool> found = is_prime(a, steps);
        if (!found) return end(Listed::in_doubt);
        out = *found ? 1 : 0;
        break;
      }
      case Operation::forbid:
        if (a != 0) return end(Listed::in_doubt);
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
        if (step.operation == Operation::enter_straight && b > least_block - largest_number &&
            b - least_block >= a && !blocks_.run(step, most_steps, steps, visit))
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
