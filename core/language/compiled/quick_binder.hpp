// The body of a binder such as `count`, compiled, for when it has many numbers to go through.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "language/compiled/machine.hpp"

namespace nimlab::language {

class QuickBinder {
 public:
  /// Null unless the body gives a number or a condition, its variables are numbers, and all of it compiles.
  static std::unique_ptr<QuickBinder> of(const Expression& binder, bool may_stop, Evaluator& host);

  QuickBinder(Program program, std::vector<std::size_t> places, Datum::Kind kind)
      : machine_(std::move(program)), places_(std::move(places)), kind_(kind) {}

  /// Of the body's values.
  [[nodiscard]] Datum::Kind kind() const { return kind_; }
  /// Says that about so many items will come, up to this one, and with the outer variables up to these.
  void foresee(std::span<const Datum> farthest, Number last, double items);
  /// Visits the body's values for the items from `next` up to `last`. The visitor raises `next` past those
  /// that it takes, and says whether to go on. Those that are left are for the evaluator.
  void run(const Evaluator& host, const Number& next, Number last, Visitor<Block> visit);

 private:
  bool read_inputs(std::span<const Datum> variables);

  Machine machine_;
  /// Of the outer variables that the body has. Its inputs are those, and then the first and the last item.
  std::vector<std::size_t> places_;
  Datum::Kind kind_;
  std::vector<Number> inputs_;
};

}  // namespace nimlab::language
