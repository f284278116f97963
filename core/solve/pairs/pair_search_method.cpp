// Any graph game in alternating normal play; see searcher.hpp.
#include <cmath>

#include "graph/twins.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/pairs/methods.hpp"
#include "solve/pairs/pair_search.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab {
namespace {

static_assert(Thresholds{}.pair_search_vertices <= pairs::most_vertices);

/// Fitted to measurements. Pruning leaves about the three-quarter power of the subsets, twins make many of
/// those alike, and each takes a canonical form for every move.
double pair_search_cost(const Graph& graph) {
  constexpr double nanoseconds = 450;
  const double vertices = graph.size();
  double subsets = std::exp2(vertices);
  if (const auto classes = twin_classes(graph)) {
    subsets = 1;
    for (const std::vector<Vertex>& twins : *classes) subsets *= static_cast<double>(twins.size() + 1);
  }
  return nanoseconds * vertices * vertices * std::pow(subsets, 0.75);
}

std::optional<GraphSum> searchable_sum(const Position& position, Search& search) {
  if (!position.alternates() || position.rules().misere) return std::nullopt;
  std::optional<GraphSum> sum = as_one_graph(position.terms(), search.budget());
  if (sum && sum->graph.size() > search.thresholds().pair_search_vertices) return std::nullopt;
  return sum;
}

class PairSearchMethod final : public GraphMethod {
 public:
  explicit PairSearchMethod(pairs::Tables& tables) : tables_(tables) {}

  [[nodiscard]] std::string_view name() const override { return "pair-search"; }

  Cost cost(const Position& position, Search& search) override {
    const std::optional<GraphSum> sum = searchable_sum(position, search);
    return sum ? Cost(pair_search_cost(sum->graph)) : std::nullopt;
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    const std::optional<GraphSum> sum =
        effort == Effort::cheap ? std::nullopt : searchable_sum(position, search);
    if (!sum) return std::nullopt;
    const GamePtr part = lone_part(position, &Game::subgraph, search.budget());
    const pairs::Placing* placing = part ? placings_.find_or_add(*part->subgraph(), search) : nullptr;
    const pairs::NimberSet found = placing != nullptr
                                       ? settle_placed(*part->subgraph(), *placing, bit(0), tables_, search)
                                       : settle_by_shape(sum->graph, sum->rule, bit(0), tables_, search);
    return alternating_verdict(position, found != bit(0));
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const Subgraph* game = part.subgraph();
    if (game == nullptr || part.bulk() > search.thresholds().pair_search_vertices) return std::nullopt;
    const pairs::Placing* placing =
        effort == Effort::cheap ? placings_.find(*game) : placings_.find_or_add(*game, search);
    if (placing == nullptr) return GraphMethod::nimber(part, effort, search);
    return nimber_in(settle_placed(*game, *placing, wanted_at(effort), tables_, search));
  }

 private:
  static pairs::NimberSet wanted_at(Effort effort) { return effort == Effort::cheap ? 0 : pairs::any_nimber; }
  static std::optional<Nimber> nimber_in(pairs::NimberSet found) {
    return found == pairs::any_nimber ? std::nullopt : std::optional<Nimber>(pairs::least_of(found));
  }

  std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                     Search& search) override {
    return nimber_in(settle_by_shape(graph, rule, wanted_at(effort), tables_, search));
  }

  pairs::Tables& tables_;
  pairs::Placings placings_;
};

}  // namespace

std::unique_ptr<Method> make_pair_search_method(pairs::Tables& tables) {
  return std::make_unique<PairSearchMethod>(tables);
}

}  // namespace nimlab
