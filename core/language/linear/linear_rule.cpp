#include "language/linear/linear_rule.hpp"

#include <algorithm>

namespace nimlab::language {
namespace {

void add_names(const Pattern& pattern, const Shaped& value, Scope& scope) {
  if (pattern.parts.empty()) scope.push_back(value);
  for (std::size_t i = 0; i < pattern.parts.size(); ++i)
    add_names(pattern.parts[i], value.items.at(i), scope);
}

std::vector<LinearMove> moves_of(const Clause& clause, const Statement& goes_on, const Datum& sample,
                                 const Scope& scope, Translator& translator) {
  constexpr std::size_t most_moves = 400;
  std::vector<LinearMove> moves;
  translator.for_each_choice(clause.ranges, scope, [&](const Guard& guard, const Scope& inner) {
    for (const Case& option : translator.value(clause.option, inner)) {
      option.value.add_numbers(sample,
                               moves.emplace_back(LinearMove{Guard{goes_on} & guard & option.guard}).target);
      if (moves.size() > most_moves) throw NotLinear("it has too many kinds of move");
    }
  });
  return moves;
}

}  // namespace

LinearRule LinearRule::of(const Rule& rule, const Datum& sample, Budget& budget) {
  LinearRule linear;
  Scope scope;
  const auto next = [&] { return linear.state.emplace_back(static_cast<Variable>(2 * linear.state.size())); };
  add_names(rule.pattern, Shaped::like(sample, next), scope);
  if (linear.state.empty() || linear.state.size() > most_numbers)
    throw NotLinear("its state is not from one to six numbers");
  Translator translator(budget);
  // An interval is one move for all its items, unless some function needs them to be constants.
  const auto trying = [&](const auto& translate) {
    for (const std::int64_t most : {1, 8}) {
      try {
        translator.most_written_out = most;
        return translate();
      } catch (const NotLinear&) {
        continue;
      }
    }
    translator.most_written_out = 200;
    return translate();
  };
  const Statement goes_on =
      rule.until ? !trying([&] { return translator.truth(*rule.until, scope); }) : Statement();
  for (const Clause& clause : rule.clauses)
    std::ranges::move(trying([&] { return moves_of(clause, goes_on, sample, scope, translator); }),
                      std::back_inserter(linear.moves));
  return linear;
}

std::vector<Linear> LinearRule::numbers() const {
  std::vector<Linear> own;
  std::ranges::transform(state, std::back_inserter(own), Linear::of);
  return own;
}

bool LinearRule::has_move(std::span<const std::uint64_t> from, std::span<const std::uint64_t> to,
                          Budget& budget) const {
  return std::ranges::any_of(moves, [&](const LinearMove& move) {
    automata::Decider decider(move.guard.condition.numeration().value_or(automata::Numeration{}), budget);
    automata::Automaton within{.labels = {1}};
    Statement arrives;
    for (std::size_t i = 0; i < state.size(); ++i) {
      within = decider.both(within, decider.just(state[i], from[i]));
      arrives = arrives & automata::equal(move.target[i], {static_cast<std::int64_t>(to[i])});
    }
    return !decider.where(exists(move.guard.hidden, arrives & move.guard.condition), within).is_never();
  });
}

bool add_numbers(const Datum& state, std::vector<std::uint64_t>& numbers) {
  if (state.kind == Datum::Kind::number) numbers.push_back(static_cast<std::uint64_t>(state.number));
  if (!state.items) return state.kind == Datum::Kind::number && state.number >= 0;
  return std::ranges::all_of(*state.items, [&](const Datum& item) { return add_numbers(item, numbers); });
}

Datum with_numbers(const Datum& sample, std::span<const std::uint64_t>& numbers) {
  if (!sample.items) {
    const std::uint64_t first = numbers.front();
    numbers = numbers.subspan(1);
    return Datum::whole(static_cast<std::int64_t>(first));
  }
  std::vector<Datum> items;
  for (const Datum& item : *sample.items) items.push_back(with_numbers(item, numbers));
  return Datum::list(std::move(items), sample.kind);
}

}  // namespace nimlab::language
