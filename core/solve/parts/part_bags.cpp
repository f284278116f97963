// Games that fall apart, under rules where sums do not split, such as those for three players. On a sparse
// graph or a row of pins, very many states are one bag of parts.
#include <algorithm>
#include <map>

#include "solve/graphs/graph_method.hpp"
#include "solve/parts/bag_space.hpp"
#include "solve/parts/methods.hpp"
#include "solve/search/likely_size.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab {
namespace {

struct PlainParts : Parts {
  using Parts::Parts;

  Bag bag_of(const std::vector<GamePtr>& terms, Budget& budget) {
    Bag bag;
    for (const GamePtr& term : terms) split(*term, bag, budget);
    std::ranges::sort(bag);
    return bag;
  }

  static void simplify(Bag& /*bag*/) {}
};

// Both are fitted to Grim on random trees, and on trees with a few edges more.
constexpr double nanoseconds_for_a_bag_of_graphs = 1100;
double bags_within(const Graph& graph) {
  const double vertices = graph.size();
  const double cycles = std::max(0.0, static_cast<double>(graph.edge_count()) + 1 - vertices);
  return std::min(std::pow(1.45, vertices) * std::pow(1.8, cycles), std::exp2(vertices));
}

/// Where two sides alternate, now or soon, other methods know more.
bool is_served(const Position& position) {
  constexpr Turn soon = 6;
  const auto picks_edges = [](const GamePtr& term) {
    return term->subgraph() != nullptr && term->subgraph()->rule().picks_edges();
  };
  const Rules& rules = position.rules();
  return rules.has_plain_values() ? !rules.alternates_from(position.turn() + soon)
                                  : rules.has_winner() && std::ranges::none_of(position.terms(), picks_edges);
}

class PartBags final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "part-bags"; }

  Cost cost(const Position& position, Search& search) override {
    constexpr std::size_t most_vertices = 128;
    constexpr double nanoseconds_for_a_move = 40;
    if (!is_served(position)) return std::nullopt;
    const std::optional<GraphSum> sum =
        position.bulk() <= most_vertices ? as_one_graph(position.terms(), search.budget()) : std::nullopt;
    if (sum) return nanoseconds_for_a_bag_of_graphs * bags_within(sum->graph);
    // A bag does not tell which term a heap came from.
    std::map<std::string, double> counters;
    double bags = 1;
    for (const GamePtr& term : position.terms()) {
      const std::optional<Heaps> heaps = term->heaps();
      if (heaps && heaps->rule->may_split()) {
        for (const Count size : heaps->sizes) counters[*term->context()] += static_cast<double>(size);
      } else {
        const bool is_graph = term->subgraph() != nullptr && term->bulk() <= most_vertices;
        bags *= is_graph ? bags_within(term->subgraph()->graph()) : likely_states(*term);
      }
    }
    for (const auto& [rule, total] : counters) bags *= bags_of(total);
    return nanoseconds_for_a_move * likely_moves(position, bags);
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap || !is_served(position) || !is_worth_splitting(position, search))
      return std::nullopt;
    if (!tables_) tables_.emplace(search.memory());
    return dropping_on_failure(tables_, [&]() -> std::optional<Verdict> {
      tables_->space.counts_moves = !position.rules().has_plain_values();
      const WideKey start = tables_->space.start_of(position.terms(), search.budget());
      SpaceSearch<WideKey>& bags = tables_->under(position.shared_rules(), search);
      const std::optional<Value> value = bags.value(start, position.turn(), search.budget(), endless_work);
      return value ? std::optional(bags.verdict(position.turn(), *value)) : std::nullopt;
    });
  }

 private:
  std::optional<SearchedSpace<BagSpace<PlainParts>, WideKey>> tables_;
};

}  // namespace

std::unique_ptr<Method> make_part_bag_method() { return std::make_unique<PartBags>(); }

}  // namespace nimlab
