#include <algorithm>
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

const std::vector<Symbol>& Symbol::sequence() const {
  require(kind == Kind::list || kind == Kind::tuple);
  require(std::ranges::all_of(items, [](const Symbol& item) { return item.is_there == one; }));
  return items;
}

std::vector<Symbol> Symbol::spread() const { return kind == Kind::list ? items : std::vector{*this}; }

Symbol Symbol::there_if(Register condition) const { return {kind, value, items, condition}; }

Symbol ListSymbols::of(const Datum& constant) {
  program_.count_steps(1);
  if (constant.kind == Kind::number || constant.kind == Kind::truth)
    return {constant.kind, program_.constant(constant.number)};
  require(constant.kind == Kind::list || constant.kind == Kind::tuple);
  Symbol list{constant.kind};
  for (const Datum& item : *constant.items) list.items.push_back(of(item));
  return list;
}

Symbol ListSymbols::chosen(Register condition, const Symbol& then, const Symbol& otherwise) {
  if (program_.known(condition)) return condition == zero ? otherwise : then;
  require(then.kind == otherwise.kind && then.items.size() == otherwise.items.size());
  Symbol merged{then.kind, program_.compute(Operation::select, condition, then.value, otherwise.value)};
  merged.is_there = program_.compute(Operation::select, condition, then.is_there, otherwise.is_there);
  for (std::size_t i = 0; i < then.items.size(); ++i)
    merged.items.push_back(chosen(condition, then.items[i], otherwise.items[i]));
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
  Register count = zero;
  for (const Symbol& item : items) count = program_.compute(Operation::add, count, item.is_there);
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

Register ListSymbols::place_in(const Symbol& list, Register index) {
  using enum Operation;
  const Register size = program_.constant(std::ssize(list.sequence()));
  const Register is_from_end = program_.compute(less, index, zero);
  const Register offset = program_.compute(select, is_from_end, size, program_.constant(-1));
  const Register place = program_.compute(add, index, offset);
  const Register is_before = program_.compute(less, place, zero);
  program_.forbid(program_.either(is_before, program_.negated(program_.compute(less, place, size))));
  return place;
}

Symbol ListSymbols::item(const Symbol& list, Register index) {
  const Register place = place_in(list, index);
  require(!list.items.empty());
  if (const std::optional<Number> known = program_.known(place))
    return list.items[static_cast<std::size_t>(std::clamp<Number>(*known, 0, std::ssize(list.items) - 1))];
  Symbol found = list.items[0];
  for (std::size_t i = 1; i < list.items.size(); ++i)
    found = chosen(program_.equals(place, static_cast<Number>(i)), list.items[i], found);
  return found;
}

Symbol ListSymbols::replaced(const Symbol& list, Register index, const Symbol& item) {
  const Register place = place_in(list, index);
  Symbol changed{list.kind};
  for (const Symbol& old : list.items)
    changed.items.push_back(chosen(program_.equals(place, std::ssize(changed.items)), item, old));
  return changed;
}

Symbol ListSymbols::sorted(const Symbol& list) {
  Symbol ordered{list.kind};
  for (const Symbol& item : list.sequence()) {
    Register rising = item.number();
    for (Symbol& earlier : ordered.items) {
      const Register lower = program_.compute(Operation::least, earlier.value, rising);
      rising = program_.compute(Operation::most, std::exchange(earlier.value, lower), rising);
    }
    ordered.items.push_back(Symbol::whole(rising));
  }
  return ordered;
}

}  // namespace nimlab::language
