#include "study/proof/regularity.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab::study {

Affine Affine::plus(const Affine& other, std::int64_t multiple, Span span) const {
  const auto add = [&](std::int64_t& total, std::int64_t number) {
    constexpr std::int64_t largest = std::int64_t{1} << 61U;
    if (__builtin_mul_overflow(number, multiple, &number) || __builtin_add_overflow(total, number, &total) ||
        total > largest || total < -largest) {
      throw OutOfScope(span, "holds too large a number");
    }
  };
  Affine sum = *this;
  add(sum.constant, other.constant);
  for (std::size_t i = 0; i < factors.size(); ++i) add(sum.factors[i], other.factors[i]);
  return sum;
}

void Regularity::require(const Affine& form, std::int64_t start, std::int64_t period, Span span) {
  const auto check = [&](std::int64_t size) {
    if (size > std::int64_t{Cases::most})
      throw OutOfScope(span, "repeats too slowly to check a whole period");
  };
  check(period);
  check(start);
  for (std::size_t i = 0; i < form.factors.size(); ++i) {
    if (form.factors[i] == 0) continue;
    starts[i] = std::max(starts[i], start);
    periods[i] = std::lcm(periods[i], period);
    check(periods[i]);
  }
}

}  // namespace nimlab::study
