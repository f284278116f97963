// The language's functions of number theory, digits and bits.
#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

#include "automata/numeration.hpp"
#include "language/compiled/functions.hpp"
#include "language/evaluator.hpp"

namespace nimlab::language {

std::int64_t whole_root(std::int64_t number) {
  const auto square = [](std::uint64_t root) { return root * root; };
  const auto bound = static_cast<std::uint64_t>(number);
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(number)));
  // A double has too few digits to get the last place right.
  while (square(root) > bound) --root;
  while (square(root + 1) <= bound) ++root;
  return static_cast<std::int64_t>(root);
}

namespace {

std::int64_t at_least(const Call& call, std::int64_t least, std::size_t argument = 0) {
  const std::int64_t number = call.number(argument);
  if (number < least)
    call.refuse("this needs a number from " + std::to_string(least) + " up, and gets " +
                std::to_string(number));
  return number;
}

Datum exact_root(const Call& call) {
  const std::int64_t square = at_least(call, 0);
  const std::int64_t root = whole_root(square);
  if (root * root != square) call.ask_about_rounding();
  return Datum::whole(root);
}

Datum common_divisor(const Call& call) {
  std::int64_t divisor = 0;
  for (const std::int64_t number : call.numbers()) divisor = std::gcd(divisor, number);
  return Datum::whole(divisor);
}

Datum divisors(const Call& call) {
  const std::int64_t number = at_least(call, 0);
  const std::int64_t root = whole_root(number);
  std::vector<std::int64_t> found;
  for (std::int64_t divisor = 1; divisor <= root; ++divisor) {
    call.evaluator.budget.tick();
    if (number % divisor == 0) found.insert(found.end(), {divisor, number / divisor});
  }
  return call.list_of(distinct(std::move(found)));
}

Datum is_prime(const Call& call) {
  const std::int64_t number = call.number(0);
  const std::int64_t root = number < 2 ? 0 : whole_root(number);
  for (std::int64_t divisor = 2; divisor <= root; divisor += divisor == 2 ? 1 : 2) {
    call.evaluator.budget.tick();
    if (number % divisor == 0) return Datum::truth(false);
  }
  return Datum::truth(number >= 2);
}

/// The highest first.
Datum in_base(const Call& call, std::int64_t number, std::int64_t base) {
  if (base < 2) call.refuse("a base is at least 2");
  std::vector<std::int64_t> found;
  for (; number > 0 || found.empty(); number /= base) found.push_back(number % base);
  std::ranges::reverse(found);
  return call.list_of(found);
}

Datum digits_in(const Call& call, std::int64_t usual_base) {
  const std::size_t arguments = call.expression.parts.size();
  if (arguments > 2)
    call.refuse(std::string(call.expression.function->name) + " takes a number, and perhaps a base");
  const std::int64_t number = at_least(call, 0);
  return in_base(call, number, arguments == 2 ? call.number(1) : usual_base);
}

template <class Bitwise>
Datum bitwise(const Call& call) {
  const std::int64_t first = at_least(call, 0);
  return Datum::whole(Bitwise{}(first, at_least(call, 0, 1)));
}

Datum last_zeros(const Call& call) {
  const Datum all = digits_in(call, 2);
  const auto last = std::find_if(all.items->rbegin(), all.items->rend(),
                                 [](const Datum& digit) { return digit.number != 0; });
  return Datum::whole(last == all.items->rend() ? 0 : last - all.items->rbegin());
}

Datum least_fibonacci(const Call& call) {
  static const std::vector<std::uint64_t> places = automata::fibonacci.places();
  auto rest = static_cast<std::uint64_t>(at_least(call, 0));
  std::uint64_t least = 0;
  for (; rest > 0; rest -= least) least = *std::prev(std::ranges::upper_bound(places, rest));
  return Datum::whole(static_cast<std::int64_t>(least));
}

/// n(2 - t + √(t² + 4))/2, rounded down, is n plus the largest d with d² + tdn ≤ n².
Datum beatty(const Call& call, std::int64_t step) {
  __extension__ using Wide = unsigned __int128;
  const auto n = static_cast<std::uint64_t>(at_least(call, 0));
  const auto t = static_cast<std::uint64_t>(step);
  std::uint64_t d = 0;
  for (std::uint64_t bit = std::bit_floor(n / t); bit > 0; bit /= 2) {
    const Wide more = d + bit;
    if (more <= n / t && more * (more + (Wide{t} * n)) <= Wide{n} * n) d += bit;
  }
  if (n + d > largest_number) throw TooLarge(std::string(too_large), call.expression.span);
  return Datum::whole(static_cast<std::int64_t>(n + d));
}

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function functions_of_numbers[] = {
    {"sqrt", Function::Form::values, 1,
     [](const Call& c) { return Datum::whole(whole_root(at_least(c, 0))); }, compiled::root, a_number},
    {whole_square_root, Function::Form::values, 1, exact_root, compiled::exact_root, a_number},
    {"gcd", Function::Form::values, Function::any, common_divisor, compiled::common_divisor, a_number},
    {"divisors", Function::Form::values, 1, divisors},
    {"prime", Function::Form::values, 1, is_prime, compiled::is_prime, a_truth},
    {"digits", Function::Form::values, Function::any, [](const Call& c) { return digits_in(c, 10); }},
    {"last_zeros", Function::Form::values, Function::any, last_zeros, nullptr, a_number},
    {"least_fibonacci", Function::Form::values, 1, least_fibonacci, nullptr, a_number},
    {"golden", Function::Form::values, 1, [](const Call& c) { return beatty(c, 1); }, nullptr, a_number},
    {"beatty", Function::Form::values, 2, [](const Call& c) { return beatty(c, at_least(c, 1, 1)); }, nullptr,
     a_number},
    {"bits", Function::Form::values, 1, [](const Call& c) { return in_base(c, at_least(c, 0), 2); }},
    {"ones", Function::Form::values, 1,
     [](const Call& c) { return Datum::whole(std::popcount(static_cast<std::uint64_t>(at_least(c, 0)))); },
     compiled::ones, a_number},
    {"bit_and", Function::Form::values, 2, bitwise<std::bit_and<>>, compiled::bits_of_both, a_number},
    {"bit_or", Function::Form::values, 2, bitwise<std::bit_or<>>, compiled::bits_of_either, a_number},
};

}  // namespace

std::span<const Function> number_functions() { return functions_of_numbers; }

}  // namespace nimlab::language
