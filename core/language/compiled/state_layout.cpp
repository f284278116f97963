#include "language/compiled/state_layout.hpp"

#include <algorithm>

namespace nimlab::language {
namespace {

bool add_flags(const StateLayout& layout, const GraphValue& graph, std::vector<Number>& numbers) {
  std::size_t found = 0;
  const auto add = [&](bool is_there, bool has_flag, bool without_flag) {
    found += is_there ? 1 : 0;
    if (has_flag) numbers.push_back(is_there ? 1 : 0);
    return has_flag || is_there == without_flag;
  };
  const auto add_vertex = [&](Vertex v) { return add(graph.has(v), layout.has_vertex_flags, true); };
  const auto add_edge = [&](Edge edge) {
    return add(graph.has(edge), layout.has_edge_flags, graph.has(edge.from) && graph.has(edge.to));
  };
  return std::ranges::all_of(layout.board->vertices, add_vertex) &&
         std::ranges::all_of(layout.board->edges, add_edge) &&
         found == graph.vertices.size() + graph.edges.size();
}

bool are_same(const Datum& a, const Datum& b) {
  if (a.kind != b.kind || a.kind == Datum::Kind::graph) return false;
  return a.items ? std::ranges::equal(*a.items, *b.items, are_same) : a.number == b.number;
}

bool add_flags(const Datum& whole, const Datum& part, std::vector<Number>& numbers) {
  auto next = part.items->begin();
  for (const Datum& item : *whole.items) {
    numbers.push_back(next != part.items->end() && are_same(item, *next) ? 1 : 0);
    next += static_cast<std::ptrdiff_t>(numbers.back());
  }
  return next == part.items->end();
}

bool add_numbers(const StateLayout& layout, const Datum& like, const Datum& state,
                 std::vector<Number>& numbers) {
  if (state.kind != like.kind) return false;
  if (state.kind == Datum::Kind::graph) return add_flags(layout, *state.graph(), numbers);
  if (!state.items) {
    numbers.push_back(state.number);
    return true;
  }
  if (layout.is_set(like)) return add_flags(like, state, numbers);
  if (layout.varies(like)) {
    const std::size_t end = numbers.size() + like.items->size() + layout.spare;
    for (const Datum& item : *state.items) {
      if (item.kind != Datum::Kind::number || item.number < 0 || item.number == largest_number) return false;
      numbers.push_back(item.number + 1);
    }
    if (numbers.size() > end) return false;
    numbers.resize(end);
    return true;
  }
  if (state.items->size() != like.items->size()) return false;
  for (std::size_t i = 0; i < state.items->size(); ++i) {
    if (!add_numbers(layout, (*like.items)[i], (*state.items)[i], numbers)) return false;
  }
  return true;
}

/// Lists that do not hold the set keep their items, by which other sets are known.
Datum with_set(const Datum& state, const std::vector<Datum>* set, const Datum& wider) {
  if (state.items.get() == set) return wider;
  if (!state.items) return state;
  std::vector<Datum> items;
  for (const Datum& item : *state.items) items.push_back(with_set(item, set, wider));
  return std::ranges::equal(items, *state.items, {}, &Datum::items, &Datum::items)
             ? state
             : Datum::list(std::move(items), state.kind);
}

}  // namespace

bool StateLayout::widen_set(const std::vector<Datum>* set, std::set<Number> numbers) {
  for (const Datum& item : *set) {
    if (item.kind != Datum::Kind::number) return false;
    numbers.insert(item.number);
  }
  std::vector<Datum> items(numbers.size());
  std::ranges::transform(numbers, items.begin(), Datum::whole);
  const Datum wider = Datum::list(std::move(items));
  std::ranges::replace(sets, set, wider.items.get());
  sample = with_set(sample, set, wider);
  return true;
}

void StateLayout::complete_board() {
  GraphValue whole = *board;
  for (const Vertex from : whole.vertices) {
    for (const Vertex to : whole.vertices) {
      if (from < to) whole.add({from, to});
    }
  }
  board = std::make_shared<const GraphValue>(std::move(whole));
}

std::vector<std::pair<std::size_t, std::size_t>> StateLayout::links() const {
  const auto place_of = [&](Vertex v) {
    return static_cast<std::size_t>(std::ranges::lower_bound(board->vertices, v) - board->vertices.begin());
  };
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  std::size_t edge = board->vertices.size();
  for (const auto [from, to] : board->edges) {
    pairs.emplace_back(place_of(from), has_edge_flags ? edge : place_of(to));
    if (has_edge_flags) pairs.emplace_back(edge++, place_of(to));
  }
  return pairs;
}

bool StateLayout::numbers_of(const Datum& state, std::vector<Number>& numbers) const {
  numbers.clear();
  return add_numbers(*this, sample, state, numbers);
}

}  // namespace nimlab::language
