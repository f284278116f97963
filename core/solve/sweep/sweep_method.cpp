#include "solve/sweep/sweep_method.hpp"

#include <array>
#include <utility>

#include "solve/memo_table.hpp"
#include "solve/sweep/sweeper.hpp"

namespace nimlab {
namespace {

const GraphGame* as_grim(const Game& game) {
  const auto* graph = dynamic_cast<const GraphGame*>(&game);
  return graph != nullptr && graph->play() == GraphGame::Play::grim ? graph : nullptr;
}

/// The terms that still have a move; or none, unless all of them are Grim.
std::vector<const GraphGame*> grim_terms(const Position& position) {
  std::vector<const GraphGame*> graphs;
  for (const GamePtr& term : position.terms()) {
    if (const GraphGame* graph = as_grim(*term)) {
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

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort != effort_ || !position.rules().has_plain_values()) return std::nullopt;
    const std::vector<const GraphGame*> graphs = grim_terms(position);
    if (graphs.empty()) return std::nullopt;
    const auto value = shared_->sweeper.value(graphs, position.rules(), position.turn(), effort, search);
    return value ? std::optional(verdict_of(position.rules(), position.turn(), *value)) : std::nullopt;
  }

  std::optional<Nimber> term_nimber(const Game& term, Search& search) override {
    return nimber(term, Effort::cheap, search);
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const std::array graphs{as_grim(part)};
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
  std::shared_ptr<Shared> shared_;
  /// The one effort at which this place is asked.
  Effort effort_;
};

}  // namespace

bool is_sweepable(const Position& position) {
  const std::vector<const GraphGame*> graphs = grim_terms(position);
  return !graphs.empty() && position.rules().has_plain_values() &&
         sweep::vertex_count(graphs) <= sweep::most_vertices;
}

SweepMethods make_sweep_methods() {
  const auto shared = std::make_shared<Shared>();
  return {std::make_unique<Sweep>(shared, Effort::cheap), std::make_unique<Sweep>(shared, Effort::full)};
}

}  // namespace nimlab
