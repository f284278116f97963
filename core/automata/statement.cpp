#include "automata/statement.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <ranges>
#include <utility>

namespace nimlab::automata {
namespace {

using Kind = Statement::Kind;

std::int64_t exact_sum(std::int64_t a, std::int64_t b) {
  if (__builtin_add_overflow(a, b, &a) || a == INT64_MIN) throw Overgrown();
  return a;
}

std::int64_t exact_product(std::int64_t a, std::int64_t b) {
  if (__builtin_mul_overflow(a, b, &a) || a == INT64_MIN) throw Overgrown();
  return a;
}

Statement joined(Kind kind, const Statement& a, const Statement& b) {
  const bool neutral = kind == Kind::all;
  if (a.is(neutral) || b.is(!neutral)) return b;
  if (b.is(neutral) || a.is(!neutral)) return a;
  Statement::Node node{kind, a->kind == kind ? a->parts : std::vector{a}};
  node.parts.push_back(b);
  return Statement(std::move(node));
}

/// The digits read so far of a linear form: its value on them, and its value with them moved up one place.
struct Reading {
  std::int32_t value;
  std::int32_t raised;

  static Reading of(Automata::Key key) {
    return {static_cast<std::int32_t>(key >> 32U), static_cast<std::int32_t>(key)};
  }
  [[nodiscard]] Automata::Key key() const {
    return (Automata::Key{static_cast<std::uint32_t>(value)} << 32U) | static_cast<std::uint32_t>(raised);
  }

  [[nodiscard]] Reading after(std::size_t layer, std::int32_t worth, const Numeration& numeration) const {
    const auto a = static_cast<std::int32_t>(numeration.a);
    const auto b = static_cast<std::int32_t>(numeration.b);
    const Reading moved = layer == 0 ? Reading{raised, (a * raised) + (b * value)} : *this;
    return {moved.value + worth, moved.raised + (worth * static_cast<std::int32_t>(numeration.radix()))};
  }
};

/// Below this no Reading overflows.
constexpr std::int64_t largest_factor = 10'000;

std::vector<std::int32_t> factors_of(const Linear& linear) {
  std::vector<std::int32_t> factors;
  std::int64_t total = 0;
  for (const auto& [variable, factor] : linear.factors) {
    total = exact_sum(total, std::abs(factor));
    if (total > largest_factor) throw Overgrown();
    factors.push_back(static_cast<std::int32_t>(factor));
  }
  return factors;
}

std::vector<Variable> variables_of(const Linear& linear) {
  const auto variables = std::views::keys(linear.factors);
  return {variables.begin(), variables.end()};
}

}  // namespace

bool Linear::is_natural() const {
  return constant >= 0 && std::ranges::all_of(factors, [](const auto& term) { return term.second > 0; });
}

Linear Linear::at(std::span<const Linear> values) const {
  Linear total{constant};
  for (const auto& [variable, factor] : factors) total = total + (values[variable] * factor);
  return total;
}

Linear operator+(Linear a, const Linear& b) {
  a.constant = exact_sum(a.constant, b.constant);
  for (const auto& [variable, factor] : b.factors) {
    std::int64_t& own = a.factors[variable];
    own = exact_sum(own, factor);
    if (own == 0) a.factors.erase(variable);
  }
  return a;
}

Linear operator*(const Linear& a, std::int64_t factor) {
  Linear product = factor == 0 ? Linear{} : a;
  product.constant = exact_product(a.constant, factor);
  for (auto& [variable, own] : product.factors) own = exact_product(own, factor);
  return product;
}

std::optional<Numeration> Statement::numeration() const {
  if (node_->kind == Kind::machine) return node_->numeration;
  for (const Statement& part : node_->parts) {
    if (const std::optional<Numeration> found = part.numeration()) return found;
  }
  return std::nullopt;
}

Statement operator&(const Statement& a, const Statement& b) { return joined(Kind::all, a, b); }
Statement operator|(const Statement& a, const Statement& b) { return joined(Kind::any, a, b); }

Statement operator!(const Statement& a) {
  if (a.is(true) || a.is(false)) return a.is(false);
  return a->kind == Kind::negation ? a->parts[0] : Statement({Kind::negation, {a}});
}

Statement exists(std::span<const Variable> variables, Statement body) {
  for (const Variable variable : std::views::reverse(variables)) {
    if (!body.is(true) && !body.is(false))
      body = Statement({.kind = Kind::exists, .parts = {body}, .variables = {variable}});
  }
  return body;
}

Statement at_most(const Linear& a, const Linear& b) {
  if ((b - a).is_natural()) return true;
  if ((a - b - Linear{1}).is_natural()) return false;
  return Statement({.kind = Kind::at_most_zero, .linear = a - b});
}

Statement equal(const Linear& a, const Linear& b) {
  if (a == b) return true;
  if (at_most(a, b).is(false) || at_most(b, a).is(false)) return false;
  return Statement({.kind = Kind::zero, .linear = a - b});
}

Statement is_multiple(const Linear& a, std::int64_t modulus) {
  if (a.is_constant() || modulus == 1) return a.constant % modulus == 0;
  return Statement({.kind = Kind::multiple, .linear = a, .modulus = modulus});
}

Automaton Decider::both(const Automaton& a, const Automaton& b) {
  return combined(a, b, [](Label first, Label second) { return first != 0 && second != 0 ? 1U : 0U; });
}

Automaton Decider::all_of(std::span<const Variable> variables) {
  Automaton all{.labels = {1}};
  for (const Variable variable : variables) all = both(all, any_number(variable));
  return all;
}

Automaton Decider::compared(const Linear& linear, bool is_equation) {
  constexpr std::int64_t largest_constant = 200;
  if (std::abs(linear.constant) > largest_constant) {
    // Its digits need far fewer states than counting up to it would.
    constexpr Variable size = UINT32_MAX;
    Linear with_size{0, linear.factors};
    with_size.factors[size] = linear.constant > 0 ? 1 : -1;
    return for_some(size, both(compared(with_size, is_equation),
                               just(size, static_cast<std::uint64_t>(std::abs(linear.constant)))));
  }
  const std::vector<std::int32_t> factors = factors_of(linear);
  std::int64_t rising = 0;
  std::int64_t falling = 0;
  for (const std::int32_t factor : factors) (factor > 0 ? rising : falling) += std::abs(factor);
  // Further digits add less than one place value for each unit of a factor. What is ahead of that at two
  // places in a row stays ahead, since it follows the recurrence of the place values.
  const auto is_ahead = [&](Reading read, std::int64_t sign, std::int64_t against) {
    const std::int64_t margin = std::max<std::int64_t>(0, 1 - against - (sign * linear.constant));
    return (sign * read.value) - against >= margin &&
           (sign * read.raised) - (against * numeration.radix()) >= margin;
  };
  const Key above = Reading{INT32_MAX, 0}.key();
  const Key under = Reading{INT32_MIN, 0}.key();
  const auto step = [&](std::size_t layer, Key key, Digit digit) {
    if (key == above || key == under) return key;
    const Reading read =
        Reading::of(key).after(layer, factors[layer] * static_cast<std::int32_t>(digit), numeration);
    if (layer + 1 < factors.size()) return read.key();
    return is_ahead(read, 1, falling) ? above : is_ahead(read, -1, rising) ? under : read.key();
  };
  return explored(variables_of(linear), 0, step, [&](Key key) {
    const std::int64_t value = Reading::of(key).value + linear.constant;
    return (is_equation ? value == 0 : value <= 0) ? 1U : 0U;
  });
}

Automaton Decider::divided(const Linear& linear, std::int64_t modulus) {
  if (modulus > largest_factor) throw Overgrown();
  const std::vector<std::int32_t> factors = factors_of(linear);
  const auto reduced = [&](std::int64_t number) {
    return static_cast<std::int32_t>(((number % modulus) + modulus) % modulus);
  };
  const auto step = [&](std::size_t layer, Key key, Digit digit) {
    const Reading read =
        Reading::of(key).after(layer, factors[layer] * static_cast<std::int32_t>(digit), numeration);
    return Reading{reduced(read.value), reduced(read.raised)}.key();
  };
  return explored(variables_of(linear), 0, step,
                  [&](Key key) { return Reading::of(key).value == reduced(-linear.constant) ? 1U : 0U; });
}

/// It is right on the digits that make numbers.
Automaton Decider::atom(const Statement::Node& node) {
  if (node.kind == Kind::machine) {
    if (node.numeration != numeration)
      throw OutOfBudget("it would need both " + numeration.name() + " and " + node.numeration.name());
    return node.build(*this, node.variables);
  }
  std::vector<std::int64_t> name{static_cast<std::int64_t>(node.kind), node.modulus, node.linear.constant};
  for (const auto& [variable, factor] : node.linear.factors) name.push_back(factor);
  if (!atoms_.contains(name)) {
    Automaton made = node.kind == Kind::multiple ? divided(node.linear, node.modulus)
                                                 : compared(node.linear, node.kind == Kind::zero);
    atoms_.emplace(name, std::move(made));
  }
  Automaton found = atoms_.at(name);
  found.variables = variables_of(node.linear);
  return found;
}

Automaton Decider::where(const Statement& statement, const Automaton& within) {
  if (within.is_never()) return within;
  switch (statement->kind) {
    case Kind::all: {
      Automaton all = within;
      for (const Statement& part : statement->parts) all = where(part, all);
      return all;
    }
    case Kind::any: {
      Automaton some = relabelled(within, [](Label) { return 0U; });
      for (const Statement& part : statement->parts)
        some = combined(some, where(part, within), std::bit_or<>());
      return some;
    }
    case Kind::negation:
      return combined(within, where(statement->parts[0], within), std::bit_xor<>());
    case Kind::exists:
      return for_some(statement->variables[0],
                      where(statement->parts[0], both(within, any_number(statement->variables[0]))));
    default:
      return both(within, atom(*statement.operator->()));
  }
}

}  // namespace nimlab::automata
