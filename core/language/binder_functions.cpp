// The language's functions that go through a list, such as `count(x in LIST: BODY)`.
#include <algorithm>
#include <utility>

#include "language/compiled/functions.hpp"
#include "language/compiled/quick_binder.hpp"
#include "language/evaluator.hpp"

namespace nimlab::language {
namespace {

/// Goes through the items of one call. A range is never built, and a long interval goes through compiled
/// code.
class Binder {
 public:
  /// With `decisive`, the first item whose body has that truth ends it.
  Binder(const Call& call, std::optional<Datum::Kind> kind, std::optional<bool> decisive = std::nullopt)
      : call_(call), kind_(kind), decisive_(decisive) {}

  /// Gives `take` each item with its body's value. False if one was decisive.
  template <class Take>
  bool run(const Take& take) {
    const Expression& range = call_.expression.parts[0];
    if (range.function != nullptr && range.function->items != nullptr)
      return range.function->items({evaluator_, range},
                                   [&](const Datum& item) { return evaluate(item, take); });
    if (!range.calls("..")) {
      const Datum list = call_.list(0);
      return std::ranges::all_of(*list.items, [&](const Datum& item) { return evaluate(item, take); });
    }
    const Call bounds(evaluator_, range);
    Number next = bounds.number(0);
    const Number last = bounds.number(1);
    if (next > last) return true;
    const double length =
        static_cast<double>(static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(next)) + 1;
    const bool is_foreseen = !decisive_ && !evaluator_.is_in_rule;
    if (is_foreseen) evaluator_.long_loops.push_back({place_, last, length});
    if (QuickBinder* quick = last < largest_number ? quick_form(last, length) : nullptr) {
      const Datum::Kind kind = quick->kind();
      quick->run(evaluator_, next, last, [&](const Block& block) {
        const Column values = block.columns[0];
        std::size_t done = 0;
        // The evaluator takes the decisive item, as it notes what was found there.
        for (; done < block.moves && decisive_ != (values[done] != 0); ++done)
          take(Scalar{Datum::Kind::number, next + static_cast<Number>(done)}, Scalar{kind, values[done]});
        next += static_cast<Number>(done);
        return done == block.moves;
      });
    }
    while (next < last && evaluate(Datum::whole(next), take)) ++next;
    const bool came_to_end = next > last || (next == last && evaluate(Datum::whole(last), take));
    if (is_foreseen) evaluator_.long_loops.pop_back();
    return came_to_end;
  }

 private:
  /// A number or a condition, which costs nothing until it is needed as a Datum.
  struct Scalar {
    Datum::Kind kind;
    Number number;
    operator Datum() const { return {.kind = kind, .number = number}; }  // NOLINT(*-explicit-*)
  };

  template <class Take>
  bool evaluate(const Datum& item, const Take& take) {
    const std::size_t earlier = evaluator_.findings.size();
    // The position after "on" is evaluated inside other binders, whose variables may have the same place.
    const Datum outer = evaluator_.bind(place_, item);
    const Expression& body = call_.expression.parts[1];
    const Datum value =
        evaluator_.sparing([&] { return kind_ ? evaluator_.value(body, *kind_) : evaluator_.value(body); });
    evaluator_.bind(place_, outer);
    evaluator_.findings.excuse(first_finding_, earlier);
    take(item, value);
    return decisive_ != (value.number != 0);
  }

  QuickBinder* quick_form(Number last, double length) {
    constexpr double least_length = 12;
    if (evaluator_.is_in_rule || length < least_length) return nullptr;
    double foreseen = decisive_ ? length : 1;
    for (const Evaluator::LongLoop& loop : evaluator_.long_loops) foreseen *= loop.length;
    if (foreseen < evaluator_.least_compiled_items) return nullptr;
    const auto [entry, is_new] = evaluator_.quick_binders.try_emplace(&call_.expression);
    std::shared_ptr<QuickBinder>& quick = entry->second;
    if (!is_new) return quick.get();
    quick = QuickBinder::of(call_.expression, decisive_.has_value(), evaluator_);
    if (quick && kind_ && quick->kind() != *kind_) quick.reset();
    if (!quick || decisive_) return quick.get();
    std::vector<Datum> farthest(evaluator_.variables().begin(), evaluator_.variables().end());
    for (const Evaluator::LongLoop& loop :
         std::span(evaluator_.long_loops).subspan(evaluator_.first_own_loop)) {
      if (loop.place < farthest.size()) farthest[loop.place] = Datum::whole(loop.last);
    }
    quick->foresee(farthest, last, foreseen);
    return quick.get();
  }

  const Call& call_;
  Evaluator& evaluator_ = call_.evaluator;
  std::size_t place_ = static_cast<std::size_t>(call_.expression.number);
  std::size_t first_finding_ = evaluator_.findings.size();
  std::optional<Datum::Kind> kind_;
  std::optional<bool> decisive_;
};

template <bool decisive>
Datum quantified(const Call& call) {
  return Datum::truth(Binder(call, a_truth, decisive).run([](const auto&, const auto&) {}) != decisive);
}

std::optional<Datum> counted_at_once(const Call& call) {
  const Expression& range = call.expression.parts[0];
  if (!range.calls("..")) return std::nullopt;
  const Call ends(call.evaluator, range);
  const auto first = static_cast<double>(ends.number(0));
  return call.evaluator.count_at_once(call.expression,
                                      std::max(0.0, static_cast<double>(ends.number(1)) - first));
}

Datum count_of(const Call& call) {
  if (std::optional<Datum> known = counted_at_once(call)) return *known;
  std::int64_t total = 0;
  Binder(call, a_truth).run([&](const auto&, const auto& holds) { total += holds.number; });
  return Datum::whole(total);
}

Datum sum_of(const Call& call) {
  if (std::optional<Datum> known = counted_at_once(call)) return *known;
  std::int64_t total = 0;
  Binder(call, a_number).run([&](const auto&, const auto& value) {
    if (__builtin_add_overflow(total, value.number, &total) || total < -largest_number)
      throw TooLarge(std::string(too_large), call.expression.span);
  });
  return Datum::whole(total);
}

/// `add` gets the items so far, and then each item of the range with its body's value.
template <class Add>
Datum gathered(const Call& call, std::optional<Datum::Kind> kind, const Add& add) {
  std::vector<Datum> own;
  std::vector<Datum>& items = call.evaluator.watched == &call.expression ? call.evaluator.so_far : own;
  Binder(call, kind).run([&](const auto& item, const auto& value) { add(items, item, value); });
  return Datum::list(std::exchange(items, {}));
}

Datum each_of(const Call& call) {
  return gathered(call, std::nullopt,
                  [&](auto& items, const auto&, const auto& value) { call.append(items, value); });
}

Datum filtered(const Call& call) {
  return gathered(call, a_truth, [&](auto& items, const auto& item, const auto& holds) {
    if (holds.number != 0) call.append(items, item);
  });
}

/// The items were counted against the limit when the body made them.
Datum joined_of(const Call& call) {
  return gathered(call, Datum::Kind::list, [](auto& items, const auto&, const Datum& list) {
    items.insert(items.end(), list.items->begin(), list.items->end());
  });
}

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function binders[] = {
    {"all", Function::Form::binder, 2, quantified<false>, compiled::all, a_truth},
    {"any", Function::Form::binder, 2, quantified<true>, compiled::any, a_truth},
    {"count", Function::Form::binder, 2, count_of, compiled::count, a_number},
    {"each", Function::Form::binder, 2, each_of, compiled::each},
    {"filter", Function::Form::binder, 2, filtered, compiled::filter},
    {summed, Function::Form::binder, 2, sum_of, compiled::total, a_number},
    {joined_lists, Function::Form::binder, 2, joined_of, compiled::joined},
};

}  // namespace

std::span<const Function> binder_functions() { return binders; }

}  // namespace nimlab::language
