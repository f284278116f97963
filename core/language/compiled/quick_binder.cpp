#include "language/compiled/quick_binder.hpp"

#include <algorithm>
#include <utility>

#include "language/compiled/expression_compiler.hpp"

namespace nimlab::language {

std::unique_ptr<QuickBinder> QuickBinder::of(const Expression& binder, bool may_stop, Evaluator& host) {
  const Expression& body = binder.parts[1];
  std::vector<std::size_t> places;
  for (std::int64_t place = 0; place < binder.number; ++place) {
    if (body.mentions(place)) places.push_back(static_cast<std::size_t>(place));
  }
  ProgramBuilder program(places.size() + 2, host.budget);
  const StateLayout layout;
  const Plan plan;
  ExpressionCompiler compiler(program, layout, plan);
  compiler.host = &host;
  compiler.may_stop = may_stop;
  Register input = first_input;
  for (const std::size_t place : places) compiler.bind(place, Symbol::whole(input++));
  try {
    compiler.bind(static_cast<std::size_t>(binder.number),
                  Symbol::whole(program.open_loop(input, input + 1)));
    const Symbol value = compiler.value(body);
    if (value.kind != Datum::Kind::number && value.kind != Datum::Kind::truth) return nullptr;
    program.offer({value.value});
    program.close();
    return std::make_unique<QuickBinder>(std::move(program).finished(), std::move(places), value.kind);
  } catch (const NotCompilable&) {
    return nullptr;
  } catch (const NeedsEvaluator&) {
    return nullptr;
  } catch (const TooLong&) {
    return nullptr;
  }
}

bool QuickBinder::read_inputs(std::span<const Datum> variables) {
  inputs_.clear();
  for (const std::size_t place : places_) {
    if (place >= variables.size() || variables[place].kind != Datum::Kind::number) return false;
    inputs_.push_back(variables[place].number);
  }
  inputs_.resize(inputs_.size() + 2);
  return true;
}

void QuickBinder::foresee(std::span<const Datum> farthest, Number last, double items) {
  if (!read_inputs(farthest)) return;
  std::ranges::fill(std::span(inputs_).last(2), last);
  machine_.rehearse(inputs_, items);
}

void QuickBinder::run(const Evaluator& host, const Number& next, Number last, Visitor<Block> visit) {
  // So many at a time, so that the clock is looked at.
  constexpr std::uint64_t most_items = 4096;
  if (!read_inputs(host.variables())) return;
  for (Listed listed = Listed::all; listed == Listed::all && next <= last;) {
    const std::uint64_t left = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(next);
    inputs_[places_.size()] = next;
    inputs_.back() = next + static_cast<Number>(std::min(left, most_items - 1));
    std::uint64_t steps = 0;
    listed = machine_.list(inputs_, steps, [&](const Block& values) {
      host.budget.tick();
      return visit(values);
    });
    host.budget.tick(steps / 16);
  }
}

}  // namespace nimlab::language
