#include "language/compiled/expression_compiler.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace nimlab::language {
namespace {

using enum Operation;

constexpr Number longest_known_list = 256;

/// Whether it has none of the first so many variables.
bool is_closed(const Expression& expression, std::size_t variables) {
  if (expression.kind == Expression::Kind::variable)
    return std::cmp_greater_equal(expression.number, variables);
  return std::ranges::all_of(expression.parts,
                             [&](const Expression& part) { return is_closed(part, variables); });
}

}  // namespace

void ExpressionCompiler::bind(std::size_t place, const Symbol& symbol) {
  variables_.resize(place);
  variables_.push_back(symbol.there_if(one));
}

Symbol ExpressionCompiler::value(const Expression& expression) {
  program.count_steps(1);
  if (expression.kind == Expression::Kind::constant) return lists.of(expression.value);
  if (expression.kind == Expression::Kind::variable) {
    const Symbol& named = variables_.at(static_cast<std::size_t>(expression.number));
    program.count_steps(named.items.size() / 8);
    return named;
  }
  require(expression.kind == Expression::Kind::call);
  if (expression.function->form == Function::Form::binder) return binder(expression);
  using Self = ExpressionCompiler;
  for (const auto kind : {&Self::logic, &Self::comparison, &Self::arithmetic, &Self::fold,
                          &Self::list_function, &Self::graph_function}) {
    if (std::optional<Symbol> found = (this->*kind)(expression)) return std::move(*found);
  }
  return constant(expression);
}

Symbol ExpressionCompiler::constant(const Expression& expression) {
  require(is_closed(expression, variables_.size()));
  constexpr std::uint64_t most_work = 50'000;
  Budget steps = Budget::of_work(most_work);
  Evaluator evaluator(steps, {});
  evaluator.is_in_rule = true;
  evaluator.allow_items(most_work);
  try {
    const Datum found = evaluator.value(expression);
    program.count_steps(static_cast<std::size_t>(steps.work()));
    return lists.of(found);
  } catch (const std::runtime_error&) {
    throw NotCompilable();
  }
}

std::optional<Symbol> ExpressionCompiler::logic(const Expression& call) {
  const std::vector<Expression>& parts = call.parts;
  if (!call.calls_any({"not", "and", "or", "implies", "iff", "if"})) return std::nullopt;
  const Register first = truth(parts[0]);
  const Register fails = program.negated(first);
  const auto part_if = [&](Register holds, std::size_t part) {
    return program.only_if(holds, [&] { return value(parts[part]); });
  };
  if (call.calls("if")) {
    if (program.known(first)) return value(parts[first == zero ? 2 : 1]);
    const Symbol then = part_if(first, 1);
    return lists.chosen(first, then, part_if(fails, 2));
  }
  if (call.calls("not")) return Symbol::truth(fails);
  if (call.calls("iff")) return Symbol::truth(program.compute(equal, first, truth(parts[1])));
  const Register is_asked = call.calls("or") ? fails : first;
  const Register second = is_asked == zero ? zero : part_if(is_asked, 1).holds();
  if (call.calls("and")) return Symbol::truth(program.both(first, second));
  return Symbol::truth(program.either(call.calls("or") ? first : fails, second));
}

std::optional<Symbol> ExpressionCompiler::comparison(const Expression& call) {
  if (!call.calls_any({"==", "!=", "<", ">", "<=", ">=", "in"})) return std::nullopt;
  const Symbol a = value(call.parts[0]);
  if (call.calls("in") && call.parts[1].calls("..")) {
    const Register is_below = program.compute(less, a.number(), number(call.parts[1].parts[0]));
    const Register is_above = program.compute(less, number(call.parts[1].parts[1]), a.value);
    return Symbol::truth(program.negated(program.either(is_below, is_above)));
  }
  const Symbol b = value(call.parts[1]);
  if (call.calls("in")) return Symbol::truth(lists.is_among(a, b));
  const auto plain = [&] {
    if (call.calls_any({"==", "!="})) return lists.are_equal(a, b);
    return call.calls_any({"<", ">="}) ? program.compute(less, a.number(), b.number())
                                       : program.compute(less, b.number(), a.number());
  };
  return Symbol::truth(call.calls_any({"!=", "<=", ">="}) ? program.negated(plain()) : plain());
}

Symbol ExpressionCompiler::sum_or_difference(const Expression& call) {
  Symbol a = value(call.parts[0]);
  const Symbol b = value(call.parts[1]);
  const bool adds = call.calls("+");
  if (a.kind == Datum::Kind::graph && !adds) return graphs.without(std::move(a), b);
  if (a.kind != Datum::Kind::list)
    return Symbol::whole(program.compute(adds ? add : subtract, a.number(), b.number()));
  require(b.kind == Datum::Kind::list);
  program.count_steps(a.items.size() + b.items.size());
  if (adds) {
    a.items.insert(a.items.end(), b.items.begin(), b.items.end());
    return a;
  }
  for (Symbol& item : a.items)
    item.is_there = program.both(item.is_there, program.negated(lists.is_among(item, b)));
  return a;
}

std::optional<Symbol> ExpressionCompiler::arithmetic(const Expression& call) {
  if (call.calls_any({"+", "-"})) return sum_or_difference(call);
  if (!call.calls_any({"*", "/", whole_quotient, "mod", "^", "floor", "place", "abs", "sqrt",
                       whole_square_root, "odd", "even", "prime"}))
    return std::nullopt;
  const Register a = number(call.parts[0]);
  const Register b = call.parts.size() > 1 ? number(call.parts[1]) : zero;
  const auto whole = [&](Operation operation, Register x, Register y = zero) {
    return Symbol::whole(program.compute(operation, x, y));
  };
  if (call.calls_any({"floor", "place"})) return Symbol::whole(a);
  if (call.calls("*")) return whole(multiply, a, b);
  if (call.calls("abs")) return whole(most, a, program.compute(subtract, zero, a));
  if (call.calls("prime")) return Symbol::truth(program.compute(is_prime, a));
  if (call.calls_any({"odd", "even"})) {
    const Register is_odd = program.compute(modulo, a, program.constant(2));
    return Symbol::truth(call.calls("odd") ? is_odd : program.negated(is_odd));
  }
  if (call.calls("^")) {
    program.forbid(program.compute(less, b, zero));
    return program.known(b) == 2 ? whole(multiply, a, a) : whole(power, a, b);
  }
  const auto forbid_unless_equal = [&](const Symbol& x, Register y) {
    program.forbid(program.negated(program.compute(equal, x.value, y)));
  };
  if (call.calls_any({"sqrt", whole_square_root})) {
    program.forbid(program.compute(less, a, zero));
    Symbol found = whole(root, a);
    if (call.calls(whole_square_root)) forbid_unless_equal(whole(multiply, found.value, found.value), a);
    return found;
  }
  program.forbid(program.compute(less, b, one));
  if (call.calls(whole_quotient)) forbid_unless_equal(whole(modulo, a, b), zero);
  return whole(call.calls("mod") ? modulo : divide, a, b);
}

std::optional<Symbol> ExpressionCompiler::fold(const Expression& call) {
  struct Fold {
    std::string_view name;
    Operation operation;
    Number neutral;
  };
  constexpr std::array folds{Fold{"sum", add, 0}, Fold{"xor", nim_add, 0}, Fold{"gcd", common_divisor, 0},
                             Fold{"min", least, largest_number}, Fold{"max", most, -largest_number}};
  const auto* found =
      std::ranges::find(folds.data(), folds.data() + folds.size(), call.function->name, &Fold::name);
  if (found == folds.data() + folds.size()) return std::nullopt;
  std::vector<Symbol> numbers;
  for (const Expression& part : call.parts) {
    // Here their order does not matter.
    if (part.calls("degrees")) {
      const Symbol graph = value(part.parts[0]);
      for (const Symbol& vertex : graphs.vertices(graph).items) {
        const Symbol around = program.only_if(zero, [&] { return graphs.neighbours(graph, vertex.value); });
        numbers.push_back(Symbol::whole(lists.length(around.items)).there_if(vertex.is_there));
      }
      continue;
    }
    const Symbol given = value(part);
    std::ranges::copy(given.kind == Datum::Kind::tuple ? given.items : given.spread(),
                      back_inserter(numbers));
  }
  if (found->neutral != 0) program.forbid(program.negated(lists.length(numbers)));
  return Symbol::whole(lists.folded(found->operation, program.constant(found->neutral), numbers));
}

std::optional<Symbol> ExpressionCompiler::list_function(const Expression& call) {
  const std::vector<Expression>& parts = call.parts;
  if (const std::optional<Interval> numbers = interval(call)) return written_out(*numbers);
  if (call.calls_any({"[", "("})) {
    Symbol list{call.calls("[") ? Datum::Kind::list : Datum::Kind::tuple};
    for (const Expression& part : parts) {
      const Symbol item = value(part);
      const bool is_range = call.calls("[") && part.calls_any({"..", "by", dotted_range});
      std::ranges::copy(is_range ? item.items : std::vector{item}, back_inserter(list.items));
      program.count_steps(item.items.size());
      // The evaluator refuses deep nesting.
      for (const Symbol& inner : item.items)
        require(inner.items.empty() || inner.kind == Datum::Kind::graph || inner.items[0].items.empty());
    }
    return list;
  }
  if (!call.calls_any({"[]", "len", "replace", "remove", "sort", "reverse"})) return std::nullopt;
  Symbol list = value(parts[0]);
  if (call.calls("sort")) return lists.sorted(list);
  require(list.kind == Datum::Kind::list || list.kind == Datum::Kind::tuple);
  if (call.calls("len")) return Symbol::whole(lists.length(list.items));
  if (call.calls("reverse")) return Symbol::list({list.items.rbegin(), list.items.rend()}, list.kind);
  const Symbol index = value(parts[1]);
  if (call.calls("replace")) return lists.replaced(list, index.number(), value(parts[2]));
  if (call.calls("remove")) {
    const Number place = program.known(index.number()).value_or(0);
    require(list.kind == Datum::Kind::list && place >= 1 && place <= std::ssize(list.sequence()));
    list.items.erase(list.items.begin() + static_cast<std::ptrdiff_t>(place - 1));
    return list;
  }
  if (index.kind != Datum::Kind::list) return lists.item(list, index.number());
  Symbol items{Datum::Kind::list};
  for (const Symbol& each : index.sequence()) items.items.push_back(lists.item(list, each.number()));
  return items;
}

std::optional<Symbol> ExpressionCompiler::graph_function(const Expression& call) {
  if (!call.calls_any({"V", "E", "vertices", "edges", "degree", "neighbours", "neighbors"}))
    return std::nullopt;
  const Symbol graph = value(call.parts[0]);
  const auto listed = [&] {
    if (call.parts.size() == 2) return graphs.neighbours(graph, number(call.parts[1]));
    return call.calls_any({"V", "vertices"}) ? graphs.vertices(graph) : graphs.edges(graph);
  };
  return call.calls_any({"vertices", "edges", "degree"}) ? Symbol::whole(lists.length(listed().items))
                                                         : listed();
}

std::optional<ExpressionCompiler::Interval> ExpressionCompiler::interval(const Expression& range) {
  const Expression& bounds = range.calls("by") ? range.parts[0] : range;
  if (!bounds.calls("..")) return std::nullopt;
  const Interval numbers{number(bounds.parts[0]), number(bounds.parts[1]),
                         range.calls("by") ? number(range.parts[1]) : one};
  program.forbid(program.compute(less, numbers.step, one));
  return numbers;
}

std::optional<Number> ExpressionCompiler::length_of(const Interval& numbers) {
  if (!program.known(numbers.first) || !program.known(numbers.last)) return std::nullopt;
  const Register distance = program.compute(subtract, numbers.last, numbers.first);
  return program.known(program.compute(add, program.compute(divide, distance, numbers.step), one));
}

Symbol ExpressionCompiler::written_out(const Interval& numbers) {
  const Number length = length_of(numbers).value_or(largest_number);
  require(length <= longest_known_list);
  Symbol list{Datum::Kind::list};
  for (Register next = numbers.first; std::ssize(list.items) < length;
       next = program.compute(add, next, numbers.step))
    list.items.push_back(Symbol::whole(next));
  return list;
}

std::optional<Register> ExpressionCompiler::open_loop(const Expression& range) {
  const std::optional<Interval> numbers = interval(range);
  if (!numbers || length_of(*numbers).value_or(largest_number) <= most_written_out_) return std::nullopt;
  if (numbers->step == one) return program.open_loop(numbers->first, numbers->last);
  const Register distance = program.compute(subtract, numbers->last, numbers->first);
  const Register steps = program.open_loop(zero, program.compute(divide, distance, numbers->step));
  return program.compute(add, numbers->first, program.compute(multiply, steps, numbers->step));
}

Register ExpressionCompiler::count_in(const Expression& call) {
  const auto place = static_cast<std::size_t>(call.number);
  const bool stops = !call.calls("count");
  const auto counts = [&](const Symbol& item) {
    bind(place, item);
    const Register holds = truth(call.parts[1]);
    return call.calls("all") ? program.negated(holds) : holds;
  };
  Register count = program.accumulator();
  if (const std::optional<Register> variable = open_loop(call.parts[0])) {
    const Register is_one = counts(Symbol::whole(*variable));
    program.add_to(count, is_one);
    if (stops) program.leave_if(is_one);
    program.close();
    return count;
  }
  const Symbol list = value(call.parts[0]);
  require(list.kind == Datum::Kind::list);
  count = zero;
  for (const Symbol& item : list.items) {
    const Register is_asked = program.both(item.is_there, stops ? program.negated(count) : one);
    if (is_asked == zero) continue;
    const Register is_one =
        program.both(item.is_there, program.only_if(is_asked, [&] { return counts(item); }));
    count = stops ? program.either(count, is_one) : program.compute(add, count, is_one);
  }
  return count;
}

Symbol ExpressionCompiler::binder(const Expression& call) {
  const auto place = static_cast<std::size_t>(call.number);
  Symbol result;
  if (call.calls_any({"each", "filter"})) {
    result = value(call.parts[0]);
    require(result.kind == Datum::Kind::list);
    for (Symbol& item : result.items) {
      bind(place, item);
      const Symbol body = program.only_if(item.is_there, [&] { return value(call.parts[1]); });
      require(body.items.empty() || body.items[0].items.empty());
      item = call.calls("each") ? body.there_if(item.is_there)
                                : item.there_if(program.both(item.is_there, body.holds()));
    }
  } else {
    const Register count = count_in(call);
    result = call.calls("count") ? Symbol::whole(count)
                                 : Symbol::truth(call.calls("all") ? program.negated(count) : count);
  }
  variables_.resize(place);
  return result;
}

bool ExpressionCompiler::go_on_if(const Expression& condition, bool truth) {
  const std::vector<Expression>& parts = condition.parts;
  if (condition.calls("not")) return go_on_if(parts[0], !truth);
  if (condition.calls(truth ? "and" : "or")) return go_on_if(parts[0], truth) && go_on_if(parts[1], truth);
  if (condition.calls(truth ? "all" : "any")) {
    const std::optional<Interval> numbers = interval(parts[0]);
    if (numbers && length_of(*numbers).value_or(largest_number) <= most_written_out_) {
      const auto place = static_cast<std::size_t>(condition.number);
      const bool can_hold = std::ranges::all_of(written_out(*numbers).items, [&](const Symbol& item) {
        bind(place, item);
        return go_on_if(parts[1], truth);
      });
      variables_.resize(place);
      return can_hold;
    }
  }
  return program.go_on_if(this->truth(condition), truth);
}

}  // namespace nimlab::language
