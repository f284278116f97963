#include "game/reading/value_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/reading/arena.hpp"
#include "game/rulebook/written_view.hpp"
#include "language/vertex_numbers.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

using language::Datum;
using language::GraphValue;

std::string graph_value_text(const GraphValue& graph) {
  const Arena arena = arena_behind(graph);
  std::vector<Vertex> gone;
  std::ranges::set_difference(arena.vertices(), graph.vertices, std::back_inserter(gone));
  const bool keeps_its_edges =
      GraphValue::of(Graph(arena.given.size, arena.given.edges)).without(gone).edges == graph.edges;
  const bool has_name = keeps_its_edges && !arena.text.empty();
  if (has_name && gone.empty() && (arena.family != nullptr || arena.text.starts_with('"'))) return arena.text;
  const std::string whole =
      has_name ? arena.text
               : arena.listing(keeps_its_edges ? arena.given.edges : graph.edges, arena.vertices());
  return std::string(graph_keyword) + "(" + whole +
         (gone.empty() ? "" : " without " + arena.vertices_text(gone)) + ")";
}

template <class LeafText>
std::string nested_text(const Datum& value, std::string_view comma, const LeafText& leaf_text) {
  if (!value.items) return leaf_text(value);
  std::vector<std::string> texts;
  for (const Datum& item : *value.items) texts.push_back(nested_text(item, comma, leaf_text));
  const std::string items = joined(texts, comma);
  if (value.kind == Datum::Kind::parts) return "parts([" + items + "])";
  return value.kind == Datum::Kind::list ? '[' + items + ']' : '(' + items + ')';
}

bool has_namesake(const Datum& within, std::int64_t number) {
  if (within.shape) return language::namesake(*within.shape, number).has_value();
  return within.items && std::ranges::any_of(*within.items, [&](const Datum& item) {
           return (item.shape || item.items) && has_namesake(item, number);
         });
}

bool has_graph(const Datum& value) {
  return value.shape || (value.items && std::ranges::any_of(*value.items, has_graph));
}

/// With `place` round each number that could be taken for a vertex's name.
template <class LeafText>
std::string unambiguous_text(const Datum& value, std::string_view comma, const LeafText& leaf_text) {
  const bool may_be_doubtful = has_graph(value);
  return nested_text(value, comma, [&](const Datum& leaf) {
    const bool is_doubtful =
        may_be_doubtful && leaf.kind == Datum::Kind::number && has_namesake(value, leaf.number);
    return is_doubtful ? "place(" + leaf.text() + ")" : leaf_text(leaf);
  });
}

bool is_plain(const Datum& leaf) { return !leaf.shape || leaf.shape->is_plain(); }

}  // namespace

std::string state_text(const Datum& state) {
  return nested_text(state, ", ", [](const Datum& leaf) {
    return leaf.kind == Datum::Kind::graph ? graph_value_text(*leaf.graph()) : leaf.text();
  });
}

std::string states_text(std::span<const Datum> states) {
  const std::optional<GraphValue> whole = states.size() > 1 ? graph_of_all(states) : std::nullopt;
  const auto is_same = [](const GraphValue& component, const Datum& state) {
    return component.vertices == state.graph()->vertices;
  };
  if (whole && std::ranges::equal(whole->components(), states, is_same))
    return "parts(components(" + graph_value_text(*whole) + "))";
  std::vector<std::string> texts;
  for (const Datum& state : states) texts.push_back(unambiguous_text(state, ", ", state_text));
  return joined(texts, ", ");
}

std::string value_text(const Datum& value) {
  return unambiguous_text(value, ",", [](const Datum& leaf) {
    return is_plain(leaf) ? leaf.text() : graph_value_text(*leaf.shape);
  });
}

std::string graph_notation(const Datum& graph) {
  if (is_plain(graph)) return graph.text();
  const GraphValue& shape = *graph.shape;
  return std::string(graph_keyword) + "(" + arena_behind(shape).listing(shape.edges, shape.vertices) + ")";
}

}  // namespace nimlab
