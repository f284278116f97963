#include "solve/graphs/tree_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace nimlab {
namespace {

using Id = RootedShapes::Id;
using ShapeMove = RootedShapes::Move;

constexpr Vertex no_vertex = ~Vertex{0};

/// The part of a tree that hangs from `root` once the vertex `deleted` is gone.
struct Rooting {
  Rooting(const Graph& tree, Vertex root, Vertex deleted) : order{root}, parent(tree.size(), no_vertex) {
    for (std::size_t next = 0; next < order.size(); ++next) {
      const Vertex v = order[next];
      for (const Vertex child : tree.neighbours(v)) {
        if (child == parent[v] || child == deleted) continue;
        parent[child] = v;
        order.push_back(child);
      }
    }
  }

  [[nodiscard]] Vertex centroid() const {
    std::vector<std::size_t> below(parent.size(), 1);
    for (std::size_t i = order.size() - 1;; --i) {
      const Vertex v = order[i];
      if (2 * below[v] > order.size()) return v;
      // Of two centroids the lower is taken, wherever the rooting began.
      if (2 * below[v] == order.size()) return std::min(v, parent[v]);
      below[parent[v]] += below[v];
    }
  }

  /// The shape that hangs from each vertex.
  [[nodiscard]] std::vector<Id> shapes(RootedShapes& all) const {
    std::vector<Id> ids(parent.size());
    std::vector<std::vector<Id>> branches(parent.size());
    for (std::size_t i = order.size(); i-- > 0;) {
      const Vertex v = order[i];
      ids[v] = all.with_branches(branches[v]);
      if (i > 0) branches[parent[v]].push_back(ids[v]);
    }
    return ids;
  }

  std::vector<Vertex> order;  // Parents come before their children.
  std::vector<Vertex> parent;
};

/// The piece that holds `member` once `deleted` is gone, rooted at a centroid.
Id centred_shape(const Graph& tree, Vertex member, Vertex deleted, RootedShapes& shapes) {
  const Vertex centroid = Rooting(tree, member, deleted).centroid();
  return Rooting(tree, centroid, deleted).shapes(shapes)[centroid];
}

/// The root's neighbours in two groups with about equally many followers, the group with more first.
/// Equal branches stay together, where their order does not count.
std::array<std::vector<Vertex>, 2> halve(std::span<const Vertex> tops, std::span<const Id> ids,
                                         RootedShapes& shapes, Budget& budget) {
  std::vector<std::pair<double, Id>> kinds;
  for (const Vertex top : tops) {
    if (std::ranges::count(kinds, ids[top], &std::pair<double, Id>::second) > 0) continue;
    const auto followers = static_cast<double>(shapes.followers(ids[top], budget).size());
    double multisets = 1;
    double copies = 0;
    for (const Vertex other : tops) {
      if (ids[other] != ids[top]) continue;
      ++copies;
      multisets *= (followers + copies) / copies;
    }
    kinds.emplace_back(multisets, ids[top]);
  }
  std::ranges::sort(kinds, std::greater{});
  std::array<std::vector<Vertex>, 2> halves;
  std::array<double, 2> sizes{1, 1};
  for (const auto& [size, id] : kinds) {
    const std::size_t lighter = sizes[1] < sizes[0] ? 1 : 0;
    sizes.at(lighter) *= size;
    std::ranges::copy_if(tops, std::back_inserter(halves.at(lighter)),
                         [&](Vertex v) { return ids[v] == id; });
  }
  if (sizes[0] < sizes[1]) std::swap(halves[0], halves[1]);
  // Two large equal branches are better apart: a table is far cheaper than as many canonical forms.
  if (sizes[0] * sizes[1] > 1000 &&
      std::max(sizes[0], sizes[1]) > std::pow(std::min(sizes[0], sizes[1]), 4) && halves[0].size() > 1) {
    halves[1].push_back(halves[0].front());
    halves[0].erase(halves[0].begin());
  }
  return halves;
}

}  // namespace

/// The followers of one half, numbered so that moves lead to lower numbers. Number 0 is the bare root.
struct Half {
  Half(Id start, RootedShapes& shapes, Budget& budget) : ids(shapes.followers(start, budget)) {
    number.resize(std::ranges::max(ids) + 1);
    for (Id i = 0; i < ids.size(); ++i) number[ids[i]] = i;
  }

  std::vector<Id> ids;
  std::vector<Id> number;
};

class TreeSolver::Table {
 public:
  Table(std::array<Id, 2> halves, RootedShapes& shapes, Memory& memory, Budget& budget)
      : rows_(halves[0], shapes, budget), columns_(halves[1], shapes, budget), lease_(memory) {
    std::size_t moves = 0;
    for (const Id id : columns_.ids) moves += shapes[id].moves.value().size();
    lease_.reserve((static_cast<double>(rows_.ids.size() + 16) * static_cast<double>(width())) +
                   static_cast<double>(moves * sizeof(ShapeMove)));
    values_.reserve(rows_.ids.size() * width());
    column_moves_.reserve(moves);
    for (const Id id : columns_.ids) {
      for (const ShapeMove move : shapes[id].moves.value()) {
        column_moves_.push_back({columns_.number[move.rest], move.fallen});
      }
      column_ends_.push_back(static_cast<std::uint32_t>(column_moves_.size()));
      without_root_.push_back(shapes[id].without_root);
    }
  }

  [[nodiscard]] std::array<Id, 2> halves() const { return {rows_.ids.back(), columns_.ids.back()}; }

  void fill(RootedShapes& shapes, Budget& budget) {
    std::vector<std::uint64_t> seen(width());
    for (std::size_t row = values_.size() / width(); row < rows_.ids.size(); ++row) {
      mark_row_moves(shapes[rows_.ids[row]], seen);
      if (row == 0) seen[0] = 0;
      add_row(seen);
      budget.report(static_cast<double>(row) / static_cast<double>(rows_.ids.size()));
      budget.tick(1 + (width() / 2));
    }
  }

  [[nodiscard]] std::uint8_t at(std::array<Id, 2> halves) const {
    return values_[(rows_.number[halves[0]] * width()) + columns_.number[halves[1]]];
  }

 private:
  [[nodiscard]] std::size_t width() const { return columns_.ids.size(); }

  void mark_row_moves(const RootedShapes::Shape& shape, std::span<std::uint64_t> seen) const {
    const unsigned without_root = shape.without_root;
    for (std::size_t i = 0; i < seen.size(); ++i)
      seen[i] = std::uint64_t{1} << (without_root ^ without_root_[i]);
    for (const ShapeMove move : shape.moves.value()) {
      const std::uint8_t* earlier = &values_[rows_.number[move.rest] * width()];
      for (std::size_t i = 0; i < seen.size(); ++i) seen[i] |= std::uint64_t{1} << (earlier[i] ^ move.fallen);
    }
  }

  void add_row(std::span<const std::uint64_t> seen) {
    std::vector<std::uint8_t> row(width());
    std::size_t next = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::uint64_t options = seen[column];
      for (const std::size_t end = column_ends_[column]; next < end; ++next) {
        options |= std::uint64_t{1} << (row[column_moves_[next].rest] ^ column_moves_[next].fallen);
      }
      row[column] = mex_of_bits(options);
    }
    values_.insert(values_.end(), row.begin(), row.end());
  }

  Half rows_, columns_;
  Lease lease_;
  std::vector<ShapeMove> column_moves_;
  std::vector<std::uint32_t> column_ends_;
  std::vector<std::uint8_t> without_root_;
  std::vector<std::uint8_t> values_;
};

TreeSolver::TreeSolver(Memory& memory) : memory_(&memory), shapes_(memory) {}
TreeSolver::~TreeSolver() = default;

std::optional<std::uint64_t> TreeSolver::known_nimber(const Graph& tree) {
  const Id id = centred_shape(tree, 0, no_vertex, shapes_);
  return shapes_[id].nimber;
}

std::uint64_t TreeSolver::nimber(const Graph& tree, Budget& budget) {
  const Vertex root = Rooting(tree, 0, no_vertex).centroid();
  const std::vector<Id> ids = Rooting(tree, root, no_vertex).shapes(shapes_);
  if (const auto known = shapes_[ids[root]].nimber) return *known;

  const std::array<std::vector<Vertex>, 2> tops = halve(tree.neighbours(root), ids, shapes_, budget);
  const auto halves_without = [&](Vertex deleted) {
    const std::vector<Id> left = Rooting(tree, root, deleted).shapes(shapes_);
    std::array<Id, 2> halves{};
    for (std::size_t side = 0; side < 2; ++side) {
      std::vector<Id> branches;
      for (const Vertex top : tops.at(side)) {
        if (top != deleted) branches.push_back(left[top]);
      }
      halves.at(side) = shapes_.with_branches(branches);
    }
    return halves;
  };
  const std::array<Id, 2> halves = halves_without(no_vertex);
  if (!unfinished_ || unfinished_->halves() != halves) {
    unfinished_.reset();
    unfinished_ = std::make_unique<Table>(halves, shapes_, *memory_, budget);
  }
  unfinished_->fill(shapes_, budget);

  for (Vertex deleted = 0; deleted < tree.size(); ++deleted) {
    if (deleted == root) continue;
    const Id option = centred_shape(tree, root, deleted, shapes_);
    const std::uint8_t value = unfinished_->at(halves_without(deleted));
    shapes_[option].nimber = value;
  }
  const std::uint8_t value = unfinished_->at(halves);
  shapes_[ids[root]].nimber = value;
  unfinished_.reset();
  return value;
}

}  // namespace nimlab
