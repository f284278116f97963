#include "language/vertex_numbers.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "graph/vertex_names.hpp"

namespace nimlab::language {

std::optional<Vertex> namesake(const GraphValue& graph, std::int64_t number) {
  if (!graph.origin || number < 0 || std::cmp_greater_equal(number, graph.origin->given.names.size()))
    return std::nullopt;
  const std::optional<Vertex> named = find_vertex(graph.origin->given, std::to_string(number));
  return named == static_cast<Vertex>(number) ? std::nullopt : named;
}

std::vector<const Expression*> doubtful_vertices(const Expression& expression, const GraphValue& graph) {
  std::vector<const Expression*> found;
  if (expression.is_literal() && namesake(graph, expression.value.number)) found.push_back(&expression);
  if (!expression.calls_any({"(", "[", "parts"})) return found;
  for (const Expression& part : expression.parts)
    std::ranges::copy(doubtful_vertices(part, graph), std::back_inserter(found));
  return found;
}

void ask_about_vertices(const Expression& expression, const GraphValue& graph) {
  if (!graph.origin || graph.origin->given.names.empty()) return;
  const std::vector<const Expression*> doubtful = doubtful_vertices(expression, graph);
  if (doubtful.empty()) return;
  const Datum& number = doubtful[0]->value;
  throw InputError::question(
      number.text() +
          " is the name of one vertex and the place of another, counted from 0. For the vertex named " +
          number.text() + ", write place(" + std::to_string(namesake(graph, number.number).value_or(0)) +
          "). For the number itself, which is the vertex named " +
          graph.origin->given.name(static_cast<Vertex>(number.number)) + ", write place(" + number.text() +
          ")",
      doubtful[0]->span);
}

}  // namespace nimlab::language
