#include "solve/graphs/rooted_shapes.hpp"

#include <algorithm>

namespace nimlab {

RootedShapes::Id RootedShapes::with_branches(std::span<Id> branches) {
  constexpr std::uint64_t none = ~std::uint64_t{0};
  std::ranges::sort(branches);
  key_.assign(branches.begin(), branches.end());
  std::uint64_t& id = ids_.value(ids_.find_or_add(key_, none));
  if (id == none) {
    lease_.grow((3 * sizeof(Shape)) + branches.size_bytes());
    shapes_.push_back({{branches.begin(), branches.end()}});
    id = shapes_.size() - 1;
  }
  return static_cast<Id>(id);
}

void RootedShapes::list_moves(Id id) {
  const std::vector<Id> branches = shapes_[id].branches;
  std::vector<Move> moves;
  std::vector<Id> rest;
  unsigned without_root = 0;
  for (std::size_t i = 0; i < branches.size(); ++i) {
    const Id branch = branches[i];
    without_root ^= shapes_[branch].nimber.value();
    if (i > 0 && branch == branches[i - 1]) continue;
    rest = branches;
    rest[i] = rest.back();
    rest.pop_back();
    moves.push_back({with_branches(rest), shapes_[branch].without_root});
    for (std::size_t j = 0; j < shapes_[branch].moves.value().size(); ++j) {
      const Move inner = shapes_[branch].moves.value()[j];
      rest = branches;
      rest[i] = inner.state;
      moves.push_back({with_branches(rest), inner.fallen});
    }
  }
  std::ranges::sort(moves);
  const std::span distinct(moves.begin(), std::unique(moves.begin(), moves.end()));
  lease_.grow(distinct.size_bytes());
  shapes_[id].moves.emplace(distinct.begin(), distinct.end());
  shapes_[id].without_root = static_cast<std::uint8_t>(without_root);
}

void RootedShapes::close(Id start, Budget& budget) {
  std::vector<Id> pending{start};
  const auto needs = [&](Id id) {
    if (!shapes_[id].closed) pending.push_back(id);
  };
  while (!pending.empty()) {
    const Id id = pending.back();
    const std::size_t waiting = pending.size();
    if (!shapes_[id].closed) {
      std::ranges::for_each(shapes_[id].branches, needs);
      if (pending.size() > waiting) continue;
      if (!shapes_[id].moves) list_moves(id);
      Shape& shape = shapes_[id];
      for (const Move move : *shape.moves) needs(move.state);
      budget.tick(shape.moves->size());
      if (pending.size() > waiting) continue;
      std::uint64_t seen = shape.branches.empty() ? 0 : std::uint64_t{1} << shape.without_root;
      for (const Move move : *shape.moves) {
        seen |= std::uint64_t{1} << (shapes_[move.state].nimber.value() ^ move.fallen);
      }
      shape.nimber = mex_of_bits(seen);
      shape.closed = true;
    }
    pending.pop_back();
  }
}

std::vector<RootedShapes::Id> RootedShapes::followers(Id start, Budget& budget) {
  close(start, budget);
  std::vector<Id> order;
  std::vector<bool> reached(shapes_.size());
  std::vector<std::pair<Id, std::size_t>> path{{start, 0}};
  while (!path.empty()) {
    budget.spend(1);
    auto& [id, tried] = path.back();
    const std::vector<Move>& moves = shapes_[id].moves.value();
    if (tried == moves.size()) {
      order.push_back(id);
      path.pop_back();
    } else if (const Id rest = moves[tried++].state; !reached[rest]) {
      reached[rest] = true;
      path.emplace_back(rest, 0);
    }
  }
  return order;
}

}  // namespace nimlab
