#include "language/compiled/evaluated.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "language/rule.hpp"

namespace nimlab::language {
namespace {

void add_registers(const Symbol& symbol, std::vector<Register>& registers) {
  if (symbol.kind == Datum::Kind::number || symbol.kind == Datum::Kind::truth)
    registers.push_back(symbol.value);
  for (const Symbol& item : symbol.items) {
    if (item.is_there != one) registers.push_back(item.is_there);
    add_registers(item, registers);
  }
}

/// For a list it gives the length, and keeps the numbers in `items`.
class Evaluation final : public Helper {
 public:
  Evaluation(const Expression& expression, Datum::Kind kind, std::span<const Symbol> variables,
             const StateLayout& layout, bool is_in_loop)
      : expression_(expression), kind_(kind), board_(layout.board) {
    for (std::size_t place = 0; place < variables.size(); ++place) {
      if (!expression.mentions(static_cast<std::int64_t>(place))) continue;
      variables_.emplace_back(place, variables[place]);
      add_registers(variables[place], operands);
    }
    // In a loop it often depends only on the state, or only on a few numbers that come back in every state.
    constexpr std::size_t few = 3;
    results_.resize(is_in_loop && kind != Datum::Kind::list && operands.size() <= few ? 4096 : 1);
    numbers_.resize(results_.size() * operands.size());
  }

  bool help(std::span<const Column> columns, Column wanted, std::span<Number> results,
            std::uint64_t& steps) override {
    for (std::size_t move = 0; move < results.size(); ++move) {
      if (wanted[move] == 0) continue;
      std::uint64_t slot = 0;
      for (const Column column : columns) slot = (67 * slot) + static_cast<std::uint64_t>(column[move]);
      slot &= results_.size() - 1;
      std::optional<Number>& result = results_[static_cast<std::size_t>(slot)];
      const auto numbers =
          std::span(numbers_).subspan(static_cast<std::size_t>(slot) * columns.size(), columns.size());
      const auto now = [&](Column column) { return column[move]; };
      if (!result || !std::ranges::equal(columns, numbers, {}, now)) {
        std::ranges::transform(columns, numbers.begin(), now);
        result = evaluate(numbers, steps);
      }
      if (!result || steps > 4 * most_listing_steps) return false;
      results[move] = *result;
    }
    return true;
  }

  /// Of compiling, for its copy of the expression and its slots.
  [[nodiscard]] std::size_t steps() const { return 200 + (results_.size() / 2); }

  std::vector<Register> operands;
  SharedNumbers items = std::make_shared<std::vector<Number>>();

 private:
  std::optional<Number> evaluate(std::span<const Number> rest, std::uint64_t& steps) {
    constexpr std::uint64_t steps_for_work = 4;
    Budget budget = Budget::of_work(most_listing_steps);
    Evaluator evaluator(budget, {});
    evaluator.is_in_rule = true;
    evaluator.allow_items(most_items_in_play);
    for (const auto& [place, symbol] : variables_) evaluator.bind(place, take(symbol, rest));
    std::optional<Number> result;
    try {
      result = number_of(evaluator.value(expression_));
    } catch (const std::runtime_error&) {
      // The evaluator names the fault when it lists this state.
      result.reset();
    }
    steps += steps_for_work * (16 + budget.work());
    return result;
  }

  std::optional<Number> number_of(const Datum& found) const {
    if (found.kind != kind_) return std::nullopt;
    if (kind_ != Datum::Kind::list) return found.number;
    items->clear();
    for (const Datum& item : *found.items) {
      if (item.kind != Datum::Kind::number) return std::nullopt;
      items->push_back(item.number);
    }
    return std::ssize(*items);
  }

  /// The value of a symbol, from the numbers that `add_registers` named.
  Datum take(const Symbol& symbol, std::span<const Number>& rest) const {
    const auto next = [&] { return std::exchange(rest, rest.subspan(1))[0]; };
    if (symbol.kind == Datum::Kind::number || symbol.kind == Datum::Kind::truth)
      return {.kind = symbol.kind, .number = next()};
    if (symbol.kind == Datum::Kind::graph) return Datum::of(take_graph(rest));
    std::vector<Datum> found;
    found.reserve(symbol.items.size());
    for (const Symbol& item : symbol.items) {
      const bool is_there = item.is_there == one || next() != 0;
      if (Datum taken = take(item, rest); is_there) found.push_back(std::move(taken));
    }
    return Datum::list(std::move(found), symbol.kind);
  }

  GraphValue take_graph(std::span<const Number>& flags) const {
    GraphValue graph = *board_;
    const auto keep_flagged = [&](auto& all) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < all.size(); kept += static_cast<std::size_t>(flags[i++]))
        all[kept] = all[i];
      flags = flags.subspan(all.size());
      all.resize(kept);
    };
    keep_flagged(graph.vertices);
    keep_flagged(graph.edges);
    return graph;
  }

  Expression expression_;
  Datum::Kind kind_;
  std::shared_ptr<const GraphValue> board_;
  std::vector<std::pair<std::size_t, Symbol>> variables_;
  /// The operands and the result of the last evaluation that fell in each slot.
  std::vector<Number> numbers_;
  std::vector<std::optional<Number>> results_;
};

class ItemAt final : public Helper {
 public:
  explicit ItemAt(SharedNumbers items) : items_(std::move(items)) {}

  bool help(std::span<const Column> places, Column /*wanted*/, std::span<Number> results,
            std::uint64_t& /*steps*/) override {
    // They are the loop's variable, and so follow each other.
    std::copy_n(items_->begin() + static_cast<std::ptrdiff_t>(places[0][0] - 1), results.size(),
                results.begin());
    return true;
  }

 private:
  SharedNumbers items_;
};

Register result_of(ProgramBuilder& program, std::unique_ptr<Evaluation> evaluation) {
  program.count_steps(evaluation->steps());
  std::vector<Register> operands = std::move(evaluation->operands);
  return program.call_out(std::move(operands), std::move(evaluation));
}

}  // namespace

Register open_loop_over(ProgramBuilder& program, SharedNumbers numbers, Register count) {
  const Register place = program.open_loop(one, count);
  return program.call_out({place}, std::make_unique<ItemAt>(std::move(numbers)));
}

Register evaluate_scalar(ProgramBuilder& program, const Expression& expression, Datum::Kind kind,
                         std::span<const Symbol> variables, const StateLayout& layout) {
  return result_of(program,
                   std::make_unique<Evaluation>(expression, kind, variables, layout, program.loops() > 0));
}

Register open_evaluated_loop(ProgramBuilder& program, const Expression& range,
                             std::span<const Symbol> variables, const StateLayout& layout) {
  auto evaluation = std::make_unique<Evaluation>(range, Datum::Kind::list, variables, layout, false);
  SharedNumbers items = evaluation->items;
  return open_loop_over(program, std::move(items), result_of(program, std::move(evaluation)));
}

}  // namespace nimlab::language
