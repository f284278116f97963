#pragma once

#include <memory>
#include <vector>

#include "language/compiled/program.hpp"

namespace nimlab::language {

/// States of one shape, each as so many numbers. Lists keep their lengths. A graph is what is left of one
/// board, as a flag for each vertex and then each edge, where a move can delete those.
struct StateLayout {
  Datum sample;
  /// Null if the sample has no graph.
  std::shared_ptr<const GraphValue> board;
  bool has_vertex_flags = false;
  bool has_edge_flags = false;

  /// False for a state of another shape.
  bool numbers_of(const Datum& state, std::vector<Number>& numbers) const;
};

}  // namespace nimlab::language
