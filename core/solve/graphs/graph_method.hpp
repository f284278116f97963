#pragma once

#include <optional>

#include "game/subgraph.hpp"
#include "solve/search/method.hpp"

namespace nimlab {

/// A method that finds the nimbers of connected graphs.
class GraphMethod : public Method {
 public:
  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override;
  /// By default from the nimber of a lone connected graph, so that no slower method is asked for its winner.
  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override;

 private:
  virtual std::optional<Nimber> graph_nimber(const Graph& graph, DeletionRule rule, Effort effort,
                                             Search& search) = 0;

  // One question brings several cheap looks at the same part, and for a small graph they would add up.
  GamePtr last_declined_;
};

/// A sum of graph games of one kind, as the same game on one graph. The terms' vertices follow one another.
struct GraphSum {
  Graph graph;
  DeletionRule rule;
};

/// Nothing if any term that still has a move is another game.
std::optional<GraphSum> as_one_graph(const std::vector<GamePtr>& terms, Budget& budget);

}  // namespace nimlab
