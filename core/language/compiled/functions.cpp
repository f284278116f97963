#include "language/compiled/functions.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <memory>
#include <utility>

#include "language/grids.hpp"
#include "language/rule.hpp"

namespace nimlab::language::compiled {
namespace {

class Primes final : public Helper {
 public:
  bool help(std::span<const Column> numbers, Column wanted, std::span<Number> results,
            std::uint64_t& steps) override {
    for (std::size_t move = 0; move < results.size(); ++move) {
      const Number number = numbers[0][move];
      if (number < 2 || wanted[move] == 0) continue;
      const bool is_small = number < most_remembered;
      if (is_small && number >= std::ssize(known_)) known_.resize(static_cast<std::size_t>(2 * number));
      std::uint8_t unremembered = 0;
      std::uint8_t& known = is_small ? known_[static_cast<std::size_t>(number)] : unremembered;
      if (known == 0) known = tried(number, steps);
      if (known == 0) return false;
      results[move] = known - 1;
    }
    return true;
  }

 private:
  static constexpr Number most_remembered = Number{1} << 17U;

  /// 1 more than the truth; 0 if it takes too many steps.
  static std::uint8_t tried(Number number, std::uint64_t& steps) {
    for (Number divisor = 2, root = whole_root(number); divisor <= root; ++divisor) {
      if (number % divisor == 0) return 1;
      if (++steps > 2 * most_listing_steps) return 0;
    }
    return 2;
  }

  std::vector<std::uint8_t> known_;
};

class Ones final : public Helper {
 public:
  bool help(std::span<const Column> numbers, Column /*wanted*/, std::span<Number> results,
            std::uint64_t& /*steps*/) override {
    for (std::size_t move = 0; move < results.size(); ++move)
      results[move] = std::popcount(static_cast<std::uint64_t>(numbers[0][move]));
    return true;
  }
};

Register not_negative(const SymbolCall& call, std::size_t argument) {
  const Register number = call.number(argument);
  call.program.forbid(call.program.compute(Operation::less, number, zero));
  return number;
}

/// a + b counts twice the bits that both have, and once those that differ.
Symbol bitwise(const SymbolCall& call, Operation differing) {
  ProgramBuilder& program = call.program;
  const Register a = not_negative(call, 0);
  const Register b = not_negative(call, 1);
  const Register sum = program.compute(Operation::add, a, b);
  const Register twice = program.compute(differing, sum, program.compute(Operation::nim_add, a, b));
  return call.whole(Operation::divide, twice, program.constant(2));
}

Grid<Symbol> grid_of(const SymbolCall& call) {
  const Symbol list = call.value(0);
  require(list.kind == Datum::Kind::list && !list.sequence().empty());
  const auto is_number = [](const Symbol& item) { return item.kind == Datum::Kind::number; };
  if (std::ranges::all_of(list.items, is_number)) return {list.items};
  Grid<Symbol> rows;
  for (const Symbol& row : list.items) {
    require(row.kind == Datum::Kind::list && row.items.size() == list.items[0].items.size() &&
            std::ranges::all_of(row.items, is_number));
    call.program.count_steps(row.items.size());
    rows.push_back(row.sequence());
  }
  return rows;
}

/// The items of a list of lists, one list after another.
Symbol run_together(const SymbolCall& call, const Symbol& lists) {
  require(lists.kind == Datum::Kind::list);
  Symbol all{Datum::Kind::list};
  for (const Symbol& list : lists.items) {
    call.program.count_steps(list.items.size());
    for (const Symbol& item : list.spread())
      all.items.push_back(item.there_if(call.program.both(list.is_there, item.is_there)));
  }
  return all;
}

Register second_if(const SymbolCall& call, Register is_asked) {
  return is_asked == zero ? zero : call.program.only_if(is_asked, [&] { return call.truth(1); });
}

std::pair<Register, Register> two_numbers(const SymbolCall& call) {
  const Register first = call.number(0);
  return {first, call.number(1)};
}

std::pair<Register, Register> dividend_and_divisor(const SymbolCall& call) {
  const auto [a, b] = two_numbers(call);
  call.program.forbid(call.program.compute(Operation::less, b, one));
  return {a, b};
}

void forbid_unless_equal(const SymbolCall& call, Register a, Register b) {
  call.program.forbid(call.program.negated(call.program.compute(Operation::equal, a, b)));
}

Symbol folded(const SymbolCall& call, Operation operation, Number neutral) {
  std::vector<Symbol> numbers;
  for (const Expression& part : call.expression.parts) {
    // Here their order does not matter.
    if (part.calls("degrees")) {
      const Symbol graph = call.compiler.value(part.parts[0]);
      for (const Symbol& vertex : call.graphs.vertices(graph).items) {
        const Symbol around =
            call.program.only_if(zero, [&] { return call.graphs.neighbours(graph, vertex.value); });
        numbers.push_back(Symbol::whole(call.lists.length(around.items)).there_if(vertex.is_there));
      }
      continue;
    }
    const Symbol given = call.compiler.value(part);
    std::ranges::copy(given.kind == Datum::Kind::tuple ? given.items : given.spread(),
                      back_inserter(numbers));
  }
  if (neutral != 0) call.program.forbid(call.program.negated(call.lists.length(numbers)));
  return Symbol::whole(call.lists.folded(operation, call.program.constant(neutral), numbers));
}

Symbol gathered(const SymbolCall& call, Datum::Kind kind) {
  Symbol list{kind};
  for (const Expression& part : call.expression.parts) {
    const Symbol item = call.compiler.value(part);
    const bool is_range = kind == Datum::Kind::list && part.calls_any({"..", "by", dotted_range});
    std::ranges::copy(is_range ? item.items : std::vector{item}, back_inserter(list.items));
    call.program.count_steps(item.items.size());
    // The evaluator refuses deep nesting.
    for (const Symbol& inner : item.items)
      require(inner.items.empty() || inner.kind == Datum::Kind::graph || inner.items[0].items.empty());
  }
  return list;
}

Symbol list_or_tuple(const SymbolCall& call) {
  Symbol list = call.value(0);
  require(list.kind == Datum::Kind::list || list.kind == Datum::Kind::tuple);
  return list;
}

/// How often a binder's body has this truth; with `stops`, once at most.
Register times(const SymbolCall& call, bool truth, bool stops) {
  ProgramBuilder& program = call.program;
  const auto counts = [&](const Symbol& item) {
    const Register holds = call.with(item, [&] { return call.truth(1); });
    return truth ? holds : program.negated(holds);
  };
  Register total = program.accumulator();
  if (const std::optional<Register> variable = call.compiler.open_loop(call.expression.parts[0])) {
    const Register is_one = counts(Symbol::whole(*variable));
    program.add_to(total, is_one);
    if (stops) program.leave_if(is_one);
    program.close();
    return total;
  }
  const Symbol list = call.value(0);
  require(list.kind == Datum::Kind::list);
  total = zero;
  for (const Symbol& item : list.items) {
    const Register is_asked = program.both(item.is_there, stops ? program.negated(total) : one);
    if (is_asked == zero) continue;
    const Register is_one =
        program.both(item.is_there, program.only_if(is_asked, [&] { return counts(item); }));
    total = stops ? program.either(total, is_one) : program.compute(Operation::add, total, is_one);
  }
  return total;
}

template <class Change>
Symbol with_each_item(const SymbolCall& call, const Change& change) {
  Symbol list = call.value(0);
  require(list.kind == Datum::Kind::list);
  for (Symbol& item : list.items)
    item = call.program.only_if(item.is_there, [&] { return call.with(item, [&] { return change(item); }); });
  return Symbol::list(std::move(list.items));
}

}  // namespace

Symbol equivalence(const SymbolCall& call) {
  const Register first = call.truth(0);
  return Symbol::truth(call.program.compute(Operation::equal, first, call.truth(1)));
}

Symbol implication(const SymbolCall& call) {
  const Register first = call.truth(0);
  const Register second = second_if(call, first);
  return Symbol::truth(call.program.either(call.program.negated(first), second));
}

Symbol either(const SymbolCall& call) {
  const Register first = call.truth(0);
  return Symbol::truth(call.program.either(first, second_if(call, call.program.negated(first))));
}

Symbol both(const SymbolCall& call) {
  const Register first = call.truth(0);
  return Symbol::truth(call.program.both(first, second_if(call, first)));
}

Symbol negation(const SymbolCall& call) { return Symbol::truth(call.program.negated(call.truth(0))); }

Symbol choice(const SymbolCall& call) {
  ProgramBuilder& program = call.program;
  const Register holds = call.truth(0);
  if (program.known(holds)) return call.value(holds == zero ? 2 : 1);
  const Symbol then = program.only_if(holds, [&] { return call.value(1); });
  return call.lists.chosen(holds, then,
                           program.only_if(program.negated(holds), [&] { return call.value(2); }));
}

Symbol is_equal(const SymbolCall& call) {
  const Symbol a = call.value(0);
  return Symbol::truth(call.lists.are_equal(a, call.value(1)));
}

Symbol is_less(const SymbolCall& call) {
  const auto [a, b] = two_numbers(call);
  return Symbol::truth(call.program.compute(Operation::less, a, b));
}

Symbol is_more(const SymbolCall& call) {
  const auto [a, b] = two_numbers(call);
  return Symbol::truth(call.program.compute(Operation::less, b, a));
}

Symbol is_member(const SymbolCall& call) {
  const Symbol wanted = call.value(0);
  return Symbol::truth(call.compiler.is_in(wanted, call.expression.parts[1]));
}

Symbol is_odd(const SymbolCall& call) {
  const Register number = call.number(0);
  return Symbol::truth(call.program.compute(Operation::modulo, number, call.program.constant(2)));
}

Symbol is_prime(const SymbolCall& call) {
  return Symbol::truth(call.program.call_out({call.number(0)}, std::make_unique<Primes>()));
}

Symbol itself(const SymbolCall& call) { return Symbol::whole(call.number(0)); }

Symbol sum_of_two(const SymbolCall& call) {
  Symbol a = call.value(0);
  if (a.kind == Datum::Kind::graph) return call.graphs.with(std::move(a), call.value(1));
  if (a.kind != Datum::Kind::list) return call.whole(Operation::add, a.number(), call.number(1));
  const Symbol b = call.value(1);
  require(b.kind == Datum::Kind::list);
  call.program.count_steps(a.items.size() + b.items.size());
  a.items.insert(a.items.end(), b.items.begin(), b.items.end());
  return Symbol::list(std::move(a.items));
}

Symbol difference(const SymbolCall& call) {
  Symbol a = call.value(0);
  if (a.kind == Datum::Kind::number) return call.whole(Operation::subtract, a.value, call.number(1));
  const Symbol b = call.value(1);
  if (a.kind == Datum::Kind::graph) return call.graphs.without(std::move(a), b);
  require(a.kind == Datum::Kind::list && b.kind == Datum::Kind::list);
  call.program.count_steps(a.items.size() + b.items.size());
  for (Symbol& item : a.items)
    item.is_there = call.program.both(item.is_there, call.program.negated(call.lists.is_among(item, b)));
  return Symbol::list(std::move(a.items));
}

Symbol product(const SymbolCall& call) {
  const auto [a, b] = two_numbers(call);
  return call.whole(Operation::multiply, a, b);
}

Symbol power(const SymbolCall& call) {
  const auto [a, b] = two_numbers(call);
  call.program.forbid(call.program.compute(Operation::less, b, zero));
  return call.program.known(b) == 2 ? call.whole(Operation::multiply, a, a)
                                    : call.whole(Operation::power, a, b);
}

Symbol quotient(const SymbolCall& call) {
  const auto [a, b] = dividend_and_divisor(call);
  return call.whole(Operation::divide, a, b);
}

Symbol exact_quotient(const SymbolCall& call) {
  const auto [a, b] = dividend_and_divisor(call);
  forbid_unless_equal(call, call.program.compute(Operation::modulo, a, b), zero);
  return call.whole(Operation::divide, a, b);
}

Symbol remainder(const SymbolCall& call) {
  const auto [a, b] = dividend_and_divisor(call);
  return call.whole(Operation::modulo, a, b);
}

Symbol size(const SymbolCall& call) {
  const Register number = call.number(0);
  return call.whole(Operation::most, number, call.program.compute(Operation::subtract, zero, number));
}

Symbol root(const SymbolCall& call) { return call.whole(Operation::root, not_negative(call, 0), zero); }

Symbol exact_root(const SymbolCall& call) {
  Symbol found = root(call);
  const Register square = call.program.compute(Operation::multiply, found.value, found.value);
  forbid_unless_equal(call, square, call.number(0));
  return found;
}

Symbol sum(const SymbolCall& call) { return folded(call, Operation::add, 0); }
Symbol nim_sum(const SymbolCall& call) { return folded(call, Operation::nim_add, 0); }
Symbol common_divisor(const SymbolCall& call) { return folded(call, Operation::common_divisor, 0); }
Symbol minimum(const SymbolCall& call) { return folded(call, Operation::least, largest_number); }
Symbol maximum(const SymbolCall& call) { return folded(call, Operation::most, -largest_number); }

Symbol range(const SymbolCall& call) { return call.compiler.written_out(call.expression); }
Symbol list(const SymbolCall& call) { return gathered(call, Datum::Kind::list); }
Symbol tuple(const SymbolCall& call) { return gathered(call, Datum::Kind::tuple); }

Symbol item(const SymbolCall& call) {
  const Symbol list = list_or_tuple(call);
  const Symbol index = call.value(1);
  if (index.kind != Datum::Kind::list) return call.lists.item(list, index.number());
  Symbol items{Datum::Kind::list};
  for (const Symbol& place : index.items) {
    const Symbol found =
        call.program.only_if(place.is_there, [&] { return call.lists.item(list, place.number()); });
    items.items.push_back(found.there_if(place.is_there));
  }
  return items;
}

Symbol length(const SymbolCall& call) {
  const Expression& list = call.expression.parts[0];
  return Symbol::whole(list.calls("components")
                           ? call.graphs.count_components(call.compiler.value(list.parts[0]))
                           : call.lists.length(list_or_tuple(call).items));
}

Symbol replaced(const SymbolCall& call) {
  const Symbol list = list_or_tuple(call);
  const std::size_t arguments = call.expression.parts.size();
  require(arguments == 3 || arguments == 4);
  const Register index = call.number(1);
  if (arguments == 3) return call.lists.replaced(list, index, call.value(2));
  const Symbol row = call.lists.item(list, index);
  require(row.kind == Datum::Kind::list);
  const Register column = call.number(2);
  return call.lists.replaced(list, index, call.lists.replaced(row, column, call.value(3)));
}

Symbol removed(const SymbolCall& call) {
  const Symbol list = call.value(0);
  require(list.kind == Datum::Kind::list);
  return call.lists.removed(list, call.number(1));
}

Symbol sorted(const SymbolCall& call) { return call.lists.sorted(list_or_tuple(call)); }

Symbol reversed(const SymbolCall& call) {
  const Symbol list = list_or_tuple(call);
  return Symbol::list({list.items.rbegin(), list.items.rend()}, list.kind);
}

Symbol all(const SymbolCall& call) { return Symbol::truth(call.program.negated(times(call, false, true))); }
Symbol any(const SymbolCall& call) { return Symbol::truth(times(call, true, true)); }
Symbol count(const SymbolCall& call) { return Symbol::whole(times(call, true, false)); }

Symbol total(const SymbolCall& call) {
  const Register sum = call.program.accumulator();
  if (const std::optional<Register> variable = call.compiler.open_loop(call.expression.parts[0])) {
    call.program.add_to(sum, call.with(Symbol::whole(*variable), [&] { return call.number(1); }));
    call.program.close();
    return Symbol::whole(sum);
  }
  const Symbol terms = with_each_item(
      call, [&](const Symbol& item) { return Symbol::whole(call.number(1)).there_if(item.is_there); });
  return Symbol::whole(call.lists.folded(Operation::add, zero, terms.items));
}

Symbol joined(const SymbolCall& call) {
  return run_together(
      call, with_each_item(call, [&](const Symbol& item) { return call.value(1).there_if(item.is_there); }));
}

Symbol defined(const SymbolCall& call) { return call.compiler.inlined(call.expression); }

Symbol ones(const SymbolCall& call) {
  return Symbol::whole(call.program.call_out({not_negative(call, 0)}, std::make_unique<Ones>()));
}
Symbol bits_of_both(const SymbolCall& call) { return bitwise(call, Operation::subtract); }
Symbol bits_of_either(const SymbolCall& call) { return bitwise(call, Operation::add); }

Symbol transposed(const SymbolCall& call) {
  Symbol columns{Datum::Kind::list};
  for (std::vector<Symbol>& column : language::transposed(grid_of(call)))
    columns.items.push_back(Symbol::list(std::move(column)));
  return columns;
}

Symbol lines(const SymbolCall& call) {
  const Grid<Symbol> rows = grid_of(call);
  const Number length = call.program.known(call.number(1)).value_or(0);
  require(length > 0);
  Symbol found{Datum::Kind::list};
  for_each_line(rows, length, [&](std::vector<Symbol> line) {
    call.program.count_steps(line.size());
    found.items.push_back(Symbol::list(std::move(line)));
  });
  return found;
}

Symbol flattened(const SymbolCall& call) { return run_together(call, call.value(0)); }

Symbol each(const SymbolCall& call) {
  return with_each_item(call, [&](const Symbol& item) {
    const Symbol body = call.value(1);
    require(body.items.empty() || body.items[0].items.empty());
    return body.there_if(item.is_there);
  });
}

Symbol filter(const SymbolCall& call) {
  return with_each_item(call, [&](const Symbol& item) {
    return item.there_if(call.program.both(item.is_there, call.truth(1)));
  });
}

Symbol vertices(const SymbolCall& call) { return call.graphs.vertices(call.value(0)); }
Symbol edges(const SymbolCall& call) { return call.graphs.edges(call.value(0)); }

Symbol complement(const SymbolCall& call) { return call.graphs.complement(call.value(0)); }

Symbol neighbours(const SymbolCall& call) {
  const Symbol graph = call.value(0);
  return call.graphs.neighbours(graph, call.number(1));
}

}  // namespace nimlab::language::compiled
