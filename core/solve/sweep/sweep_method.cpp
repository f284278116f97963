#include "solve/sweep/sweep_method.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "solve/search/shelf.hpp"
#include "solve/sweep/sweeper.hpp"

namespace nimlab {
namespace {

const Subgraph* if_sweepable(const Game& game) {
  const Subgraph* graph = game.subgraph();
  return graph != nullptr && graph->rule().takes_one_joined_vertex() ? graph : nullptr;
}

/// The terms that still have a move; or none, unless the sweep serves them all.
std::vector<const Subgraph*> sweepable_terms(const Position& position) {
  std::vector<const Subgraph*> graphs;
  for (const GamePtr& term : position.terms()) {
    if (const Subgraph* graph = if_sweepable(*term)) {
      if (!graph->vertices().empty()) graphs.push_back(graph);
    } else if (!term->is_over()) {
      return {};
    }
  }
  return graphs;
}

struct Shared {
  sweep::Sweeper sweeper;
  /// The nimbers of components. They outlast their tables, so a graph with many gets further with each slice.
  Shelf<MemoTable> found;
};

class Sweep final : public Method {
 public:
  Sweep(std::shared_ptr<Shared> shared, Effort effort) : shared_(std::move(shared)), effort_(effort) {}

  [[nodiscard]] std::string_view name() const override { return sweep_method_name; }

  Cost cost(const Position& position, Search& /*search*/) override {
    constexpr Turn soon = 3;
    constexpr std::size_t most_cached_vertices = 26;
    const std::vector<const Subgraph*> graphs = sweepable_terms(position);
    const Cost one_plane = cost_of(graphs);
    if (!one_plane || position.rules().alternates_from(position.turn() + soon)) return one_plane;
    // These take several planes, and share no blocks, so large ones mostly wait for memory.
    return *one_plane * (sweep::vertex_count(graphs) > most_cached_vertices ? 6 : 2);
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort != effort_ || !position.rules().has_plain_values()) return std::nullopt;
    const std::vector<const Subgraph*> graphs = sweepable_terms(position);
    if (graphs.empty()) return std::nullopt;
    const auto value = shared_->sweeper.value(graphs, position.rules(), position.turn(), effort, search);
    return value ? std::optional(verdict_of(position.rules(), position.turn(), *value)) : std::nullopt;
  }

  std::optional<Nimber> term_nimber(const Game& term, Search& search) override {
    return nimber(term, Effort::cheap, search);
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const std::array graphs{if_sweepable(part)};
    if (effort != effort_ || graphs[0] == nullptr) return std::nullopt;
    if (const MemoTable* found = shared_->found.find(part)) {
      if (const auto known = found->find(key_of(part))) return known;
    }
    const auto nimber = shared_->sweeper.nimber(graphs, effort, search);
    constexpr std::uint64_t entry_bytes = 1024;
    if (nimber && effort == Effort::full && search.memory().available() > entry_bytes) {
      shared_->found.find_or_add(part, search.memory()).insert(key_of(part), *nimber);
    }
    return nimber;
  }

 private:
  [[nodiscard]] Cost cost_of(sweep::Graphs graphs) const {
    constexpr double nanoseconds_for_a_subset = 0.1;
    // Kept finite: a graph that is too large is refused at once, with the memory that it would need.
    constexpr std::size_t most_counted = 1000;
    if (effort_ == Effort::cheap || graphs.empty()) return std::nullopt;
    return std::ldexp(nanoseconds_for_a_subset,
                      static_cast<int>(std::min(sweep::vertex_count(graphs), most_counted)));
  }

  std::shared_ptr<Shared> shared_;
  /// The one effort at which this place is asked.
  Effort effort_;
};

}  // namespace

bool is_sweepable(const Position& position) {
  const std::vector<const Subgraph*> graphs = sweepable_terms(position);
  return !graphs.empty() && position.rules().has_plain_values() &&
         sweep::vertex_count(graphs) <= sweep::most_vertices;
}

SweepMethods make_sweep_methods() {
  const auto shared = std::make_shared<Shared>();
  return {std::make_unique<Sweep>(shared, Effort::cheap), std::make_unique<Sweep>(shared, Effort::full)};
}

}  // namespace nimlab
