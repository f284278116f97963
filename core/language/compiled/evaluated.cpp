#include "language/compiled/evaluated.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "language/rule.hpp"

namespace nimlab::language {
namespace {

using Items = std::shared_ptr<std::vector<Number>>;

void add_registers(const Symbol& symbol, std::vector<Register>& registers) {
  registers.insert(registers.end(), {symbol.is_there, symbol.value});
  for (const Symbol& item : symbol.items) add_registers(item, registers);
}

/// For a list it gives the length, and keeps the numbers in `items`.
class Evaluation final : public Helper {
 public:
  Evaluation(const Expression& expression, Datum::Kind kind, std::span<const Symbol> variables,
             const StateLayout& layout)
      : expression_(expression), kind_(kind), board_(layout.board) {
    for (std::size_t place = 0; place < variables.size(); ++place) {
      if (!expression.mentions(static_cast<std::int64_t>(place))) continue;
      variables_.emplace_back(place, variables[place]);
      add_registers(variables[place], operands);
    }
  }

  bool help(std::span<const Column> columns, Column wanted, std::span<Number> results,
            std::uint64_t& steps) override {
    for (std::size_t move = 0; move < results.size(); ++move) {
      if (wanted[move] == 0) continue;
      // In a loop it often depends only on the state.
      if (!result_ ||
          !std::ranges::equal(columns, numbers_, {}, [&](Column column) { return column[move]; })) {
        numbers_.clear();
        for (const Column column : columns) numbers_.push_back(column[move]);
        result_ = evaluate(steps);
      }
      if (!result_ || steps > 4 * most_listing_steps) return false;
      results[move] = *result_;
    }
    return true;
  }

  std::vector<Register> operands;
  Items items = std::make_shared<std::vector<Number>>();

 private:
  std::optional<Number> evaluate(std::uint64_t& steps) {
    constexpr std::uint64_t steps_for_work = 4;
    Budget budget = Budget::of_work(most_listing_steps);
    Evaluator evaluator(budget, {});
    evaluator.is_in_rule = true;
    evaluator.allow_items(most_items_in_play);
    std::span<const Number> rest = numbers_;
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
    Datum value{.kind = symbol.kind, .number = rest[1]};
    rest = rest.subspan(2);
    if (symbol.kind == Datum::Kind::number || symbol.kind == Datum::Kind::truth) return value;
    std::vector<Datum> found;
    for (const Symbol& item : symbol.items) {
      const bool is_there = rest[0] != 0;
      if (Datum taken = take(item, rest); is_there) found.push_back(std::move(taken));
    }
    if (symbol.kind != Datum::Kind::graph) return Datum::list(std::move(found), symbol.kind);
    GraphValue graph{.origin = board_->origin};
    auto flag = found.begin();
    const auto is_left = [&](const auto&) { return flag++->number != 0; };
    std::ranges::copy_if(board_->vertices, back_inserter(graph.vertices), is_left);
    std::ranges::copy_if(board_->edges, back_inserter(graph.edges), is_left);
    return Datum::of(std::move(graph));
  }

  Expression expression_;
  Datum::Kind kind_;
  std::shared_ptr<const GraphValue> board_;
  std::vector<std::pair<std::size_t, Symbol>> variables_;
  /// The operands and the result of the last evaluation.
  std::vector<Number> numbers_;
  std::optional<Number> result_;
};

class ItemAt final : public Helper {
 public:
  explicit ItemAt(Items items) : items_(std::move(items)) {}

  bool help(std::span<const Column> places, Column /*wanted*/, std::span<Number> results,
            std::uint64_t& /*steps*/) override {
    for (std::size_t move = 0; move < results.size(); ++move)
      results[move] = (*items_)[static_cast<std::size_t>(places[0][move] - 1)];
    return true;
  }

 private:
  Items items_;
};

Register result_of(ProgramBuilder& program, std::unique_ptr<Evaluation> evaluation) {
  // Each holds a copy of its expression.
  program.count_steps(200);
  std::vector<Register> operands = std::move(evaluation->operands);
  return program.call_out(std::move(operands), std::move(evaluation));
}

}  // namespace

Register evaluate_scalar(ProgramBuilder& program, const Expression& expression, Datum::Kind kind,
                         std::span<const Symbol> variables, const StateLayout& layout) {
  return result_of(program, std::make_unique<Evaluation>(expression, kind, variables, layout));
}

Register open_evaluated_loop(ProgramBuilder& program, const Expression& range,
                             std::span<const Symbol> variables, const StateLayout& layout) {
  auto evaluation = std::make_unique<Evaluation>(range, Datum::Kind::list, variables, layout);
  auto item_at = std::make_unique<ItemAt>(evaluation->items);
  const Register place = program.open_loop(one, result_of(program, std::move(evaluation)));
  return program.call_out({place}, std::move(item_at));
}

}  // namespace nimlab::language
