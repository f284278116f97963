#include "study/language/compiled_questions.hpp"

#include <algorithm>
#include <utility>

#include "game/heap_rule.hpp"
#include "game/reading/position_function.hpp"
#include "solve/written/many_states.hpp"
#include "study/language/evaluator.hpp"

namespace nimlab::study {
namespace {

using language::Column;
using language::Number;
using language::Register;
using language::require;

class Question final : public language::Helper {
 public:
  Question(Position like, Asked asked, Evaluator& host) : like_(std::move(like)), asked_(asked), host_(host) {
    const Rules& rules = like_.rules();
    const std::size_t most =
        rules.sides.empty() ? static_cast<std::size_t>(rules.players) : rules.sides.size();
    for (Value value = 0; value <= most; ++value) {
      const Verdict verdict = value == nobody ? Verdict{} : verdict_of(rules, like_.turn(), value);
      const bool holds = verdict.favours(like_.mover()) == (asked == Asked::next);
      results_.push_back(asked == Asked::winner ? verdict.winner : static_cast<Number>(holds));
    }
  }

  bool help(std::span<const Column> numbers, Column wanted, std::span<Number> results,
            std::uint64_t& steps) override {
    steps += results.size();
    // The states that are not wanted may be none at all, so each run of the others is asked for by itself.
    for (std::size_t first = 0, end = 0; first < results.size(); first = end + 1) {
      end = wanted.mask == 0 && wanted[0] != 0 ? results.size() : first;
      while (end < results.size() && wanted[end] != 0) ++end;
      if (end == first) continue;
      run_.clear();
      for (const Column column : numbers) run_.push_back({&column.values[first & column.mask], column.mask});
      const std::span<Number> found = results.subspan(first, end - first);
      if (!ask({run_, found, asked_ == Asked::nimber})) return false;
      if (asked_ == Asked::nimber) continue;
      for (Number& value : found) value = results_[static_cast<std::size_t>(value)];
    }
    return true;
  }

  void foresee(std::span<const Column> numbers, double calls) override {
    ask({numbers, {}, asked_ == Asked::nimber, calls});
  }

 private:
  bool ask(const ManyStates& states) {
    return host_.solver != nullptr && host_.solver->values(states, like_, host_.budget);
  }

  Position like_;
  Asked asked_;
  Evaluator& host_;
  /// By value.
  std::vector<Number> results_;
  std::vector<Column> run_;
};

/// A state of this shape.
Datum sample_of(const language::Symbol& state, std::vector<Register>& numbers) {
  if (state.kind == Datum::Kind::number) {
    numbers.push_back(state.value);
    return Datum::whole(0);
  }
  std::vector<Datum> items;
  for (const language::Symbol& item : state.sequence()) items.push_back(sample_of(item, numbers));
  return Datum::list(std::move(items), state.kind);
}

/// A formula or a table for its form is faster for each case than a search is.
bool has_better_method(const Position& like) {
  const GamePtr heaps = like.terms()[0]->plays_like();
  return heaps && heaps->heaps() && like.alternates() && heaps->heaps()->rule->subtraction_set().empty();
}

}  // namespace

language::Symbol compiled_question(const language::SymbolCall& call, Asked asked) {
  require(call.compiler.host != nullptr && !call.expression.parts.empty());
  const std::shared_ptr<const PositionFunction>& function = call.expression.parts[0].by_values;
  // The binder of a loop within gets further by itself, as its items go in blocks.
  require(function != nullptr && call.program.loops() == 1);
  std::vector<Register> numbers;
  std::optional<Position> sample = function->at(sample_of(call.compiler.value(function->start()), numbers));
  if (!sample) throw language::NotCompilable();
  Position like = std::move(*sample);
  require(like.rules().has_plain_values() && !numbers.empty() && !has_better_method(like));
  require(asked == Asked::nimber ? like.has_nimber() : asked == Asked::winner || like.rules().is_two_sided());
  if (call.compiler.may_stop) call.program.go_one_at_a_time();
  // Only a study's parser knows these functions, and only its evaluator runs what that parsed.
  auto& host = static_cast<Evaluator&>(*call.compiler.host);  // NOLINT(*-static-cast-downcast)
  const Register result =
      call.program.call_out(std::move(numbers), std::make_unique<Question>(std::move(like), asked, host));
  return {call.expression.function->gives.value_or(Datum::Kind::number), result};
}

}  // namespace nimlab::study
