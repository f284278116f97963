// From a position with variables to the position of one case.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/reading/position_function.hpp"
#include "game/reading/read_position.hpp"
#include "study/language/evaluator.hpp"

namespace nimlab::study {
namespace {

/// The word at this place, if it is as short as variables are. Else nothing.
std::string letter_at(std::span<const Node> nodes, Span span) {
  for (const Node& node : nodes) {
    const bool is_there = node.span.begin == span.begin && node.span.end == span.end;
    if (is_there && node.kind == Node::Kind::word && node.text.size() <= 2 && is_letter(node.text[0]))
      return node.text;
    if (std::string inner = letter_at(node.children, span); !inner.empty()) return inner;
  }
  return "";
}

/// Looks for values that make one position good, among those of the cases and of the binders around it.
class Trial {
 public:
  Trial(const Expression& position, std::span<const Expression* const> binders)
      : position_(position), binders_(binders) {}

  /// Throws the first fault if it finds none.
  void run(const Cases& cases, const Expression* subject) {
    constexpr double seconds = 2;
    constexpr std::size_t enough_faults = 1000;
    // A prime above the number of cases, so that each comes once and the first few are spread over all.
    constexpr std::uint64_t stride = 1'000'003;
    Budget budget(seconds);
    Solver solver(std::uint64_t{16} << 20U);
    try {
      for (std::uint64_t i = 0; i < cases.size(); ++i) {
        Evaluator evaluator(budget, cases.at(static_cast<std::size_t>(i * stride % cases.size())), &solver);
        if (subject != nullptr) evaluator.set_subject(*subject);
        if (succeeds(evaluator, 0)) return;
      }
    } catch (const OutOfBudget&) {
      if (faults_ < enough_faults) return;
    }
    if (fault_) throw InputError(*fault_);
  }

 private:
  bool succeeds(Evaluator& evaluator, std::size_t bound) {
    try {
      evaluator.budget.check();
      if (bound == binders_.size()) return reads(evaluator.tree(position_));
      const Expression& binder = *binders_[bound];
      Datum list = evaluator.value(binder.parts[0], Datum::Kind::list);
      // A misspelling shows with any value.
      if (list.items->empty()) list = Datum::list({Datum::whole(3)});
      return std::ranges::any_of(*list.items, [&](const Datum& item) {
        evaluator.bind(static_cast<std::size_t>(binder.number), item);
        return succeeds(evaluator, bound + 1);
      });
    } catch (const InputError&) {
      // These values cannot be had. That says nothing of the position.
      return false;
    }
  }

  bool reads(const PositionTree& tree) {
    try {
      read_position(tree);
      return true;
    } catch (const InputError& error) {
      if (faults_++ > 0) return false;
      const std::string name = letter_at(tree.terms, error.span());
      fault_ = name.empty() ? error
                            : error.retold(std::string(error.what()) +
                                               ". If it is a variable, it has no range. Give it one, as in " +
                                               name + " in 1..9",
                                           error.span());
      return false;
    }
  }

  const Expression& position_;
  std::span<const Expression* const> binders_;
  std::optional<InputError> fault_;
  std::size_t faults_ = 0;
};

void check_within(const Expression& expression, std::vector<const Expression*>& binders, const Cases& cases,
                  const Expression* subject) {
  const bool binds = expression.function != nullptr && expression.function->form == Function::Form::binder;
  for (const Expression& part : expression.parts) {
    const bool is_body = binds && &part == &expression.parts.back();
    if (is_body) binders.push_back(&expression);
    check_within(part, binders, cases, subject);
    if (is_body) binders.pop_back();
  }
  if (expression.kind == Expression::Kind::position) Trial(expression, binders).run(cases, subject);
}

}  // namespace

Position Evaluator::read(const Expression& position, const PositionTree& filled) {
  if (std::optional<Position> made = position.by_values ? position.by_values->at(*this) : std::nullopt)
    return std::move(*made);
  // Reading a few characters may take long.
  budget.check();
  return read_position(filled);
}

Instance Evaluator::instance(const Expression& position) {
  const PositionTree filled = tree(position);
  return {position_text(filled), read(position, filled)};
}

const Instance* Evaluator::subject() {
  // While it is being read there is none, so it cannot speak of itself.
  if (const Expression* position = std::exchange(unread_subject_, nullptr)) subject_ = instance(*position);
  return subject_ ? &*subject_ : nullptr;
}

void check_positions(const Expression& expression, const Cases& cases, const Expression* subject) {
  std::vector<const Expression*> binders;
  check_within(expression, binders, cases, subject);
}

}  // namespace nimlab::study
