#include "game/families/twin_game.hpp"

#include <algorithm>
#include <numeric>

#include "graph/twins.hpp"
#include "graph/vertex_set.hpp"

namespace nimlab {

std::optional<TwinGame> TwinGame::of(const Graph& graph, DeletionRule rule, std::size_t most) {
  const auto found = twin_classes(graph, std::min(most, most_classes));
  if (!found) return std::nullopt;
  const std::vector<std::vector<Vertex>>& classes = *found;
  const auto is_clique = [&](std::size_t i) { return graph.adjacent(classes[i].front(), classes[i].back()); };
  std::vector<Vertex> firsts;
  for (const std::vector<Vertex>& members : classes) firsts.push_back(members.front());

  TwinGame game;
  game.rule_ = rule;
  std::vector<std::size_t> order;
  const auto families = twin_classes(graph.induced(firsts), most_classes);
  for (const std::vector<Vertex>& family : families.value()) {
    for (const bool cliques : {false, true}) {
      const std::size_t first = order.size();
      for (const Vertex i : family) {
        if (is_clique(i) != cliques) continue;
        if (order.size() > first) game.follows_ |= bit(order.size());
        order.push_back(i);
      }
    }
  }
  const auto count = static_cast<std::uint8_t>(order.size());
  game.neighbours_.resize(count);
  for (std::uint8_t a = 0; a < count; ++a) {
    game.start_.push_back(static_cast<std::uint32_t>(classes[order[a]].size()));
    if (!rule.picks_edges()) game.choices_.push_back({a, a});
    for (std::uint8_t b = 0; b < count; ++b) {
      if (!graph.adjacent(classes[order[a]].front(), classes[order[b]].back())) continue;
      game.neighbours_[a] |= bit(b);
      if (rule.picks_edges() && a <= b) game.choices_.push_back({a, b});
    }
  }
  game.drop_isolated(game.start_);
  game.sort_families(game.start_);
  return game;
}

std::uint64_t TwinGame::moves(Counts counts, Choice choice) const {
  const std::uint64_t first = counts[choice.first];
  if (!rule_.picks_edges() || first == 0) return first;
  return choice.first == choice.second ? first * (first - 1) / 2 : first * counts[choice.second];
}

void TwinGame::make(Counts counts, Choice choice) const {
  --counts[choice.first];
  if (rule_.picks_edges()) --counts[choice.second];
  for (std::size_t i = 0; rule_.with_neighbours && i < counts.size(); ++i) {
    if (joined(choice.first, i) || joined(choice.second, i)) counts[i] = 0;
  }
  if (rule_.with_neighbours || std::min(counts[choice.first], counts[choice.second]) < 2)
    drop_isolated(counts);
  sort_families(counts);
}

void TwinGame::drop_isolated(Counts counts) const {
  if (rule_.picks_isolated()) return;
  std::uint64_t occupied = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) occupied |= counts[i] > 0 ? bit(i) : 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const std::uint64_t others = counts[i] > 1 ? occupied : occupied & ~bit(i);
    if ((neighbours_[i] & others) == 0) counts[i] = 0;
  }
}

void TwinGame::sort_families(Counts counts) const {
  for (std::size_t i = 1; i < counts.size(); ++i) {
    for (std::size_t j = i; (follows_ & bit(j)) != 0 && counts[j - 1] > counts[j]; --j) {
      std::swap(counts[j - 1], counts[j]);
    }
  }
}

double TwinGame::states() const {
  double states = 1;
  // Element c counts the sorted ways to fill a family's classes so far, with c in the latest.
  std::vector<double> ways;
  for (std::size_t i = 0; i < start_.size(); ++i) {
    if ((follows_ & bit(i)) == 0) ways = {1};
    ways.resize(start_[i] + 1);
    std::partial_sum(ways.begin(), ways.end(), ways.begin());
    const bool ends_family = i + 1 == start_.size() || (follows_ & bit(i + 1)) == 0;
    if (ends_family) states *= std::accumulate(ways.begin(), ways.end(), 0.0);
  }
  return states;
}

std::vector<std::uint64_t> TwinGame::signature() const {
  std::vector<std::uint64_t> words = neighbours_;
  words.push_back(follows_);
  words.push_back(rule_.index());
  return words;
}

}  // namespace nimlab
