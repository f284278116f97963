// Plain search where play can loop: list every follower, then label them backwards from the endings. What
// never gets a label is a draw.
#include "solve/plain/game_graph.hpp"
#include "solve/plain/methods.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

/// Every follower of one root.
class Followers {
 public:
  Followers(const Position& root, Memory& memory) : graph_(memory) { graph_.number_of(root); }

  /// Nothing until the labelling is done.
  [[nodiscard]] std::optional<Label> label(const Position& position) const {
    const std::optional<Vertex> number = labels_.empty() ? std::nullopt : graph_.find(position);
    return number ? std::optional(labels_[*number]) : std::nullopt;
  }

  [[nodiscard]] bool holds(const Position& position) const { return graph_.find(position).has_value(); }

  /// Goes on from where it last stopped.
  void solve(Budget& budget) {
    for (; listed_ < graph_.size(); ++listed_) {
      budget.tick(16);
      graph_.list_moves(listed_, budget);
    }
    labels_ = graph_.labels(graph_.moves(), nobody, budget);
  }

 private:
  GameGraph graph_;
  Vertex listed_ = 0;
  std::vector<Label> labels_;
};

class Retrograde final : public Method {
 public:
  explicit Retrograde(bool for_any_game) : for_any_game_(for_any_game) {}

  [[nodiscard]] std::string_view name() const override { return "retrograde"; }
  Cost cost(const Position& /*position*/, Search& /*search*/) override { return last_resort; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::full) {
      if (!position.rules().is_two_sided() || !(for_any_game_ || search.can_loop(position)))
        return std::nullopt;
      for (const GamePtr& term : position.terms()) check_searchable(*term, search);
      std::unique_ptr<Followers>& graph = graphs_.find_or_add(position);
      if (!graph || !graph->holds(position)) {
        graph.reset();
        graph = std::make_unique<Followers>(position, search.memory());
      }
      if (!graph->label(position)) graph->solve(search.budget());
    }
    const std::unique_ptr<Followers>* graph = graphs_.find(position);
    const auto label = graph != nullptr && *graph ? (*graph)->label(position) : std::nullopt;
    if (!label) return std::nullopt;
    Verdict verdict = verdict_of(position.rules(), position.turn(), label->winner);
    if (label->winner != nobody) verdict.distance = verdict.counter = label->distance;
    return verdict;
  }

 private:
  bool for_any_game_;
  Shelf<std::unique_ptr<Followers>> graphs_;
};

}  // namespace

std::unique_ptr<Method> make_retrograde_method(bool for_any_game) {
  return std::make_unique<Retrograde>(for_any_game);
}

}  // namespace nimlab
