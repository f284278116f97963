#include "game/rulebook/advice.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "game/reading/read_position.hpp"
#include "game/rulebook/rulebook.hpp"
#include "syntax/code.hpp"
#include "syntax/rewording.hpp"

namespace nimlab {
namespace {

using language::Clause;
using language::Datum;
using language::Expression;

enum class Drift : std::uint8_t { none, falls, grows };

/// A larger number is taken for this one, so that a short walk tells.
constexpr std::int64_t small_pile = 24;
constexpr int walk_length = 300;

/// Nothing for a state with a graph or a negative number in it.
std::optional<Datum> shrunk(const Datum& state) {
  if (state.kind == Datum::Kind::number && state.number >= 0)
    return Datum::whole(std::min(state.number, small_pile));
  if (!state.items) return std::nullopt;
  std::vector<Datum> items;
  for (const Datum& item : *state.items) {
    std::optional<Datum> small = shrunk(item);
    if (!small) return std::nullopt;
    items.push_back(std::move(*small));
  }
  return Datum::list(std::move(items), state.kind);
}

double total_of(const Datum& state) {
  double total = state.kind == Datum::Kind::number ? static_cast<double>(state.number) : 0;
  for (const Datum& item : state.items ? std::span(*state.items) : std::span<const Datum>())
    total += total_of(item);
  return total;
}

/// Walks on by the move to the least total, and sees where that leads.
Drift drift_from(Datum state, const language::Rule& rule) {
  constexpr double far = 1e12;
  Budget steps = Budget::of_work(200'000);
  const double first = total_of(state);
  bool always_grew = true;
  try {
    for (int moves = 0; moves < walk_length && std::abs(total_of(state)) < far; ++moves) {
      std::optional<Datum> least;
      rule.for_each_option(state, steps, [&](const language::Option& option) {
        for (const Datum& part : option.parts) {
          if (!least || total_of(part) < total_of(*least)) least = part;
        }
        return true;
      });
      if (!least) return Drift::none;
      always_grew = always_grew && total_of(*least) > total_of(state);
      state = std::move(*least);
    }
  } catch (const std::runtime_error&) {
    return Drift::none;
  }
  return always_grew ? Drift::grows : total_of(state) < std::min(first, -100.0) ? Drift::falls : Drift::none;
}

/// The numbers that an option makes, where the text shows them.
std::span<const Expression> numbers_in(const Expression& option) {
  if (option.calls_any({"(", "parts"})) return option.parts;
  if (option.calls("sort")) return numbers_in(option.parts[0]);
  return {option.calls("replace") ? &option.parts.back() : &option, 1};
}

std::vector<std::string> bounds_for(const Clause& clause, const Rulebook& book, Drift drift,
                                    std::int64_t ceiling) {
  const auto typed = [&](const Expression& part) { return code_on_one_line(book.typed(part.whole_span())); };
  std::vector<std::string> bounds;
  for (const Expression& number : numbers_in(clause.option)) {
    if (drift == Drift::falls && number.calls("-") && number.parts[0].span.end > 0)
      bounds.push_back(typed(number.parts[1]) + " <= " + typed(number.parts[0]));
    if (drift == Drift::grows && number.calls_any({"+", "*", "^"}))
      bounds.push_back(typed(number) + " <= " + std::to_string(ceiling));
  }
  return bounds;
}

Advice mending(const Written& written, Drift drift, std::string_view text) {
  const bool is_pile = written.states[0].kind == Datum::Kind::number;
  Advice advice{
      drift == Drift::falls
          ? std::string(is_pile ? "The pile" : "A number") + " goes below 0, and play then never ends."
          : std::string(is_pile ? "The pile only grows" : "The numbers only grow") + ", so play never ends."};
  std::int64_t ceiling = 100;
  while (ceiling < 1'000'000'000'000 && static_cast<double>(ceiling) <= total_of(written.states[0]))
    ceiling *= 10;
  Rewording mend;
  std::vector<std::string> all;
  for (const Clause& clause : written.book->rule().clauses) {
    const std::vector<std::string> bounds = bounds_for(clause, *written.book, drift, ceiling);
    if (bounds.empty()) continue;
    const std::optional<Expression>& condition = clause.ranges.condition;
    if (condition && condition->calls_any({"or", "implies", "iff", "if"}))
      mend.wrap(written.book->placed(condition->span));
    const std::size_t end = written.book->placed(Span{clause.end - 1, clause.end}).end;
    mend.replace({end, end}, (condition ? " and " : " where ") + joined(bounds, " and "));
    all.push_back((condition ? "and " : "where ") + joined(bounds, " and "));
  }
  if (!all.empty())
    std::tie(advice.condition, advice.mended) =
        std::pair(all[0] + (all.size() > 1 ? ", and the like" : ""), mend.applied(text));
  return advice;
}

std::optional<Advice> first_advice(const Position& position, std::string_view text) {
  constexpr std::size_t most_terms = 4;
  for (const GamePtr& term :
       std::span(position.terms()).first(std::min(position.terms().size(), most_terms))) {
    const Written* written = term->course() == Course::open ? term->written() : nullptr;
    const std::optional<Datum> start = written == nullptr ? std::nullopt : shrunk(written->states.at(0));
    const Drift drift = start ? drift_from(*start, written->book->rule()) : Drift::none;
    // A small pile may grow for a while where a large one cannot.
    if (drift == Drift::falls ||
        (drift == Drift::grows && drift_from(written->states[0], written->book->rule()) == drift))
      return mending(*written, drift, text);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Advice> advice_for(const Position& position, std::string_view text) {
  std::optional<Advice> advice = first_advice(position, text);
  if (!advice || advice->condition.empty()) return advice;
  try {
    if (!first_advice(read_position(advice->mended), advice->mended)) return advice;
  } catch (const InputError&) {
    // A value that was put in a variable's place has moved the rest of the rule.
    return Advice{advice->words};
  }
  return Advice{advice->words};
}

std::optional<std::string> advice_note(const std::string& position) {
  if (position.find(std::string(code_keyword) + "(") == std::string::npos) return std::nullopt;
  try {
    const std::optional<Advice> advice = advice_for(read_position(position), position);
    if (!advice) return std::nullopt;
    return advice->words +
           (advice->condition.empty() ? "" : " If that is not meant, add: " + advice->condition);
  } catch (const InputError&) {
    // Play has led to a state that is too large to read.
    return std::nullopt;
  }
}

}  // namespace nimlab
