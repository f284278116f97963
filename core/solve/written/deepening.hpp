// For a game that cannot be gone through to its end. More and more of its positions are listed. Between two
// sides they are labelled twice: as if the rest were all won by one side, and then by the other. The truth
// lies between those, so where they agree it is proved. That holds for draws too. Among more sides, only what
// the listed positions force is known.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "solve/plain/game_graph.hpp"
#include "solve/search/method.hpp"

namespace nimlab {

/// For one game under one set of rules.
class Deepening {
 public:
  explicit Deepening(Memory& memory) : graph_(memory) {}

  [[nodiscard]] std::size_t size() const { return graph_.size(); }
  /// From now on a winner is enough. Until then it also wants to know how long best play lasts.
  void note_endless() { is_endless_ = true; }
  [[nodiscard]] std::optional<Verdict> known(const Position& position) const;
  /// Nothing if it is still open after so much work for it. It goes on where it last ran
  /// out of time.
  std::optional<Verdict> verdict(const Position& position, std::uint64_t most_work, Budget& budget);

 private:
  [[nodiscard]] bool is_settled(Vertex v) const;
  /// Labels the graph, and lines up the unlisted positions on which the root may still depend.
  void review(const Rules& rules, Budget& budget);
  void line_up(Vertex v);
  void list_next(Budget& budget);

  GameGraph graph_;
  /// With the unlisted positions won by side 1, and by side 2.
  std::vector<Label> for_first_;
  std::vector<Label> for_second_;
  /// Those whose moves cannot be listed.
  std::vector<bool> is_barred_;

  bool is_endless_ = false;

  std::optional<Vertex> root_;
  /// A state heavier than this is taken for a sign that the game grows for ever.
  double most_weight_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t listed_ = 0;
  std::uint64_t next_review_ = 0;
  /// Taken in turn, since play may come back from far off, but mostly by way of small states.
  std::deque<Vertex> nearest_;
  using Weighed = std::pair<double, Vertex>;
  std::priority_queue<Weighed, std::vector<Weighed>, std::greater<>> smallest_;
};

}  // namespace nimlab
