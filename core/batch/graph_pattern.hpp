#pragma once

#include <optional>
#include <string>

#include "game/position.hpp"
#include "game/reading/graph_readings.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// A position in which `G` stands for each graph of a file in turn.
class GraphPattern {
 public:
  /// Throws InputError, with a span of the text, if it has no `G` or a fault that no graph could mend.
  explicit GraphPattern(const std::string& text);

  [[nodiscard]] const PositionTree& tree() const { return tree_; }
  [[nodiscard]] Takes takes() const { return takes_; }
  /// What it is for a graph with no vertex; nothing if it names any.
  [[nodiscard]] const std::optional<Position>& sample() const { return sample_; }
  [[nodiscard]] Position with(const NamedGraph& graph) const;

 private:
  PositionTree tree_;
  Takes takes_;
  std::optional<Position> sample_;
};

}  // namespace nimlab
