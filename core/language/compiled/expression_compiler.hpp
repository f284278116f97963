// Turns expressions into instructions. A loop over a few known items is written out, so that on a board
// every index is a constant, and most tests of its edges vanish.
#pragma once

#include <optional>
#include <vector>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

/// Everything here throws NotCompilable for what only the evaluator can do.
class ExpressionCompiler {
 public:
  /// An interval of up to `most_written_out` known numbers is no loop.
  ExpressionCompiler(ProgramBuilder& program, const StateLayout& layout, Number most_written_out)
      : program(program), lists(program), graphs(program, layout), most_written_out_(most_written_out) {}

  Symbol value(const Expression& expression);
  Register number(const Expression& expression) { return value(expression).number(); }
  Register truth(const Expression& expression) { return value(expression).holds(); }
  void bind(std::size_t place, const Symbol& symbol);

  /// For an interval that is not written out: opens a loop over it, and returns its variable.
  std::optional<Register> open_loop(const Expression& range);
  /// Skips the rest of the stretch as soon as the condition is seen not to have this truth. False if it
  /// never has.
  bool go_on_if(const Expression& condition, bool truth);

  ProgramBuilder& program;
  ListSymbols lists;
  GraphSymbols graphs;

 private:
  struct Interval {
    Register first = zero;
    Register last = zero;
    Register step = one;
  };

  std::optional<Interval> interval(const Expression& range);
  /// Nothing unless it is known.
  std::optional<Number> length_of(const Interval& numbers);
  Symbol written_out(const Interval& numbers);

  // Each of these serves some functions, and gives nothing for the others.
  std::optional<Symbol> logic(const Expression& call);
  std::optional<Symbol> comparison(const Expression& call);
  std::optional<Symbol> arithmetic(const Expression& call);
  std::optional<Symbol> fold(const Expression& call);
  std::optional<Symbol> list_function(const Expression& call);
  std::optional<Symbol> graph_function(const Expression& call);

  Symbol sum_or_difference(const Expression& call);
  Symbol binder(const Expression& call);
  /// For `count`, `any` and `all`: how often the body holds, or for `all` fails, before the result is known.
  Register count_in(const Expression& call);
  Symbol constant(const Expression& expression);

  Number most_written_out_;
  std::vector<Symbol> variables_;
};

}  // namespace nimlab::language
