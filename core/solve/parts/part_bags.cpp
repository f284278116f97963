// Games that fall apart, under rules where sums do not split, such as those for three players. On a sparse
// graph or a row of pins, very many states are one bag of parts.
#include <algorithm>

#include "solve/graphs/graph_method.hpp"
#include "solve/parts/bag_space.hpp"
#include "solve/parts/methods.hpp"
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

/// Where two sides alternate, now or soon, other methods know more.
bool is_served(const Position& position) {
  constexpr Turn soon = 6;
  return position.rules().has_plain_values() && !position.rules().alternates_from(position.turn() + soon);
}

class PartBags final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "part-bags"; }

  Cost verdict_cost(const Position& position, Search& search) override {
    constexpr std::size_t most_vertices = 128;
    if (!is_served(position)) return std::nullopt;
    const std::optional<GraphSum> sum =
        position.bulk() <= most_vertices ? as_one_graph(position.terms(), search.budget()) : std::nullopt;
    return sum ? bag_search_cost(sum->graph) : last_resort;
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap || !is_served(position) || !is_worth_splitting(position, search))
      return std::nullopt;
    if (!tables_) tables_.emplace(search.memory());
    return dropping_on_failure(tables_, [&]() -> std::optional<Verdict> {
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
