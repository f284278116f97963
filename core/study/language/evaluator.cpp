#include "study/language/evaluator.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/reading/value_text.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

constexpr double seconds_for_ranges = 20;

/// Ranges are read before there is any way to stop, so those that take long are refused.
template <class Read>
void read_in_time(const Read& read) {
  Budget budget(seconds_for_ranges);
  Evaluator evaluator(budget, {});
  try {
    read(evaluator);
  } catch (const OutOfBudget&) {
    throw InputError("these ranges take too long to list");
  }
}

}  // namespace

Datum Evaluator::sum_of_games(const Call& call, const Datum& a, const Datum& b) {
  const auto game = [&](const Datum& term) {
    if (term.kind != Datum::Kind::graph && term.kind != Datum::Kind::game)
      call.refuse("+ adds two numbers, two lists or two games");
    spend_items(static_cast<double>(term.bulk()), call.expression.span);
    return term.kind == Datum::Kind::graph
               ? Catalogue::built_in().for_bare_graph().keyword + "(" + graph_notation(term) + ")"
               : term.text();
  };
  return Datum::written(Datum::Kind::game, game(a) + " + " + game(b));
}

Cases::Cases(const Ranges& ranges, std::int64_t sampled_numbers) : width_(ranges.names.size()) {
  std::vector<Datum> chosen;
  read_in_time([&](Evaluator& evaluator) {
    evaluator.sampled_numbers = sampled_numbers;
    enumerate(ranges, chosen, evaluator);
  });
}

Cases::Cases(std::size_t width, std::vector<Datum> values)
    : width_(width), values_(std::move(values)), order_(values_.size() / width) {
  std::iota(order_.begin(), order_.end(), 0);
}

void Cases::enumerate(const Ranges& ranges, std::vector<Datum>& chosen, Evaluator& evaluator) {
  if (chosen.size() == width_) {
    if (size() == most)
      throw InputError(
          "there may be at most 250,000 cases. On the command line, a table over one interval goes further",
          ranges.lists.back().span);
    order_.push_back(size());
    values_.insert(values_.end(), chosen.begin(), chosen.end());
    return;
  }
  const Datum list = evaluator.value(ranges.lists[chosen.size()]);
  for (const Datum& item : list.spread()) {
    evaluator.bind(chosen.size(), item);
    chosen.push_back(item);
    enumerate(ranges, chosen, evaluator);
    chosen.pop_back();
  }
}

void Cases::put_smallest_first() {
  std::vector<std::pair<language::Weight, std::size_t>> weighed;
  for (std::size_t index = 0; index < size(); ++index) {
    weighed.emplace_back(0, order_[index]);
    for (const Datum& datum : at(index)) weighed.back().first += datum.weight();
  }
  std::ranges::sort(weighed);
  for (std::size_t index = 0; index < size(); ++index) order_[index] = weighed[index].second;
}

std::string case_text(const Ranges& ranges, std::span<const Datum> values) {
  std::vector<std::string> items;
  for (const Datum& value : values) items.push_back(ranges.names[items.size()] + " = " + value_text(value));
  return joined(items, ", ");
}

InputError in_case(const InputError& error, const Ranges& ranges, std::span<const Datum> values) {
  if (values.empty()) return error;
  return error.retold(std::string(error.what()) + " (when " + case_text(ranges, values) + ")", error.span());
}

std::vector<Datum> read_items(const std::string& text, Datum::Kind kind) {
  return reading(text, [&] {
    std::vector<Datum> items;
    read_in_time([&](Evaluator& evaluator) {
      for (const Expression& part : parse_list(text).parts) {
        const Datum datum = evaluator.value(part);
        for (const Datum& item : datum.spread()) {
          language::require_kind(kind, item, part.span);
          items.push_back(item);
        }
      }
    });
    if (items.empty()) throw InputError("this list is empty", {0, text.size()});
    return items;
  });
}

}  // namespace nimlab::study
