#include "solve/graphs/tree_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "graph/rooting.hpp"

namespace nimlab {
namespace {

using Id = RootedShapes::Id;

/// The shape that hangs from each vertex.
std::vector<Id> hanging_shapes(const Rooting& tree, RootedShapes& all) {
  std::vector<Id> ids(tree.parent.size());
  std::vector<std::vector<Id>> branches(ids.size());
  for (std::size_t i = tree.order.size(); i-- > 0;) {
    const Vertex v = tree.order[i];
    ids[v] = all.with_branches(branches[v]);
    if (i > 0) branches[tree.parent[v]].push_back(ids[v]);
  }
  return ids;
}

/// The piece that holds `member` once `deleted` is gone, rooted at a centroid.
Id centred_shape(const Graph& tree, Vertex member, Vertex deleted, RootedShapes& shapes) {
  const Vertex centroid = Rooting(tree, member, deleted).centroid();
  return hanging_shapes({tree, centroid, deleted}, shapes)[centroid];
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

/// The followers of one half, as a side of the cut at the root.
struct Half {
  Half(Id first, RootedShapes& shapes, Memory& memory, Budget& budget) : start(first), lease(memory) {
    const std::vector<Id> ids = shapes.followers(start, budget);
    std::size_t moves = 0;
    for (const Id id : ids) moves += shapes[id].moves.value().size();
    lease.reserve(
        static_cast<double>((moves * sizeof(Hanging)) + (ids.size() * (sizeof(SideStates::State) + 16))));
    number.resize(std::ranges::max(ids) + 1);
    side[0].states.emplace_back();
    SideStates& rooted = side[1];
    rooted.moves.reserve(moves);
    rooted.states.reserve(ids.size());
    for (const Id id : ids) {
      const RootedShapes::Shape& shape = shapes[id];
      number[id] = static_cast<Id>(rooted.states.size());
      for (const Hanging move : shape.moves.value())
        rooted.moves.push_back({number[move.state], move.fallen});
      rooted.states.push_back({static_cast<std::uint32_t>(rooted.moves.size()),
                               shape.branches.empty() ? 0U : 1U,
                               {Hanging{0, shape.without_root}}});
    }
  }

  Id start;
  Lease lease;
  std::vector<Id> number;
  Side side;
};

struct TreeSolver::Halves {
  Halves(std::array<Id, 2> starts, RootedShapes& shapes, Memory& memory, Budget& budget)
      : rows(starts[0], shapes, memory, budget),
        columns(starts[1], shapes, memory, budget),
        table(rows.side, columns.side, {0}, memory) {}

  [[nodiscard]] std::uint8_t at(std::array<Id, 2> halves) const {
    return static_cast<std::uint8_t>(table.nimber(1, {rows.number[halves[0]]}, {columns.number[halves[1]]}));
  }

  Half rows;
  Half columns;
  CutTable table;
};

TreeSolver::TreeSolver(Memory& memory) : memory_(&memory), shapes_(memory) {}
TreeSolver::~TreeSolver() = default;

std::optional<std::uint64_t> TreeSolver::known_nimber(const Graph& tree) {
  const Id id = centred_shape(tree, 0, no_vertex, shapes_);
  return shapes_[id].nimber;
}

std::uint64_t TreeSolver::nimber(const Graph& tree, Budget& budget) {
  const Vertex root = Rooting(tree, 0, no_vertex).centroid();
  const std::vector<Id> ids = hanging_shapes({tree, root, no_vertex}, shapes_);
  if (const auto known = shapes_[ids[root]].nimber) return *known;

  const std::array<std::vector<Vertex>, 2> tops = halve(tree.neighbours(root), ids, shapes_, budget);
  const auto halves_without = [&](Vertex deleted) {
    const std::vector<Id> left = hanging_shapes({tree, root, deleted}, shapes_);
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
  if (!unfinished_ || std::array{unfinished_->rows.start, unfinished_->columns.start} != halves) {
    unfinished_.reset();
    unfinished_ = std::make_unique<Halves>(halves, shapes_, *memory_, budget);
  }
  unfinished_->table.fill(budget);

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
