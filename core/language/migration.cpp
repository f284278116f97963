#include "language/migration.hpp"

#include <algorithm>

#include "language/vertex_numbers.hpp"

namespace nimlab::language {

void Migration::declare(std::size_t place, const Expression& list) {
  variables_.resize(std::max(variables_.size(), place + 1));
  variables_[place] = graphs_in(list);
}

Migration::Graphs Migration::graphs_in(const Expression& expression) const {
  if (expression.kind == Expression::Kind::variable) {
    const auto place = static_cast<std::size_t>(expression.number);
    return place < variables_.size() ? variables_[place] : Graphs{};
  }
  if (const auto& graph = expression.value.shape) {
    const bool has_names = graph->origin && !graph->origin->given.names.empty();
    return {true, !graph->is_plain(), has_names ? graph : nullptr};
  }
  if (expression.calls_any(
          {"(family)", "complement", "line", "union", "join", "product", "graphs", "connected", "trees"}))
    return {true};
  Graphs found;
  if (!expression.calls_any({"-", "+", "components", "[", "(", "[]", "if", "each", "filter", "repeat",
                             "replace", "remove", "reverse", "parts", "plain"}))
    return found;
  for (const Expression& part : expression.parts) {
    const Graphs more = graphs_in(part);
    found = {found.any || more.any, found.irregular || more.irregular, more.named ? more.named : found.named};
  }
  found.irregular = found.irregular || (found.any && expression.calls_any({"-", "components"}));
  return found;
}

void Migration::renumber(const Expression& value, Span span) {
  if (graphs_in(value).irregular) earlier.wrap(span, "renumbered(");
}

void Migration::mark_places(const Expression& vertices, const Expression& beside) {
  const std::shared_ptr<const GraphValue> graph = graphs_in(beside).named;
  if (!graph) return;
  for (const Expression* number : doubtful_vertices(vertices, *graph)) {
    earlier.wrap(number->span, "place(");
    meant.replace(number->span,
                  "place(" + std::to_string(namesake(*graph, number->value.number).value_or(0)) + ")");
  }
}

void Migration::mark_places_in(const Expression& call) {
  if (call.calls_any({"-", "+", "degree", "neighbours", "neighbors"}))
    mark_places(call.parts[1], call.parts[0]);
}

}  // namespace nimlab::language
