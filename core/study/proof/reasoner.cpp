#include "study/proof/reasoner.hpp"

#include <algorithm>
#include <utility>

namespace nimlab::study {
namespace {

using Kind = Symbol::Kind;

bool is_fixed_number(const Symbol& symbol) {
  return symbol.kind == Kind::fixed && symbol.value.kind == Datum::Kind::number;
}

/// Nothing unless it is a list whose length is known.
std::optional<std::vector<Symbol>> items_of(const Symbol& list) {
  if (list.kind == Kind::list) return list.items;
  if (list.kind != Kind::fixed || list.value.kind != Datum::Kind::list) return std::nullopt;
  std::vector<Symbol> items;
  for (const Datum& item : *list.value.items) items.push_back(Symbol::of(item));
  return items;
}

Symbol list_of(std::vector<Symbol> items) {
  if (std::ranges::none_of(items, &Symbol::changes)) return {};
  return {.kind = Kind::list, .items = std::move(items)};
}

}  // namespace

Reasoner::Reasoner(const Claim& claim, std::vector<Symbol> variables, std::span<const Datum> values,
                   std::size_t unknowns, GamePeriods& games)
    : regularity{std::vector<std::int64_t>(unknowns, 0), std::vector<std::int64_t>(unknowns, 1)},
      claim_(claim),
      variables_(std::move(variables)),
      games_(games),
      budget_(Budget::of_work(10'000'000)),
      evaluator_(budget_, values) {}

void Reasoner::steady(const Expression& condition) {
  if (look(condition).changes()) throw OutOfScope(condition.span, "is no condition");
}

void Reasoner::rising(const Expression& bound) {
  if (bound.calls("max")) {
    for (const Expression& part : bound.parts) rising(part);
    return;
  }
  const std::optional<Affine> form = linear(look(bound));
  if (!form || std::ranges::any_of(form->factors, [](std::int64_t factor) { return factor < 0; }))
    throw OutOfScope(bound.span, "is not a sum of variables and constants, nor the largest of such sums");
}

Symbol Reasoner::look(const Expression& expression) {
  budget_.tick();
  if (expression.kind == Expression::Kind::constant) return Symbol::of(expression.value);
  if (expression.kind == Expression::Kind::variable)
    return variables_[static_cast<std::size_t>(expression.number)];
  if (expression.function->form == Function::Form::position) return of_position(expression);
  if (expression.function->form == Function::Form::binder) return of_binder(expression);
  if (expression.calls("plain")) return look(expression.parts[0]);

  Symbols arguments;
  for (const Expression& part : expression.parts) arguments.push_back(look(part));
  if (std::ranges::any_of(arguments, &Symbol::changes)) {
    if (expression.definition && !expression.definition->is_recursive)
      return of_body(expression.definition->body, std::move(arguments));
    std::optional<Symbol> found = of_lists(expression, arguments);
    if (!found) found = of_numbers(expression, arguments);
    if (!found)
      throw OutOfScope(expression.span, "is not parity, a remainder or a comparison with a constant");
    return *found;
  }
  if (std::ranges::any_of(arguments, [](const Symbol& each) { return each.kind != Kind::fixed; })) return {};
  try {
    return Symbol::of(evaluator_.value(expression));
  } catch (const InputError&) {
    // It fails in every case that reaches it, and the check of the box will say so.
    return {};
  }
}

Symbol Reasoner::of_body(const Expression& body, Symbols arguments) {
  std::vector<Datum> outer;
  for (const Symbol& argument : arguments) outer.push_back(evaluator_.bind(outer.size(), argument.value));
  std::swap(arguments, variables_);
  Symbol found = look(body);
  variables_ = std::move(arguments);
  for (std::size_t place = 0; place < outer.size(); ++place) evaluator_.bind(place, outer[place]);
  return found;
}

Symbol Reasoner::of_position(const Expression& call) {
  const Expression* position = !call.parts.empty() ? call.parts.data()
                               : claim_.subject    ? &*claim_.subject
                                                   : nullptr;
  if (position == nullptr) return {};
  Symbols slots;
  for (const Expression& slot : position->parts) slots.push_back(look(slot));
  if (std::ranges::none_of(slots, &Symbol::changes)) return {};
  if (call.calls("vertices")) return {.kind = Kind::linear, .form = games_.vertices(*position, slots)};
  if (!call.calls_any({"winner", "nimber", "N", "P", "outcome"}))
    throw OutOfScope(call.span, "is not a winner, an outcome, a nimber or a number of vertices");
  games_.keep_steady(*position, slots, regularity);
  return {};
}

Symbol Reasoner::of_binder(const Expression& call) {
  const Symbol list = look(call.parts[0]);
  const std::optional<Symbols> items = list.kind == Kind::steady ? Symbols{Symbol{}} : items_of(list);
  if (!items) throw OutOfScope(call.parts[0].span, "is no list");
  const auto place = static_cast<std::size_t>(call.number);
  variables_.resize(std::max(variables_.size(), place + 1));
  Symbols results;
  for (const Symbol& item : *items) {
    const Symbol hidden = std::exchange(variables_[place], item);
    const Datum outer = evaluator_.bind(place, item.value);
    results.push_back(look(call.parts[1]));
    evaluator_.bind(place, outer);
    variables_[place] = hidden;
  }
  if (call.calls("each") && list.kind != Kind::steady) return list_of(std::move(results));
  if (std::ranges::any_of(results, &Symbol::changes) || (call.calls("filter") && list.changes()))
    throw OutOfScope(call.span, "is a list whose length is not known");
  return {};
}

std::optional<Symbol> Reasoner::of_lists(const Expression& call, const Symbols& arguments) {
  const Symbol& first = arguments.front();
  const auto is_range = [](const Expression& part) {
    return part.calls_any({"..", "by", language::dotted_range});
  };
  if (call.calls("[") && std::ranges::none_of(call.parts, is_range)) return list_of(arguments);
  if (call.calls("in")) {
    const std::optional<Symbols> items = items_of(arguments[1]);
    const auto compares = [&](const Symbol& item) { return compare(first, item, call.span); };
    return items && std::ranges::all_of(*items, compares) ? std::optional(Symbol{}) : std::nullopt;
  }
  if (call.calls("sum")) {
    std::optional<Symbol> total = Symbol::of(Datum::whole(0));
    for (const Symbol& argument : arguments) {
      for (const Symbol& item : items_of(argument).value_or(Symbols{argument}))
        total = total ? sum(*total, item, 1, call.span) : std::nullopt;
    }
    return total;
  }
  if (first.kind != Kind::list) return std::nullopt;
  const std::int64_t length = std::ssize(first.items);
  if (call.calls("len")) return Symbol::of(Datum::whole(length));
  if (call.calls("[]") && is_fixed_number(arguments[1])) {
    const std::int64_t index = arguments[1].value.number;
    if (index == 0 || index > length || index < -length) return Symbol{};
    return first.items[static_cast<std::size_t>(index > 0 ? index - 1 : length + index)];
  }
  if (arguments.size() == 1 && first.is_sorted && call.calls_any({"min", "max"}))
    return call.calls("min") ? first.items.front() : first.items.back();
  return std::nullopt;
}

std::optional<Symbol> Reasoner::of_numbers(const Expression& call, const Symbols& arguments) {
  const Symbol& first = arguments.front();
  const Symbol& last = arguments.back();
  if (call.calls_any({"+", "-"})) return sum(first, last, call.calls("+") ? 1 : -1, call.span);
  if (call.calls("*")) return product(first, last, call.span);
  if ((call.calls("^") && !last.changes()) || (call.calls("if") && !first.changes()))
    return congruent(arguments);
  if (call.calls_any({"==", "!=", "<", "<=", ">", ">="}))
    return compare(first, last, call.span) ? std::optional(Symbol{}) : std::nullopt;
  const bool is_remainder = call.calls("mod") && is_fixed_number(last) && last.value.number > 0;
  if (first.kind == Kind::list || (!is_remainder && !call.calls_any({"odd", "even"}))) return std::nullopt;
  regularity.require(first.form, 0, is_remainder ? last.value.number : 2, call.span);
  return Symbol{};
}

std::optional<Affine> Reasoner::linear(const Symbol& number) const {
  if (number.kind == Kind::linear) return number.form;
  if (!is_fixed_number(number)) return std::nullopt;
  return Affine{number.value.number, std::vector<std::int64_t>(regularity.starts.size())};
}

std::optional<Symbol> Reasoner::sum(const Symbol& a, const Symbol& b, std::int64_t sign, Span span) const {
  const std::optional<Affine> left = linear(a);
  const std::optional<Affine> right = linear(b);
  if (!left || !right) return congruent({a, b});
  return Symbol{.kind = Kind::linear, .form = left->plus(*right, sign, span)};
}

std::optional<Symbol> Reasoner::product(const Symbol& a, const Symbol& b, Span span) const {
  const Symbol zero = Symbol::of(Datum::whole(0));
  if (is_fixed_number(a)) return sum(zero, b, a.value.number, span);
  return is_fixed_number(b) ? sum(zero, a, b.value.number, span) : congruent({a, b});
}

std::optional<Symbol> Reasoner::congruent(const Symbols& numbers) const {
  Symbol polynomial{.kind = Kind::congruent,
                    .form = {0, std::vector<std::int64_t>(regularity.starts.size())}};
  for (const Symbol& number : numbers) {
    if (number.kind == Kind::list) return std::nullopt;
    for (std::size_t i = 0; i < number.form.factors.size(); ++i)
      polynomial.form.factors[i] |= number.form.factors[i] != 0 ? 1 : 0;
  }
  return polynomial;
}

bool Reasoner::compare(const Symbol& a, const Symbol& b, Span span) {
  if (!a.changes() && !b.changes()) return true;
  if (const auto left = items_of(a), right = items_of(b); left && right) {
    const auto compares = [&](const Symbol& x, const Symbol& y) { return compare(x, y, span); };
    return left->size() != right->size() || std::ranges::equal(*left, *right, compares);
  }
  for (const auto& [high, low] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    const std::optional<Symbol> gap = sum(*high, *low, -1, span);
    if (!gap || gap->kind != Kind::linear) return false;
    if (std::ranges::all_of(gap->form.factors, [](std::int64_t factor) { return factor >= 0; })) {
      regularity.comparisons.push_back(gap->form);
      return true;
    }
  }
  return false;
}

}  // namespace nimlab::study
