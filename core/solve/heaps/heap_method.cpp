// Heap games, and graph games on paths and cycles, from tables of single piles.
#include <array>
#include <map>
#include <string>

#include "solve/graphs/graph_method.hpp"
#include "solve/heaps/methods.hpp"
#include "solve/heaps/sequences.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab {
namespace {

std::optional<std::uint64_t> look_up(HeapSequence& sequence, Count pile, Effort effort, Search& search) {
  if (effort == Effort::full) return sequence.nimber(pile, search.budget());
  return sequence.value_within(pile, search.thresholds().cheap_piles, search.budget());
}

std::optional<Period> period_of(HeapSequence& sequence, Budget& budget) {
  constexpr std::uint64_t most_piles = 1U << 18U;
  const std::optional<Period> period = sequence.period(most_piles, budget);
  return period && period->proved ? period : std::nullopt;
}

const Game* growing_term(const Position& position, Growth growth) {
  return growth == Growth::heaps && position.has_nimber() ? position.lone_term() : nullptr;
}

/// With the set a..b the piles below a are N in misère play, the next a are P, and so on every a + b.
bool wins_misere(TakeRange range, Count pile) { return pile % (range.low + range.high) / range.low != 1; }

class HeapMethod final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "heap-sequence"; }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const std::optional<Heaps> heap = part.heaps();
    if (!heap || heap->sizes.size() != 1) return std::nullopt;
    HeapSequence* sequence = sequence_of(part, search);
    return sequence != nullptr ? look_up(*sequence, heap->sizes[0], effort, search) : std::nullopt;
  }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    const Game* term = growing_term(position, growth);
    HeapSequence* sequence = term != nullptr && term->heaps() ? sequence_of(*term, search) : nullptr;
    return sequence != nullptr ? period_of(*sequence, search.budget()) : std::nullopt;
  }

  /// One pile and one range in misère play, where the period may be far too long to tabulate.
  std::optional<Verdict> verdict(const Position& position, Effort /*effort*/, Search& search) override {
    if (!position.rules().misere || !position.alternates()) return std::nullopt;
    const GamePtr part = lone_part(position, &Game::heaps, search.budget());
    if (!part) return std::nullopt;
    const Heaps heap = *part->heaps();
    const std::span<const TakeRange> set = heap.rule->subtraction_set();
    if (set.size() != 1) return std::nullopt;
    return alternating_verdict(position, wins_misere(set[0], heap.sizes[0]));
  }

 private:
  HeapSequence* sequence_of(const Game& heaps, Search& search) {
    const Context context = heaps.context();
    search.budget().spend(context->size() / 64);
    std::unique_ptr<HeapSequence>& sequence = sequences_[*context];
    if (!sequence) sequence = make_heap_sequence(*heaps.heaps()->rule, search.memory());
    return sequence.get();
  }

  std::map<std::string, std::unique_ptr<HeapSequence>> sequences_;
};

class PathMethod final : public Immediate<GraphMethod> {
 public:
  [[nodiscard]] std::string_view name() const override { return "heap-sequence"; }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    const Game* term = growing_term(position, growth);
    if (term == nullptr || term->subgraph() == nullptr) return std::nullopt;
    return period_of(paths_under(term->subgraph()->rule(), search), search.budget());
  }

 private:
  HeapSequence& paths_under(DeletionRule rule, Search& search) {
    std::unique_ptr<HeapSequence>& paths = paths_.at(rule.index());
    if (!paths) paths = make_path_sequence(rule, search.memory());
    return *paths;
  }

  std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                     Search& search) override {
    for (Vertex v = 0; v < graph.size(); ++v) {
      if (graph.degree(v) > 2) return std::nullopt;
    }
    HeapSequence& paths = paths_under(rule, search);
    if (graph.edge_count() < graph.size()) return look_up(paths, graph.size(), effort, search);
    // Every move on a cycle leaves the same path.
    const Count taken = std::min<Count>(rule.span(), graph.size());
    const auto option = look_up(paths, graph.size() - taken, effort, search);
    if (!option) return std::nullopt;
    return *option == 0 ? 1 : 0;
  }

  std::array<std::unique_ptr<HeapSequence>, DeletionRule::count> paths_;
};

}  // namespace

std::unique_ptr<Method> make_heap_method() { return std::make_unique<HeapMethod>(); }
std::unique_ptr<Method> make_path_method() { return std::make_unique<PathMethod>(); }

}  // namespace nimlab
