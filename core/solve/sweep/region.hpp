#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/subgraph.hpp"
#include "solve/sweep/subset.hpp"

namespace nimlab::sweep {

/// The terms of a sum of Grim graphs.
using Graphs = std::span<const Subgraph* const>;

std::size_t vertex_count(Graphs graphs);

/// The vertices that a table covers: some of one graph or of several, numbered on from 0. At most 64.
class Region {
 public:
  explicit Region(Graphs graphs);

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(neighbours_.size()); }
  [[nodiscard]] const std::vector<Subset>& neighbours() const { return neighbours_; }
  [[nodiscard]] bool has_move(Subset subset) const { return (around(subset) & subset) != 0; }
  [[nodiscard]] unsigned largest_component() const;

  /// The subset that is these graphs, if the region holds them all.
  [[nodiscard]] std::optional<Subset> locate(Graphs graphs) const;
  /// The same game as a subset of exactly `size` vertices, the added ones being isolated; if there is one.
  [[nodiscard]] std::optional<Subset> padded(Subset subset, unsigned size) const;
  /// This region with the vertices of `graph` added, if both lie in one graph and that makes at most `limit`.
  [[nodiscard]] std::optional<Region> joined(const Subgraph& graph, unsigned limit) const;

 private:
  struct Piece {
    Context context;
    std::vector<Vertex> vertices;
    unsigned start;

    [[nodiscard]] bool lies_in(const Subgraph& graph) const;
    [[nodiscard]] std::optional<Subset> locate(const Subgraph& graph) const;
  };

  Region() = default;
  void add(const Subgraph& graph, std::vector<Vertex> vertices);
  [[nodiscard]] Subset around(Subset subset) const;
  [[nodiscard]] std::optional<Subset> independent_set(Subset among, unsigned size) const;

  std::vector<Piece> pieces_;
  std::vector<Subset> neighbours_;
};

}  // namespace nimlab::sweep
