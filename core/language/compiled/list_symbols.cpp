#include <algorithm>
#include <ranges>
#include <utility>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

using Kind = Datum::Kind;

Register Symbol::number() const {
  require(kind == Kind::number);
  return value;
}

Register Symbol::holds() const {
  require(kind == Kind::truth);
  return value;
}

bool Symbol::has_known_length() const {
  return std::ranges::all_of(items, [](const Symbol& item) { return item.is_there == one; });
}

const std::vector<Symbol>& Symbol::sequence() const {
  require((kind == Kind::list || kind == Kind::tuple) && has_known_length());
  return items;
}

std::vector<Symbol> Symbol::spread() const { return kind == Kind::list ? items : std::vector{*this}; }

Symbol Symbol::there_if(Register condition) const { return {kind, value, items, condition, is_closed_up}; }

Symbol ListSymbols::of(const Datum& constant) {
  program_.count_steps(1);
  if (constant.kind == Kind::number || constant.kind == Kind::truth)
    return {constant.kind, program_.constant(constant.number)};
  require(constant.kind == Kind::list || constant.kind == Kind::tuple);
  Symbol list{constant.kind};
  for (const Datum& item : *constant.items) list.items.push_back(of(item));
  return list;
}

std::optional<Datum> ListSymbols::known(const Symbol& symbol) const {
  if (symbol.kind == Kind::number || symbol.kind == Kind::truth) {
    const std::optional<Number> number = program_.known(symbol.value);
    return number ? std::optional(Datum{.kind = symbol.kind, .number = *number}) : std::nullopt;
  }
  if (symbol.kind == Kind::graph || !symbol.has_known_length()) return std::nullopt;
  std::vector<Datum> items;
  for (const Symbol& item : symbol.items) {
    const std::optional<Datum> found = known(item);
    if (!found) return std::nullopt;
    items.push_back(*found);
  }
  return Datum::list(std::move(items), symbol.kind);
}

Symbol ListSymbols::chosen(Register condition, const Symbol& then, const Symbol& otherwise) {
  if (program_.known(condition)) return condition == zero ? otherwise : then;
  require(then.kind == otherwise.kind &&
          (then.kind == Kind::list || then.items.size() == otherwise.items.size()));
  Symbol merged{then.kind, program_.compute(Operation::select, condition, then.value, otherwise.value)};
  merged.is_there = program_.compute(Operation::select, condition, then.is_there, otherwise.is_there);
  for (std::size_t i = 0; i < std::max(then.items.size(), otherwise.items.size()); ++i) {
    const Symbol& a = i < then.items.size() ? then.items[i] : otherwise.items[i].there_if(zero);
    const Symbol& b = i < otherwise.items.size() ? otherwise.items[i] : a.there_if(zero);
    merged.items.push_back(chosen(condition, a, b));
  }
  return merged;
}

Register ListSymbols::are_equal(const Symbol& a, const Symbol& b) {
  require(a.kind == b.kind);
  if (a.kind == Kind::number || a.kind == Kind::truth)
    return program_.compute(Operation::equal, a.value, b.value);
  if (a.sequence().size() != b.sequence().size()) return zero;
  Register all = one;
  for (std::size_t i = 0; i < a.items.size(); ++i)
    all = program_.both(all, are_equal(a.items[i], b.items[i]));
  return all;
}

Register ListSymbols::is_among(const Symbol& wanted, const Symbol& list) {
  require(list.kind == Kind::list);
  Register any = zero;
  for (const Symbol& item : list.items)
    any = program_.either(any, program_.both(item.is_there, are_equal(wanted, item)));
  return any;
}

Register ListSymbols::length(const std::vector<Symbol>& items) {
  Register count = program_.constant(std::ranges::count(items, one, &Symbol::is_there));
  for (const Symbol& item : items) {
    if (item.is_there != one) count = program_.compute(Operation::add, count, item.is_there);
  }
  return count;
}

Register ListSymbols::folded(Operation operation, Register neutral, const std::vector<Symbol>& numbers) {
  // By itself, a negative number is not its own greatest common divisor.
  std::optional<Register> total;
  if (operation == Operation::common_divisor && numbers.size() == 1) total = neutral;
  for (const Symbol& item : numbers) {
    const Register number = program_.compute(Operation::select, item.is_there, item.number(), neutral);
    total = total ? program_.compute(operation, *total, number) : number;
  }
  return total.value_or(neutral);
}

std::vector<Register> ListSymbols::places_of(const Symbol& list, Register index) {
  using enum Operation;
  const Register size = length(list.items);
  const Register is_from_end = program_.compute(less, index, zero);
  const Register offset = program_.compute(select, is_from_end, size, program_.constant(-1));
  const Register place = program_.compute(add, index, offset);
  const Register is_before = program_.compute(less, place, zero);
  program_.forbid(program_.either(is_before, program_.negated(program_.compute(less, place, size))));
  std::vector<Register> places(list.items.size(), zero);
  const bool is_closed_up = list.is_closed_up || list.has_known_length();
  const std::optional<Number> known = program_.known(place);
  Register before = zero;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (is_closed_up && known) {
      places[i] = std::cmp_equal(*known, i) ? one : zero;
    } else if (is_closed_up) {
      places[i] = program_.equals(place, static_cast<Number>(i));
    } else {
      places[i] = program_.both(list.items[i].is_there, program_.compute(equal, place, before));
      before = program_.compute(add, before, list.items[i].is_there);
    }
  }
  return places;
}

Symbol ListSymbols::item(const Symbol& list, Register index) {
  if (const Number place = program_.known(index).value_or(0);
      place >= 1 && place <= std::ssize(list.items) && list.has_known_length())
    return list.items[static_cast<std::size_t>(place - 1)];
  const std::vector<Register> places = places_of(list, index);
  require(!list.items.empty());
  Symbol found = list.items[0];
  for (std::size_t i = 1; i < places.size(); ++i) {
    if (places[i] != zero) found = chosen(places[i], list.items[i], found);
  }
  return found.there_if(one);
}

Symbol ListSymbols::replaced(const Symbol& list, Register index, const Symbol& item) {
  const std::vector<Register> places = places_of(list, index);
  Symbol changed = list;
  for (std::size_t i = 0; i < places.size(); ++i)
    changed.items[i] = chosen(places[i], item.there_if(list.items[i].is_there), list.items[i]);
  return changed;
}

Symbol ListSymbols::removed(const Symbol& list, Register index) {
  const std::vector<Register> places = places_of(list, index);
  Symbol rest{list.kind};
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i] == one) continue;
    rest.items.push_back(
        list.items[i].there_if(program_.both(list.items[i].is_there, program_.negated(places[i]))));
  }
  return rest;
}

Symbol ListSymbols::sorted(const Symbol& list) {
  const auto known_number = [&](const Symbol& item) { return program_.known(item.number()); };
  if (std::ranges::all_of(list.items, [&](const Symbol& item) { return known_number(item).has_value(); })) {
    Symbol ordered = Symbol::list(list.items, list.kind);
    std::ranges::sort(ordered.items, {}, known_number);
    return ordered;
  }
  const Register size = length(list.items);
  Symbol ordered{.kind = list.kind, .is_closed_up = true};
  for (const Symbol& item : list.items) {
    Register rising =
        program_.compute(Operation::select, item.is_there, item.number(), program_.constant(largest_number));
    for (Symbol& earlier : ordered.items) {
      const Register lower = program_.compute(Operation::least, earlier.value, rising);
      rising = program_.compute(Operation::most, std::exchange(earlier.value, lower), rising);
    }
    const Register is_there =
        program_.compute(Operation::less, program_.constant(std::ssize(ordered.items)), size);
    ordered.items.push_back(Symbol::whole(rising).there_if(is_there));
  }
  return ordered;
}

Symbol ListSymbols::closed_up(const Symbol& list) {
  if (list.is_closed_up) return list;
  Symbol closed{.kind = list.kind, .is_closed_up = true};
  // From the last item back, each that is there pushes the later ones along.
  for (const Symbol& item : std::views::reverse(list.items)) {
    closed.items.push_back(item.there_if(zero));
    for (std::size_t i = closed.items.size(); i-- > 0;)
      closed.items[i] =
          chosen(item.is_there, i == 0 ? item.there_if(one) : closed.items[i - 1], closed.items[i]);
  }
  return closed;
}

}  // namespace nimlab::language
