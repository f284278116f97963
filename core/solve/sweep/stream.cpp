#include "solve/sweep/stream.hpp"

#include <utility>

#include "game/subgraph.hpp"
#include "solve/sweep/question.hpp"

namespace nimlab::sweep {

Stream::Stream(const Rules& rules, Turn turn) : has_nimbers_(rules.has_nimbers(turn)) {
  if (has_nimbers_) {
    std::vector<Value> by_nimber(SmallGraph::most_vertices, rules.value_for(rules.order.mover(turn)));
    by_nimber[0] = rules.value_at_end(turn);
    steps_.push_back({Batch({Valuation::Kind::nimbers}), std::move(by_nimber)});
    return;
  }
  for (std::size_t index = 0; index < question_count(rules); ++index) {
    Question asked = question(rules, index, turn, SmallGraph::most_vertices);
    steps_.push_back({Batch(std::move(asked.valuation)), std::move(asked.values)});
  }
}

std::span<const Stream::Answer> Stream::solve(std::span<const SmallGraph> graphs) {
  results_.resize(graphs.size());
  answers_.assign(graphs.size(), {});
  for (Step& step : steps_) {
    step.batch.solve(graphs, results_);
    for (std::size_t i = 0; i < graphs.size(); ++i) {
      if (answers_[i].value == nobody)
        answers_[i].value = static_cast<std::uint8_t>(step.values[results_[i]]);
      if (has_nimbers_) answers_[i].nimber = results_[i];
    }
  }
  return answers_;
}

bool streams(const PositionTree& pattern, const Position& sample) {
  const Subgraph* game = sample.terms()[0]->subgraph();
  return pattern.terms.size() == 1 && pattern.terms[0].children.size() == 1 && game != nullptr &&
         game->rule().takes_one_joined_vertex() && sample.rules().has_plain_values();
}

}  // namespace nimlab::sweep
