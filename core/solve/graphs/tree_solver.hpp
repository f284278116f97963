// Grim on trees.
//
// The centroid cuts the tree, with its branches shared between two sides; see cut_table.hpp. The states of a
// side are rooted shapes, which are far quicker to tell apart than sets of vertices are.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "base/budget.hpp"
#include "graph/graph.hpp"
#include "solve/graphs/rooted_shapes.hpp"

namespace nimlab {

class TreeSolver {
 public:
  static constexpr Vertex most_vertices = 256;

  explicit TreeSolver(Memory& memory);
  TreeSolver(const TreeSolver&) = delete;
  TreeSolver& operator=(const TreeSolver&) = delete;
  ~TreeSolver();

  /// The nimbers of the tree's options are remembered too.
  std::uint64_t nimber(const Graph& tree, Budget& budget);
  /// Without searching.
  std::optional<std::uint64_t> known_nimber(const Graph& tree);

 private:
  struct Halves;

  Memory* memory_;
  RootedShapes shapes_;
  std::unique_ptr<Halves> unfinished_;
};

}  // namespace nimlab
