#include "language/compiled/program_builder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace nimlab::language {
namespace {

using enum Operation;

bool is_jump(Operation operation) { return operation >= skip_if && operation <= repeat; }

/// Drops what computes a value that nothing needs.
void prune(std::vector<Instruction>& instructions, const Program& program) {
  std::vector<bool> is_needed(program.registers.size());
  for (const Offer& made : program.offers) {
    for (const Register number : made.numbers) is_needed[number] = true;
  }
  for (const CallOut& call : program.call_outs) {
    for (const Register operand : call.operands) is_needed[operand] = true;
  }
  const auto is_idle = [&](const Instruction& step) {
    return step.operation < forbid && !is_needed[step.out];
  };
  for (const Instruction& step : std::views::reverse(instructions)) {
    if (is_idle(step)) continue;
    is_needed[step.a] = true;
    is_needed[step.b] = true;
    if (step.operation == select) is_needed[step.c] = true;
  }
  std::erase_if(instructions, is_idle);
}

}  // namespace

ProgramBuilder::ProgramBuilder(std::size_t inputs, Budget& budget)
    : inputs_(inputs), budget_(budget), stretches_(1) {
  constant(0);
  constant(1);
  while (origins_.size() < first_input + inputs) new_register({});
}

void ProgramBuilder::count_steps(std::size_t steps) {
  constexpr std::size_t most_steps = 400'000;
  steps_ += steps;
  budget_.charge(steps);
  if (steps_ > most_steps) throw TooLong();
}

Register ProgramBuilder::new_register(Origin origin, Number value) {
  origins_.push_back(origin);
  program_.registers.push_back(value);
  return static_cast<Register>(origins_.size() - 1);
}

Register ProgramBuilder::constant(Number value) {
  const auto [entry, is_new] = constants_.try_emplace(value);
  if (is_new) entry->second = new_register({.is_constant = true}, value);
  return entry->second;
}

std::optional<Number> ProgramBuilder::known(Register place) const {
  return origins_[place].is_constant ? std::optional(program_.registers[place]) : std::nullopt;
}

Number ProgramBuilder::bound(Register place) const {
  const Instruction& made = origins_[place].made;
  return made.operation == least ? std::min(bound(made.a), bound(made.b))
                                 : known(place).value_or(largest_number);
}

std::optional<Register> ProgramBuilder::simplified(Operation operation, Register a, Register b, Register c) {
  if (operation == select && (known(a) || b == c)) return a == zero ? c : b;
  if ((operation == add || operation == subtract) && b == zero) return a;
  if (operation == add && a == zero) return b;
  if (a == b && (operation == equal || operation == subtract)) return operation == equal ? one : zero;
  if (operation == subtract) {
    // A move that is taken back and made again comes to these.
    if (const Instruction& left = origins_[a].made; left.operation == add && left.b == b) return left.a;
    if (const Instruction& right = origins_[b].made; right.operation == subtract && right.a == a)
      return right.b;
  }
  if (const Instruction left = origins_[a].made; operation == less && left.operation == add && left.b == b)
    return compute(less, left.a, zero);
  const std::vector<Number>& values = program_.registers;
  Number result = 0;
  if (known(a) && known(b) && calculate(operation, values[a], values[b], 0, result)) return constant(result);
  return std::nullopt;
}

std::size_t ProgramBuilder::depth_for(Operation operation, Register a, Register b, Register c) const {
  // A test of one cell of a board serves many moves, and cannot fail.
  const auto is_given = [&](Register place) { return place < first_input + inputs_ || known(place); };
  if ((operation == equal || operation == least) && is_given(a) && is_given(b)) return 0;
  std::size_t depth = std::max({origins_[a].depth, origins_[b].depth, origins_[c].depth});
  while (depth + 1 < stretches_.size() && !stretches_[depth + 1].entry) ++depth;
  return depth;
}

Register ProgramBuilder::compute(Operation operation, Register a, Register b, Register c) {
  count_steps(1);
  if (const std::optional<Register> simple = simplified(operation, a, b, c)) return *simple;
  const Formula formula{operation, a, b, c};
  const auto [entry, is_new] = computed_.try_emplace(formula);
  if (!is_new) return entry->second;
  count_steps(4);
  const std::size_t depth = depth_for(operation, a, b, c);
  entry->second = new_register({depth, false, {operation, zero, a, b, c}});
  stretches_[depth].instructions.push_back({operation, entry->second, a, b, c});
  stretches_[depth].formulas.push_back(formula);
  return entry->second;
}

Register ProgramBuilder::both(Register a, Register b) {
  const auto [first, second] = std::minmax(a, b);
  if (first == zero) return zero;
  return first == one || a == b ? second : compute(least, first, second);
}

Register ProgramBuilder::either(Register a, Register b) {
  const auto [first, second] = std::minmax(a, b);
  if (first == one) return one;
  return first == zero || a == b ? second : compute(most, first, second);
}

void ProgramBuilder::forbid(Register holds) {
  const Register faults = both(reached_, holds);
  if (faults != zero) stretches_.back().instructions.push_back({Operation::forbid, zero, faults});
}

void ProgramBuilder::open() {
  stretches_.back().is_straight = false;
  stretches_.push_back({.end = labels_, .outer_reached = reached_});
  labels_ += 3;
}

Register ProgramBuilder::open_loop(Register first, Register last) {
  // A loop that the evaluator would not come to is empty.
  const Register from = compute(select, reached_, first, one);
  const Register to = compute(select, reached_, last, zero);
  open();
  reached_ = one;
  const Register variable = new_register({stretches_.size() - 1});
  stretches_.back().entry = {enter, variable, from, to, stretches_.back().end + 2};
  return variable;
}

void ProgramBuilder::close() {
  const Stretch inner = std::move(stretches_.back());
  stretches_.pop_back();
  reached_ = inner.outer_reached;
  for (const Formula& formula : inner.formulas) computed_.erase(formula);
  count_steps(inner.instructions.size() / 8);

  std::vector<Instruction>& outer = stretches_.back().instructions;
  const auto mark = [&](Register place) { outer.push_back({.operation = label, .c = place}); };
  if (inner.entry) {
    outer.push_back(*inner.entry);
    if (inner.is_straight && !inner.instructions.empty() &&
        inner.instructions.back().operation == Operation::offer)
      outer.back().operation = enter_straight;
    mark(inner.end + 1);
  }
  outer.insert(outer.end(), inner.instructions.begin(), inner.instructions.end());
  mark(inner.end);
  if (!inner.entry) return;
  outer.push_back({repeat, inner.entry->out, zero, inner.entry->b, inner.end + 1});
  mark(inner.end + 2);
}

bool ProgramBuilder::go_on_if(Register holds, bool truth) {
  while (origins_[holds].made.operation == equal && origins_[holds].made.b == zero) {
    holds = origins_[holds].made.a;
    truth = !truth;
  }
  if (holds == (truth ? one : zero)) return true;
  Stretch& stretch = stretches_.back();
  stretch.instructions.push_back({truth ? skip_unless : skip_if, zero, holds, zero, stretch.end});
  for (std::vector<Register> rest(truth ? 0 : 1, holds); !rest.empty();) {
    const Register any = rest.back();
    rest.pop_back();
    if (const Instruction& made = origins_[any].made;
        stretch.ruled_out.insert(any).second && made.operation == most)
      rest.insert(rest.end(), {made.a, made.b});
  }
  return !known(holds);
}

bool ProgramBuilder::is_ruled_out(Register holds) const {
  return holds == zero ||
         std::ranges::any_of(stretches_, [&](const Stretch& open) { return open.ruled_out.contains(holds); });
}

Register ProgramBuilder::accumulator() {
  const Register total = new_register({stretches_.size() - 1});
  stretches_.back().instructions.push_back({add, total});
  return total;
}

void ProgramBuilder::add_to(Register accumulator, Register number) {
  stretches_.back().instructions.push_back({add, accumulator, accumulator, number});
}

void ProgramBuilder::leave_if(Register holds) {
  stretches_.back().instructions.push_back({skip_if, zero, holds, zero, stretches_.back().end + 2});
}

Register ProgramBuilder::call_out(std::vector<Register> operands, std::unique_ptr<Helper> helper) {
  count_steps(8 + operands.size());
  const Register result = new_register({stretches_.size() - 1});
  const auto place = static_cast<Register>(program_.call_outs.size());
  stretches_.back().instructions.push_back({Operation::call_out, result, reached_, zero, place});
  program_.call_outs.push_back({std::move(operands), std::move(helper)});
  return result;
}

void ProgramBuilder::offer(std::vector<Register> numbers, bool falls_apart) {
  count_steps(numbers.size());
  Offer made{std::move(numbers), {}, falls_apart};
  for (std::size_t place = 0; made.numbers.size() == inputs_ && place < inputs_; ++place) {
    if (made.numbers[place] != first_input + place) made.changed.push_back(place);
  }
  const auto place = static_cast<Register>(program_.offers.size());
  stretches_.back().instructions.push_back({.operation = Operation::offer, .c = place});
  program_.offers.push_back(std::move(made));
}

Program ProgramBuilder::finished() && {
  std::vector<Instruction>& labelled = stretches_.front().instructions;
  prune(labelled, program_);
  std::vector<Register> places(labels_);
  for (const Instruction& step : labelled) {
    if (step.operation == label) {
      places[step.c] = static_cast<Register>(program_.instructions.size());
    } else {
      program_.instructions.push_back(step);
    }
  }
  for (Instruction& step : program_.instructions) {
    if (is_jump(step.operation)) step.c = places[step.c];
  }
  program_.instructions.emplace_back();
  return std::move(program_);
}

}  // namespace nimlab::language
