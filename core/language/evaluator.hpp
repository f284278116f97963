#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "language/expression.hpp"
#include "language/findings.hpp"

namespace nimlab::language {

class QuickBinder;

/// The values of recursive functions and of named values. Evaluators on one thread may share it.
struct Memo {
  std::unordered_map<std::string, Datum> values;
  /// In units of about 16 bytes.
  std::size_t size = 0;
};

/// A fault in the text throws InputError, and what is out of reach throws OutOfBudget.
class Evaluator {
 public:
  Evaluator(Budget& budget, std::span<const Datum> values)
      : budget(budget), variables_(values.begin(), values.end()) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  virtual ~Evaluator() = default;

  Datum value(const Expression& expression);
  /// Refuses a value of another kind.
  Datum value(const Expression& expression, Datum::Kind kind);
  bool truth(const Expression& expression) { return value(expression, Datum::Kind::truth).number != 0; }

  [[nodiscard]] std::span<const Datum> variables() const { return variables_; }
  /// Returns the value that the variable had.
  Datum bind(std::size_t place, const Datum& datum);
  /// Lists and graphs have a limit, in all, so that no text can take all memory.
  void spend_items(double items, Span span);
  /// Starts that count afresh, with this limit.
  void allow_items(double items) { items_left_ = most_items_ = items; }

  /// Runs work that leaves nothing but its result, so that only that counts against the limit.
  template <class Work>
  Datum sparing(const Work& work) {
    const double before = items_left_;
    Datum result = work();
    items_left_ = std::max(items_left_, before - static_cast<double>(result.bulk() - 1));
    return result;
  }

  /// Of a `defined_call`.
  Datum called(const Expression& use);
  /// Runs work on the body of such a call, with the variables that it has there.
  template <class Work>
  auto inside(const Expression& use, const Work& work) {
    const Frame frame(*this, values_of(use.parts));
    return work();
  }
  /// Evaluates with nothing remembered from before, and leaves nothing for later.
  Datum afresh(const Expression& expression);

  /// What `+` makes of two values that are no numbers, lists or edges.
  virtual Datum sum_of_games(const Call& call, const Datum& a, const Datum& b);

  /// The value of a `count`, or of sums of one, whose first interval has so many items, if there is a faster
  /// way than going through them.
  virtual std::optional<Datum> count_at_once(const Expression& /*binder*/, double /*items*/) {
    return std::nullopt;
  }

  Budget& budget;
  Findings findings;
  /// How many numbers stand for a range that has no upper end. With none, such a range is refused.
  std::int64_t sampled_numbers = 0;
  /// A rule is for any graph, so there a number that is written out is a vertex's place, whatever the names.
  bool is_in_rule = false;

  /// A binder that is going through the whole of an interval.
  struct LongLoop {
    std::size_t place;
    std::int64_t last;
    double length;
  };
  std::vector<LongLoop> long_loops;
  /// The loops before this one lie outside the definition in hand, and their places mean nothing here.
  std::size_t first_own_loop = 0;
  /// Made when it is first needed.
  std::shared_ptr<Memo> memo;
  /// If this call makes a list item by item, they are gathered in `so_far`, which outlasts a stop.
  const Expression* watched = nullptr;
  std::vector<Datum> so_far;
  /// A binder's body is compiled if it will be needed about this often.
  double least_compiled_items = 500;
  /// By the binder; null where that has failed.
  std::map<const Expression*, std::shared_ptr<QuickBinder>> quick_binders;

 private:
  /// While it lasts, the variables are those of one call.
  class Frame {
   public:
    Frame(Evaluator& evaluator, std::vector<Datum> variables);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame();

   private:
    Evaluator& evaluator_;
    std::vector<Datum> outer_;
    std::size_t outer_loop_;
  };

  /// The remembered calls that are under way.
  struct Descent {
    std::size_t calls = 0;
    std::size_t height = 0;
  };

  std::vector<Datum> values_of(std::span<const Expression> expressions);
  Datum remembered(const Definition& definition, std::vector<Datum> arguments, Span span);
  Datum from_the_bottom(const Definition& definition, std::vector<Datum> arguments, Span span);

  Descent descent_;
  std::vector<Datum> variables_;
  double most_items_ = most_items;
  double items_left_ = most_items_;
};

/// Throws InputError unless the value is of that kind.
void require_kind(Datum::Kind wanted, const Datum& datum, Span span);

/// A call's arguments, each evaluated only when asked for.
class Call {
 public:
  Call(Evaluator& evaluator, const Expression& expression) : evaluator(evaluator), expression(expression) {}

  [[nodiscard]] Datum value(std::size_t i) const { return evaluator.value(expression.parts[i]); }
  [[nodiscard]] std::int64_t number(std::size_t i) const;
  [[nodiscard]] bool truth(std::size_t i) const { return evaluator.truth(expression.parts[i]); }
  [[nodiscard]] Datum list(std::size_t i) const {
    return evaluator.value(expression.parts[i], Datum::Kind::list);
  }
  /// A number, or the numbers of a list.
  [[nodiscard]] std::vector<std::int64_t> numbers(std::size_t i) const;
  /// Those of every argument.
  [[nodiscard]] std::vector<std::int64_t> numbers() const;

  void append(std::vector<Datum>& items, Datum item) const;
  [[nodiscard]] Datum list_of(const std::vector<std::int64_t>& numbers) const;
  [[noreturn]] void refuse(const std::string& reason) const { throw InputError(reason, expression.span); }
  [[noreturn]] void ask_about_rounding() const {
    throw InputError::question(expression.value.text(), expression.span);
  }

  Evaluator& evaluator;
  const Expression& expression;
};

/// The list of a function that has `items`.
Datum all_items(const Call& call);

/// In increasing order, each once.
std::vector<std::int64_t> distinct(std::vector<std::int64_t> numbers);

/// Rounded down, of a number that is not negative.
std::int64_t whole_root(std::int64_t number);

/// `G - x`, for a vertex, an edge or a list of them; and `G + x`, for an edge or a list of them.
Datum graph_without(const Call& call, const Datum& whole, const Datum& taken);
Datum graph_with(const Call& call, const Datum& whole, const Datum& edges);

}  // namespace nimlab::language
