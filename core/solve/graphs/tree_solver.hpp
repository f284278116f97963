// Grim on trees.
//
// Root the tree at its centroid and share the branches between two halves. While the root stands, a position
// is a rooted shape of each half, and a move changes one of them and drops a small forest of known nimber.
// So the nimbers fill a plain table with a row for each shape of one half and a column for each of the other,
// and only the halves, which have about the square root of that many shapes, need canonical forms.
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
  class Table;

  Memory* memory_;
  RootedShapes shapes_;
  std::unique_ptr<Table> unfinished_;
};

}  // namespace nimlab
