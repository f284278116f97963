// How the evaluator works out the uses of definitions. The values of recursive functions are remembered, and
// a deep recursion is taken from the bottom up, so that it needs little stack.
#include <atomic>
#include <exception>

#include "base/finally.hpp"
#include "base/text.hpp"
#include "language/evaluator.hpp"
#include "language/state_code.hpp"

namespace nimlab::language {
namespace {

constexpr std::size_t most_height = 600;
constexpr std::size_t most_open_calls = 200'000;
constexpr std::size_t largest_memo = 8'000'000;

/// Unwinds to the outermost remembered call, which works this one out first.
struct Deeper : std::exception {
  Deeper(const Definition& called, std::vector<Datum> values, std::size_t calls)
      : definition(&called), arguments(std::move(values)), depth(calls) {}
  const Definition* definition;
  std::vector<Datum> arguments;
  std::size_t depth;
};

/// A state's key leaves out how it is written, which the value of a call may show.
void append_writing(std::string& key, const Datum& value) {
  if (value.notation) key += *value.notation + '\0';
  if (value.shape && value.shape->origin)
    key += value.shape->origin->text + joined(value.shape->origin->given.names, "\n") + '\0';
  if (!value.items) return;
  for (const Datum& item : *value.items) append_writing(key, item);
}

}  // namespace

std::uint64_t Definition::next_serial() {
  static std::atomic<std::uint64_t> made = 0;
  return ++made;
}

Evaluator::Frame::Frame(Evaluator& evaluator, std::vector<Datum> variables)
    : evaluator_(evaluator),
      outer_(std::exchange(evaluator.variables_, std::move(variables))),
      outer_loop_(std::exchange(evaluator.first_own_loop, evaluator.long_loops.size())) {}

Evaluator::Frame::~Frame() {
  evaluator_.variables_ = std::move(outer_);
  evaluator_.long_loops.resize(std::exchange(evaluator_.first_own_loop, outer_loop_));
}

std::vector<Datum> Evaluator::values_of(std::span<const Expression> expressions) {
  std::vector<Datum> values;
  values.reserve(expressions.size() + 2);
  for (const Expression& expression : expressions) values.push_back(value(expression));
  return values;
}

Datum Evaluator::called(const Expression& use) {
  const Definition& definition = *use.definition;
  if (definition.value) return *definition.value;
  return sparing([&] {
    if (!definition.is_recursive && !definition.parameters.empty())
      return inside(use, [&] { return value(definition.body); });
    std::vector<Datum> arguments = values_of(use.parts);
    return descent_.calls == 0 ? from_the_bottom(definition, std::move(arguments), use.span)
                               : remembered(definition, std::move(arguments), use.span);
  });
}

Datum Evaluator::remembered(const Definition& definition, std::vector<Datum> arguments, Span span) {
  std::string key;
  append_number(key, definition.serial);
  for (const Datum& argument : arguments) append_state_key(key, argument);
  for (const Datum& argument : arguments) append_writing(key, argument);
  budget.tick(key.size() / 4);
  if (const auto known = memo->values.find(key); known != memo->values.end()) return known->second;
  if (descent_.calls > 0 && descent_.height + definition.height > most_height)
    throw Deeper(definition, std::move(arguments), descent_.calls);

  const Finally leave([this, outer = descent_] { descent_ = outer; });
  descent_ = {descent_.calls + 1, descent_.height + definition.height};
  const Frame frame(*this, std::move(arguments));
  Datum found = value(definition.body);
  memo->size += 6 + (key.size() / 16) + (4 * found.bulk());
  if (memo->size > largest_memo)
    throw TooLarge(in_quotes(definition.name) + " has too many values to remember", span);
  return memo->values.insert_or_assign(std::move(key), std::move(found)).first->second;
}

Datum Evaluator::from_the_bottom(const Definition& definition, std::vector<Datum> arguments, Span span) {
  if (!memo) memo = std::make_shared<Memo>();
  if (memo->size > largest_memo / 2) *memo = {};
  std::vector<Deeper> waiting;
  waiting.emplace_back(definition, std::move(arguments), 0);
  for (const double items = items_left_;; items_left_ = items) {
    try {
      Datum found = remembered(*waiting.back().definition, waiting.back().arguments, span);
      waiting.pop_back();
      if (waiting.empty()) return found;
    } catch (Deeper& deeper) {
      deeper.depth += waiting.back().depth;
      if (deeper.depth > most_open_calls)
        throw TooLarge(in_quotes(deeper.definition->name) +
                           " needs its own value over 200,000 calls deep, so it may never end",
                       span);
      waiting.push_back(std::move(deeper));
    }
  }
}

Datum Evaluator::afresh(const Expression& expression) {
  const Finally restore([this, outer = std::exchange(descent_, {}), kept = std::exchange(memo, nullptr)] {
    descent_ = outer;
    memo = kept;
  });
  return value(expression);
}

}  // namespace nimlab::language
