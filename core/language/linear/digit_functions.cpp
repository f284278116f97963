// Functions that are not linear, but that an automaton can check in one numeration.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/linear/translator.hpp"

namespace nimlab::language {
namespace {

using automata::Automata;
using automata::Digit;
using automata::Numeration;
using Key = Automata::Key;
using Variables = std::vector<Variable>;

constexpr Key spoilt = UINT64_MAX;

const Linear& natural_in(const Shaped& value, const Expression& call) {
  if (value.kind != Datum::Kind::number || !(value.is_natural || value.number.is_natural()))
    throw NotLinear("its " + in_quotes(call.function->name) + " may be of a number below 0");
  return value.number;
}

/// Each column has an even number of ones.
automata::Automaton balanced(Automata& automata, const Variables& variables) {
  const auto step = [&](std::size_t layer, Key key, Digit digit) {
    const Key parity = key ^ digit;
    return key == spoilt || (layer + 1 == variables.size() && parity != 0) ? spoilt : parity;
  };
  return automata.explored(variables, 0, step, [](Key key) { return key == 0 ? 1U : 0U; });
}

/// The second number has the digits of the first, moved up one place. A key is the digit that the first owes.
automata::Automaton moved_up(Automata& automata, const Variables& variables) {
  const auto step = [](std::size_t layer, Key key, Digit digit) -> Key {
    if (key == spoilt || (layer == 0 && digit != key)) return spoilt;
    return layer == 0 ? 0 : digit;
  };
  return automata.explored(variables, 0, step, [](Key key) { return key == 0 ? 1U : 0U; });
}

/// The second number is the last 1 of the first, in its place.
automata::Automaton last_one(Automata& automata, const Variables& variables) {
  enum Stage : std::uint8_t { all_zeros, after_zero, after_one, passed_one, found };
  const auto step = [](std::size_t layer, Key key, Digit digit) -> Key {
    if (key == spoilt || key == found) return digit == 0 ? key : spoilt;
    if (layer == 0) return digit == 1 ? Key{after_one} : key == all_zeros ? Key{all_zeros} : Key{after_zero};
    if (digit == 1) return key == after_one ? Key{found} : spoilt;
    return key == all_zeros ? all_zeros : passed_one;
  };
  return automata.explored(variables, all_zeros, step,
                           [](Key key) { return key == all_zeros || key == found ? 1U : 0U; });
}

}  // namespace

Statement machine_at(Translator& translator, std::span<const Linear> numbers, Numeration numeration,
                     std::function<automata::Automaton(Automata&, const Variables&)> build) {
  // A number that is a variable is read as it stands, where that keeps the variables in order.
  Variables read;
  Guard copies;
  for (const Linear& number : numbers) {
    const Variable own = number.is_constant() ? 0 : number.factors.begin()->first;
    const bool serves = number == Linear::of(own) && (read.empty() || own > read.back());
    read.push_back(serves ? own : translator.fresh());
    if (!serves) copies = copies & Guard{automata::equal(Linear::of(read.back()), number), {read.back()}};
  }
  return copies.with(Statement({.kind = Statement::Kind::machine,
                                .variables = read,
                                .numeration = numeration,
                                .build = std::move(build)}));
}

std::optional<Cases> Translator::digit_function(const Expression& call, Arguments arguments) {
  if (!call.calls_any({"xor", "golden", "least_fibonacci"})) return std::nullopt;
  std::vector<Linear> numbers;
  for (const Shaped& argument : arguments) {
    const bool is_spread = call.calls("xor") && argument.kind == Datum::Kind::list;
    for (const Shaped& item : is_spread ? std::span(argument.items) : std::span(&argument, 1))
      numbers.push_back(natural_in(item, call));
  }
  const Variable result = fresh();
  const Linear found = Linear::of(result);
  const auto giving = [&](const Statement& condition) {
    return Cases{{{condition, {result}}, Shaped::whole(found)}};
  };
  numbers.push_back(found);
  if (call.calls("xor")) return giving(machine_at(*this, numbers, {}, balanced));
  if (call.calls("least_fibonacci")) return giving(machine_at(*this, numbers, automata::fibonacci, last_one));
  // Moving the Fibonacci digits of n - 1 up one place gives 1 less than n times the golden ratio, rounded
  // down.
  const std::vector lowered{numbers[0] - Linear{1}, found - Linear{1}};
  return giving((automata::equal(numbers[0], {}) & automata::equal(found, {})) |
                machine_at(*this, lowered, automata::fibonacci, moved_up));
}

std::optional<Statement> Translator::digit_count(const Expression& call, const Scope& scope) {
  constexpr std::int64_t most_counted = 64;
  const bool is_parity = call.calls_any({"odd", "even"});
  if (!is_parity && !(call.calls_any({"==", "!="}) && call.parts[1].is_literal())) return std::nullopt;
  const Expression& count = call.parts[0];
  if (!count.calls_any({"ones", "last_zeros"}) || count.parts.size() > 2 ||
      (count.parts.size() == 2 && !count.parts[1].is_literal()))
    return std::nullopt;
  const std::int64_t base = count.parts.size() == 2 ? count.parts[1].value.number : 2;
  const std::int64_t wanted =
      is_parity ? static_cast<std::int64_t>(call.calls("odd")) : call.parts[1].value.number;
  if (base < 2 || base > Numeration::largest || wanted < 0 || wanted > most_counted) return std::nullopt;
  const auto build = [=, counts_ones = count.calls("ones")](Automata& automata, const Variables& variables) {
    // A key is 0 for the number 0, and otherwise 1 more than the count.
    const auto step = [=](std::size_t /*layer*/, Key key, Digit digit) -> Key {
      if (key == 0 && digit == 0) return 0;
      const Key so_far = std::max<Key>(key, 1) - 1;
      const Key next = counts_ones ? so_far + digit : digit == 0 ? so_far + 1 : 0;
      return 1 + (is_parity ? next % 2 : std::min(next, static_cast<Key>(wanted) + 1));
    };
    return automata.explored(variables, 0, step, [=](Key key) {
      return std::cmp_equal(std::max<Key>(key, 1) - 1, wanted) ? 1U : 0U;
    });
  };
  Statement some = false;
  for (const auto& [guard, number] : value(count.parts[0], scope))
    some = some |
           guard.with(machine_at(*this, {&natural_in(number, count), 1}, {static_cast<Digit>(base)}, build));
  return call.calls("!=") ? !some : some;
}

}  // namespace nimlab::language
