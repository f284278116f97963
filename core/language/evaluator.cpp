#include "language/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace nimlab::language {

void require_kind(Datum::Kind wanted, const Datum& datum, Span span) {
  if (datum.kind == wanted) return;
  throw InputError(kind_text(wanted) + " is needed here, and this gives " + kind_text(datum.kind), span);
}

Datum Evaluator::value(const Expression& expression) {
  budget.tick();
  if (expression.kind == Expression::Kind::constant) return expression.value;
  if (expression.kind == Expression::Kind::variable)
    return variables_[static_cast<std::size_t>(expression.number)];
  return expression.function->apply({*this, expression});
}

Datum Evaluator::value(const Expression& expression, Datum::Kind kind) {
  Datum datum = value(expression);
  require_kind(kind, datum, expression.span);
  return datum;
}

Datum Evaluator::bind(std::size_t place, const Datum& datum) {
  if (variables_.size() <= place) variables_.resize(place + 1);
  return std::exchange(variables_[place], datum);
}

void Evaluator::spend_items(double items, Span span) {
  items_left_ -= items;
  if (items_left_ < 0)
    throw TooLarge("the lists here pass the limit of " +
                       grouped_number(static_cast<std::uint64_t>(most_items_)) + " items",
                   span);
  budget.tick(static_cast<std::uint64_t>(items));
}

Datum Evaluator::sum_of_games(const Call& call, const Datum& a, const Datum& b) {
  if (a.kind == Datum::Kind::game && b.kind == Datum::Kind::game) {
    spend_items(static_cast<double>(a.bulk() + b.bulk()), call.expression.span);
    return Datum::written(Datum::Kind::game, a.text() + " + " + b.text());
  }
  call.refuse("+ cannot add " + kind_text(a.kind) + " and " + kind_text(b.kind));
}

std::int64_t Call::number(std::size_t i) const {
  return evaluator.value(expression.parts[i], Datum::Kind::number).number;
}

std::vector<std::int64_t> Call::numbers(std::size_t i) const {
  const Datum datum = value(i);
  std::vector<std::int64_t> numbers;
  for (const Datum& item : datum.items ? std::span(*datum.items) : std::span(&datum, 1)) {
    require_kind(Datum::Kind::number, item, expression.parts[i].span);
    numbers.push_back(item.number);
  }
  evaluator.budget.tick(numbers.size());
  return numbers;
}

std::vector<std::int64_t> Call::numbers() const {
  std::vector<std::int64_t> all;
  for (std::size_t i = 0; i < expression.parts.size(); ++i) {
    for (const std::int64_t number : numbers(i)) all.push_back(number);
  }
  return all;
}

void Call::append(std::vector<Datum>& items, Datum item) const {
  constexpr std::uint8_t deepest = 8;
  if (item.depth == deepest) throw TooLarge("lists and tuples nest 8 deep at most", expression.span);
  evaluator.spend_items(static_cast<double>(item.bulk()), expression.span);
  items.push_back(std::move(item));
}

Datum Call::list_of(const std::vector<std::int64_t>& numbers) const {
  std::vector<Datum> items;
  for (const std::int64_t number : numbers) append(items, Datum::whole(number));
  return Datum::list(std::move(items));
}

Datum all_items(const Call& call) {
  std::vector<Datum> items;
  call.expression.function->items(call, [&](const Datum& item) {
    call.append(items, item);
    return true;
  });
  return Datum::list(std::move(items));
}

std::vector<std::int64_t> distinct(std::vector<std::int64_t> numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

}  // namespace nimlab::language
