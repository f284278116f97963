// Complete multipartite graphs of any size, by the period of their sets; see partite_table.hpp.
#include <algorithm>
#include <map>
#include <numeric>

#include "graph/twins.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/graphs/partite_table.hpp"

namespace nimlab {
namespace {

/// Empty for any other game or graph. One size stands for a complete graph.
std::vector<Count> set_sizes(const Game& game, Budget& budget) {
  if (const auto sets = game.partite_sizes(); !sets.empty()) return {sets.begin(), sets.end()};
  const Subgraph* left = game.subgraph();
  if (left == nullptr || !left->rule().takes_one_joined_vertex()) return {};
  const Graph graph = graph_of(*left, budget);
  const auto classes = twin_classes(graph, PartiteTable::most_sets);
  if (!classes) return {};
  if (classes->size() == 1) return {graph.size()};
  std::vector<Count> sizes;
  for (const std::vector<Vertex>& twins : *classes) {
    const Count strangers = graph.size() - graph.degree(twins[0]);
    const bool is_clique = twins.size() > 1 && graph.adjacent(twins[0], twins[1]);
    if (strangers != (is_clique ? 1 : twins.size())) return {};
    sizes.insert(sizes.end(), twins.size() / static_cast<std::size_t>(strangers), strangers);
  }
  return sizes.size() <= PartiteTable::most_sets ? sizes : std::vector<Count>{};
}

/// The box is seldom wider than the sets and twice the players together.
Cost cost_for(const std::vector<Count>& sizes, int players) {
  constexpr double nanoseconds_for_a_move = 150;
  constexpr double least = 200'000;
  if (sizes.empty()) return std::nullopt;
  const std::size_t side = sizes.size() + (2 * static_cast<std::size_t>(players));
  return least + (nanoseconds_for_a_move * static_cast<double>(sizes.size()) *
                  PartiteTable::positions(sizes.size(), side));
}

/// Under some alliances no period shows, so the box stays far smaller than a search of the graph itself.
std::uint64_t positions_worth_trying(const std::vector<Count>& sizes) {
  constexpr double always = 15'000;
  const auto side = static_cast<std::size_t>(std::min<Count>(std::ranges::max(sizes), 1000));
  return static_cast<std::uint64_t>(
      std::clamp(PartiteTable::positions(sizes.size(), side) / 16, always, 1e12));
}

class MultipartiteMethod final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "multipartite-period"; }

  Cost cost(const Position& position, Search& search) override {
    return cost_for(sizes_in(position, search.budget()), position.rules().players);
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap && tables_.empty()) return std::nullopt;
    const std::vector<Count> sizes = sizes_in(position, search.budget());
    PartiteTable* table = proved_table(rules_of(position), sizes, effort, search);
    if (table == nullptr) return std::nullopt;
    const Value value = table->value(sizes, position.turn(), search.budget());
    return position.has_nimber() ? alternating_verdict(position, value != 0)
                                 : verdict_of(position.rules(), position.turn(), value);
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    if (effort == Effort::cheap && tables_.empty()) return std::nullopt;
    const std::vector<Count> sizes = set_sizes(part, search.budget());
    PartiteTable* table = proved_table(nullptr, sizes, effort, search);
    return table == nullptr ? std::nullopt : std::optional(table->value(sizes, 1, search.budget()));
  }

  std::vector<TermMove> best_moves(const Position& position, std::size_t /*cap*/, Search& search) override {
    std::vector<TermMove> moves;
    const std::vector<GamePtr>& terms = position.terms();
    const auto is_unbuilt = [](const GamePtr& term) { return !term->partite_sizes().empty(); };
    for (std::size_t term = 0; term < terms.size() && std::ranges::all_of(terms, is_unbuilt); ++term) {
      search.budget().spend(1);
      terms[term]->for_each_key_move(0, [&](const Move& move) {
        moves.push_back({term, move});
        return true;
      });
    }
    return moves;
  }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    if (growth != Growth::partite_sets) return std::nullopt;
    const std::vector<Count> sizes(sizes_in(position, search.budget()).size(), UINT64_MAX);
    const PartiteTable* table = proved_table(rules_of(position), sizes, Effort::full, search);
    return table == nullptr ? std::nullopt : table->period();
  }

 private:
  static std::vector<Count> sizes_in(const Position& position, Budget& budget) {
    const Game* term = position.rules().has_plain_values() ? position.lone_term() : nullptr;
    return term == nullptr ? std::vector<Count>{} : set_sizes(*term, budget);
  }

  static std::shared_ptr<const Rules> rules_of(const Position& position) {
    return position.has_nimber() ? nullptr : position.shared_rules();
  }

  PartiteTable* proved_table(const std::shared_ptr<const Rules>& rules, const std::vector<Count>& sizes,
                             Effort effort, Search& search) {
    if (sizes.empty()) return nullptr;
    const std::size_t sets = sizes.size();
    // Normal play has no clauses, but neither does it ever get a table of winners.
    const std::pair key(sets, rules ? rules->clauses() : std::vector<std::string>{});
    if (effort == Effort::full) {
      const std::uint64_t most =
          std::min(search.thresholds().multipartite_positions, positions_worth_trying(sizes));
      std::optional<PartiteTable>& table = tables_[key];
      if (!table) table.emplace(rules, sets, search.memory());
      dropping_on_failure(table, [&] { table->prove_period(most, search.budget()); });
    }
    const auto found = tables_.find(key);
    return found != tables_.end() && found->second && found->second->period() ? &*found->second : nullptr;
  }

  std::map<std::pair<std::size_t, std::vector<std::string>>, std::optional<PartiteTable>> tables_;
};

}  // namespace

std::unique_ptr<Method> make_multipartite_method() { return std::make_unique<MultipartiteMethod>(); }

}  // namespace nimlab
