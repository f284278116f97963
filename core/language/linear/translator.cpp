#include "language/linear/translator.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"

namespace nimlab::language {
namespace {

using automata::at_most;
using automata::below;
using automata::equal;
using Kind = Datum::Kind;

constexpr std::size_t most_cases = 300;

[[noreturn]] void decline(const Expression& call) {
  const std::string_view name = call.function == nullptr ? "" : call.function->name;
  if (name == whole_quotient) throw NotLinear("it has a division that must come out whole");
  throw NotLinear(name.empty() || name.starts_with('(') ? "it is not linear"
                                                        : "its " + in_quotes(name) + " is not linear");
}

Cases only(Shaped value) { return {{{}, std::move(value)}}; }

const Linear& number_in(const Shaped& value) {
  if (value.kind != Kind::number) throw NotLinear("it takes something else for a number");
  return value.number;
}

std::int64_t constant_in(const Shaped& value, const Expression& call) {
  if (!number_in(value).is_constant()) decline(call);
  return value.number.constant;
}

/// Goes on from each case.
Cases then(const Cases& cases, const std::function<Cases(const Shaped&)>& next) {
  Cases all;
  for (const auto& [guard, value] : cases) {
    for (Case& further : guard.condition.is(false) ? Cases{} : next(value)) {
      further.guard = guard & further.guard;
      if (!further.guard.condition.is(false)) all.push_back(std::move(further));
    }
    if (all.size() > most_cases) throw NotLinear("it falls into too many cases");
  }
  return all;
}

Cases either(const Statement& condition, const std::function<Cases(bool)>& value) {
  const Cases ways{{{condition}, Shaped::whole({1})}, {{!condition}, Shaped::whole({0})}};
  return then(ways, [&](const Shaped& way) { return value(way.number.constant == 1); });
}

Statement holds_in(const Cases& cases) {
  Statement some = false;
  for (const auto& [guard, value] : cases) {
    if (value.kind != Kind::truth) throw NotLinear("it takes something else for a condition");
    some = some | guard.with(value.truth);
  }
  return some;
}

Statement same(const Shaped& a, const Shaped& b) {
  if (a.kind != b.kind) throw NotLinear("it compares things of two kinds");
  if (a.kind == Kind::truth) return (a.truth & b.truth) | ((!a.truth) & (!b.truth));
  Statement all = Statement(a.items.size() == b.items.size()) & equal(a.number, b.number);
  for (std::size_t i = 0; i < a.items.size() && !all.is(false); ++i) all = all & same(a.items[i], b.items[i]);
  return all;
}

std::vector<Linear> spread(std::span<const Shaped> arguments) {
  std::vector<Linear> numbers;
  for (const Shaped& argument : arguments) {
    for (const Shaped& item :
         argument.kind == Kind::list ? std::span(argument.items) : std::span(&argument, 1))
      numbers.push_back(number_in(item));
  }
  return numbers;
}

/// That this one is the first of the least.
Statement comes_first(std::span<const Linear> numbers, std::size_t place) {
  Statement all;
  for (std::size_t other = 0; other < numbers.size(); ++other)
    all = all & (other < place ? below : at_most)(numbers[place], numbers[other]);
  return all;
}

Cases extreme(std::vector<Linear> numbers, std::int64_t sign) {
  if (numbers.empty()) throw NotLinear("it may take the least of no numbers");
  for (Linear& number : numbers) number = number * sign;
  Cases cases;
  for (std::size_t place = 0; place < numbers.size(); ++place)
    cases.push_back({{comes_first(numbers, place)}, Shaped::whole(numbers[place] * sign)});
  return cases;
}

Cases sorted(Shaped list, std::size_t done = 0) {
  if (done == list.items.size()) return only(std::move(list));
  const std::vector<Linear> rest = spread(std::span(list.items).subspan(done));
  Cases ways;
  for (std::size_t place = 0; place < rest.size(); ++place) {
    Shaped& next = ways.emplace_back(Case{{comes_first(rest, place)}, list}).value;
    std::swap(next.items[done], next.items[done + place]);
  }
  return then(ways, [&](const Shaped& next) { return sorted(next, done + 1); });
}

/// Those that only rearrange a list, whatever its items are. They are evaluated on the items' places.
bool rearranges(const Expression& call, std::span<const Shaped> arguments) {
  return call.calls_any({"[]", "len", "reverse", "remove"}) ||
         (call.calls("replace") && arguments.size() == 3);
}

Shaped with_items(const Datum& places, std::span<const Shaped> items) {
  if (!places.items) return items[static_cast<std::size_t>(places.number)];
  Shaped list{.kind = places.kind};
  for (const Datum& place : *places.items) list.items.push_back(with_items(place, items));
  return list;
}

}  // namespace

Shaped Shaped::of(const Datum& value) {
  if (value.kind == Kind::truth) return condition(value.number != 0);
  if (value.kind == Kind::number) return whole({value.number});
  if (value.kind != Kind::list && value.kind != Kind::tuple)
    throw NotLinear(value.kind == Kind::parts ? "a move splits the game" : "it is not played on numbers");
  Shaped list{.kind = value.kind};
  for (const Datum& item : *value.items) list.items.push_back(of(item));
  return list;
}

Shaped Shaped::like(const Datum& sample, const std::function<Variable()>& next) {
  Shaped value = of(sample);
  if (value.kind == Kind::number) value.number = Linear::of(next());
  for (std::size_t i = 0; i < value.items.size(); ++i) value.items[i] = like((*sample.items)[i], next);
  return value;
}

std::optional<Datum> Shaped::constant() const {
  if (kind == Kind::truth)
    return truth.is(true) || truth.is(false) ? std::optional(Datum::truth(truth.is(true))) : std::nullopt;
  if (kind == Kind::number)
    return number.is_constant() ? std::optional(Datum::whole(number.constant)) : std::nullopt;
  std::vector<Datum> values;
  for (const Shaped& item : items) {
    std::optional<Datum> value = item.constant();
    if (!value) return std::nullopt;
    values.push_back(std::move(*value));
  }
  return Datum::list(std::move(values), kind);
}

void Shaped::add_numbers(const Datum& sample, std::vector<Linear>& numbers) const {
  if (kind != sample.kind || (sample.items && sample.items->size() != items.size()))
    throw NotLinear("a move changes the shape of the state");
  if (kind == Kind::number) numbers.push_back(number);
  for (std::size_t i = 0; i < items.size(); ++i) items[i].add_numbers((*sample.items)[i], numbers);
}

Cases Translator::for_all_values(std::span<const Expression> parts, const Scope& scope, const Apply& apply) {
  std::vector<Cases> each;
  for (const Expression& part : parts) each.push_back(value(part, scope));
  Scope chosen(parts.size());
  const std::function<Cases(std::size_t)> from = [&](std::size_t place) {
    if (place == parts.size()) return apply(chosen);
    return then(each[place], [&](const Shaped& one) {
      chosen[place] = one;
      return from(place + 1);
    });
  };
  return from(0);
}

Cases Translator::interval(const Linear& first, const std::optional<Linear>& last, std::int64_t step) {
  Cases items;
  if (const Linear length = last ? *last - first : Linear::of(0);
      length.is_constant() && length.constant / step < most_written_out) {
    for (std::int64_t i = 0; i * step <= length.constant; ++i)
      items.push_back({{}, Shaped::whole(first + Linear{i * step})});
    return items;
  }
  const Variable own = fresh();
  const bool is_item = step == 1 && first.is_constant() && first.constant >= 0;
  const Linear item = is_item ? Linear::of(own) : first + (Linear::of(own) * step);
  return {{{at_most(first, item) & (last ? at_most(item, *last) : Statement()), {own}}, Shaped::whole(item)}};
}

Cases Translator::items_of(const Expression& range, const Scope& scope) {
  const bool is_stepped = range.calls("by");
  const Expression& ends = is_stepped ? range.parts[0] : range;
  if (!ends.calls_any({"..", endless_range})) {
    return then(value(range, scope), [](const Shaped& list) {
      Cases items;
      for (const Shaped& item : list.kind == Kind::list ? std::span(list.items) : std::span(&list, 1))
        items.push_back({{}, item});
      return items;
    });
  }
  return then(is_stepped ? value(range.parts[1], scope) : only(Shaped::whole({1})), [&](const Shaped& step) {
    if (constant_in(step, range) < 1) decline(range);
    return for_all_values(ends.parts, scope, [&](Arguments both) {
      return interval(number_in(both[0]), both.size() > 1 ? std::optional(number_in(both[1])) : std::nullopt,
                      step.number.constant);
    });
  });
}

Statement Translator::is_in(const Linear& number, const Expression& range, const Scope& scope) {
  if (range.calls_any({"..", endless_range})) {
    return holds_in(for_all_values(range.parts, scope, [&](Arguments ends) {
      return only(Shaped::condition(at_most(number_in(ends[0]), number) &
                                    (ends.size() > 1 ? at_most(number, number_in(ends[1])) : Statement())));
    }));
  }
  return holds_in(then(items_of(range, scope), [&](const Shaped& item) {
    return only(Shaped::condition(equal(number, number_in(item))));
  }));
}

void Translator::for_each_choice(const Ranges& ranges, const Scope& scope,
                                 const std::function<void(const Guard&, const Scope&)>& visit) {
  const std::function<void(const Guard&, Scope)> choose = [&](const Guard& guard, Scope inner) {
    const std::size_t place = inner.size() - scope.size();
    if (guard.condition.is(false)) return;
    if (place == ranges.lists.size()) {
      const Guard met = guard & Guard{ranges.condition ? truth(*ranges.condition, inner) : Statement()};
      if (!met.condition.is(false)) visit(met, inner);
      return;
    }
    for (const Case& item : items_of(ranges.lists[place], inner)) {
      inner.resize(scope.size() + place);
      inner.push_back(item.value);
      choose(guard & item.guard, inner);
    }
  };
  choose({}, scope);
}

Statement Translator::truth(const Expression& expression, const Scope& scope) {
  return holds_in(value(expression, scope));
}

/// As in the evaluator, what the first part settles leaves the second alone, which may then make no sense.
Cases Translator::logic(const Expression& call, const Scope& scope) {
  const Statement first = truth(call.parts[0], scope);
  if (call.calls("if"))
    return either(first, [&](bool holds) { return value(call.parts[holds ? 1 : 2], scope); });
  if (call.calls("not")) return only(Shaped::condition(!first));
  const Statement lead = call.calls("implies") ? !first : first;
  if (!call.calls("iff") && lead.is(!call.calls("and"))) return only(Shaped::condition(lead));
  const Statement second = truth(call.parts[1], scope);
  if (call.calls("iff"))
    return only(Shaped::condition(same(Shaped::condition(first), Shaped::condition(second))));
  return only(Shaped::condition(call.calls("and") ? lead & second : lead | second));
}

Cases Translator::bound(const Expression& binder, const Scope& scope) {
  const auto body = [&](const Shaped& item) {
    Scope inner = scope;
    inner.resize(std::max(inner.size(), static_cast<std::size_t>(binder.number) + 1));
    inner[static_cast<std::size_t>(binder.number)] = item;
    return value(binder.parts[1], inner);
  };
  if (binder.calls_any({"any", "all"})) {
    const bool is_all = binder.calls("all");
    const Statement some = holds_in(then(items_of(binder.parts[0], scope), [&](const Shaped& item) {
      return only(Shaped::condition(is_all ? !holds_in(body(item)) : holds_in(body(item))));
    }));
    return only(Shaped::condition(is_all ? !some : some));
  }
  const auto taking = [&](Shaped total, const Shaped& item, const Shaped& found) {
    if (binder.calls(summed)) total.number = total.number + number_in(found);
    if (binder.calls("each")) total.items.push_back(found);
    if (binder.calls(joined_lists)) std::ranges::copy(found.items, std::back_inserter(total.items));
    if (!binder.calls_any({"count", "filter"})) return only(std::move(total));
    return either(holds_in(only(found)), [&](bool holds) {
      Shaped more = total;
      if (holds && binder.calls("count")) more.number.constant += 1;
      if (holds && binder.calls("filter")) more.items.push_back(item);
      return only(std::move(more));
    });
  };
  return then(value(binder.parts[0], scope), [&](const Shaped& list) {
    if (list.kind != Kind::list) decline(binder);
    Cases totals = only({.kind = binder.calls_any({"count", summed}) ? Kind::number : Kind::list});
    for (const Shaped& item : list.items) {
      const Cases found = body(item);
      totals = then(totals, [&](const Shaped& total) {
        return then(found, [&](const Shaped& one) { return taking(total, item, one); });
      });
    }
    return totals;
  });
}

Cases Translator::evaluated(const Expression& call, std::vector<Datum> arguments) {
  Expression constant{
      .kind = call.kind, .number = call.number, .function = call.function, .value = call.value};
  for (Datum& argument : arguments) constant.parts.push_back({.value = std::move(argument)});
  Evaluator evaluator(budget_, {});
  evaluator.allow_items(1000);
  try {
    return only(Shaped::of(evaluator.value(constant)));
  } catch (const InputError& fault) {
    throw NotLinear(std::string("it may fail: ") + fault.what());
  }
}

Cases Translator::remainder(const Linear& number, std::int64_t modulus) {
  constexpr std::int64_t most_listed = 12;
  Cases cases;
  for (std::int64_t rest = 0; rest < modulus && modulus <= most_listed; ++rest)
    cases.push_back({{is_multiple(number - Linear{rest}, modulus)}, Shaped::whole({rest})});
  if (!cases.empty()) return cases;
  const Variable rest = fresh();
  return {{{below(Linear::of(rest), {modulus}) & is_multiple(number - Linear::of(rest), modulus), {rest}},
           Shaped::whole(Linear::of(rest))}};
}

Cases Translator::quotient(const Shaped& dividend, std::int64_t divisor) {
  const Linear& number = dividend.number;
  return either(dividend.is_natural ? Statement(true) : at_most({}, number), [&](bool is_natural) -> Cases {
    const Variable size = fresh();
    const Linear found = Linear::of(size) * (is_natural ? 1 : -1);
    return {{{at_most(found * divisor, number) & below(number, (found + Linear{1}) * divisor), {size}},
             Shaped::whole(found)}};
  });
}

Cases Translator::arithmetic(const Expression& call, Arguments arguments) {
  const Linear& a = number_in(arguments[0]);
  if (call.calls("floor")) return only(arguments[0]);
  if (call.calls_any({"odd", "even"}))
    return only(Shaped::condition(is_multiple(a + Linear{call.calls("odd") ? 1 : 0}, 2)));
  if (call.calls("abs"))
    return either(at_most({}, a), [&](bool is_natural) {
      return only({.number = a * (is_natural ? 1 : -1), .is_natural = true});
    });
  if (arguments.size() != 2) decline(call);
  const Linear& b = number_in(arguments[1]);
  if (call.calls_any({"+", "-"})) return only(Shaped::whole(call.calls("+") ? a + b : a - b));
  if (call.calls("*"))
    return only(Shaped::whole(a.is_constant() ? b * a.constant : a * constant_in(arguments[1], call)));
  if (call.calls_any({"<", ">="}))
    return only(Shaped::condition(call.calls("<") ? below(a, b) : at_most(b, a)));
  if (call.calls_any({">", "<="}))
    return only(Shaped::condition(call.calls(">") ? below(b, a) : at_most(a, b)));
  if (!call.calls_any({"/", "mod"}) || constant_in(arguments[1], call) < 1) decline(call);
  return call.calls("/") ? quotient(arguments[0], b.constant) : remainder(a, b.constant);
}

Cases Translator::applied(const Expression& call, Arguments arguments) {
  std::vector<Datum> constants;
  for (const Shaped& argument : arguments) {
    if (std::optional<Datum> constant = argument.constant()) constants.push_back(std::move(*constant));
  }
  if (call.calls_any({"(", "["})) {
    Shaped list{.kind = call.calls("(") ? Kind::tuple : Kind::list};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const bool is_range = call.calls("[") && call.parts[i].calls_any({"..", "by", dotted_range});
      std::ranges::copy(is_range ? std::span(arguments[i].items) : arguments.subspan(i, 1),
                        std::back_inserter(list.items));
    }
    return only(std::move(list));
  }
  if (call.calls("parts")) throw NotLinear("a move splits the game");
  if (constants.size() == arguments.size()) return evaluated(call, std::move(constants));
  if (call.calls_any({"==", "!="}))
    return only(Shaped::condition(call.calls("==") ? same(arguments[0], arguments[1])
                                                   : !same(arguments[0], arguments[1])));
  if (call.calls_any({"min", "max"})) return extreme(spread(arguments), call.calls("min") ? 1 : -1);
  if (call.calls("sum")) {
    const std::vector<Linear> numbers = spread(arguments);
    return only(Shaped::whole(std::accumulate(numbers.begin(), numbers.end(), Linear{})));
  }
  if (std::optional<Cases> cases = digit_function(call, arguments)) return std::move(*cases);
  if (arguments[0].kind == Kind::number) return arithmetic(call, arguments);
  Shaped list = arguments[0];
  if (list.kind == Kind::truth) decline(call);
  if (call.calls("sort") &&
      std::ranges::all_of(list.items, [](const Shaped& item) { return item.kind == Kind::number; }))
    return sorted(list);
  if (call.calls("+") && list.kind == Kind::list && arguments[1].kind == Kind::list) {
    std::ranges::copy(arguments[1].items, std::back_inserter(list.items));
    return only(std::move(list));
  }
  if (!rearranges(call, arguments)) decline(call);
  std::vector<Datum> places;
  while (places.size() < list.items.size()) places.push_back(Datum::whole(std::ssize(places)));
  constants = {Datum::list(std::move(places), list.kind)};
  if (arguments.size() > 1) {
    std::optional<Datum> index = arguments[1].constant();
    if (!index) decline(call);
    constants.push_back(std::move(*index));
  }
  if (arguments.size() > 2) {
    constants.push_back(Datum::whole(std::ssize(list.items)));
    list.items.push_back(arguments[2]);
  }
  const Cases result = evaluated(call, std::move(constants));
  return call.calls("len") ? result : only(with_items(result[0].value.constant().value(), list.items));
}

Cases Translator::value(const Expression& expression, const Scope& scope) {
  budget_.spend(8);
  if (expression.kind == Expression::Kind::constant) return only(Shaped::of(expression.value));
  if (expression.kind == Expression::Kind::variable)
    return only(scope.at(static_cast<std::size_t>(expression.number)));
  if (expression.kind == Expression::Kind::position) throw NotLinear("it takes a game for a value");
  const Function::Form form = expression.function->form;
  if (form == Function::Form::position) {
    if (!question) decline(expression);
    return question(expression, scope);
  }
  if (form == Function::Form::binder) return bound(expression, scope);
  if (const Definition* definition = expression.definition.get()) {
    if (definition->value) return only(Shaped::of(*definition->value));
    if (definition->is_recursive) throw NotLinear(in_quotes(definition->name) + " calls itself");
    return for_all_values(expression.parts, scope, [&](Arguments given) {
      return value(definition->body, Scope(given.begin(), given.end()));
    });
  }
  if (expression.calls_any({"and", "or", "not", "implies", "iff", "if"})) return logic(expression, scope);
  if (const std::optional<Statement> counted = digit_count(expression, scope))
    return only(Shaped::condition(*counted));
  if (expression.calls("in")) {
    const Statement is_among = holds_in(then(value(expression.parts[0], scope), [&](const Shaped& wanted) {
      if (wanted.kind == Kind::number)
        return only(Shaped::condition(is_in(wanted.number, expression.parts[1], scope)));
      return then(items_of(expression.parts[1], scope),
                  [&](const Shaped& item) { return only(Shaped::condition(same(wanted, item))); });
    }));
    return only(Shaped::condition(is_among));
  }
  if (expression.calls("by")) decline(expression);
  const Cases cases = for_all_values(expression.parts, scope,
                                     [&](Arguments arguments) { return applied(expression, arguments); });
  const bool is_condition = cases.size() > 1 && std::ranges::all_of(cases, [](const Case& each) {
                              return each.value.kind == Kind::truth;
                            });
  return is_condition ? only(Shaped::condition(holds_in(cases))) : cases;
}

}  // namespace nimlab::language
