// Misère sums of heaps of one game, by its quotient. What a quotient calls equal is equal only beside heaps
// of that game, so no other sum may use it.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/input_error.hpp"
#include "game/heap_rule.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/misere/methods.hpp"
#include "solve/misere/quotient_builder.hpp"
#include "solve/search/lone_part.hpp"

namespace nimlab::misere {
namespace {

/// Many quotients grow without bound, so one gets only about the work that a search of these heaps would
/// take.
double work_of_search(const FamilyHeaps& heaps) {
  // Enough for most quotients that end, and a few hundredths of a second.
  constexpr double trial = 2e6;
  double logarithm = 0;
  for (const Count size : heaps.sizes) {
    const auto real = static_cast<double>(size);
    logarithm += heaps.family.splits ? 1.7 * std::sqrt(real) : std::log1p(real);
  }
  const double positions = std::exp(std::min(logarithm, 60.0));
  return std::max(positions, std::min(100 * positions, trial));
}

/// Every move on a cycle leaves the same path. That, if the position is one cycle.
std::optional<Position> path_after_cycle(const Position& position, Budget& budget) {
  const GamePtr part = lone_part(position, &Game::subgraph, budget);
  if (!part) return std::nullopt;
  const Graph graph = graph_of(*part->subgraph(), budget);
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (graph.degree(v) != 2) return std::nullopt;
  }
  return position.after(position.moves(1)[0]);
}

class QuotientMethod final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "quotient"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!serves(position) || (effort == Effort::cheap && builders_.empty())) return std::nullopt;
    if (const std::optional<bool> wins = mover_wins(position, effort, search))
      return alternating_verdict(position, *wins);
    const std::optional<Position> path = path_after_cycle(position, search.budget());
    const std::optional<bool> next_wins = path ? mover_wins(*path, effort, search) : std::nullopt;
    return next_wins ? std::optional(alternating_verdict(position, !*next_wins)) : std::nullopt;
  }

  std::vector<TermMove> best_moves(const Position& position, std::size_t cap, Search& search) override {
    const auto heaps = serves(position) ? family_heaps(position.terms(), search.budget()) : std::nullopt;
    const Quotient* quotient = heaps ? covering(*heaps, Effort::cheap, search) : nullptr;
    if (quotient == nullptr) return {};
    // What stands beside a heap is the product of those before it and of those after it.
    std::vector<Element> after(heaps->sizes.size() + 1);
    for (std::size_t i = heaps->sizes.size(); i-- > 0;)
      after[i] = quotient->times(quotient->of_heap(heaps->sizes[i]), after[i + 1]);
    std::vector<TermMove> moves;
    Element before = 0;
    std::size_t next = 0;
    for (std::size_t term = 0; term < position.terms().size(); ++term) {
      const Game& game = *position.terms()[term];
      if (game.is_over()) continue;
      const std::optional<Heaps> own = game.heaps();
      if (!own) return {};
      for (std::size_t pile = 0; pile < own->sizes.size() && moves.size() < cap; ++pile) {
        const Element beside = quotient->times(before, after[++next]);
        for (const Run& run : own->rule->options(own->sizes[pile]))
          add_wins(*quotient, beside, run, {term, {pile}}, moves, search.budget());
        before = quotient->times(before, quotient->of_heap(own->sizes[pile]));
      }
    }
    moves.resize(std::min(moves.size(), cap));
    return moves;
  }

  std::optional<Period> period(const Position& position, Growth growth, Search& search) override {
    auto heaps = growth == Growth::heaps && serves(position) ? family_heaps(position.terms(), search.budget())
                                                             : std::nullopt;
    if (!heaps || !heaps->family.most_taken) return std::nullopt;
    heaps->sizes = {limits::pile_size};
    const Quotient* quotient = covering(*heaps, Effort::full, search);
    return quotient == nullptr ? std::nullopt : quotient->period;
  }

 private:
  static bool serves(const Position& position) { return position.rules().misere && position.alternates(); }

  /// Past the preperiod and one period, the options of a run only repeat.
  static void add_wins(const Quotient& quotient, Element beside, const Run& run, const TermMove& start,
                       std::vector<TermMove>& moves, Budget& budget) {
    for (Count left = run.low; left <= run.high && left - run.low < quotient.values.size(); ++left) {
      budget.spend(1);
      Move remains{left};
      if (run.total > 0) remains.push_back(run.total - left);
      if (quotient.is_previous_win[quotient.times(beside, quotient.of_sum(remains))] == 0) continue;
      remains.insert(remains.begin(), start.move[0]);
      moves.push_back({start.term, std::move(remains)});
    }
  }

  std::optional<bool> mover_wins(const Position& position, Effort effort, Search& search) {
    const std::optional<FamilyHeaps> heaps = family_heaps(position.terms(), search.budget());
    const Quotient* quotient = heaps ? covering(*heaps, effort, search) : nullptr;
    if (quotient == nullptr) return std::nullopt;
    return quotient->is_previous_win[quotient->of_sum(heaps->sizes)] == 0;
  }

  /// Null if no quotient within reach covers the heaps.
  const Quotient* covering(const FamilyHeaps& heaps, Effort effort, Search& search) {
    const Count largest = std::ranges::max(heaps.sizes);
    const std::string& identity = heaps.family.identity;
    if (effort == Effort::cheap) {
      const auto found = builders_.find(identity);
      return found != builders_.end() && found->second.quotient().covers(largest) ? &found->second.quotient()
                                                                                  : nullptr;
    }
    constexpr Count most_without_period = 100'000;
    if (unfit_.contains(identity) || (!heaps.family.most_taken && largest > most_without_period))
      return nullptr;
    const auto most_order = static_cast<std::size_t>(search.thresholds().quotient_order);
    QuotientBuilder& builder =
        builders_.try_emplace(identity, heaps.family, most_order, search.memory()).first->second;
    const double work = work_of_search(heaps);
    try {
      builder.extend_to(largest, search.budget(), work);
    } catch (const InputError&) {
      // A rule need not make sense of heaps that play never reaches, nor only make them smaller.
      unfit_.insert(identity);
    }
    if (builder.quotient().covers(largest)) return &builder.quotient();
    constexpr double beyond_search = 1e13;
    if (work > beyond_search && !builder.obstacle().empty())
      throw OutOfBudget("the misère quotient of this game is out of reach: " + builder.obstacle());
    return nullptr;
  }

  std::map<std::string, QuotientBuilder> builders_;
  std::set<std::string> unfit_;
};

}  // namespace

std::unique_ptr<Method> make_quotient_method() { return std::make_unique<QuotientMethod>(); }

}  // namespace nimlab::misere
