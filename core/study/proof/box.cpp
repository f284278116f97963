#include "study/proof/box.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "study/proof/reasoner.hpp"
#include "study/report.hpp"

namespace nimlab::study {
namespace {

bool has_endless_range(const Expression& expression) {
  return expression.calls(language::endless_range) ||
         std::ranges::any_of(expression.parts, has_endless_range);
}

/// `least..`, `least.. by step`, or `lists(lengths, least..)`.
struct Endless {
  const Expression* least = nullptr;
  const Expression* step = nullptr;
  const Expression* lengths = nullptr;

  /// With no `least` for a range that ends.
  explicit Endless(const Expression& range) {
    if (!has_endless_range(range)) return;
    const Expression* open = &range;
    if (open->calls("lists")) lengths = &std::exchange(open, &open->parts[1])->parts[0];
    if (open->calls("by")) step = &std::exchange(open, open->parts.data())->parts[1];
    if (!open->calls(language::endless_range))
      throw OutOfScope(range.span, "is no range such as n.. or lists(3, 2..)");
    least = open->parts.data();
  }
};

class Box {
 public:
  Box(const Claim& claim, GamePeriods& games)
      : claim_(claim), games_(games), values_(claim.ranges.lists.size()) {
    for (const Expression& range : claim.ranges.lists) ranges_.emplace_back(range);
    settle(0);
  }

  CoveredCases cases() && {
    Cases cases(values_.size(), std::move(cases_));
    const std::string words = "From size " + std::to_string(start_) + " on, everything repeats with period " +
                              std::to_string(period_) + ". So a box of " + counted(cases.size(), "case") +
                              ", with sizes up to " + std::to_string(largest_) + ", decides it.";
    std::vector<std::string> lengths;
    lengths.reserve(lengths_.size());
    for (const std::int64_t length : lengths_) lengths.push_back(std::to_string(length));
    const bool is_run =
        lengths.size() > 2 && *lengths_.rbegin() - *lengths_.begin() + 1 == std::ssize(lengths);
    return {std::move(cases),
            {Coverage::Kind::proof, words,
             is_run ? lengths.front() + " to " + lengths.back() : listed(lengths, "or")}};
  }

 private:
  struct Unknown {
    std::size_t variable;
    std::size_t item;
  };

  /// Gives each variable whose range ends its value, and each endless list its length.
  void settle(std::size_t variable) {
    if (variable == values_.size()) return fill_box();
    const Endless& range = ranges_[variable];
    if (range.least != nullptr && range.lengths == nullptr) return settle(variable, Datum::whole(0));
    const Datum choices = constant(range.least == nullptr ? claim_.ranges.lists[variable] : *range.lengths);
    for (const Datum& choice : choices.spread()) {
      constexpr std::int64_t longest = 12;
      if (range.least == nullptr) {
        settle(variable, choice);
      } else if (choice.kind == Datum::Kind::number && choice.number > 0 && choice.number <= longest) {
        lengths_.insert(choice.number);
        settle(variable, Datum::list(std::vector<Datum>(static_cast<std::size_t>(choice.number))));
      } else {
        throw OutOfScope(range.lengths->span, "has a length that is not from 1 to 12");
      }
    }
  }

  void settle(std::size_t variable, const Datum& value) {
    values_[variable] = value;
    evaluator_.bind(variable, value);
    settle(variable + 1);
  }

  /// Of an expression that no unknown may affect.
  Datum constant(const Expression& expression) {
    if (uses_unknown(expression))
      throw OutOfScope(expression.span, "depends on a variable that has no upper end");
    if (has_endless_range(expression)) throw OutOfScope(expression.span, "has no end");
    return value(expression);
  }

  Datum value(const Expression& expression) {
    evaluator_.allow_items(2'000'000);
    return evaluator_.value(expression);
  }

  [[nodiscard]] bool uses_unknown(const Expression& expression) const {
    const auto place = static_cast<std::size_t>(expression.number);
    if (expression.kind == Expression::Kind::variable)
      return place < ranges_.size() && ranges_[place].least != nullptr;
    return std::ranges::any_of(expression.parts, [&](const Expression& part) { return uses_unknown(part); });
  }

  [[nodiscard]] std::vector<Symbol> symbols() const {
    std::vector<Symbol> symbols;
    symbols.reserve(values_.size());
    for (const Datum& value : values_) symbols.push_back(Symbol::of(value));
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
      Symbol unknown{.kind = Symbol::Kind::linear, .form = {0, std::vector<std::int64_t>(unknowns_.size())}};
      unknown.form.factors[i] = 1;
      Symbol& symbol = symbols[unknowns_[i].variable];
      if (ranges_[unknowns_[i].variable].lengths == nullptr) {
        symbol = unknown;
      } else {
        symbol.kind = Symbol::Kind::list;
        symbol.is_sorted = true;
        symbol.items.push_back(unknown);
      }
    }
    return symbols;
  }

  void fill_box() {
    unknowns_.clear();
    for (std::size_t variable = 0; variable < values_.size(); ++variable) {
      for (std::size_t item = 0;
           ranges_[variable].least != nullptr && item < values_[variable].spread().size(); ++item)
        unknowns_.push_back({variable, item});
    }
    Reasoner reasoner(claim_, symbols(), values_, unknowns_.size(), games_);
    if (claim_.ranges.condition) reasoner.steady(*claim_.ranges.condition);
    reasoner.steady(claim_.body);
    steps_.clear();
    for (const Unknown& unknown : unknowns_) {
      const Endless& range = ranges_[unknown.variable];
      reasoner.rising(*range.least);
      Affine own{0, std::vector<std::int64_t>(unknowns_.size())};
      own.factors[steps_.size()] = 1;
      const Datum step = range.step == nullptr ? Datum::whole(1) : constant(*range.step);
      steps_.push_back(step.number);
      if (step.kind != Datum::Kind::number || step.number < 1)
        throw InputError("write this like 2.. by 2", range.step->span);
      // Steps count from the least value, so that must stay where it is.
      if (steps_.back() > 1) constant(*range.least);
      reasoner.regularity.require(own, 0, steps_.back(), range.least->span);
    }
    regularity_ = std::move(reasoner.regularity);
    sizes_.assign(unknowns_.size(), 0);
    choose(0);
  }

  /// The values of an unknown that cannot be lowered by its period, given those before it.
  std::set<std::int64_t> candidates(std::size_t index, std::int64_t least) {
    const std::int64_t period = regularity_.periods[index];
    std::set<std::int64_t> found;
    const auto add = [&](std::int64_t from, std::int64_t repeating_from) {
      if (repeating_from - from > std::int64_t{Cases::most}) refuse_size();
      for (std::int64_t size = std::max(from, least); size < repeating_from + period; ++size) {
        if ((size - least) % steps_[index] == 0) found.insert(size);
      }
    };
    add(least, std::max(least, regularity_.starts[index]));
    start_ = std::max(start_, regularity_.starts[index]);
    period_ = std::max(period_, std::min(std::lcm(period_, period), std::int64_t{1} << 40U));
    for (const Affine& comparison : regularity_.comparisons) {
      const std::span<const std::int64_t> factors = comparison.factors;
      Affine rest{comparison.constant};
      for (std::size_t i = 0; i < index; ++i) rest = rest.plus({sizes_[i]}, factors[i], span());
      if (factors[index] == 0 || rest.constant > 0) continue;
      const std::int64_t root = -rest.constant / factors[index];
      // While a later unknown takes part too, the sign may change anywhere up to the root.
      const bool is_last =
          std::ranges::all_of(factors.subspan(index + 1), [](std::int64_t factor) { return factor == 0; });
      add(is_last ? root : least, root + 1);
      start_ = std::max(start_, root + 1);
    }
    return found;
  }

  void choose(std::size_t index) {
    if (index == unknowns_.size()) {
      if (cases_.size() == Cases::most * values_.size()) refuse_size();
      cases_.insert(cases_.end(), values_.begin(), values_.end());
      return;
    }
    const auto [variable, item] = unknowns_[index];
    const Endless& range = ranges_[variable];
    const std::int64_t least = item > 0 ? sizes_[index - 1] : value(*range.least).number;
    constexpr std::int64_t largest = std::int64_t{1} << 61U;
    if (least < 0 || least > largest) throw OutOfScope(range.least->span, "is below 0, or too large");
    for (const std::int64_t size : candidates(index, least)) {
      sizes_[index] = size;
      largest_ = std::max(largest_, size);
      if (range.lengths == nullptr) {
        values_[variable] = Datum::whole(size);
      } else {
        std::vector<Datum> items = *values_[variable].items;
        items[item] = Datum::whole(size);
        values_[variable] = Datum::list(std::move(items));
      }
      evaluator_.bind(variable, values_[variable]);
      choose(index + 1);
    }
  }

  [[nodiscard]] Span span() const { return claim_.body.span; }
  [[noreturn]] void refuse_size() const {
    throw OutOfScope(span(), "would need a box of more than 250,000 cases");
  }

  const Claim& claim_;
  GamePeriods& games_;
  std::vector<Endless> ranges_;
  Budget budget_ = Budget::of_work(100'000'000);
  Evaluator evaluator_{budget_, {}};
  /// Of the variables.
  std::vector<Datum> values_;

  std::vector<Unknown> unknowns_;
  std::vector<std::int64_t> steps_;
  std::vector<std::int64_t> sizes_;
  Regularity regularity_;

  std::vector<Datum> cases_;
  std::set<std::int64_t> lengths_;
  std::int64_t start_ = 0;
  std::int64_t period_ = 1;
  std::int64_t largest_ = 0;
};

CoveredCases sample_of(const Claim& claim, const std::string& why) {
  // The more ranges have no end, the less of each.
  constexpr std::array<std::int64_t, 4> counts{30, 12, 6, 4};
  std::size_t dimensions = 0;
  for (const Expression& range : claim.ranges.lists)
    dimensions += !has_endless_range(range) ? 0 : range.calls("lists") ? 3 : 1;
  const std::int64_t count = counts.at(std::min(dimensions, counts.size()) - 1);
  return {
      Cases(claim.ranges, count),
      {Coverage::Kind::sample, "This is only a sample, of the first " + std::to_string(count) +
                                   " numbers of each endless range. A proof is out of scope: " + why + "."}};
}

}  // namespace

CoveredCases cases_of(const Claim& claim, std::string_view text, GamePeriods& games) {
  if (std::ranges::none_of(claim.ranges.lists, has_endless_range)) return {Cases(claim.ranges)};
  try {
    return Box(claim, games).cases();
  } catch (const OutOfScope& obstacle) {
    const std::string_view part =
        text.substr(obstacle.span().begin, obstacle.span().end - obstacle.span().begin);
    return sample_of(claim, in_quotes(trimmed(part)) + " " + obstacle.what());
  } catch (const OutOfBudget&) {
    return sample_of(claim, "its period takes too long to work out");
  }
}

}  // namespace nimlab::study
