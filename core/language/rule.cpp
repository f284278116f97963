#include "language/rule.hpp"

#include <algorithm>
#include <utility>

#include "language/evaluator.hpp"

namespace nimlab::language {
namespace {

bool fits(const Pattern& pattern, const Datum& state) {
  return pattern.parts.empty() ||
         (state.kind == Datum::Kind::tuple && std::ranges::equal(pattern.parts, *state.items, fits));
}

std::string shape_of(const Pattern& pattern) {
  std::string text;
  for (const Pattern& part : pattern.parts) text += (text.empty() ? "(" : ", ") + shape_of(part);
  return text.empty() ? "_" : text + ")";
}

void check_state(const Datum& state, Span span) {
  using enum Datum::Kind;
  if (state.kind != number && state.kind != graph && state.kind != list && state.kind != tuple)
    throw InputError(
        "a state is made of numbers, tuples, lists and graphs, and this gives " + kind_text(state.kind),
        span);
  if (!state.items) return;
  for (const Datum& item : *state.items) check_state(item, span);
}

/// Goes through the moves of one state.
class Listing {
 public:
  Listing(const Rule& rule, const Datum& state, Budget& steps, Visitor<Option> visit)
      : rule_(rule), state_(state), evaluator_(steps, {}), visit_(visit) {
    evaluator_.is_in_rule = true;
    match(rule.pattern, state);
  }

  bool has_ended() {
    return rule_.until && guarded([&] { return evaluator_.truth(*rule_.until); });
  }

  std::string words(const Clause& clause, std::span<const Datum> chosen) {
    clause_ = &clause;
    chosen_.assign(chosen.begin(), chosen.end());
    for (std::size_t i = 0; i < chosen.size(); ++i) evaluator_.bind(named_ + i, chosen[i]);
    return guarded(
        [&] { return clause.words.filled([&](const Expression& value) { return shown(value); }); });
  }

  /// With the first `depth` variables of the clause chosen.
  bool run(const Clause& clause, std::size_t depth = 0) {
    clause_ = &clause;
    chosen_.resize(depth);
    if (depth == clause.ranges.lists.size()) return offer(clause);
    const auto choose = [&](const Datum& value) {
      chosen_.resize(depth);
      chosen_.push_back(value);
      evaluator_.bind(named_ + depth, value);
      return run(clause, depth + 1);
    };
    const Expression& range = clause.ranges.lists[depth];
    if (!range.calls("..")) {
      const Datum list = guarded([&] { return evaluator_.value(range); });
      return std::ranges::all_of(list.spread(), choose);
    }
    // An interval may be far too long to hold.
    const auto [first, last] = guarded([&] {
      const Call bounds(evaluator_, range);
      const std::int64_t low = bounds.number(0);
      return std::pair(low, bounds.number(1));
    });
    for (std::int64_t value = first; value < last; ++value) {
      if (!choose(Datum::whole(value))) return false;
    }
    return first > last || choose(Datum::whole(last));
  }

 private:
  void match(const Pattern& pattern, const Datum& value) {
    if (pattern.parts.empty()) evaluator_.bind(named_++, value);
    for (std::size_t i = 0; i < pattern.parts.size(); ++i) match(pattern.parts[i], (*value.items)[i]);
  }

  /// A variable that runs over vertices or edges shows their names.
  std::string shown(const Expression& value) {
    const Datum found = evaluator_.value(value);
    const auto place = static_cast<std::size_t>(value.number);
    if (value.kind != Expression::Kind::variable || place < named_) return state_words(found);
    const Expression& range = clause_->ranges.lists[place - named_];
    const auto graph = range.calls_any({"V", "E", "neighbours", "neighbors"})
                           ? evaluator_.value(range.parts[0]).shape
                           : nullptr;
    if (!graph || !graph->origin) return state_words(found);
    const auto name = [&](const Datum& vertex) {
      return graph->origin->given.name(static_cast<Vertex>(vertex.number));
    };
    return found.items ? name(found.items->front()) + '-' + name(found.items->back()) : name(found);
  }

  bool offer(const Clause& clause) {
    Datum option;
    std::span<const Datum> parts;
    const bool is_move = guarded([&] {
      if (clause.ranges.condition && !evaluator_.truth(*clause.ranges.condition)) return false;
      option = evaluator_.value(clause.option);
      evaluator_.budget.tick(option.bulk());
      parts = rule_.states_in(option, clause.option.span);
      return true;
    });
    return !is_move || visit_({parts, chosen_, clause});
  }

  /// What the visitor throws is not the rule's fault, so only evaluations go through here.
  template <class Evaluate>
  std::invoke_result_t<Evaluate> guarded(const Evaluate& evaluate) {
    evaluator_.allow_items(most_items_in_play);
    try {
      return evaluate();
    } catch (const TooLarge& error) {
      throw OutOfBudget("the game grows out of reach at the state " + state_words(state_) + ": " +
                        error.what());
    } catch (const InputError& error) {
      std::string where = " (at the state " + state_words(state_);
      for (std::size_t i = 0; i < chosen_.size(); ++i)
        where += (i == 0 ? ", with " : ", ") + clause_->ranges.names[i] + " = " + state_words(chosen_[i]);
      throw RuleFault(error.retold(error.what() + where + ")", error.span()));
    } catch (const OutOfTime&) {
      throw OutOfBudget("listing the moves of the state " + state_words(state_) + " takes too many steps");
    }
  }

  const Rule& rule_;
  const Datum& state_;
  Evaluator evaluator_;
  Visitor<Option> visit_;
  /// How many variables the pattern has.
  std::size_t named_ = 0;
  const Clause* clause_ = nullptr;
  std::vector<Datum> chosen_;
};

bool says_parts(const Expression& expression) {
  return expression.calls("parts") || std::ranges::any_of(expression.parts, says_parts);
}

}  // namespace

bool Rule::for_each_option(const Datum& state, Budget& steps, Visitor<Option> visit) const {
  Listing listing(*this, state, steps, visit);
  return listing.has_ended() ||
         std::ranges::all_of(clauses, [&](const Clause& clause) { return listing.run(clause); });
}

std::string Phrase::filled(const std::function<std::string(const Expression&)>& show) const {
  std::string words = texts.empty() ? "" : texts[0];
  for (std::size_t i = 0; i < values.size(); ++i) words += show(values[i]) + texts[i + 1];
  return words;
}

std::string Rule::words_for(const Datum& state, const Clause& clause, std::span<const Datum> chosen) const {
  // A thousand moves may be worded at once.
  Budget steps = Budget::of_work(most_listing_steps / 200);
  const auto unused = [](const Option& /*option*/) { return false; };
  return Listing(*this, state, steps, unused).words(clause, chosen);
}

bool Rule::may_split() const {
  if (definitions && std::ranges::any_of(*definitions, says_parts, &Definition::body)) return true;
  return std::ranges::any_of(clauses, [](const Clause& clause) {
    return says_parts(clause.option) || std::ranges::any_of(clause.ranges.lists, says_parts);
  });
}

std::span<const Datum> Rule::states_in(const Datum& value, Span expression) const {
  if (value.bulk() > 2 * largest_state)
    throw TooLarge("these states are too large: a move may leave " + std::to_string(2 * largest_state) +
                       " numbers, vertices and edges in all",
                   expression);
  const std::span<const Datum> states =
      value.kind == Datum::Kind::parts ? std::span(*value.items) : std::span(&value, 1);
  for (const Datum& state : states) {
    if (state.bulk() > largest_state + 1)
      throw TooLarge(
          "a state may hold at most " + std::to_string(largest_state) + " numbers, vertices and edges",
          expression);
    check_state(state, expression);
    if (!fits(pattern, state))
      throw InputError(
          "the rule is for states like " + shape_of(pattern) + ", and this gives " + state_words(state),
          expression);
  }
  return states;
}

std::string state_words(const Datum& state) {
  constexpr std::size_t longest = 60;
  const std::string text = state.text();
  return text.size() <= longest ? text : text.substr(0, longest) + "…";
}

}  // namespace nimlab::language
