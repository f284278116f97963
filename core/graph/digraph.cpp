#include "graph/digraph.hpp"

#include <numeric>

namespace nimlab {

Digraph::Digraph(Vertex size, std::span<const Edge> arcs) : starts_(size + 1, 0), heads_(arcs.size()) {
  for (const Edge arc : arcs) ++starts_[arc.from + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::uint32_t> filled = starts_;
  for (const Edge arc : arcs) heads_[filled[arc.from]++] = arc.to;
}

Digraph Digraph::reversed() const {
  std::vector<Edge> arcs;
  arcs.reserve(arc_count());
  for (Vertex v = 0; v < size(); ++v) {
    for (const Vertex head : successors(v)) arcs.push_back({head, v});
  }
  return {size(), arcs};
}

std::vector<bool> Digraph::reaches_cycle() const {
  // Peel off the vertices all of whose successors are peeled; the rest can walk for ever.
  const Digraph backwards = reversed();
  std::vector<bool> endless(size(), true);
  std::vector<std::size_t> open_arcs(size());
  std::vector<Vertex> peeled;
  for (Vertex v = 0; v < size(); ++v) {
    open_arcs[v] = successors(v).size();
    if (open_arcs[v] == 0) peeled.push_back(v);
  }
  while (!peeled.empty()) {
    const Vertex v = peeled.back();
    peeled.pop_back();
    endless[v] = false;
    for (const Vertex tail : backwards.successors(v)) {
      if (--open_arcs[tail] == 0) peeled.push_back(tail);
    }
  }
  return endless;
}

std::vector<Edge> distinct_arcs(Vertex size, std::span<const Edge> arcs) {
  std::vector<Edge> numbered(arcs.size());
  for (Vertex i = 0; i < arcs.size(); ++i) numbered[i] = {arcs[i].from, i};
  const Digraph numbers_by_tail(size, numbered);
  std::vector<bool> repeated(arcs.size());
  std::vector<Vertex> last_tail(size, size);
  for (Vertex tail = 0; tail < size; ++tail) {
    for (const Vertex i : numbers_by_tail.successors(tail)) {
      repeated[i] = last_tail[arcs[i].to] == tail;
      last_tail[arcs[i].to] = tail;
    }
  }
  std::vector<Edge> result;
  for (std::size_t i = 0; i < arcs.size(); ++i) {
    if (!repeated[i]) result.push_back(arcs[i]);
  }
  return result;
}

}  // namespace nimlab
