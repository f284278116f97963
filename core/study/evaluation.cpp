#include "study/evaluation.hpp"

#include "game/reading/value_text.hpp"
#include "game/rulebook/advice.hpp"
#include "study/language/evaluator.hpp"
#include "study/text_error.hpp"

namespace nimlab::study {
namespace {

/// A study of one case, so that the page runs it as it does the others. The example is {value, reason}.
class OneValue final : public Study {
 public:
  explicit OneValue(std::string text) : text_(std::move(text)) {
    reading(text_, [&] { return parse_expression(text_, {}); });
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override { return 1; }

  std::uint64_t run(const Chunk& chunk, const Workbench& bench, Tally& tally) const override {
    if (chunk.count == 0) return 0;
    const Evaluation found = evaluate(text_, bench);
    if (bench.stopped()) return 0;
    tally.add({}, {1, 0, {known_text(found), found.reason}});
    return 1;
  }

  [[nodiscard]] Report report(const Tally& tally, const View& /*view*/) const override {
    const Group& found = tally.at({});
    Report report{.status = found.example[0].empty() || !found.example[1].empty() ? Status::incomplete
                                                                                  : Status::complete,
                  .data = {.columns = {"expression", "value"}}};
    if (!found.example[0].empty()) report.data.rows.push_back({text_, found.example[0]});
    if (!found.example[1].empty()) report.notes.push_back("Unknown: " + found.example[1] + ".");
    return report;
  }

 private:
  std::string text_;
};

}  // namespace

Evaluation evaluate(const std::string& text, const Workbench& bench) {
  return reading(text, [&]() -> Evaluation {
    const Expression expression = parse_expression(text, {});
    check_positions(expression, Cases({}));
    Budget budget = bench.budget();
    Evaluator evaluator(budget, {}, &bench.solver);
    evaluator.watched = &expression;
    try {
      return {evaluator.value(expression)};
    } catch (const OutOfBudget& shortage) {
      Evaluation stopped{.reason = shortage.what()};
      if (const auto advice = advice_note(evaluator.unknown_position)) stopped.reason += ". " + *advice;
      if (!evaluator.so_far.empty()) stopped.so_far = Datum::list(std::move(evaluator.so_far));
      return stopped;
    }
  });
}

std::string known_text(const Evaluation& evaluation) {
  if (!evaluation.so_far) return evaluation.value ? value_text(*evaluation.value) : "";
  std::string text = value_text(*evaluation.so_far);
  return text.insert(text.size() - 1, ",...");
}

std::unique_ptr<Study> make_evaluation(const Request& request) {
  return std::make_unique<OneValue>(request.text);
}

}  // namespace nimlab::study
