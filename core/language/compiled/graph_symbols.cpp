#include <algorithm>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

const GraphValue& GraphSymbols::board_of(const Symbol& graph) const {
  require(graph.kind == Datum::Kind::graph);
  program_.count_steps(graph.items.size() / 4);
  return *layout_.board;
}

std::size_t GraphSymbols::place_of(Vertex vertex) const {
  const std::vector<Vertex>& all = layout_.board->vertices;
  return static_cast<std::size_t>(std::ranges::lower_bound(all, vertex) - all.begin());
}

Symbol GraphSymbols::read(Register& next) {
  Symbol graph{Datum::Kind::graph};
  const std::size_t vertices = layout_.board->vertices.size();
  while (graph.items.size() < vertices + layout_.board->edges.size()) {
    const bool has_flag = graph.items.size() < vertices ? layout_.has_vertex_flags : layout_.has_edge_flags;
    graph.items.push_back(Symbol::truth(has_flag ? next++ : one));
  }
  if (!layout_.has_edge_flags) mend_edges(graph);
  return graph;
}

void GraphSymbols::add_flags(const Symbol& graph, std::vector<Register>& flags) const {
  const std::size_t vertices = board_of(graph).vertices.size();
  for (std::size_t i = 0; i < graph.items.size(); ++i) {
    if (i < vertices ? layout_.has_vertex_flags : layout_.has_edge_flags)
      flags.push_back(graph.items[i].value);
  }
}

void GraphSymbols::mend_edges(Symbol& graph) {
  std::size_t place = board_of(graph).vertices.size();
  for (const auto [from, to] : layout_.board->edges) {
    const Register has_ends =
        program_.both(graph.items[place_of(from)].value, graph.items[place_of(to)].value);
    Register& flag = graph.items[place++].value;
    flag = layout_.has_edge_flags ? program_.both(flag, has_ends) : has_ends;
  }
}

Symbol GraphSymbols::vertices(const Symbol& graph) {
  std::vector<Symbol> all;
  for (const Vertex v : board_of(graph).vertices)
    all.push_back(Symbol::whole(program_.constant(v)).there_if(graph.items[all.size()].value));
  return Symbol::list(std::move(all));
}

Symbol GraphSymbols::edges(const Symbol& graph) {
  const GraphValue& board = board_of(graph);
  std::vector<Symbol> all;
  for (const auto [from, to] : board.edges) {
    const Symbol pair = Symbol::list(
        {Symbol::whole(program_.constant(from)), Symbol::whole(program_.constant(to))}, Datum::Kind::tuple);
    all.push_back(pair.there_if(graph.items[board.vertices.size() + all.size()].value));
  }
  return Symbol::list(std::move(all));
}

void GraphSymbols::expect_vertex(const Symbol& graph, Register vertex, Register is_asked) {
  const Register is_there = ListSymbols(program_).is_among(Symbol::whole(vertex), vertices(graph));
  program_.forbid(program_.both(is_asked, program_.negated(is_there)));
}

Symbol GraphSymbols::neighbours(const Symbol& graph, Register vertex) {
  expect_vertex(graph, vertex, one);
  Symbol found = vertices(graph);
  for (Symbol& other : found.items) other.is_there = zero;
  std::size_t place = found.items.size();
  for (const auto [from, to] : layout_.board->edges) {
    const Register has_edge = graph.items[place++].value;
    for (const auto [near, far] : {Edge{from, to}, Edge{to, from}}) {
      Register& is_joined = found.items[place_of(far)].is_there;
      is_joined = program_.either(is_joined, program_.both(has_edge, program_.equals(vertex, near)));
    }
  }
  std::erase_if(found.items, [](const Symbol& other) { return other.is_there == zero; });
  return found;
}

void GraphSymbols::delete_edge(Symbol& graph, const Symbol& pair) {
  if (!layout_.has_edge_flags) throw NeedsFlags(true);
  require(pair.items.size() == 2);
  const Register low = program_.compute(Operation::least, pair.items[0].number(), pair.items[1].number());
  const Register high = program_.compute(Operation::most, pair.items[0].number(), pair.items[1].number());
  Register was_there = zero;
  std::size_t place = board_of(graph).vertices.size();
  for (const auto [from, to] : layout_.board->edges) {
    const Register starts_alike = program_.both(pair.is_there, program_.equals(low, from));
    const Register is_it = program_.both(starts_alike, program_.equals(high, to));
    Register& flag = graph.items[place++].value;
    was_there = program_.either(was_there, program_.both(is_it, flag));
    flag = program_.both(flag, program_.negated(is_it));
  }
  program_.forbid(program_.both(pair.is_there, program_.negated(was_there)));
}

Symbol GraphSymbols::without(Symbol graph, const Symbol& taken) {
  std::vector<Symbol> gone;
  for (const Symbol& item : taken.spread()) {
    if (item.kind == Datum::Kind::tuple) {
      delete_edge(graph, item);
      continue;
    }
    if (!layout_.has_vertex_flags) throw NeedsFlags(false);
    expect_vertex(graph, item.number(), item.is_there);
    gone.push_back(item);
  }
  if (gone.empty()) return graph;
  const Symbol list = Symbol::list(std::move(gone));
  std::size_t place = 0;
  for (const Symbol& vertex : vertices(graph).items) {
    const Register stays = program_.negated(ListSymbols(program_).is_among(vertex, list));
    graph.items[place++].value = program_.both(vertex.is_there, stays);
  }
  mend_edges(graph);
  return graph;
}

}  // namespace nimlab::language
