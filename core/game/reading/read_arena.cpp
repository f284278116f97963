// The forms of GRAPH in the notation.
#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/graph6.hpp"
#include "game/reading/arena.hpp"
#include "game/reading/file_graph.hpp"
#include "game/reading/graph_doubts.hpp"
#include "graph/digraph.hpp"
#include "graph/graph_builder.hpp"
#include "graph/operations.hpp"
#include "graph/random_graphs.hpp"
#include "graph/vertex_names.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

using Kind = Node::Kind;

constexpr std::array<std::string_view, 4> random_families{"gnp", "tree", "oriented", "dag"};
constexpr std::string_view arcs_refused =
    "this game is played on undirected graphs: write a-b, or use token(...) for arcs";

/// Gives the place to errors from code that has no text to point at.
template <class Build>
auto placed(Span span, const Build& build) {
  try {
    return build();
  } catch (const InputError& error) {
    throw InputError(error.what(), span);
  }
}

Arena of_family(const Family& family, const Sizes& sizes, Span span) {
  return {.given = placed(span, [&] { return family.build(sizes); }),
          .text = std::string(family.name) + (sizes.empty() ? "" : "(" + joined_numbers(sizes) + ")"),
          .family = &family,
          .sizes = sizes};
}

/// An unnamed undirected graph prints as graph6, or as sparse6 if that is far shorter.
Arena of_graph(NamedGraph graph, Span span) {
  const auto is_control = [](char c) { return c >= 0 && c < ' '; };
  for (const std::string& name : graph.names) {
    if (name.empty() || std::ranges::any_of(name, is_control)) {
      throw InputError("the vertex name " + in_quotes(name) + " is empty or holds a control character", span);
    }
  }
  sort_by_name(graph);
  Arena arena;
  const bool loops = std::ranges::any_of(graph.edges, [](Edge edge) { return edge.from == edge.to; });
  if (graph.names.empty() && !graph.directed && !loops) {
    const Graph simple(graph.size, graph.edges);
    const bool sparse =
        simple.size() > 62 && 20 * simple.edge_count() < std::uint64_t{simple.size()} * simple.size();
    arena.text = '"' + (sparse ? write_sparse6(simple) : write_graph6(simple)) + '"';
  }
  arena.given = std::move(graph);
  return arena;
}

Arena of_graph6(const Node& node) {
  const std::size_t quote_bytes = (node.span.end - node.span.begin - node.text.size()) / 2;
  const std::string_view code = trimmed(node.text);
  const std::size_t offset = node.span.begin + quote_bytes + (code.empty() ? 0 : node.text.find(code));
  NamedGraph graph;
  try {
    graph = read_graph6(code);
  } catch (const InputError& error) {
    throw InputError(error.what(), {offset + error.span().begin, offset + error.span().end});
  }
  return of_graph(std::move(graph), node.span);
}

/// A random graph prints as the graph that it came out as, so nothing stored depends on the generator.
Arena of_random_family(const Node& call) {
  const std::string name = lower(call.text);
  const Arguments arguments(call, {"seed"});
  const std::size_t needed = name == "tree" ? 1 : 2;
  const std::span<const Node> values = arguments.plain();
  const Node* seed = arguments.setting("seed");
  if (seed == nullptr && values.size() == needed + 1) {
    seed = &values.back();
  } else if (values.size() != needed) {
    throw InputError("write this like " + name + (needed == 1 ? "(12, seed=1)" : "(12, 0.3, seed=1)"),
                     call.span);
  }
  Random random(seed == nullptr ? 1 : read_count(*seed, "the seed"));
  const std::uint64_t vertices = read_count(values[0], "the number of vertices");
  const double chance =
      needed == 1 ? 0 : static_cast<double>(read_millionths(values[1], "the density")) / 1e6;
  if (chance < 0 || chance > 1) throw InputError("the density must be between 0 and 1", values[1].span);
  const auto generate = [&] {
    if (name == "tree") return random_tree(vertices, random);
    if (name == "gnp") return random_graph(vertices, chance, random);
    return random_oriented_graph(vertices, chance, name == "oriented", random);
  };
  return of_graph(placed(call.span, generate), call.span);
}

Arena of_family_word(const Node& word, std::span<const Node> more_sizes, Span span) {
  const auto [family, attached] = split_family_word(word.text);
  if (family == nullptr) {
    std::vector<std::string_view> names(random_families.begin(), random_families.end());
    for (const Family& known : families()) names.push_back(known.name);
    const std::string hint = suggestion(word.text, names);
    const bool lone = word.kind == Kind::word && hint.empty();
    throw InputError("no graph family " + in_quotes(word.text) + "." +
                         (lone ? " Put graph6 in double quotes, and a lone vertex in single quotes." : hint),
                     {word.span.begin, std::min(word.span.end, word.span.begin + word.text.size())});
  }
  Sizes sizes;
  if (!attached.empty()) sizes = read_sizes(std::array{Node{Kind::word, attached, word.span, {}}});
  if (more_sizes.size() == 1 && more_sizes[0].kind == Kind::set) more_sizes = more_sizes[0].children;
  for (const std::uint64_t size : read_sizes(more_sizes)) sizes.push_back(size);
  return of_family(*family, sizes, span);
}

/// A list of single edges on just the vertices 0, 1, 2, ... needs no names, which take most of the time.
std::optional<NamedGraph> of_numbered_edges(std::span<const Node> items) {
  NamedGraph graph;
  std::vector<bool> met(2 * items.size());
  Vertex distinct = 0;
  const auto vertex = [&](const Node& node) -> std::optional<Vertex> {
    const auto number = node.kind == Kind::word ? plain_number(node.text) : std::nullopt;
    if (!number || *number >= met.size()) return std::nullopt;
    const auto v = static_cast<Vertex>(*number);
    if (!met[v]) ++distinct;
    met[v] = true;
    graph.size = std::max(graph.size, v + 1);
    return v;
  };
  for (const Node& item : items) {
    if (item.kind != Kind::edges || item.children.size() != 2) return std::nullopt;
    const auto from = vertex(item.children[0]);
    const auto to = vertex(item.children[1]);
    if (!from || !to || from == to) return std::nullopt;
    graph.edges.push_back({*from, *to});
  }
  if (distinct != graph.size) return std::nullopt;
  return graph;
}

NamedGraph of_named_edges(std::span<const Node> items, Material material) {
  const bool directed = has_arcs(material);
  NamedGraph graph;
  graph.directed = directed;
  ankerl::unordered_dense::map<std::string_view, Vertex> numbers;
  const auto vertex = [&](const Node& node) {
    const auto [entry, added] = numbers.emplace(read_name(node), graph.size);
    if (added) {
      graph.names.push_back(node.text);
      ++graph.size;
    }
    return entry->second;
  };
  for (const Node& item : items) {
    if (item.kind == Kind::call)
      throw InputError("a family stands alone: join several games with +", item.span);
    if (item.kind == Kind::weight) throw InputError("only graph-nim takes weights", item.span);
    if (item.kind == Kind::arcs && !directed) throw InputError(std::string(arcs_refused), item.span);
    if (item.kind != Kind::edges && item.kind != Kind::arcs) {
      const Vertex before = graph.size;
      if (vertex(item) < before && graph.edges.empty()) {
        throw InputError("this vertex is listed twice. Write an edge as a-b", item.span);
      }
      continue;
    }
    for (std::size_t i = 1; i < item.children.size(); ++i) {
      const Edge edge{vertex(item.children[i - 1]), vertex(item.children[i])};
      if (edge.from == edge.to && material == Material::edges)
        throw InputError("this game allows no loops", item.span);
      graph.edges.push_back(edge);
      if (directed && item.kind == Kind::edges) graph.edges.push_back({edge.to, edge.from});
    }
  }
  return graph;
}

Arena of_edges(std::span<const Node> items, Span span, Material material) {
  std::optional<NamedGraph> numbered = has_arcs(material) ? std::nullopt : of_numbered_edges(items);
  NamedGraph graph = numbered ? std::move(*numbered) : of_named_edges(items, material);
  placed(span, [&] { check_graph_size(graph.size, static_cast<double>(graph.edges.size())); });
  sort_by_name(graph);
  Arena arena;
  arena.given = std::move(graph);
  return arena;
}

/// It prints as it was written, if each of its graphs has a name.
Arena of_operation(const GraphOperation& operation, const Node& call, const NamedGraph* file_graph) {
  std::vector<Graph> graphs;
  std::vector<std::string> texts;
  double vertices = 0;
  double edges = 0;
  for (const Node& operand : call.children) {
    const auto arena = read_arena({&operand, 1}, operand.span, Material::edges, file_graph);
    const Graph& graph = graphs.emplace_back(arena->given.size, arena->given.edges);
    placed(call.span, [&] {
      check_graph_size(vertices += graph.size(), edges += static_cast<double>(graph.edge_count()));
    });
    texts.push_back(arena->text);
  }
  const Graph result = placed(call.span, [&] { return operation.apply(graphs); });
  NamedGraph given{result.size(), result.edges()};
  if (std::ranges::count(texts, "") > 0) return of_graph(std::move(given), call.span);
  return {.given = std::move(given), .text = std::string(operation.name) + "(" + joined(texts, ", ") + ")"};
}

Arena of_any_form(std::span<const Node> nodes, Span span, Material material, const NamedGraph* file_graph) {
  if (nodes.size() == 1) {
    const Node& node = nodes[0];
    if (node.kind == Kind::string) return of_graph6(node);
    if (node.kind == Kind::word && lower(node.text) == "g") {
      if (file_graph == nullptr)
        throw InputError("G stands for the graphs of a file: give one with --graphs", node.span);
      PlayedGraph played = as_played(*file_graph, material);
      Arena arena = of_graph(std::move(played.graph), node.span);
      arena.notes = std::move(played.notes);
      return arena;
    }
    if (node.kind == Kind::call) {
      if (const GraphOperation* operation = find_graph_operation(node.text))
        return of_operation(*operation, node, file_graph);
      if (lower(node.text) == graph_keyword)
        return of_any_form(Arguments(node, {}).plain(), node.span, material, file_graph);
      const bool is_random = std::ranges::find(random_families, lower(node.text)) != random_families.end();
      return is_random ? of_random_family(node) : of_family_word(node, node.children, node.span);
    }
  }
  if (is_bare_family(nodes)) {
    return of_family_word(nodes[0], nodes.subspan(1), {nodes[0].span.begin, nodes.back().span.end});
  }
  ask_about_items(nodes);
  return of_edges(nodes, span, material);
}

void make_directed(NamedGraph& graph) {
  if (std::exchange(graph.directed, true)) return;
  std::vector<Edge> arcs;
  for (const Edge edge : graph.edges) arcs.insert(arcs.end(), {edge, {edge.to, edge.from}});
  graph.edges = distinct_arcs(graph.size, std::move(arcs));
}

void check_loopless(const NamedGraph& graph, Span span) {
  for (const Edge edge : graph.edges) {
    if (edge.from == edge.to) {
      throw InputError("this game allows no loops, and there is one at " + in_quotes(graph.name(edge.from)),
                       span);
    }
  }
}

}  // namespace

std::pair<const Family*, std::string> split_family_word(const std::string& word) {
  const std::size_t digits = std::min(word.find_first_of("0123456789"), word.size());
  const std::size_t letters = digits > 0 && word[digits - 1] == '_' ? digits - 1 : digits;
  return {find_family(word.substr(0, letters)), word.substr(digits)};
}

bool is_bare_family(std::span<const Node> nodes) {
  const auto is_size = [](const Node& node) {
    return node.kind == Kind::set ||
           (node.kind == Kind::word && (is_digit(node.text[0]) || node.text == "x"));
  };
  if (nodes.empty() || nodes[0].kind != Kind::word) return false;
  return nodes.size() == 1 ||
         (is_family_word(nodes[0].text) && std::ranges::all_of(nodes.subspan(1), is_size));
}

bool is_family_word(const std::string& word) { return split_family_word(word).first != nullptr; }

std::shared_ptr<const Arena> family_arena(const Family& family, const Sizes& sizes, Span span) {
  return std::make_shared<const Arena>(of_family(family, sizes, span));
}

std::shared_ptr<const Arena> read_arena(std::span<const Node> nodes, Span span, Material material,
                                        const NamedGraph* file_graph) {
  Arena arena = of_any_form(nodes, span, material, file_graph);
  // graph6 shows neither the order of arcs, which breaks ties, nor repeated edges.
  if (material != Material::edges && arena.family == nullptr) arena.text.clear();
  if (has_arcs(material)) {
    make_directed(arena.given);
    if (material == Material::arcs)
      arena.given.edges = distinct_arcs(arena.given.size, std::move(arena.given.edges));
  } else if (arena.given.directed) {
    throw InputError(std::string(arcs_refused), span);
  } else if (material == Material::edges) {
    check_loopless(arena.given, span);
  } else if (arena.family != nullptr) {
    // A small member of a family may give an edge twice, and mean one.
    arena.given.edges = Graph(arena.given.size, arena.given.edges).edges();
  }
  return std::make_shared<const Arena>(std::move(arena));
}

bool is_random_family(std::string_view word) { return std::ranges::count(random_families, lower(word)) > 0; }

}  // namespace nimlab
