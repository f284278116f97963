// The language's functions of graphs. A vertex is a number, and an edge is a pair of them.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "graph/operations.hpp"
#include "language/compiled/functions.hpp"
#include "language/evaluator.hpp"
#include "language/vertex_numbers.hpp"

namespace nimlab::language {
namespace {

using Shape = std::shared_ptr<const GraphValue>;

Shape graph_argument(const Call& call, std::size_t i = 0) {
  Shape graph = call.evaluator.value(call.expression.parts[i], Datum::Kind::graph).graph();
  call.evaluator.budget.tick(graph->vertices.size() + graph->edges.size());
  return graph;
}

/// For a call whose second argument gives vertices of this graph.
void check_vertices(const Call& call, const GraphValue& graph) {
  if (!call.evaluator.is_in_rule) ask_about_vertices(call.expression.parts[1], graph);
}

Vertex vertex_in(const Call& call, const GraphValue& graph, const Datum& vertex) {
  if (vertex.kind != Datum::Kind::number || !graph.has(vertex.number))
    call.refuse("the graph has no vertex " + vertex.text());
  return static_cast<Vertex>(vertex.number);
}

Edge pair_in(const Call& call, const GraphValue& graph, const Datum& pair) {
  if (pair.kind != Datum::Kind::tuple || pair.items->size() != 2)
    call.refuse("an edge is a pair of vertices, such as (0, 1)");
  const Vertex a = vertex_in(call, graph, pair.items->front());
  const Vertex b = vertex_in(call, graph, pair.items->back());
  if (a == b) call.refuse("an edge joins two different vertices");
  return {std::min(a, b), std::max(a, b)};
}

Datum graph_result(const Call& call, GraphValue graph) {
  Datum datum = Datum::of(std::move(graph));
  call.evaluator.spend_items(static_cast<double>(datum.bulk()), call.expression.span);
  return datum;
}

/// For code that has no text to point at.
template <class Build>
Datum built(const Call& call, const Build& build) {
  GraphValue graph;
  try {
    graph = build();
  } catch (const InputError& error) {
    call.refuse(error.what());
  }
  return graph_result(call, std::move(graph));
}

std::vector<std::int64_t> neighbours_of(const Call& call) {
  const Shape graph = graph_argument(call);
  check_vertices(call, *graph);
  const Vertex v = vertex_in(call, *graph, call.value(1));
  std::vector<std::int64_t> found;
  for (const auto [from, to] : graph->edges) {
    if (from == v || to == v) found.push_back(from == v ? to : from);
  }
  return found;
}

Datum vertex_list(const Call& call) {
  const Shape graph = graph_argument(call);
  return call.list_of({graph->vertices.begin(), graph->vertices.end()});
}

Datum edge_list(const Call& call) {
  const Shape graph = graph_argument(call);
  std::vector<Datum> items;
  for (const auto [from, to] : graph->edges)
    call.append(items, Datum::list({Datum::whole(from), Datum::whole(to)}, Datum::Kind::tuple));
  return Datum::list(std::move(items));
}

Datum degree_list(const Call& call) {
  const Graph graph = graph_argument(call)->renumbered();
  std::vector<std::int64_t> degrees;
  for (Vertex v = 0; v < graph.size(); ++v) degrees.push_back(graph.degree(v));
  std::ranges::sort(degrees);
  return call.list_of(degrees);
}

Datum component_list(const Call& call) {
  std::vector<Datum> items;
  for (GraphValue& component : graph_argument(call)->components())
    call.append(items, Datum::of(std::move(component)));
  return Datum::list(std::move(items));
}

Datum operated(const Call& call) {
  std::vector<Graph> graphs;
  for (std::size_t i = 0; i < call.expression.parts.size(); ++i)
    graphs.push_back(graph_argument(call, i)->renumbered());
  return built(call, [&] {
    return GraphValue::of(find_graph_operation(call.expression.function->name)->apply(graphs));
  });
}

Datum family_member(const Call& call) {
  const Family& family = families()[static_cast<std::size_t>(call.expression.number)];
  Sizes sizes;
  for (const std::int64_t size : call.numbers()) {
    if (size < 0) call.refuse("the size of a graph must not be negative");
    sizes.push_back(static_cast<std::uint64_t>(size));
  }
  const std::string text =
      std::string(family.name) + (sizes.empty() ? "" : "(" + joined_numbers(sizes) + ")");
  return built(call, [&] { return GraphValue::of(GraphOrigin{family.build(sizes), text, &family, sizes}); });
}

/// Anything but a graph stays as it is, and in a list or a tuple each item is renumbered.
Datum renumbered(const Call& call, const Datum& value) {
  if (value.shape) return graph_result(call, GraphValue::of(value.shape->renumbered()));
  if (!value.items) return value;
  std::vector<Datum> items;
  for (const Datum& item : *value.items) call.append(items, renumbered(call, item));
  return Datum::list(std::move(items), value.kind);
}

Datum distance(const Call& call) {
  const Shape graph = graph_argument(call);
  if (!call.evaluator.is_in_rule) ask_about_vertices(call.expression.parts[2], *graph);
  check_vertices(call, *graph);
  const Vertex from = vertex_in(call, *graph, call.value(1));
  const Vertex to = vertex_in(call, *graph, call.value(2));
  const Graph whole(graph->vertices.back() + 1, graph->edges);
  std::vector<std::int64_t> steps(whole.size(), -1);
  steps[from] = 0;
  std::vector<Vertex> met{from};
  for (std::size_t next = 0; next < met.size() && steps[to] < 0; ++next) {
    for (const Vertex v : whole.neighbours(met[next])) {
      if (steps[v] >= 0) continue;
      steps[v] = steps[met[next]] + 1;
      met.push_back(v);
    }
  }
  if (steps[to] < 0)
    call.refuse("no path joins the vertices " + std::to_string(from) + " and " + std::to_string(to));
  return Datum::whole(steps[to]);
}

Datum neighbour_list(const Call& call) { return call.list_of(neighbours_of(call)); }

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function functions_of_graphs[] = {
    {"V", Function::Form::values, 1, vertex_list, compiled::vertices},
    {"E", Function::Form::values, 1, edge_list, compiled::edges},
    {"vertices", Function::Form::values, 1,
     [](const Call& c) { return Datum::whole(std::ssize(graph_argument(c)->vertices)); },
     compiled::length_of<compiled::vertices>, a_number},
    {"edges", Function::Form::values, 1,
     [](const Call& c) { return Datum::whole(std::ssize(graph_argument(c)->edges)); },
     compiled::length_of<compiled::edges>, a_number},
    {"degrees", Function::Form::values, 1, degree_list},
    {"degree", Function::Form::values, 2,
     [](const Call& c) { return Datum::whole(std::ssize(neighbours_of(c))); },
     compiled::length_of<compiled::neighbours>, a_number},
    {"neighbours", Function::Form::values, 2, neighbour_list, compiled::neighbours},
    {"neighbors", Function::Form::values, 2, neighbour_list, compiled::neighbours},
    {"distance", Function::Form::values, 3, distance, nullptr, a_number},
    {"components", Function::Form::values, 1, component_list},
    {"place", Function::Form::values, 1, [](const Call& c) { return Datum::whole(c.number(0)); },
     compiled::itself, a_number},
    {"renumbered", Function::Form::values, 1, [](const Call& c) { return renumbered(c, c.value(0)); }},
    {"complement", Function::Form::values, 1, operated, compiled::complement},
    {"line", Function::Form::values, 1, operated},
    {"union", Function::Form::values, Function::any, operated},
    {"join", Function::Form::values, Function::any, operated},
    {"product", Function::Form::values, Function::any, operated},
    {"(family)", Function::Form::values, Function::any, family_member},
};

}  // namespace

std::span<const Function> graph_functions() { return functions_of_graphs; }

Datum graph_without(const Call& call, const Datum& whole, const Datum& taken) {
  GraphValue graph = *whole.graph();
  check_vertices(call, graph);
  std::vector<Vertex> gone;
  for (const Datum& item : taken.spread()) {
    if (item.kind != Datum::Kind::tuple) {
      gone.push_back(vertex_in(call, graph, item));
      continue;
    }
    call.evaluator.budget.tick(graph.edges.size());
    if (std::erase(graph.edges, pair_in(call, graph, item)) == 0)
      call.refuse("the graph has no edge " + item.text());
  }
  std::ranges::sort(gone);
  return graph_result(call, graph.without(gone));
}

Datum graph_with(const Call& call, const Datum& whole, const Datum& edges) {
  GraphValue graph = *whole.graph();
  check_vertices(call, graph);
  for (const Datum& item : edges.spread()) {
    call.evaluator.budget.tick(graph.edges.size());
    graph.add(pair_in(call, graph, item));
  }
  return graph_result(call, std::move(graph));
}

}  // namespace nimlab::language
