// Turns expressions into instructions. A loop over a few known items is written out, so that on a board
// every index is a constant, and most tests of its edges vanish.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

/// What earlier attempts at compiling one text have shown.
struct Plan {
  /// An interval of up to so many known numbers is no loop.
  Number most_written_out = 4;
  /// Whether loops may be sifted; see sieve.hpp.
  bool sifts = false;
  /// Whether a graph that the rule names may become the board, where the state has none.
  bool takes_board = false;
  /// These are left to the evaluator.
  std::set<const Expression*> evaluated;
};

/// Compile again, with this among the plan's `evaluated`.
struct NeedsEvaluator : std::exception {
  explicit NeedsEvaluator(const Expression& what) : expression(&what) {}
  const Expression* expression;
};

/// Compile again, with this as the layout's board.
struct NeedsBoard : std::exception {
  explicit NeedsBoard(std::shared_ptr<const GraphValue> named) : graph(std::move(named)) {}
  std::shared_ptr<const GraphValue> graph;
};

/// Everything here throws one of those two, TooLong, or else NotCompilable.
class ExpressionCompiler {
 public:
  ExpressionCompiler(ProgramBuilder& program, const StateLayout& layout, const Plan& plan)
      : program(program), lists(program), graphs(program, layout), layout_(layout), plan_(plan) {}

  Symbol value(const Expression& expression);
  Register number(const Expression& expression) { return scalar(expression, Datum::Kind::number); }
  Register truth(const Expression& expression) { return scalar(expression, Datum::Kind::truth); }
  /// Forgets the variables after it.
  void bind(std::size_t place, const Symbol& symbol);
  /// Returns those that it forgets, from this one on.
  std::vector<Symbol> unbind(std::size_t place);
  /// The body of a definition, in the place of this use of it.
  Symbol inlined(const Expression& use);

  /// For a range that is not written out: opens a loop over it, and returns its variable.
  std::optional<Register> open_loop(const Expression& range);
  /// The same for just the numbers that pass the tests, which look at no variable but the next one.
  std::optional<Register> open_sifted_loop(const Expression& range, std::span<const Expression* const> tests);
  /// An interval, as a list.
  Symbol written_out(const Expression& range);
  Register is_in(const Symbol& wanted, const Expression& range);
  /// Skips the rest of the stretch as soon as the condition is seen not to have this truth. False if it
  /// never has.
  bool go_on_if(const Expression& condition, bool truth);

  ProgramBuilder& program;
  ListSymbols lists;
  GraphSymbols graphs;
  /// That which will run the program; null for a rule.
  Evaluator* host = nullptr;
  /// Whether it may stop before the last item, so that no position is to be solved ahead of time.
  bool may_stop = false;

 private:
  struct Interval {
    Register first = zero;
    Register last = zero;
    Register step = one;
  };

  Register scalar(const Expression& expression, Datum::Kind kind);
  Symbol compiled(const Expression& expression);
  Symbol constant(const Expression& expression);
  Symbol symbol_of(const Datum& constant);
  std::optional<Interval> interval(const Expression& range);
  /// The largest number unless it is known.
  Number length_of(const Interval& numbers);
  Symbol written_out(const Interval& numbers);

  const StateLayout& layout_;
  const Plan& plan_;
  std::vector<Symbol> variables_;
};

/// A call's arguments, each compiled only when asked for.
class SymbolCall {
 public:
  SymbolCall(ExpressionCompiler& compiler, const Expression& expression)
      : compiler(compiler), expression(expression) {}

  [[nodiscard]] Symbol value(std::size_t i) const { return compiler.value(expression.parts[i]); }
  [[nodiscard]] Register number(std::size_t i) const { return compiler.number(expression.parts[i]); }
  [[nodiscard]] Register truth(std::size_t i) const { return compiler.truth(expression.parts[i]); }
  [[nodiscard]] Symbol whole(Operation operation, Register a, Register b) const {
    return Symbol::whole(program.compute(operation, a, b));
  }

  /// For a binder: does the work while its variable is this item.
  template <class Work>
  [[nodiscard]] auto with(const Symbol& item, const Work& work) const {
    const auto place = static_cast<std::size_t>(expression.number);
    // Names that share a list each have a copy of it, whose binders have the places of the first.
    const std::vector<Symbol> hidden = compiler.unbind(place);
    compiler.bind(place, item);
    auto result = work();
    compiler.unbind(place);
    for (std::size_t i = 0; i < hidden.size(); ++i) compiler.bind(place + i, hidden[i]);
    return result;
  }

  ExpressionCompiler& compiler;
  const Expression& expression;
  ProgramBuilder& program = compiler.program;
  ListSymbols& lists = compiler.lists;
  GraphSymbols& graphs = compiler.graphs;
};

}  // namespace nimlab::language
