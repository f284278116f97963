#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "language/evaluator.hpp"
#include "solve/solver.hpp"
#include "study/language/parser.hpp"

namespace nimlab::study {

using language::Call;

/// A position of one case.
struct Instance {
  std::string text;
  Position position;
};

/// Evaluates one case.
class Evaluator final : public language::Evaluator {
 public:
  /// Without a solver, asking who wins is an error.
  Evaluator(Budget& budget, std::span<const Datum> values, Solver* solver = nullptr)
      : language::Evaluator(budget, values), solver(solver) {}

  PositionTree tree(const Expression& position) { return filled_tree(*position.tree, position.parts, *this); }
  /// Given that tree. These two throw InputError if the values make no position.
  Position read(const Expression& position, const PositionTree& filled);
  Instance instance(const Expression& position);

  /// The position after `on`. It is read when it is first asked for, since a `where` may rule it out.
  void set_subject(const Expression& position) { unread_subject_ = &position; }
  void set_subject(Instance read) {
    unread_subject_ = nullptr;
    subject_ = std::move(read);
  }
  /// Null if there is none.
  const Instance* subject();

  Datum sum_of_games(const Call& call, const Datum& a, const Datum& b) override;

  std::optional<Datum> count_at_once(const Expression& binder, double items) override;

  Solver* solver;
  /// Inside `plain`, where no theorem may help.
  bool plain = false;
  /// The last position whose value was out of reach.
  std::string unknown_position;

 private:
  const Expression* unread_subject_ = nullptr;
  std::optional<Instance> subject_;
};

/// Every way to give the variables values, before any `where`.
class Cases {
 public:
  static constexpr std::size_t most = 250'000;

  /// See `Evaluator::sampled_numbers`.
  explicit Cases(const Ranges& ranges, std::int64_t sampled_numbers = 0);
  /// `values` holds case after case.
  Cases(std::size_t width, std::vector<Datum> values);

  [[nodiscard]] std::size_t size() const { return order_.size(); }
  [[nodiscard]] std::span<const Datum> at(std::size_t index) const {
    return std::span(values_).subspan(order_[index] * width_, width_);
  }
  /// Until then they are in the order of nested loops.
  void put_smallest_first();

 private:
  void enumerate(const Ranges& ranges, std::vector<Datum>& chosen, Evaluator& evaluator);

  std::size_t width_;
  std::vector<Datum> values_;
  std::vector<std::size_t> order_;
};

/// Gives `error` the values of the case that it came from.
InputError in_case(const InputError& error, const Ranges& ranges, std::span<const Datum> values);
/// "m = 2, n = 4".
std::string case_text(const Ranges& ranges, std::span<const Datum> values);

/// Throws InputError if some position within `expression` is bad in every case, whether or not evaluation
/// would reach it. A range may well start before its family does, so one good case is enough.
void check_positions(const Expression& expression, const Cases& cases, const Expression* subject = nullptr);

/// The items of a text such as `4..8, 12` or `connected(7)`. Throws TextError.
std::vector<Datum> read_items(const std::string& text, Datum::Kind kind);

}  // namespace nimlab::study
