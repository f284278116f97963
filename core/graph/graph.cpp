#include "graph/graph.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab {

Graph::Graph(Vertex size, std::span<const Edge> edges) : starts_(size + 1, 0), ends_(2 * edges.size()) {
  for (const Edge edge : edges) {
    ++starts_[edge.from + 1];
    ++starts_[edge.to + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::uint32_t> filled(starts_.begin(), starts_.end() - 1);
  for (const Edge edge : edges) {
    ends_[filled[edge.from]++] = edge.to;
    ends_[filled[edge.to]++] = edge.from;
  }
  std::uint32_t kept = 0;
  for (Vertex v = 0; v < size; ++v) {
    const std::span row = std::span(ends_).subspan(starts_[v], filled[v] - starts_[v]);
    std::sort(row.begin(), row.end());
    starts_[v] = kept;
    for (const Vertex end : row) {
      if (kept == starts_[v] || ends_[kept - 1] != end) ends_[kept++] = end;
    }
  }
  starts_[size] = kept;
  ends_.resize(kept);
}

bool Graph::adjacent(Vertex u, Vertex v) const { return std::ranges::binary_search(neighbours(u), v); }

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> result;
  result.reserve(edge_count());
  for (Vertex u = 0; u < size(); ++u) {
    for (const Vertex v : neighbours(u)) {
      if (u < v) result.push_back({u, v});
    }
  }
  return result;
}

Graph Graph::induced(std::span<const Vertex> kept) const {
  // A small piece of a large graph must not cost the large graph's size.
  const bool in_order = std::ranges::is_sorted(kept);
  if (in_order && kept.size() == size()) return *this;
  const bool search = in_order && kept.size() < size() / 32;
  const auto absent = static_cast<Vertex>(kept.size());
  std::vector<Vertex> numbers(search ? 0 : size(), absent);
  for (Vertex i = 0; !search && i < absent; ++i) numbers[kept[i]] = i;
  const auto number_of = [&](Vertex v) {
    if (!search) return numbers[v];
    const auto found = std::ranges::lower_bound(kept, v);
    return found != kept.end() && *found == v ? static_cast<Vertex>(found - kept.begin()) : absent;
  };
  Graph result;
  result.starts_.reserve(kept.size() + 1);
  result.ends_.reserve(search ? 0 : ends_.size());
  for (const Vertex v : kept) {
    for (const Vertex neighbour : neighbours(v)) {
      if (const Vertex number = number_of(neighbour); number != absent) result.ends_.push_back(number);
    }
    if (!in_order) std::ranges::sort(std::span(result.ends_).subspan(result.starts_.back()));
    result.starts_.push_back(static_cast<std::uint32_t>(result.ends_.size()));
  }
  return result;
}

std::vector<std::uint64_t> Graph::neighbour_masks() const {
  std::vector<std::uint64_t> masks(size());
  for (Vertex u = 0; u < size(); ++u) {
    for (const Vertex v : neighbours(u)) masks[u] |= std::uint64_t{1} << v;
  }
  return masks;
}

}  // namespace nimlab
