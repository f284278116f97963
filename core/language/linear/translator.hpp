// Turns expressions into linear statements. It takes only what has a value for all numbers, so nothing that
// it takes can fail.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "automata/statement.hpp"
#include "language/evaluator.hpp"

namespace nimlab::language {

using automata::Linear;
using automata::Statement;
using automata::Variable;

/// Its reason names what is not linear.
class NotLinear : public OutOfBudget {
 public:
  using OutOfBudget::OutOfBudget;
};

/// A value of known shape, whose numbers depend on variables.
struct Shaped {
  Datum::Kind kind = Datum::Kind::number;
  Linear number;
  /// The number is not below 0, though its form may not show that.
  bool is_natural = false;
  Statement truth;
  std::vector<Shaped> items;

  static Shaped whole(Linear number) { return {.number = std::move(number)}; }
  static Shaped condition(Statement truth) { return {.kind = Datum::Kind::truth, .truth = std::move(truth)}; }
  /// These two throw NotLinear for anything but numbers, conditions, lists and tuples.
  static Shaped of(const Datum& value);
  /// With each of its numbers as the next variable.
  static Shaped like(const Datum& sample, const std::function<Variable()>& next);

  [[nodiscard]] std::optional<Datum> constant() const;
  /// Its numbers in order. Throws NotLinear unless it has the sample's shape.
  void add_numbers(const Datum& sample, std::vector<Linear>& numbers) const;
};

/// Holds where there are values of the hidden variables that meet the condition.
struct Guard {
  Statement condition;
  std::vector<Variable> hidden;

  [[nodiscard]] Statement with(const Statement& more) const { return exists(hidden, condition & more); }
  friend Guard operator&(Guard a, const Guard& b) {
    a.condition = a.condition & b.condition;
    a.hidden.insert(a.hidden.end(), b.hidden.begin(), b.hidden.end());
    return a;
  }
};

struct Case {
  Guard guard;
  Shaped value;
};

/// Of a value, exactly one holds, and in one way. Of a range, each way in which one holds is an item.
using Cases = std::vector<Case>;
using Scope = std::vector<Shaped>;

/// All its functions throw NotLinear.
class Translator {
 public:
  /// Those below are the caller's.
  static constexpr Variable first_hidden = 100;

  explicit Translator(Budget& budget) : budget_(budget) {}

  Cases value(const Expression& expression, const Scope& scope);
  Statement truth(const Expression& expression, const Scope& scope);
  /// Visits each way to choose the variables of the ranges, with its guard, and with the scope that then has
  /// them.
  void for_each_choice(const Ranges& ranges, const Scope& scope,
                       const std::function<void(const Guard&, const Scope&)>& visit);
  /// That the number is an item of the range.
  Statement is_in(const Linear& number, const Expression& range, const Scope& scope);
  Variable fresh() { return next_++; }

  /// For the functions that ask about a position.
  std::function<Cases(const Expression& call, const Scope& scope)> question;
  /// Short intervals of constants are written out, so that any function may be applied to their items.
  std::int64_t most_written_out = 0;

 private:
  using Arguments = std::span<const Shaped>;
  using Apply = std::function<Cases(Arguments)>;

  Cases for_all_values(std::span<const Expression> parts, const Scope& scope, const Apply& apply);
  Cases items_of(const Expression& range, const Scope& scope);
  Cases interval(const Linear& first, const std::optional<Linear>& last, std::int64_t step);
  Cases logic(const Expression& call, const Scope& scope);
  Cases bound(const Expression& binder, const Scope& scope);
  Cases applied(const Expression& call, Arguments arguments);
  Cases evaluated(const Expression& call, std::vector<Datum> arguments);
  Cases arithmetic(const Expression& call, Arguments arguments);
  Cases remainder(const Linear& number, std::int64_t modulus);
  Cases quotient(const Shaped& dividend, std::int64_t divisor);

  // In digit_functions.cpp: those that are not linear, but that an automaton can check in one numeration.
  std::optional<Cases> digit_function(const Expression& call, Arguments arguments);
  /// For a comparison of a count of digits with a constant, or its parity.
  std::optional<Statement> digit_count(const Expression& call, const Scope& scope);

  Budget& budget_;
  Variable next_ = first_hidden;
};

/// That the machine, which reads so many variables, holds of these numbers.
Statement machine_at(
    Translator& translator, std::span<const Linear> numbers, automata::Numeration numeration,
    std::function<automata::Automaton(automata::Automata&, const std::vector<Variable>&)> build);

}  // namespace nimlab::language
