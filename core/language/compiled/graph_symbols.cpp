#include <algorithm>
#include <utility>

#include "graph/bit_graph.hpp"
#include "language/compiled/symbols.hpp"

namespace nimlab::language {
namespace {

/// Its operands are the flags of the vertices, and then those of the edges if the state has them.
class ComponentCount final : public Helper {
 public:
  ComponentCount(std::size_t vertices, std::vector<Edge> edges)
      : vertices_(vertices), edges_(std::move(edges)), board_(joined([](std::size_t) { return 1; })) {}

  bool help(std::span<const Column> flags, Column wanted, std::span<Number> results,
            std::uint64_t& steps) override {
    for (std::size_t move = 0; move < results.size(); ++move) {
      if (wanted[move] == 0) continue;
      if (flags.size() > vertices_)
        board_ = joined([&](std::size_t edge) { return flags[vertices_ + edge][move]; });
      BitGraph::Set left = 0;
      for (std::size_t v = 0; v < vertices_; ++v) left |= static_cast<BitGraph::Set>(flags[v][move]) << v;
      for (results[move] = 0; left != 0; ++results[move]) board_.take_component(left);
      steps += 4 * flags.size();
    }
    return true;
  }

 private:
  template <class Flag>
  [[nodiscard]] BitGraph joined(const Flag& flag_of_edge) const {
    std::array<BitGraph::Set, 64> neighbours{};
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const auto flag = static_cast<BitGraph::Set>(flag_of_edge(i));
      neighbours[edges_[i].from] |= flag << edges_[i].to;
      neighbours[edges_[i].to] |= flag << edges_[i].from;
    }
    return BitGraph(neighbours);
  }

  std::size_t vertices_;
  std::vector<Edge> edges_;
  BitGraph board_;
};

}  // namespace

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

Register GraphSymbols::count_components(const Symbol& graph) {
  const std::size_t vertices = board_of(graph).vertices.size();
  require(vertices <= 64);
  std::vector<Edge> ends;
  for (const auto [from, to] : layout_.board->edges)
    ends.push_back({static_cast<Vertex>(place_of(from)), static_cast<Vertex>(place_of(to))});
  std::vector<Register> flags(layout_.has_edge_flags ? graph.items.size() : vertices);
  for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = graph.items[i].value;
  return program_.call_out(std::move(flags), std::make_unique<ComponentCount>(vertices, std::move(ends)));
}

std::vector<Register> GraphSymbols::matches(const Symbol& pair) {
  require(pair.kind == Datum::Kind::tuple && pair.items.size() == 2);
  const Register low = program_.compute(Operation::least, pair.items[0].number(), pair.items[1].number());
  const Register high = program_.compute(Operation::most, pair.items[0].number(), pair.items[1].number());
  std::vector<Register> truths;
  for (const auto [from, to] : layout_.board->edges) {
    const Register starts_alike = program_.both(pair.is_there, program_.equals(low, from));
    truths.push_back(program_.both(starts_alike, program_.equals(high, to)));
  }
  return truths;
}

void GraphSymbols::delete_edge(Symbol& graph, const Symbol& pair) {
  if (!layout_.has_edge_flags) throw NeedsFlags(Flags::edges);
  Register was_there = zero;
  std::size_t place = board_of(graph).vertices.size();
  for (const Register is_it : matches(pair)) {
    Register& flag = graph.items[place++].value;
    was_there = program_.either(was_there, program_.both(is_it, flag));
    flag = program_.both(flag, program_.negated(is_it));
  }
  program_.forbid(program_.both(pair.is_there, program_.negated(was_there)));
}

std::size_t GraphSymbols::expect_all_pairs(const Symbol& graph) const {
  // The pairs of more vertices do not fit in a word.
  constexpr std::size_t most_vertices = 11;
  const std::size_t vertices = board_of(graph).vertices.size();
  require(vertices <= most_vertices);
  if (!layout_.has_edge_flags || 2 * layout_.board->edges.size() + vertices < vertices * vertices)
    throw NeedsFlags(Flags::pairs);
  return vertices;
}

Symbol GraphSymbols::complement(Symbol graph) {
  // The evaluator's numbers its vertices afresh.
  const std::vector<Vertex>& all = board_of(graph).vertices;
  require(!layout_.has_vertex_flags && !all.empty() && all.back() < all.size());
  for (Symbol& edge : std::span(graph.items).subspan(expect_all_pairs(graph)))
    edge.value = program_.negated(edge.value);
  return graph;
}

Symbol GraphSymbols::with(Symbol graph, const Symbol& added) {
  const std::size_t vertices = expect_all_pairs(graph);
  for (const Symbol& pair : added.spread()) {
    std::size_t place = vertices;
    for (const Register is_it : matches(pair)) {
      Register& flag = graph.items[place++].value;
      flag = program_.either(flag, is_it);
    }
    for (const Symbol& end : pair.items) expect_vertex(graph, end.value, pair.is_there);
    program_.forbid(program_.both(
        pair.is_there, program_.compute(Operation::equal, pair.items[0].value, pair.items[1].value)));
  }
  return graph;
}

Symbol GraphSymbols::without(Symbol graph, const Symbol& taken) {
  std::vector<Symbol> gone;
  for (const Symbol& item : taken.spread()) {
    if (item.kind == Datum::Kind::tuple) {
      delete_edge(graph, item);
      continue;
    }
    if (!layout_.has_vertex_flags) throw NeedsFlags(Flags::vertices);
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
