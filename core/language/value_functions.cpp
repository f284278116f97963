// The operators of the language, and its functions of numbers and lists.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <utility>

#include "language/compiled/functions.hpp"
#include "language/evaluator.hpp"
#include "syntax/dots.hpp"

namespace nimlab::language {
namespace {

using Form = Function::Form;
using Numbers = std::vector<std::int64_t>;

/// Each operation says whether it overflowed, as the compilers' built-ins do.
using Arithmetic = bool (*)(std::int64_t, std::int64_t, std::int64_t*);

bool plus(std::int64_t a, std::int64_t b, std::int64_t* sum) { return __builtin_add_overflow(a, b, sum); }
bool minus(std::int64_t a, std::int64_t b, std::int64_t* rest) { return __builtin_sub_overflow(a, b, rest); }
bool times(std::int64_t a, std::int64_t b, std::int64_t* all) { return __builtin_mul_overflow(a, b, all); }
bool nim_sum(std::int64_t a, std::int64_t b, std::int64_t* sum) {
  *sum = a ^ b;
  return false;
}

std::int64_t exactly(const Call& call, Arithmetic operation, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  if (operation(a, b, &result) || result < -largest_number)
    throw TooLarge(std::string(too_large), call.expression.span);
  return result;
}

template <Arithmetic operation>
Datum arithmetic(const Call& call) {
  const std::int64_t left = call.number(0);
  return Datum::whole(exactly(call, operation, left, call.number(1)));
}

Datum to_the_power(const Call& call) {
  std::int64_t base = call.number(0);
  std::int64_t exponent = call.number(1);
  if (exponent < 0) call.refuse("the exponent must not be negative");
  std::int64_t result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = exactly(call, times, result, base);
    if (exponent > 1) base = exactly(call, times, base, base);
  }
  return Datum::whole(result);
}

template <class Relation>
Datum compare(const Call& call) {
  const std::int64_t left = call.number(0);
  return Datum::truth(Relation{}(left, call.number(1)));
}

bool are_both(Datum::Kind kind, const Datum& a, const Datum& b) { return a.kind == kind && b.kind == kind; }

Datum add(const Call& call) {
  const Datum a = call.value(0);
  const Datum b = call.value(1);
  if (are_both(Datum::Kind::number, a, b)) return Datum::whole(exactly(call, plus, a.number, b.number));
  if (a.kind == Datum::Kind::graph && b.items) return graph_with(call, a, b);
  if (!are_both(Datum::Kind::list, a, b)) return call.evaluator.sum_of_games(call, a, b);
  std::vector<Datum> items;
  for (const Datum* list : {&a, &b}) {
    for (const Datum& item : *list->items) call.append(items, item);
  }
  return Datum::list(std::move(items));
}

/// The quotient, rounded down, and what remains.
std::pair<std::int64_t, std::int64_t> divide(const Call& call) {
  const std::int64_t number = call.number(0);
  const std::int64_t divisor = call.number(1);
  if (divisor <= 0) call.refuse("the divisor must be positive");
  const std::int64_t remainder = number % divisor;
  if (remainder < 0) return {(number / divisor) - 1, remainder + divisor};
  return {number / divisor, remainder};
}

Datum divide_exactly(const Call& call) {
  const auto [quotient, remainder] = divide(call);
  if (remainder != 0) call.ask_about_rounding();
  return Datum::whole(quotient);
}

bool equal(const Call& call, const Datum& a, const Datum& b) {
  if (a.kind != b.kind || a.notation || a.shape)
    call.refuse("only two numbers, conditions, lists or tuples can be compared");
  call.evaluator.budget.tick();
  if (!a.items) return a.number == b.number;
  return std::ranges::equal(*a.items, *b.items,
                            [&](const Datum& x, const Datum& y) { return equal(call, x, y); });
}

bool equal(const Call& call) {
  const Datum left = call.value(0);
  return equal(call, left, call.value(1));
}

bool is_among(const Call& call, const Datum& wanted, std::span<const Datum> items) {
  return std::ranges::any_of(items, [&](const Datum& item) { return equal(call, wanted, item); });
}

Datum member(const Call& call) {
  const Datum wanted = call.value(0);
  return Datum::truth(is_among(call, wanted, call.list(1).spread()));
}

Datum subtract(const Call& call) {
  const Datum a = call.value(0);
  if (a.kind == Datum::Kind::graph) return graph_without(call, a, call.value(1));
  if (a.kind != Datum::Kind::list) {
    require_kind(Datum::Kind::number, a, call.expression.parts[0].span);
    return Datum::whole(exactly(call, minus, a.number, call.number(1)));
  }
  const Datum unwanted = call.list(1);
  std::vector<Datum> items;
  for (const Datum& item : *a.items) {
    if (!is_among(call, item, unwanted.spread())) call.append(items, item);
  }
  return Datum::list(std::move(items));
}

struct Steps {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t step = 1;

  [[nodiscard]] bool for_each(Visitor<Datum> visit) const {
    for (std::int64_t next = first; next <= last;) {
      if (!visit(Datum::whole(next))) return false;
      if (plus(next, step, &next)) break;
    }
    return true;
  }
};

Steps steps_of(const Call& call) {
  const bool has_step = call.expression.calls("by");
  const Call bounds(call.evaluator, has_step ? call.expression.parts[0] : call.expression);
  const std::int64_t step = has_step ? call.number(1) : 1;
  if (!bounds.expression.calls_any({"..", endless_range}) || step < 1)
    call.refuse("write this like 2..20 by 2");
  const std::int64_t first = bounds.number(0);
  if (bounds.expression.calls("..")) return {first, bounds.number(1), step};
  const std::int64_t sampled = bounds.evaluator.sampled_numbers;
  if (sampled == 0)
    bounds.refuse("this range needs an upper end. Only those after a claim's \"for\" may have none");
  return {first, exactly(bounds, plus, first, exactly(bounds, times, sampled - 1, step)), step};
}

bool stepped_items(const Call& call, Visitor<Datum> visit) { return steps_of(call).for_each(visit); }

Datum range(const Call& call) {
  const Steps steps = steps_of(call);
  // Without a sign, the distance between any two numbers fits.
  const std::uint64_t distance =
      static_cast<std::uint64_t>(steps.last) - static_cast<std::uint64_t>(steps.first);
  const std::uint64_t taken = distance / static_cast<std::uint64_t>(steps.step);
  if (steps.last >= steps.first)
    call.evaluator.spend_items(static_cast<double>(taken) + 1, call.expression.span);
  std::vector<Datum> items;
  static_cast<void>(steps.for_each([&](const Datum& item) {
    items.push_back(item);
    return true;
  }));
  return Datum::list(std::move(items));
}

Datum dotted(const Call& call) {
  const Progression numbers = progression_to(call.numbers(0), call.number(1), call.expression.span);
  call.evaluator.spend_items(static_cast<double>(numbers.length), call.expression.span);
  std::vector<Datum> items;
  while (items.size() < numbers.length) items.push_back(Datum::whole(numbers.at(items.size())));
  return Datum::list(std::move(items));
}

/// A range in a list stands for its numbers.
Datum literal(const Call& call) {
  std::vector<Datum> items;
  for (const Expression& part : call.expression.parts) {
    const Datum datum = call.evaluator.value(part);
    const bool is_range = part.calls_any({"..", endless_range, "by", dotted_range});
    for (const Datum& item : is_range ? std::span(*datum.items) : std::span(&datum, 1))
      call.append(items, item);
  }
  return Datum::list(std::move(items));
}

Datum tuple(const Call& call) {
  std::vector<Datum> items;
  items.reserve(call.expression.parts.size());
  for (const Expression& part : call.expression.parts) call.append(items, call.evaluator.value(part));
  return Datum::list(std::move(items), Datum::Kind::tuple);
}

/// One list stands for its items.
Datum parts(const Call& call) {
  const Datum given = tuple(call);
  const std::span<const Datum> states =
      given.items->size() == 1 ? given.items->front().spread() : *given.items;
  return Datum::list({states.begin(), states.end()}, Datum::Kind::parts);
}

/// The first argument, which is a list or a tuple.
Datum sequence(const Call& call) {
  Datum datum = call.value(0);
  if (datum.kind != Datum::Kind::tuple) require_kind(Datum::Kind::list, datum, call.expression.parts[0].span);
  return datum;
}

/// From 1, or from -1 at the end.
std::size_t place_in(const Call& call, const Datum& list, std::int64_t index) {
  const std::int64_t length = std::ssize(*list.items);
  if (index == 0 || std::abs(index) > length) call.refuse("this list has no item " + std::to_string(index));
  return static_cast<std::size_t>(index > 0 ? index - 1 : length + index);
}

/// A list of places gives a list of items.
Datum item(const Call& call) {
  const Datum list = sequence(call);
  const Datum places = call.value(1);
  std::vector<Datum> items;
  for (const Datum& place : places.spread()) {
    require_kind(Datum::Kind::number, place, call.expression.parts[1].span);
    const Datum& found = (*list.items)[place_in(call, list, place.number)];
    if (places.kind != Datum::Kind::list) return found;
    call.append(items, found);
  }
  return Datum::list(std::move(items));
}

/// `changed` gives what takes the item's place, if anything does.
template <class Change>
Datum with_item(const Call& call, const Datum& list, std::int64_t index, const Change& changed) {
  const std::size_t place = place_in(call, list, index);
  std::vector<Datum> items;
  items.reserve(list.items->size());
  for (std::size_t i = 0; i < list.items->size(); ++i) {
    const Datum& item = (*list.items)[i];
    if (std::optional<Datum> kept = i == place ? changed(item) : std::optional(item))
      call.append(items, std::move(*kept));
  }
  return Datum::list(std::move(items), list.kind);
}

Datum removed(const Call& call) {
  const Datum list = call.list(0);
  return with_item(call, list, call.number(1), [](const Datum&) { return std::optional<Datum>(); });
}

Datum replaced(const Call& call) {
  const std::size_t arguments = call.expression.parts.size();
  if (arguments != 3 && arguments != 4) call.refuse("replace takes 3 arguments, or 4 for a row and a column");
  const auto newcomer = [&](const Datum&) { return std::optional(call.value(arguments - 1)); };
  const Datum list = sequence(call);
  return with_item(call, list, call.number(1), [&](const Datum& row) {
    if (arguments == 3) return newcomer(row);
    require_kind(Datum::Kind::list, row, call.expression.parts[0].span);
    return std::optional(with_item(call, row, call.number(2), newcomer));
  });
}

/// A tuple stays one.
Datum sorted(const Call& call) {
  const Datum list = sequence(call);
  std::vector<Datum> items;
  items.reserve(list.items->size());
  for (const Datum& item : *list.items) {
    require_kind(Datum::Kind::number, item, call.expression.parts[0].span);
    call.append(items, item);
  }
  std::ranges::sort(items, {}, &Datum::number);
  return Datum::list(std::move(items), list.kind);
}

Datum reversed(const Call& call) {
  const Datum list = sequence(call);
  call.evaluator.spend_items(static_cast<double>(list.bulk()), call.expression.span);
  return Datum::list({list.items->rbegin(), list.items->rend()}, list.kind);
}

template <class Order>
Datum extreme(const Call& call) {
  const Numbers numbers = call.numbers();
  if (numbers.empty()) call.refuse("this list is empty");
  return Datum::whole(*std::ranges::min_element(numbers, Order{}));
}

template <Arithmetic operation>
Datum fold(const Call& call) {
  std::int64_t total = 0;
  for (const std::int64_t number : call.numbers()) total = exactly(call, operation, total, number);
  return Datum::whole(total);
}

Datum mex(const Call& call) {
  Numbers numbers = call.numbers();
  std::ranges::sort(numbers);
  std::int64_t least = 0;
  for (const std::int64_t number : numbers) least += number == least ? 1 : 0;
  return Datum::whole(least);
}

/// How many of the numbers have a 1 in each binary place, from the lowest.
Datum columns(const Call& call) {
  Numbers sums;
  for (const std::int64_t number : call.numbers()) {
    call.evaluator.budget.tick();
    if (number < 0) call.refuse("these numbers must not be negative");
    for (std::size_t place = 0; number >> place != 0; ++place) {
      if (place == sums.size()) sums.push_back(0);
      sums[place] += (number >> place) & 1;
    }
  }
  return call.list_of(sums);
}

Datum repeat(const Call& call) {
  const Datum item = call.value(0);
  std::int64_t copies = call.number(1);
  if (copies < 0) call.refuse("the number of times must not be negative");
  std::vector<Datum> items;
  for (; copies > 0; --copies) call.append(items, item);
  return Datum::list(std::move(items));
}

/// If the first condition is `decisive`, the result is `then`. Otherwise it is the second condition.
template <bool decisive, bool then>
Datum connective(const Call& call) {
  Findings& findings = call.evaluator.findings;
  const std::size_t first = findings.size();
  if (call.truth(0) == decisive) return Datum::truth(then);
  const std::size_t last = findings.size();
  const bool second = call.truth(1);
  // A false "and" is false by its second part alone; a true "or" likewise; and "implies" blames its
  // conclusion.
  if (second == decisive) findings.excuse(first, last);
  return Datum::truth(second);
}

Datum equivalent(const Call& call) {
  const bool left = call.truth(0);
  return Datum::truth(left == call.truth(1));
}

constexpr std::size_t any = Function::any;

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function functions_of_values[] = {
    {"iff", Form::values, 2, equivalent, compiled::equivalence, a_truth},
    {"implies", Form::values, 2, connective<false, true>, compiled::implication, a_truth},
    {"or", Form::values, 2, connective<true, true>, compiled::either, a_truth},
    {"and", Form::values, 2, connective<false, false>, compiled::both, a_truth},
    {"not", Form::values, 1, [](const Call& c) { return Datum::truth(!c.truth(0)); }, compiled::negation,
     a_truth},
    {"if", Form::values, 3, [](const Call& c) { return c.value(c.truth(0) ? 1 : 2); }, compiled::choice},
    {"==", Form::values, 2, [](const Call& c) { return Datum::truth(equal(c)); }, compiled::is_equal,
     a_truth},
    {"!=", Form::values, 2, [](const Call& c) { return Datum::truth(!equal(c)); },
     compiled::negated<compiled::is_equal>, a_truth},
    {"<", Form::values, 2, compare<std::less<>>, compiled::is_less, a_truth},
    {"<=", Form::values, 2, compare<std::less_equal<>>, compiled::negated<compiled::is_more>, a_truth},
    {">", Form::values, 2, compare<std::greater<>>, compiled::is_more, a_truth},
    {">=", Form::values, 2, compare<std::greater_equal<>>, compiled::negated<compiled::is_less>, a_truth},
    {"in", Form::values, 2, member, compiled::is_member, a_truth},
    {"..", Form::values, 2, range, compiled::range},
    {endless_range, Form::values, 1, range},
    {"by", Form::values, 2, range, compiled::range, std::nullopt, stepped_items},
    {dotted_range, Form::values, 2, dotted},
    {"+", Form::values, 2, add, compiled::sum_of_two},
    {"-", Form::values, 2, subtract, compiled::difference},
    {"*", Form::values, 2, arithmetic<times>, compiled::product, a_number},
    {"^", Form::values, 2, to_the_power, compiled::power, a_number},
    {"/", Form::values, 2, [](const Call& c) { return Datum::whole(divide(c).first); }, compiled::quotient,
     a_number},
    {whole_quotient, Form::values, 2, divide_exactly, compiled::exact_quotient, a_number},
    {"floor", Form::values, 1, [](const Call& c) { return Datum::whole(c.number(0)); }, compiled::itself,
     a_number},
    {"mod", Form::values, 2, [](const Call& c) { return Datum::whole(divide(c).second); },
     compiled::remainder, a_number},
    {"[", Form::values, any, literal, compiled::list},
    {"[]", Form::values, 2, item, compiled::item},
    {"odd", Form::values, 1, [](const Call& c) { return Datum::truth(c.number(0) % 2 != 0); },
     compiled::is_odd, a_truth},
    {"even", Form::values, 1, [](const Call& c) { return Datum::truth(c.number(0) % 2 == 0); },
     compiled::negated<compiled::is_odd>, a_truth},
    {"abs", Form::values, 1, [](const Call& c) { return Datum::whole(std::abs(c.number(0))); },
     compiled::size, a_number},
    {"len", Form::values, 1, [](const Call& c) { return Datum::whole(std::ssize(*sequence(c).items)); },
     compiled::length, a_number},
    {"min", Form::values, any, extreme<std::less<>>, compiled::minimum, a_number},
    {"max", Form::values, any, extreme<std::greater<>>, compiled::maximum, a_number},
    {"sum", Form::values, any, fold<plus>, compiled::sum, a_number},
    {"xor", Form::values, any, fold<nim_sum>, compiled::nim_sum, a_number},
    {"mex", Form::values, any, mex, nullptr, a_number},
    {"columns", Form::values, any, columns},
    {"replace", Form::values, any, replaced, compiled::replaced},
    {"remove", Form::values, 2, removed, compiled::removed},
    {"sort", Form::values, 1, sorted, compiled::sorted},
    {"reverse", Form::values, 1, reversed, compiled::reversed},
    {"distinct", Form::values, 1, [](const Call& c) { return c.list_of(distinct(c.numbers())); }},
    {"(", Form::values, any, tuple, compiled::tuple},
    {"parts", Form::values, any, parts},
    {"repeat", Form::values, 2, repeat},
    {defined_call, Form::values, any, [](const Call& c) { return c.evaluator.called(c.expression); },
     compiled::defined},
};

}  // namespace

std::array<std::span<const Function>, 5> built_in_functions() {
  return {functions_of_values, binder_functions(), list_functions(), number_functions(), graph_functions()};
}

const Function* built_in_function(std::string_view name) {
  for (const auto functions : built_in_functions()) {
    const auto found = std::ranges::find(functions, name, &Function::name);
    if (found != functions.end()) return &*found;
  }
  return nullptr;
}

}  // namespace nimlab::language
