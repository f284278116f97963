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

/// The first number ends in an even number of zeros, and the second has its digits and one more zero.
automata::Automaton wythoff_pair(Automata& automata, const Variables& variables) {
  enum Ending : std::uint8_t { all_zeros, even_zeros, odd_zeros, endings };
  // A key also holds the digit that the first number owes.
  const auto step = [](std::size_t layer, Key key, Digit digit) -> Key {
    if (key == spoilt || (layer == 0 && digit != key / endings)) return spoilt;
    const Key ending = key % endings;
    if (layer == 1) return ending + (Key{digit} * endings);
    return digit != 0 || ending == odd_zeros ? even_zeros : ending == all_zeros ? all_zeros : odd_zeros;
  };
  return automata.explored(variables, all_zeros, step, [](Key key) { return key <= even_zeros ? 1U : 0U; });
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
  if (!call.calls_any({"xor", "golden", "beatty", "least_fibonacci"})) return std::nullopt;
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
  const Linear step = call.calls("golden") ? Linear{1} : numbers[1];
  if (!step.is_constant() || step.constant < 1 || step.constant > Numeration::largest)
    throw NotLinear("its " + in_quotes("beatty") + " has no small constant step");
  // Fraenkel (1982): in this numeration, those are the pairs of this value and that plus n steps.
  const std::vector pair{found, found + (numbers[0] * step.constant)};
  return giving(machine_at(*this, pair, {static_cast<Digit>(step.constant), 1}, wythoff_pair));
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
