#include "language/state_code.hpp"

#include <utility>

#include "base/text.hpp"

namespace nimlab::language {
namespace {

template <class Put>
void write_state(const Datum& state, const Put& put) {
  put(static_cast<std::uint64_t>(state.kind));
  if (state.items) {
    put(state.items->size());
    for (const Datum& item : *state.items) write_state(item, put);
  } else if (state.kind == Datum::Kind::graph) {
    const auto graph = state.graph();
    put(graph->vertices.size());
    for (const Vertex v : graph->vertices) put(v);
    put(graph->edges.size());
    for (const auto [from, to] : graph->edges) {
      put(from);
      put(to);
    }
  } else {
    put(static_cast<std::uint64_t>(state.number));
  }
}

}  // namespace

void append_code(std::vector<std::uint64_t>& code, const Datum& state) {
  write_state(state, [&](std::uint64_t number) { code.push_back(number); });
}

Datum take_state(std::span<const std::uint64_t>& code, const std::shared_ptr<const GraphOrigin>& origin) {
  const auto take = [&] { return std::exchange(code, code.subspan(1)).front(); };
  const auto take_vertex = [&] { return static_cast<Vertex>(take()); };
  const auto kind = static_cast<Datum::Kind>(take());
  if (kind == Datum::Kind::number || kind == Datum::Kind::truth)
    return {.kind = kind, .number = static_cast<std::int64_t>(take())};
  if (kind == Datum::Kind::graph) {
    GraphValue graph{.origin = origin};
    for (std::uint64_t left = take(); left > 0; --left) graph.vertices.push_back(take_vertex());
    for (std::uint64_t left = take(); left > 0; --left) graph.edges.push_back({take_vertex(), take_vertex()});
    return Datum::of(std::move(graph));
  }
  std::vector<Datum> items;
  for (std::uint64_t left = take(); left > 0; --left) items.push_back(take_state(code, origin));
  return Datum::list(std::move(items), kind);
}

void append_state_key(std::string& key, const Datum& state) {
  write_state(state, [&](std::uint64_t number) { append_number(key, number); });
}

std::string state_key(const Datum& state) {
  std::string key;
  append_state_key(key, state);
  return key;
}

}  // namespace nimlab::language
